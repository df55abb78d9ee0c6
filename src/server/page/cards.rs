//! The cards beside the board.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash},
    sync::{LazyLock, Mutex, PoisonError},
};

use serde_json::{Value, json};

use super::drawing::{drawing, with};
use crate::{
    base::Lang,
    figure::{
        Figure,
        card::{self, Format, Pile},
        pile::pile,
    },
    game::{Seat, squares::CardId},
    i18n::{actions, cards, t},
    session::devices::{Activity, DeviceView, State},
    table::{Paper, Task, View},
};

/// More than a lesson shows in all three languages.
const MOST_KEPT: usize = 400;

/// Finding a card's drawing is too slow for every view.
fn kept(key: impl Hash, make: impl FnOnce() -> Value) -> Value {
    static FACES: LazyLock<Mutex<HashMap<u64, Value>>> = LazyLock::new(Mutex::default);
    let mut faces = FACES.lock().unwrap_or_else(PoisonError::into_inner);
    if faces.len() > MOST_KEPT {
        faces.clear();
    }
    let key = faces.hasher().hash_one(key);
    faces.entry(key).or_insert_with(make).clone()
}

pub(super) fn face(paper: &Paper, id: CardId, lang: Lang) -> Value {
    let grid = paper.position.grid();
    let both = |title: String, text: String, draw: &dyn Fn(Format) -> Figure| {
        let [tall, wide] = [Format::Tall, Format::Wide].map(|format| drawing(&draw(format)));
        json!({ "words": format!("{title}. {text}"), "tall": tall, "wide": wide })
    };
    match id {
        CardId::Action(id) => {
            let card = paper.deck.action(id);
            let draw = |format| card::action(lang, &card, grid, format);
            kept((0, &card, lang, grid.size()), || both(actions::title(lang, &card), actions::text(lang, &card), &draw))
        }
        CardId::Objective(index) => {
            let card = &paper.deck.objectives[index];
            let draw = |format| card::objective(lang, card, grid, format);
            kept((1, card, lang, grid.size()), || both(cards::title(lang, card), cards::text(lang, card), &draw))
        }
    }
}

/// The viewer's objective, for the curtain.
pub(in crate::server) fn own_objective(game: &View, lang: Lang) -> Option<Value> {
    let paper = game.paper()?;
    Some(face(paper, CardId::Objective(paper.objectives[game.viewer?]?), lang))
}

pub(super) fn cards(view: &DeviceView, game: &View, paper: &Paper, lang: Lang) -> Value {
    if view.state == State::Over || matches!(view.activity, Activity::Review | Activity::Puzzle) {
        return Value::Null;
    }
    let position = &paper.position;
    let objective = |seat: Seat| {
        let (name, held) = (game.name(lang, seat), paper.objectives[seat]);
        let news = if position.entries(seat).next().is_none() {
            t!(lang, "deal-title", name = name)
        } else {
            t!(lang, "objective-drawn", name = name)
        };
        let objective = json!({ "seat": seat, "news": paper.is_objective_new[seat].then_some(news) });
        with(objective, "face", held.map(|card| face(paper, CardId::Objective(card), lang)))
    };
    let is_shown = |&seat: &Seat| view.seats[seat].is_mine || paper.objectives[seat].is_some();
    let objectives = paper.objectives_to_draw.map(|count| {
        let words = json!({ "left": t!(lang, "objectives-left", count = count), "how": t!(lang, "deal-face-up") });
        let objectives = with(words, "pile", kept((2, count), || drawing(&pile(Pile::Objectives, Some(count)))));
        with(objectives, "held", (0..position.players).filter(is_shown).map(objective).collect::<Value>())
    });
    let on_table = paper.challenge.map(CardId::Action).or(paper.shown.map(CardId::Objective)).map(|card| {
        let how = match card {
            _ if game.task == Task::Rule && !view.seats[position.turn.seat].is_mine => t!(lang, "page-judge"),
            CardId::Action(_) => t!(lang, "challenge-text"),
            CardId::Objective(index) if paper.deck.objectives[index].is_judged() => t!(lang, "ruling-text"),
            CardId::Objective(_) => t!(lang, "ruling-not-needed"),
        };
        json!({ "face": face(paper, card, lang), "how": how, "is_challenge": paper.challenge.is_some() })
    });
    let cards = with(json!({ "turn": position.turn.number, "on_table": on_table }), "objectives", objectives);
    with(cards, "action", position.turn.card.map(|card| face(paper, CardId::Action(card.id), lang)))
}
