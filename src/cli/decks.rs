//! `deck check` and `deck playtest`.

use std::{path::Path, sync::Arc};

use serde_json::json;

use super::{Call, Command, Failure, Reply};
use crate::{
    base::Lang,
    files::deck::{self, Mistake},
    game::squares::{Deck, Grid, PLAYERS},
    i18n::cards,
};

pub(super) const COMMANDS: &[Command] =
    &[Command { words: &["deck", "check"], usage: "FILE [--grid N] [--players N]", run: check }];

/// A file with a mistake in it is refused as a deck with one problem.
fn read(lang: Lang, path: &Path) -> Result<Deck, Failure> {
    deck::examine(path)?.map_err(|mistake| {
        let line = if let Mistake::At { line, .. } = mistake { Some(line) } else { None };
        let why = mistake.message(path).text(lang);
        Failure::Refused(json!({ "problems": [{ "card": null, "line": line, "why": why, "serious": true }] }))
    })
}

/// The deck that `--deck` names, or else the classic one.
pub(super) fn chosen(call: &mut Call) -> Result<Arc<Deck>, Failure> {
    call.path("--deck")?.map_or_else(|| Ok(deck::classic()), |path| read(call.lang, &path).map(Arc::new))
}

/// The deck FILE on the grid asked for, and the number of players.
fn table(mut call: Call) -> Result<(Deck, usize), Failure> {
    let (grid, players) = (call.number("--grid", Grid::SIZES)?, call.number("--players", PLAYERS)?);
    let deck = read(call.lang, &call.file()?)?;
    Ok((Deck { grid: grid.unwrap_or(deck.grid), ..deck }, players.unwrap_or(2)))
}

fn check(call: Call) -> Reply {
    let (lang, (deck, players)) = (call.lang, table(call)?);
    let problems = deck::check(&deck, players);
    let listed = problems.iter().map(|problem| {
        let card = problem.card.map(|index| &deck.objectives[index]);
        json!({
            "card": card.map(|card| &card.id),
            "title": card.map(|card| cards::title(lang, card)),
            "why": problem.why.text(lang),
            "serious": problem.serious,
        })
    });
    let answer = json!({ "problems": listed.collect::<Vec<_>>() });
    if problems.is_empty() { Ok(answer) } else { Err(Failure::Refused(answer)) }
}
