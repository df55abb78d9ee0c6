//! A game of Squares in words: what there is to do, and where points came from.

use super::banner::Banner;
use crate::{
    base::Lang,
    game::squares::{Action, ActionId, CardId, Ending, Entry, Event, Position},
    i18n::{self, t},
    table::{Task, View},
};

/// What touching the paper does now.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Tool {
    Stroke,
    Claim,
    Choose(Action),
    Nothing,
}

impl Tool {
    /// `wants_to_claim` puts off a stroke or a card's choice that is still open.
    pub(in crate::ui) fn of(task: Task, position: &Position, wants_to_claim: bool) -> Self {
        match task {
            Task::Stroke | Task::Choose(_) if wants_to_claim && position.can_claim() => Self::Claim,
            Task::Stroke => Self::Stroke,
            Task::Choose(card) => Self::Choose(card),
            Task::Claim => Self::Claim,
            Task::Wait | Task::Push | Task::Pass | Task::Challenge | Task::EndTurn | Task::Rule => Self::Nothing,
        }
    }
}

/// `has_picked` says that the first dot of a stroke has been touched.
pub(in crate::ui) fn banner(lang: Lang, view: &View, position: &Position, tool: Tool, has_picked: bool) -> Banner {
    let turn = &position.turn;
    let task = |name: String| match tool {
        Tool::Stroke if turn.has_begun() => t!(lang, "turn-second-stroke", name = name),
        Tool::Stroke if turn.forced => t!(lang, "turn-forced", name = name),
        Tool::Stroke if !has_picked => t!(lang, "turn-stroke", name = name),
        Tool::Stroke => t!(lang, "turn-second-dot", name = name),
        Tool::Claim => t!(lang, "turn-claim", name = name),
        Tool::Choose(Action::Block) => t!(lang, "turn-block", name = name),
        Tool::Choose(Action::Erase) => t!(lang, "turn-erase", name = name),
        Tool::Choose(_) => t!(lang, "turn-swap", name = name),
        Tool::Nothing if turn.has_begun() => t!(lang, "turn-end", name = name),
        Tool::Nothing => t!(lang, "turn-no-stroke", name = name),
    };
    // What was scored stays until the next player has drawn.
    let latest = turn.number - u32::from(!turn.has_begun());
    let scored: Vec<&Entry> =
        position.ledger.iter().filter(|entry| entry.turn == latest && !matches!(entry.event, Event::Lost(_))).collect();
    let news = match (position.ending, scored.first(), position.time_up) {
        (Some(Ending::Objectives), ..) => t!(lang, "end-objectives"),
        (Some(Ending::Grid), ..) => t!(lang, "end-grid"),
        (Some(Ending::Time), _, None) => t!(lang, "end-stopped"),
        (Some(Ending::Time), ..) => t!(lang, "end-time"),
        (_, _, Some(false)) => t!(lang, "last-turn"),
        (_, _, Some(true)) => t!(lang, "last-lap"),
        (_, Some(first), _) if scored.len() <= 2 => {
            let parts: Vec<String> = scored.iter().map(|entry| explain(lang, view, position, entry)).collect();
            format!("{} · {}", view.name(lang, first.seat), parts.join(" · "))
        }
        (_, Some(first), _) => {
            let parts: Vec<String> = scored.iter().map(|entry| entry.points.to_string()).collect();
            let total: i32 = scored.iter().map(|entry| entry.points).sum();
            t!(lang, "scored-many", name = view.name(lang, first.seat), parts = parts.join(" + "), total = total)
        }
        _ if tool == Tool::Choose(Action::Block) => t!(lang, "block-how"),
        _ if turn.has_begun() && view.person_to_play().is_some() && tool != Tool::Nothing => {
            t!(lang, "choice-optional")
        }
        _ => position.last_stroke.map_or_else(
            || t!(lang, "stroke-how"),
            |(a, b)| t!(lang, "last-stroke", from = a.to_string(), to = b.to_string()),
        ),
    };
    Banner::new(lang, view, task, news)
}

pub(in crate::ui) fn explain(lang: Lang, view: &View, position: &Position, entry: &Entry) -> String {
    let title = |card| view.paper().map_or_else(String::new, |paper| i18n::actions::title_in(lang, &paper.deck, card));
    match entry.event {
        Event::Closed(square) => {
            let square = position.grid().square(square);
            let (side, size) = (i18n::side_length(square.area), square.size_points(position.rules.by_length));
            if square.tilted {
                t!(lang, "entry-tilted", side = side, size = size)
            } else {
                t!(lang, "entry-upright", size = size)
            }
        }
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
