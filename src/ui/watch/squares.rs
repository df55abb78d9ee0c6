//! A game of Squares in words: what there is to do, and where points came from.

use super::banner::Banner;
use crate::{
    base::Lang,
    game::{
        Spec,
        squares::{Action, Ending, Entry, Event, Position},
    },
    i18n::{self, t},
    session::LiveGame,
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
    pub(in crate::ui) fn of(position: &Position, wants_to_claim: bool) -> Self {
        match other_tool(position) {
            other if position.can_claim() && (wants_to_claim || other == Tool::Nothing) => Tool::Claim,
            other => other,
        }
    }
}

/// The tool when claims are left aside.
pub(in crate::ui) fn other_tool(position: &Position) -> Tool {
    match position.turn.card {
        _ if position.can_stroke() => Tool::Stroke,
        Some(card) if position.turn.has_begun() && !position.legal_choices().is_empty() => Tool::Choose(card),
        _ => Tool::Nothing,
    }
}

/// `has_picked` says that the first dot of a stroke has been touched.
pub(in crate::ui) fn banner(lang: Lang, live: &LiveGame, position: &Position, tool: Tool, has_picked: bool) -> Banner {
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
            let parts: Vec<String> = scored.iter().map(|entry| explain(lang, live, position, entry)).collect();
            format!("{} · {}", live.name(lang, first.seat), parts.join(" · "))
        }
        (_, Some(first), _) => {
            let parts: Vec<String> = scored.iter().map(|entry| entry.points.to_string()).collect();
            let total: i32 = scored.iter().map(|entry| entry.points).sum();
            t!(lang, "scored-many", name = live.name(lang, first.seat), parts = parts.join(" + "), total = total)
        }
        _ if tool == Tool::Choose(Action::Block) => t!(lang, "block-how"),
        _ if turn.has_begun() && live.human_to_play().is_some() && tool != Tool::Nothing => {
            t!(lang, "choice-optional")
        }
        _ => position.last_stroke.map_or_else(
            || t!(lang, "stroke-how"),
            |(a, b)| t!(lang, "last-stroke", from = a.to_string(), to = b.to_string()),
        ),
    };
    Banner::new(lang, live, task, news)
}

pub(in crate::ui) fn explain(lang: Lang, live: &LiveGame, position: &Position, entry: &Entry) -> String {
    let title = |card: usize| match &live.plan.spec {
        Spec::Squares(spec) => i18n::cards::title(lang, &spec.deck.objectives[card]),
        Spec::Quixo(_) => String::new(),
    };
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
        Event::Bonus => t!(lang, "entry-bonus"),
        Event::Took(_) => t!(lang, "entry-took"),
        Event::Lost(_) => t!(lang, "entry-lost"),
        Event::Met { card, .. } => t!(lang, "entry-met", title = title(card)),
        Event::Refused(card) => t!(lang, "entry-refused", title = title(card)),
        Event::WrongClaim(_) => t!(lang, "entry-wrong-claim"),
    }
}
