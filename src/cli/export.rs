//! `export`.

use std::{path::Path, sync::Arc};

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    flag::Flag,
    reply::Reply,
};
use crate::{
    base::{Lang, tidy},
    classroom::{
        Class, NameOrder, Span,
        skills::{SchoolYear, Term},
    },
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
pub(super) const CLASS: Flag = Flag::with_value("--class", "NAME", || msg!("help-class"));
const BY: Flag = Flag::with_value("--by", "pupil|round", || msg!("help-by"));
const KEY: Flag = Flag::with_value("--key", "email|id", || msg!("help-key"));
const SORT: Flag = Flag::with_value("--sort", "given|family", || msg!("help-sort"));
pub(super) const YEAR: Flag = Flag::with_value("--year", "YYYY", || msg!("help-year"));
pub(super) const TERM: Flag = Flag::with_value("--term", "1|2|3", || msg!("help-term"));
const GAMES: Flag = Flag::switch("--games", || msg!("help-export-games"));

pub(super) const COMMANDS: &[Command<Reply>] = &[Command {
    words: &["export"],
    about: || msg!("help-export"),
    flags: &[&[DATA_DIR, FORMAT, OUT, CLASS, BY, KEY, SORT, YEAR, TERM, GAMES]],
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
    let order = call.choice(SORT, &[("given", NameOrder::Given), ("family", NameOrder::Family)])?;
    if call.has(GAMES) {
        return export_games(call, &folder, format, &out);
    }
    if (format, by) == (Format::Moodle, By::Round) {
        return Err(msg!("cli-moodle-by-pupil").into());
    }
    if key.is_some() && format != Format::Moodle {
        return Err(msg!("cli-key-needs-moodle").into());
    }
    let session = open_folder(&folder, Access::ReadOnly)?;
    let class = choose_class(&session, name.as_deref())?;
    let span = choose_span(call, &session, &class)?;
    let export = Export { by, key, order: order.unwrap_or_default(), ..session.export(class, span, format, lang) };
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

fn export_games(call: &Call, folder: &Path, format: Format, out: &Path) -> Reply {
    if format == Format::Moodle {
        return Err(msg!("cli-not-with-games", flag = "--format moodle").into());
    }
    if let Some(flag) = [CLASS, BY, KEY, SORT, YEAR, TERM].into_iter().find(|&flag| call.text(flag).is_some()) {
        return Err(msg!("cli-not-with-games", flag = flag.name).into());
    }
    let session = open_folder(folder, Access::ReadOnly)?;
    let export = session.games_export(&session.loose_game_refs(), format, call.lang);
    export.save(out)?;
    Ok(json!({
        "file": out.to_string_lossy(),
        "games": export.games.len(),
        "rows": export.sheet().len,
        "warnings": warnings(&session, call.lang),
    }))
}

/// Everything, unless a year or a term is named.
pub(super) fn choose_span(call: &Call, session: &Session, class: &Class) -> Result<Span, Message> {
    Ok(match (call.number(YEAR, 2000..=2200)?.map(SchoolYear), call.number(TERM, 1..=3)?) {
        (None, None) => Span::Everything,
        (Some(year), None) => Span::of_year(year),
        (year, Some(number)) => {
            Span::of_term(&class.markbook, Term { year: year.unwrap_or(session.current_term(class).year), number })
        }
    })
}

/// A folder that is not there is a slip, and is not made.
pub(super) fn open_folder(folder: &Path, access: Access) -> Result<Session, Message> {
    folder.read_dir().map_err(|error| msg!("file-unreadable", file = folder, cause = cause(&error)))?;
    Session::open(folder, access, wall_clock())
}

/// An archived class goes by its name and year, such as `2n A (2025-26)`, or by its name if no later class has it.
pub(super) fn choose_class(session: &Session, name: Option<&str>) -> Result<Arc<Class>, Message> {
    let current = session.sorted_classes().into_iter().map(|class| (class.name.clone(), class));
    let archived =
        session.archived_classes().into_iter().map(|(class, year)| (format!("{} ({year})", class.name), class));
    let all: Vec<(String, Arc<Class>)> = current.chain(archived).collect();
    let names = all.iter().map(|(label, _)| label.as_str()).collect::<Vec<_>>().join(", ");
    let is_named = |name: &str, label: &str| label.replace('–', "-") == name.replace('–', "-");
    let found =
        name.map(tidy).and_then(|name| all.iter().find(|(label, class)| class.name == name || is_named(&name, label)));
    let found = found.map(|(_, class)| class);
    let mut classes = session.sorted_classes();
    if classes.is_empty() {
        classes.extend(all.iter().map(|(_, class)| class.clone()));
    }
    match (found, name, &classes[..]) {
        (Some(class), ..) | (_, None, [class]) => Ok(class.clone()),
        // A damaged file may be the very class that is wanted.
        (_, Some(_), _) | (.., []) if !session.problems().is_empty() => Err(session.problems()[0].clone()),
        (.., []) => Err(msg!("cli-no-classes", folder = session.folder().path())),
        (_, Some(name), _) => Err(msg!("cli-unknown-class", name = name, classes = names)),
        (_, None, _) => Err(msg!("cli-which-class", classes = names)),
    }
}
