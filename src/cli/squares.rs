//! `squares replay`.

use serde_json::json;

use super::{Call, Failure, Reply, decks};
use crate::{
    game::{
        Finds, Refusal, SquaresSpec,
        squares::{self, Action, Deal, Ending, Game, Grid, HouseRules, parse_turn},
    },
    i18n::msg,
};

fn start(call: &mut Call) -> Result<Game, Failure> {
    let deck = decks::chosen(call)?;
    let grid = call.number("--grid", Grid::SIZES)?.unwrap_or(Grid::DEFAULT_SIZE);
    let players = call.number("--players", squares::PLAYERS)?.unwrap_or(2);
    let rules = HouseRules {
        long: call.flag("--long"),
        spot: call.flag("--spot"),
        useful: call.flag("--useful"),
        by_length: call.flag("--by-length"),
    };
    let cards: Vec<_> = deck.objectives.iter().enumerate().map(|(index, card)| (card.id.as_str(), index)).collect();
    let deal = Deal {
        actions: call.choices("--actions", &Action::ALL.map(|action| (action.id(), action)))?,
        objectives: call.choices("--objectives", &cards)?,
    };
    if (1..players).contains(&deal.objectives.len()) {
        return Err(msg!("cli-too-few-objectives", players = players).into());
    }
    Ok(SquaresSpec { grid, rules, ..SquaresSpec::suggested_by(deck) }.start(players, &deal))
}

/// Takes the set-up flags and plays the turns. The command's own flags must be taken first.
pub(super) fn played(mut call: Call) -> Result<Game, Failure> {
    let (lang, mut game) = (call.lang, start(&mut call)?);
    for (index, text) in call.operands(usize::MAX)?.iter().enumerate() {
        let acts = parse_turn(&text.to_string_lossy()).map_err(|_| Refusal::Unreadable);
        acts.and_then(|acts| acts.into_iter().try_for_each(|act| game.play(act)).map_err(Refusal::Squares))
            .map_err(|refusal| Failure::illegal(lang, index, refusal))?;
    }
    Ok(game)
}

pub(super) fn replay(call: Call) -> Reply {
    let game = played(call)?;
    let position = game.position();
    let by_seat = |count: &dyn Fn(usize) -> u32| (0..position.players).map(count).collect::<Vec<_>>();
    Ok(json!({
        "scores": by_seat(&|seat| position.score(seat)),
        "squares": by_seat(&|seat| position.sheet.owned().filter(|&(_, owner)| owner == seat).count() as u32),
        "objectives": by_seat(&|seat| Finds::of(position, seat).objectives),
        "wrong_claims": by_seat(&|seat| Finds::of(position, seat).wrong_claims),
        "ended": position.ending.map(|ending| match ending {
            Ending::Objectives => "objectives",
            Ending::Grid => "grid",
            Ending::Time => "time",
        }),
    }))
}
