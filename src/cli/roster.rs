//! `roster`.

use std::path::Path;

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    reply::{Failure, Reply},
};
use crate::{
    base::Lang,
    documents::{
        roster::{self, Line, Refusal, Roster},
        spreadsheet::Trouble,
    },
    i18n::msg,
};

pub(super) const COMMANDS: &[Command<Reply>] = &[Command {
    words: &["roster"],
    about: || msg!("help-roster"),
    flags: &[],
    operands: Operands::One("FILE", || msg!("help-roster-file")),
    run: roster,
}];

pub(super) fn read_lists(file: &Path, lang: Lang) -> Result<Vec<Roster>, Failure> {
    roster::from_file(file).map_err(|refusal| match refusal {
        Refusal::Sheet(Trouble::Unreadable(message)) => message.into(),
        _ => Failure::refused(&refusal.message(Some(file)), lang),
    })
}

fn roster(call: &Call) -> Reply {
    let lang = call.lang;
    let lists = read_lists(&call.file()?, lang)?;
    let (pupils, others): (Vec<Line>, Vec<Line>) = lists[0].lines().into_iter().partition(|line| line.is_pupil);
    let pupils = pupils.into_iter().map(|Line { pupil, status, doubt, .. }| {
        let mut json = json!({ "name": pupil.name, "id": pupil.school_id, "email": pupil.email, "group": pupil.group });
        for (key, note) in [("status", status), ("warning", doubt.map(|doubt| doubt.text(lang)))] {
            if let Some(note) = note {
                json[key] = note.into();
            }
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
