//! `deck check` and `deck playtest`.

use std::{path::Path, sync::Arc};

use serde_json::{Value, json};

use super::{
    call::Call,
    command::{Command, Operands},
    flag::Flag,
    reply::{Failure, Reply},
};
use crate::{
    base::Lang,
    bot::{self, ActionReport, CardReport, Job, Verdict},
    documents::deck::{self, Mistake},
    game::{
        SquaresSpec,
        squares::{self, CardId, Deck, Ending, Grid},
    },
    i18n::{Message, actions, msg},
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
    call.path(DECK).map_or_else(|| Ok(deck::plain_classic()), |path| read(call.lang, &path).map(Arc::new))
}

/// The deck FILE on the grid asked for, and the number of players.
fn table(call: &Call) -> Result<(Deck, usize), Failure> {
    let (grid, players) = (call.number(GRID, Grid::SIZES)?, call.number(PLAYERS, squares::PLAYERS)?);
    let deck = read(call.lang, &call.file()?)?;
    Ok((Deck { grid: grid.unwrap_or(deck.grid), ..deck }, players.unwrap_or(2)))
}

/// `more`, with the keys that name a card; they are null for the deck as a whole.
fn about(lang: Lang, deck: &Deck, card: Option<CardId>, mut more: Value) -> Value {
    (more["card"], more["pile"]) = match card {
        Some(CardId::Objective(index)) => (json!(deck.objectives[index].id), json!("objectives")),
        Some(CardId::Action(id)) => (json!(deck.action(id).id), json!("actions")),
        None => (Value::Null, Value::Null),
    };
    more["title"] = json!(card.map(|card| actions::title_in(lang, deck, card)));
    more
}

fn check(call: &Call) -> Reply {
    let (lang, (deck, players)) = (call.lang, table(call)?);
    let problems = deck::check(&deck, players);
    let listed = problems.iter().map(|problem| {
        about(lang, &deck, problem.card, json!({ "why": problem.why.text(lang), "serious": problem.serious }))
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
    let deck = &spec.deck;
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    let mean = |counts: &[u32]| rounded(counts.iter().copied().map(f64::from).sum::<f64>() / f64::from(games));
    let ended = |ending| report.endings.iter().filter(|&&other| other == ending).count();
    let objective = |tested: &CardReport| {
        let figures = json!({
            "dealt": tested.dealt,
            "met": tested.met,
            "share_met": rounded(tested.share_met()),
            "mean_turns": tested.mean_turns().map(rounded),
            "verdict": match tested.verdict() {
                Verdict::Trivial => "trivial",
                Verdict::Fine => "fine",
                Verdict::NearlyImpossible => "nearly-impossible",
            },
            "advice": actions::objective_advice(tested.verdict()).map(|advice| advice.text(lang)),
        });
        about(lang, deck, Some(CardId::Objective(tested.card)), figures)
    };
    let action = |tested: &ActionReport| {
        let figures = json!({
            "drawn": tested.drawn,
            "mattered": tested.mattered,
            "share_mattered": rounded(tested.share_mattered()),
            "verdict": if tested.is_idle() { "idle" } else if tested.is_occasional() { "occasional" } else { "fine" },
            "advice": actions::action_advice(deck, tested).map(|advice| advice.text(lang)),
        });
        about(lang, deck, Some(CardId::Action(tested.card)), figures)
    };
    let left_out = report.left_out.iter().map(|&(card, why)| {
        about(lang, deck, Some(card), json!({ "why": actions::why_left_out(why, spec.grid).text(lang) }))
    });
    let left_out: Vec<Value> = left_out.collect();
    let share = |count: u32| rounded(f64::from(count) / f64::from(games));
    Ok(json!({
        "games": games,
        "grid": spec.grid,
        "players": players,
        "objectives": report.cards.iter().map(objective).collect::<Vec<_>>(),
        "actions": report.actions.iter().map(action).collect::<Vec<_>>(),
        "left_out": left_out.iter().map(|card| card["card"].clone()).collect::<Value>(),
        "why_left_out": left_out,
        "games_with_area": report.games_with_area.iter().map(|(area, &count)| (area.to_string(), share(count))).collect::<Value>(),
        "first_player_wins": report.first_player_wins().map(rounded),
        "turns": { "mean": mean(&report.turns), "min": report.turns.iter().min(), "max": report.turns.iter().max() },
        "mean_squares": mean(&report.squares),
        "ended": { "objectives": ended(Ending::Objectives), "grid": ended(Ending::Grid), "time": ended(Ending::Time) },
    }))
}
