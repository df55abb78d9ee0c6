//! `roster`, `demo` and `export`.

use std::{path::Path, sync::Arc};

use serde_json::{Value, json};

use super::{Call, Command, Failure, Reply, call::required};
use crate::{
    base::{Lang, seeded, tidy},
    classroom::{Class, Enrolment, Round, Span, Table},
    documents::{
        cause, deck,
        export::{By, Export, Format},
        roster::{self, Line, Refusal, Roster},
        spreadsheet::Trouble,
        write_file,
    },
    game::SquaresSpec,
    i18n::{Message, msg},
    session::{Session, classes::sample_class, wall_clock},
    store::Access,
};

pub(super) const COMMANDS: &[Command] = &[
    Command { words: &["roster"], usage: "FILE", run: roster },
    Command { words: &["demo"], usage: "--data-dir DIR [--roster FILE] [--rounds N] [--seed S]", run: demo },
    Command {
        words: &["export"],
        usage: "--data-dir DIR [--class NAME] --format excel|plain|moodle|xlsx [--by pupil|round] --out FILE",
        run: export,
    },
];

fn refused(why: &Message, lang: Lang) -> Failure {
    Failure::Refused(json!({ "why": why.text(lang) }))
}

fn read_lists(file: &Path, lang: Lang) -> Result<Vec<Roster>, Failure> {
    roster::from_file(file).map_err(|refusal| match refusal {
        Refusal::Sheet(Trouble::Unreadable(message)) => message.into(),
        _ => refused(&refusal.message(Some(file)), lang),
    })
}

fn roster(call: Call) -> Reply {
    let lang = call.lang;
    let lists = read_lists(&call.file()?, lang)?;
    let (pupils, others): (Vec<Line>, Vec<Line>) = lists[0].lines().into_iter().partition(|line| line.is_pupil);
    let pupils = pupils.into_iter().map(|Line { pupil, status, doubt, .. }| {
        let mut json = json!({ "name": pupil.name, "id": pupil.school_id, "email": pupil.email, "group": pupil.group });
        for (key, note) in [("status", status), ("warning", doubt.map(|doubt| doubt.text(lang)))] {
            note.into_iter().for_each(|note| json[key] = note.into());
        }
        json
    });
    let first_cell = |line: &Line| lists[0].sheet.rows[line.row].iter().find(|cell| !cell.is_empty());
    Ok(json!({
        "pupils": pupils.collect::<Vec<_>>(),
        "skipped": others.iter().map(first_cell).collect::<Vec<_>>(),
        "other_sheets": lists[1..].iter().map(|list| &list.sheet.name).collect::<Vec<_>>(),
    }))
}

fn demo(mut call: Call) -> Reply {
    let (lang, folder) = (call.lang, required("--data-dir", call.path("--data-dir")?)?);
    let (list, rounds) = (call.path("--roster")?, call.number("--rounds", 1..=1_000)?.unwrap_or(3));
    let seed = call.number("--seed", 0..=u64::MAX)?;
    call.operands(0)?;
    let mut class = sample_class(lang);
    if let Some(file) = list {
        let lines = read_lists(&file, lang)?[0].lines().into_iter().filter(|line| line.is_pupil);
        class.pupils.clear();
        Enrolment::new(&class, lines.map(|line| line.pupil).collect()).apply(&mut class);
    }
    if class.pupils.len() < 2 {
        return Err(refused(&msg!("cli-too-few-pupils"), lang));
    }
    let mut session = Session::open(&folder, Access::Write(Arc::new(|| ())), wall_clock())?;
    session.random = seeded(seed.unwrap_or_else(rand::random));
    let id = session.add_class(class.clone());
    session.folder.flush()?;
    let spec = SquaresSpec::suggested_by(deck::classic());
    let rounds: Vec<Round> = (0..rounds).filter_map(|_| session.play_sample_round(id, &spec)).collect();
    session.folder.flush()?;
    let rounds = rounds.iter().map(|round| round.tables.iter().map(|table| table_json(&class, table)).collect());
    Ok(json!({
        "class": session.classes.get(id).map(|class| class.name.clone()),
        "rounds": rounds.collect::<Vec<Vec<Value>>>(),
        "warnings": warnings(&session, lang),
    }))
}

fn table_json(class: &Class, table: &Table) -> Value {
    let names =
        table.sides.iter().map(|side| side.pupils.iter().filter_map(|&id| Some(&class.pupil(id)?.name)).collect());
    let scores: Vec<_> = (0..table.sides.len()).map(|side| table.score(side)).collect();
    json!({ "sides": names.collect::<Vec<Vec<_>>>(), "scores": scores })
}

/// Damaged or newer files in the data folder.
fn warnings(session: &Session, lang: Lang) -> Vec<String> {
    session.problems.iter().map(|problem| problem.text(lang)).collect()
}

fn export(mut call: Call) -> Reply {
    let (lang, folder) = (call.lang, required("--data-dir", call.path("--data-dir")?)?);
    let formats =
        [("excel", Format::Excel), ("plain", Format::Plain), ("moodle", Format::Moodle), ("xlsx", Format::Xlsx)];
    let format = required("--format", call.choice("--format", &formats)?)?;
    let by = call.choice("--by", &[("pupil", By::Pupil), ("round", By::Round)])?.unwrap_or(By::Pupil);
    let (name, out) = (call.text("--class")?, required("--out", call.path("--out")?)?);
    call.operands(0)?;
    if (format, by) == (Format::Moodle, By::Round) {
        return Err(msg!("cli-moodle-by-pupil").into());
    }
    folder.read_dir().map_err(|error| msg!("file-unreadable", file = folder.as_path(), cause = cause(&error)))?;
    let session = Session::open(&folder, Access::ReadOnly, wall_clock())?;
    let class = choose_class(&session, name.as_deref())?;
    let export = Export { lessons: session.lessons_of(class.id, Span::Everything), class, format, by, lang };
    write_file(&out, &export.bytes()?)?;
    Ok(json!({
        "class": export.class.name,
        "file": out.to_string_lossy(),
        "rows": export.grid().rows.len(),
        "unmatched": export.unmatched().iter().map(|pupil| &pupil.name).collect::<Vec<_>>(),
        "warnings": warnings(&session, lang),
    }))
}

fn choose_class(session: &Session, name: Option<&str>) -> Result<Arc<Class>, Message> {
    let classes = session.sorted_classes();
    let names = classes.iter().map(|class| class.name.as_str()).collect::<Vec<_>>().join(", ");
    let found = name.map(tidy).and_then(|name| classes.iter().find(|class| class.name == name));
    match (found, name, &classes[..]) {
        (Some(class), ..) | (_, None, [class]) => Ok(class.clone()),
        // A damaged file may be the very class that is wanted.
        (_, Some(_), _) | (.., []) if !session.problems.is_empty() => Err(session.problems[0].clone()),
        (.., []) => Err(msg!("cli-no-classes", folder = session.folder.path())),
        (_, Some(name), _) => Err(msg!("cli-unknown-class", name = name, classes = names)),
        (_, None, _) => Err(msg!("cli-which-class", classes = names)),
    }
}
