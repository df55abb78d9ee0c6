//! `demo`.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    call::Call,
    command::{Command, Operands},
    export::warnings,
    flag::Flag,
    reply::{Failure, Reply},
    roster::read_lists,
};
use crate::{
    classroom::{Class, Enrolment, Round, Table},
    documents::deck,
    game::SquaresSpec,
    i18n::msg,
    session::{Session, classes::sample_class, wall_clock},
    store::Access,
};

const DATA_DIR: Flag = Flag::with_value("--data-dir", "DIR", || msg!("help-demo-data-dir")).required();
const ROSTER: Flag = Flag::with_value("--roster", "FILE", || msg!("help-demo-roster"));
const ROUNDS: Flag = Flag::with_value("--rounds", "N", || msg!("help-rounds"));
const SEED: Flag = Flag::with_value("--seed", "S", || msg!("help-demo-seed"));

pub(super) const COMMANDS: &[Command<Reply>] = &[Command {
    words: &["demo"],
    about: || msg!("help-demo"),
    flags: &[&[DATA_DIR, ROSTER, ROUNDS, SEED]],
    operands: Operands::None,
    run: demo,
}];

fn demo(call: &Call) -> Reply {
    let (lang, folder) = (call.lang, DATA_DIR.needed(call.path(DATA_DIR))?);
    let (list, rounds) = (call.path(ROSTER), call.number(ROUNDS, 1..=1_000)?.unwrap_or(3));
    let seed = call.number(SEED, 0..=u64::MAX)?;
    let mut class = sample_class(lang);
    if let Some(file) = list {
        let listed = read_lists(&file, lang)?[0].pupils().map(|line| line.pupil.clone()).collect();
        class.pupils.clear();
        Enrolment::new(&class, listed).apply(&mut class);
    }
    if class.pupils.len() < 2 {
        return Err(Failure::refused(&msg!("cli-too-few-pupils"), lang));
    }
    let mut session = Session::open(&folder, Access::Write(Arc::new(|| ())), wall_clock())?;
    session.set_seed(seed.unwrap_or_else(rand::random));
    let id = session.add_class(class.clone());
    session.folder().flush()?;
    let spec = SquaresSpec::suggested_by(deck::plain_classic());
    let rounds: Vec<Round> = (0..rounds).map(|_| session.play_sample_round(id, &spec)).collect::<Result<_, _>>()?;
    session.folder().flush()?;
    let rounds = rounds.iter().map(|round| round.tables.iter().map(|table| table_json(&class, table)).collect());
    Ok(json!({
        "class": session.class(id).map(|class| class.name.clone()),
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
