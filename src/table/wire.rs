//! How the parts of a view are serialised: in the games' notation, and only what is named here.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::Player;
use crate::game::{
    Point, quixo,
    squares::{Entry, Event, Position, SquareId, StepChange, StepId},
};

pub(super) fn texts<S: Serializer>(items: &[impl Display], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(items.iter().map(ToString::to_string))
}

pub(super) fn players<S: Serializer>(players: &[Player], serializer: S) -> Result<S::Ok, S::Error> {
    serializer
        .collect_seq(players.iter().map(|Player { name, computer }| json!({ "name": name, "computer": computer })))
}

pub(super) fn cubes<S: Serializer>(game: &quixo::Game, serializer: S) -> Result<S::Ok, S::Error> {
    let board = &game.position().board;
    let dots = Point::all(board.size()).filter_map(|place| Some((place.to_string(), board.at(place)?.dot?.seat())));
    json!({
        "cubes": board.to_string(),
        "dots": dots.collect::<Value>(),
        "moves": game.moves_played().iter().map(ToString::to_string).collect::<Value>(),
    })
    .serialize(serializer)
}

pub(super) fn position<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    let (sheet, turn) = (&position.sheet, &position.turn);
    json!({
        "grid": position.grid().size(),
        "drawn": sheet.drawn_steps().map(|id| step(position, id)).collect::<Value>(),
        "owned": sheet.owned().map(|(id, seat)| (square(position, id), seat)).collect::<Value>(),
        "scores": (0..position.players).map(|seat| position.score(seat)).collect::<Value>(),
        "turn": turn.number,
        "card": turn.card.map(|card| card.id),
        "hidden": position.hidden(),
        "notice": position.notice.map(|notice| {
            let change = match notice.change {
                StepChange::Blocked => "blocked",
                StepChange::Erased => "erased",
            };
            json!({ "seat": notice.seat, "step": step(position, notice.step), "change": change })
        }),
        "blocked": turn.blocked.map(|id| step(position, id)),
        "ledger": position.ledger.iter().map(|each| entry(position, each)).collect::<Value>(),
    })
    .serialize(serializer)
}

fn step(position: &Position, id: StepId) -> String {
    let (a, b) = position.grid().steps()[id];
    format!("{a}-{b}")
}

fn square(position: &Position, id: SquareId) -> String {
    corners(position.grid().square(id).corners)
}

fn corners([a, b, c, d]: [Point; 4]) -> String {
    format!("{a}-{b}-{c}-{d}")
}

fn entry(position: &Position, entry: &Entry) -> Value {
    let event = match &entry.event {
        Event::Closed(id) => json!({ "closed": square(position, *id) }),
        Event::Bonus(card) => json!({ "bonus": card }),
        Event::Challenge { card, met } => json!({ "challenge": card, "was_met": met }),
        Event::Took(id) => json!({ "took": square(position, *id) }),
        Event::Lost(id) => json!({ "lost": square(position, *id) }),
        Event::Met { card, squares } => {
            json!({ "met": card, "squares": squares.iter().map(|&id| square(position, id)).collect::<Value>() })
        }
        Event::Refused(card) => json!({ "refused": card }),
        Event::WrongClaim(claimed) => json!({ "wrong_claim": corners(*claimed) }),
    };
    json!({ "seat": entry.seat, "turn": entry.turn, "points": entry.points, "event": event })
}
