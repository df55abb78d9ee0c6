//! `export`.

use std::sync::Arc;

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    flag::Flag,
    reply::Reply,
};
use crate::{
    base::{Lang, tidy},
    classroom::{Class, Span},
    documents::{
        cause,
        export::{By, Export, Format, Key, Matching},
    },
    i18n::{Message, msg},
    session::{Session, wall_clock},
    store::Access,
};

const DATA_DIR: Flag = Flag::with_value("--data-dir", "DIR", || msg!("help-export-data-dir")).required();
const FORMAT: Flag = Flag::with_value("--format", "excel|plain|moodle|xlsx", || msg!("help-format")).required();
const OUT: Flag = Flag::with_value("--out", "FILE", || msg!("help-export-out")).required();
const CLASS: Flag = Flag::with_value("--class", "NAME", || msg!("help-class"));
const BY: Flag = Flag::with_value("--by", "pupil|round", || msg!("help-by"));
const KEY: Flag = Flag::with_value("--key", "email|id", || msg!("help-key"));

pub(super) const COMMANDS: &[Command<Reply>] = &[Command {
    words: &["export"],
    about: || msg!("help-export"),
    flags: &[&[DATA_DIR, FORMAT, OUT, CLASS, BY, KEY]],
    operands: Operands::None,
    run: export,
}];

/// Files of the data folder that are damaged, newer or were merged, and results in dispute.
pub(super) fn warnings(session: &Session, lang: Lang) -> Vec<String> {
    session.warnings().iter().map(|warning| warning.text(lang)).collect()
}

fn export(call: &Call) -> Reply {
    let (lang, folder) = (call.lang, DATA_DIR.needed(call.path(DATA_DIR))?);
    let formats =
        [("excel", Format::Excel), ("plain", Format::Plain), ("moodle", Format::Moodle), ("xlsx", Format::Xlsx)];
    let format = FORMAT.needed(call.choice(FORMAT, &formats)?)?;
    let by = call.choice(BY, &[("pupil", By::Pupil), ("round", By::Round)])?.unwrap_or(By::Pupil);
    let key = call.choice(KEY, &Key::ALL.map(|key| (key.header(), key)))?;
    let (name, out) = (call.text(CLASS), OUT.needed(call.path(OUT))?);
    if (format, by) == (Format::Moodle, By::Round) {
        return Err(msg!("cli-moodle-by-pupil").into());
    }
    if key.is_some() && format != Format::Moodle {
        return Err(msg!("cli-key-needs-moodle").into());
    }
    folder.read_dir().map_err(|error| msg!("file-unreadable", file = folder.as_path(), cause = cause(&error)))?;
    let session = Session::open(&folder, Access::ReadOnly, wall_clock())?;
    let class = choose_class(&session, name.as_deref())?;
    let export = Export { lessons: session.lessons_of(class.id, Span::Everything), class, format, by, key, lang };
    export.save(&out)?;
    let matching = export.matching();
    Ok(json!({
        "class": export.class.name,
        "file": out.to_string_lossy(),
        "rows": export.sheet().len,
    "key": matching.as_ref().map(|matching| matching.key.header()),
        "unmatched": matching.iter().flat_map(Matching::left_out).map(|pupil| &pupil.name).collect::<Vec<_>>(),
        "warnings": warnings(&session, lang),
    }))
}

pub(super) fn choose_class(session: &Session, name: Option<&str>) -> Result<Arc<Class>, Message> {
    let classes = session.sorted_classes();
    let names = classes.iter().map(|class| class.name.as_str()).collect::<Vec<_>>().join(", ");
    let found = name.map(tidy).and_then(|name| classes.iter().find(|class| class.name == name));
    match (found, name, &classes[..]) {
        (Some(class), ..) | (_, None, [class]) => Ok(class.clone()),
        // A damaged file may be the very class that is wanted.
        (_, Some(_), _) | (.., []) if !session.problems().is_empty() => Err(session.problems()[0].clone()),
        (.., []) => Err(msg!("cli-no-classes", folder = session.folder().path())),
        (_, Some(name), _) => Err(msg!("cli-unknown-class", name = name, classes = names)),
        (_, None, _) => Err(msg!("cli-which-class", classes = names)),
    }
}
