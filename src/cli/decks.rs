//! `deck check` and `deck playtest`.

use std::{path::Path, sync::Arc};

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    flag::Flag,
    reply::{Failure, Reply},
};
use crate::{
    base::Lang,
    bot::{self, CardReport, Job, Verdict},
    documents::deck::{self, Mistake},
    game::{
        SquaresSpec,
        squares::{self, Deck, Ending, Grid},
    },
    i18n::{Message, cards, msg},
};

pub(super) const DECK: Flag = Flag::with_value("--deck", "FILE", || msg!("help-deck"));
pub(super) const GRID: Flag = Flag::with_value("--grid", "N", || msg!("help-deck-grid"));
const PLAYERS: Flag = Flag::with_value("--players", "N", || msg!("help-players"));
const GAMES: Flag = Flag::with_value("--games", "N", || msg!("help-games"));
const SEED: Flag = Flag::with_value("--seed", "S", || msg!("help-seed"));

const FILE: Operands = Operands::One("FILE", || msg!("help-deck-file"));

pub(super) const COMMANDS: &[Command<Reply>] = &[
    Command {
        words: &["deck", "check"],
        about: || msg!("help-deck-check"),
        flags: &[&[GRID, PLAYERS]],
        operands: FILE,
        run: check,
    },
    Command {
        words: &["deck", "playtest"],
        about: || msg!("help-deck-playtest"),
        flags: &[&[GRID, PLAYERS, GAMES, SEED]],
        operands: FILE,
        run: playtest,
    },
];

/// A file with a mistake in it is refused as a deck with one problem.
fn read(lang: Lang, path: &Path) -> Result<Deck, Failure> {
    deck::examine(path)?.map_err(|mistake| {
        let line = if let Mistake::At { line, .. } = mistake { Some(line) } else { None };
        let why = mistake.message(path).text(lang);
        Failure::Refused(json!({ "problems": [{ "card": null, "line": line, "why": why, "serious": true }] }))
    })
}

/// The deck that `--deck` names, or else the classic one.
pub(super) fn chosen(call: &Call) -> Result<Arc<Deck>, Failure> {
    call.path(DECK).map_or_else(|| Ok(deck::classic()), |path| read(call.lang, &path).map(Arc::new))
}

/// The deck FILE on the grid asked for, and the number of players.
fn table(call: &Call) -> Result<(Deck, usize), Failure> {
    let (grid, players) = (call.number(GRID, Grid::SIZES)?, call.number(PLAYERS, squares::PLAYERS)?);
    let deck = read(call.lang, &call.file()?)?;
    Ok((Deck { grid: grid.unwrap_or(deck.grid), ..deck }, players.unwrap_or(2)))
}

fn check(call: &Call) -> Reply {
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

fn playtest(call: &Call) -> Reply {
    let games = call.number(GAMES, 1..=100_000)?.unwrap_or(200);
    let seed = call.number(SEED, 0..=u64::MAX)?.unwrap_or(0);
    let (lang, (deck, players)) = (call.lang, table(call)?);
    let spec = SquaresSpec::suggested_by(Arc::new(deck));
    let refused = |why: Message| Failure::Refused(json!({ "problems": [{ "card": null, "why": why.text(lang) }] }));
    deck::check_playtest(&spec, players).map_err(refused)?;
    let report = bot::playtest(&spec, players, games, seed, &Job::default());
    let report = report.ok_or_else(|| refused(msg!("playtest-too-few", players = players)))?;
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    let mean = |counts: &[u32]| rounded(counts.iter().copied().map(f64::from).sum::<f64>() / f64::from(games));
    let ended = |ending| report.endings.iter().filter(|&&other| other == ending).count();
    let objective = |tested: &CardReport| {
        let card = &spec.deck.objectives[tested.card];
        json!({
            "card": card.id,
            "title": cards::title(lang, card),
            "dealt": tested.dealt,
            "met": tested.met,
            "share_met": rounded(tested.share_met()),
            "mean_turns": tested.mean_turns().map(rounded),
            "verdict": match tested.verdict() {
                Verdict::Trivial => "trivial",
                Verdict::Fine => "fine",
                Verdict::NearlyImpossible => "nearly-impossible",
            },
        })
    };
    let all = spec.deck.objectives.iter().enumerate();
    let left_out = all.filter(|(index, _)| report.cards.iter().all(|tested| tested.card != *index));
    Ok(json!({
        "games": games,
        "grid": spec.grid,
        "players": players,
        "objectives": report.cards.iter().map(objective).collect::<Vec<_>>(),
        "left_out": left_out.map(|(_, card)| &card.id).collect::<Vec<_>>(),
        "turns": { "mean": mean(&report.turns), "min": report.turns.iter().min(), "max": report.turns.iter().max() },
        "mean_squares": mean(&report.squares),
        "ended": { "objectives": ended(Ending::Objectives), "grid": ended(Ending::Grid), "time": ended(Ending::Time) },
    }))
}
