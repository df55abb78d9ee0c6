//! `squares replay`.

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    decks::{self, DECK},
    flag::Flag,
    reply::{Failure, Reply},
};
use crate::{
    game::{
        Finds, Refusal, SquaresSpec,
        squares::{self, BadHeadStart, Deal, Ending, Game, Grid, HouseRules, Step, parse_turn},
    },
    i18n::{Message, msg},
};

const GRID: Flag = Flag::with_value("--grid", "N", || msg!("help-squares-grid"));
const PLAYERS: Flag = Flag::with_value("--players", "N", || msg!("help-players"));
const ACTIONS: Flag = Flag::with_value("--actions", "ID,…", || msg!("help-actions"));
const OBJECTIVES: Flag = Flag::with_value("--objectives", "ID,…", || msg!("help-objectives"));
const DRAWN: Flag = Flag::with_value("--drawn", "STEP,…", || msg!("help-drawn"));
const FIND: Flag = Flag::switch("--find", || msg!("help-find"));
const LONG: Flag = Flag::switch("--long", || msg!("help-long"));
const SPOT: Flag = Flag::switch("--spot", || msg!("help-spot"));
const USEFUL: Flag = Flag::switch("--useful", || msg!("help-useful"));
const BY_LENGTH: Flag = Flag::switch("--by-length", || msg!("help-by-length"));

pub(super) const SET_UP: &[Flag] = &[GRID, PLAYERS, DECK, ACTIONS, OBJECTIVES, DRAWN];
pub(super) const HOUSE_RULES: &[Flag] = &[FIND, LONG, SPOT, USEFUL, BY_LENGTH];
pub(super) const TURNS: Operands = Operands::Many("TURN", || msg!("help-turns"));

pub(super) const COMMANDS: &[Command<Reply>] = &[Command {
    words: &["squares", "replay"],
    about: || msg!("help-squares-replay"),
    flags: &[SET_UP, HOUSE_RULES],
    operands: TURNS,
    run: replay,
}];

/// `rules`, and those that the flags add.
pub(super) fn house_rules(call: &Call, mut rules: HouseRules) -> HouseRules {
    rules.find |= call.has(FIND);
    rules.long |= call.has(LONG);
    rules.spot |= call.has(SPOT);
    rules.useful |= call.has(USEFUL);
    rules.by_length |= call.has(BY_LENGTH);
    rules
}

fn head_start(call: &Call, grid: u8) -> Result<Vec<Step>, Message> {
    let list = call.text(DRAWN).unwrap_or_default();
    let not_a_step = |text: String| msg!("cli-drawn-not-a-step", step = text, size = grid);
    let texts = list.split(',').map(str::trim).filter(|text| !text.is_empty());
    let steps: Vec<Step> =
        texts.map(|text| text.parse().map_err(|_| not_a_step(text.into()))).collect::<Result<_, _>>()?;
    match Grid::of(grid).check_head_start(&steps) {
        Ok(()) => Ok(steps),
        Err(BadHeadStart::NotAStep(step)) => Err(not_a_step(step.to_string())),
        Err(BadHeadStart::CompletesSquare(step)) => Err(msg!("cli-drawn-completes", step = step.to_string())),
    }
}

fn start(call: &Call) -> Result<Game, Failure> {
    let deck = decks::chosen(call)?;
    let grid = call.number(GRID, Grid::SIZES)?.unwrap_or(Grid::DEFAULT_SIZE);
    let players = call.number(PLAYERS, squares::PLAYERS)?.unwrap_or(2);
    let rules = house_rules(call, HouseRules::default());
    let cards: Vec<_> = deck.objectives.iter().enumerate().map(|(index, card)| (card.id.as_str(), index)).collect();
    let actions: Vec<_> = deck.action_ids().map(|id| (deck.action(id), id)).collect();
    let actions: Vec<_> = actions.iter().map(|(card, id)| (card.id.as_str(), *id)).collect();
    let deal = Deal {
        actions: call.choices(ACTIONS, &actions)?,
        objectives: call.choices(OBJECTIVES, &cards)?,
        drawn: head_start(call, grid)?,
    };
    if (1..players).contains(&deal.objectives.len()) {
        return Err(msg!("cli-too-few-objectives", players = players).into());
    }
    Ok(SquaresSpec { grid, rules, ..SquaresSpec::suggested_by(deck.clone()) }.start(players, &deal))
}

/// Reads the set-up flags and plays the turns.
pub(super) fn played(call: &Call) -> Result<Game, Failure> {
    let (lang, mut game) = (call.lang, start(call)?);
    for (index, text) in call.operands.iter().enumerate() {
        let acts = parse_turn(&text.to_string_lossy()).map_err(|_| Refusal::Unreadable);
        acts.and_then(|acts| acts.into_iter().try_for_each(|act| game.play(act)).map_err(Refusal::Squares))
            .map_err(|refusal| Failure::illegal(lang, index, refusal))?;
    }
    Ok(game)
}

fn replay(call: &Call) -> Reply {
    let game = played(call)?;
    let position = game.position();
    let by_seat = |count: &dyn Fn(usize) -> u32| (0..position.players).map(count).collect::<Vec<_>>();
    let mut answer = json!({
        "scores": by_seat(&|seat| position.score(seat)),
        "squares": by_seat(&|seat| position.sheet.owned().filter(|&(_, owner)| owner == seat).count() as u32),
        "objectives": by_seat(&|seat| Finds::of(position, seat).objectives),
        "wrong_claims": by_seat(&|seat| Finds::of(position, seat).wrong_claims),
        "ended": position.ending.map(|ending| match ending {
            Ending::Objectives => "objectives",
            Ending::Grid => "grid",
            Ending::Time => "time",
        }),
    });
    if position.rules.find {
        answer["hidden"] = position.sheet.unclaimed().count().into();
    }
    Ok(answer)
}
