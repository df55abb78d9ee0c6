//! Where points came from, and what was wrong with a claim.

use super::{actions::title_in, shapes, side_length, t};
use crate::{
    base::Lang,
    game::{
        Point, Seat,
        squares::{ActionId, CardId, Entry, Event, HouseRules, Position, Quadrilateral, Square},
    },
    table::{Paper, View},
};

/// A square and how it scores. Its side is named only under the rule that scores by it, since that may be a root.
pub(crate) fn square(lang: Lang, square: &Square, rules: HouseRules) -> String {
    let size = square.size_points(rules.by_length);
    match (square.tilted, rules.by_length) {
        (false, _) => t!(lang, "entry-upright", size = size),
        (true, false) => t!(lang, "entry-tilted", size = size),
        (true, true) => t!(lang, "entry-tilted-side", side = side_length(square.area), size = size),
    }
}

pub(crate) fn entry(lang: Lang, paper: &Paper, entry: &Entry) -> String {
    let (title, position) = (|card| title_in(lang, &paper.deck, card), &paper.position);
    match entry.event {
        Event::Closed(id) => square(lang, position.grid().square(id), position.rules),
        Event::Bonus(ActionId::Classic(_)) => t!(lang, "entry-bonus"),
        Event::Bonus(card) => t!(lang, "entry-own-bonus", title = title(CardId::Action(card))),
        Event::Challenge { card, met: true } => t!(lang, "entry-challenge-met", title = title(CardId::Action(card))),
        Event::Challenge { card, met: false } => {
            t!(lang, "entry-challenge-missed", title = title(CardId::Action(card)))
        }
        Event::Took(_) => t!(lang, "entry-took"),
        Event::Lost(_) => t!(lang, "entry-lost"),
        Event::Met { card, .. } => t!(lang, "entry-met", title = title(CardId::Objective(card))),
        Event::Refused(card) => t!(lang, "entry-refused", title = title(CardId::Objective(card))),
        Event::WrongClaim(_) => t!(lang, "entry-wrong-claim"),
    }
}

/// What the latest turn has scored, which stays news until the next player has drawn.
pub(super) fn latest(lang: Lang, view: &View, paper: &Paper) -> Option<String> {
    let position = &paper.position;
    let turn = position.turn.number - u32::from(!position.turn.has_begun());
    let recent = position.ledger.iter().rev().take_while(|entry| entry.turn >= turn);
    let last = recent.clone().find(|entry| !matches!(entry.event, Event::Lost(_)))?;
    let mut points: Vec<i32> = recent.map(|entry| entry.points).filter(|&points| points > 0).collect();
    points.reverse();
    let (name, total) = (view.name(lang, last.seat), points.iter().sum::<i32>());
    Some(match points.len() {
        0 => t!(lang, "news-unscored", name = name, what = entry(lang, paper, last)),
        1 if last.points > 0 => t!(lang, "news-scored", name = name, points = total, what = entry(lang, paper, last)),
        2..=6 => {
            let parts: Vec<String> = points.iter().map(i32::to_string).collect();
            t!(lang, "scored-many", name = name, parts = parts.join(" + "), total = total)
        }
        _ => t!(lang, "news-points", name = name, points = total),
    })
}

pub(crate) fn totals(lang: Lang, position: &Position, seat: Seat) -> String {
    let total = |counts: fn(&Event) -> bool| {
        position.entries(seat).filter(|entry| counts(&entry.event)).map(|entry| entry.points).sum::<i32>()
    };
    t!(
        lang,
        "totals",
        squares = total(|event| matches!(event, Event::Closed(_) | Event::Took(_) | Event::Lost(_))),
        objectives = total(|event| matches!(event, Event::Met { .. })),
        cards = total(|event| matches!(event, Event::Bonus(_) | Event::Challenge { .. })),
    )
}

/// What a wrongly claimed figure is, and why it cannot be had.
pub(crate) fn wrong_claim(lang: Lang, position: &Position, corners: [Point; 4]) -> (String, String) {
    match position.grid().square_with(corners).map(|square| position.sheet.missing(square)) {
        Some(0) => (t!(lang, "wrong-claim-owned"), t!(lang, "wrong-claim-owned-why")),
        Some(missing) => (t!(lang, "wrong-claim-unfinished"), t!(lang, "wrong-claim-open", missing = missing)),
        None => {
            let (name, why) = shapes::verdict(Quadrilateral::of(corners).kind);
            (name.text(lang), why.text(lang))
        }
    }
}
