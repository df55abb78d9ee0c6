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
        roster::{self, Column, Line, Refusal, Role, Roster},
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
    let list = &lists[0];
    let pupils = list.pupils().map(|Line { pupil, status, warning, .. }| {
        let mut json = json!({
            "name": pupil.name,
            "id": pupil.school_id,
            "email": pupil.email,
            "group": pupil.group,
            "given_name": pupil.given_name,
            "family_name": pupil.family_name,
        });
        for (key, note) in [("status", status.clone()), ("warning", warning.as_ref().map(|warning| warning.text(lang)))]
        {
            if let Some(note) = note {
                json[key] = note.into();
            }
        }
        json
    });
    let unused = list.columns().iter().filter(|column| column.role == Role::Ignored && !column.example.is_empty());
    let title = |column: &Column| if column.header.is_empty() { column.example.clone() } else { column.header.clone() };
    Ok(json!({
        "pupils": pupils.collect::<Vec<_>>(),
        "doubts": list.doubts().iter().map(|doubt| doubt.sentence().text(lang)).collect::<Vec<_>>(),
        "skipped": list.lines().iter().filter(|line| !line.is_pupil()).map(|line| &line.text).collect::<Vec<_>>(),
        "unused_columns": unused.map(title).collect::<Vec<_>>(),
        "other_sheets": lists[1..].iter().map(Roster::name).collect::<Vec<_>>(),
    }))
}
