//! How a table's game ended, told to the pupils of one device.

use serde_json::{Value, json};

use super::drawing::drawing;
use crate::{
    base::Lang,
    classroom::Outcome,
    figure::trophy::{cup, smile},
    game::{GameKind, Seat},
    i18n::{Headline, t},
    session::devices::{Activity, DeviceView, State},
    table::{Status, Why},
};

/// By the result that counts, which the teacher may have typed. None in a draw among all.
pub(super) fn winners(view: &DeviceView) -> Vec<Seat> {
    let Some(results) = view.seats.iter().map(|seat| seat.result).collect::<Option<Vec<_>>>() else {
        return view.game.as_ref().map(|game| game.winners.clone()).unwrap_or_default();
    };
    let best: Vec<Seat> = (0..results.len()).filter(|&seat| results[seat].outcome != Outcome::Loss).collect();
    if best.len() == results.len() { Vec::new() } else { best }
}

fn has_result(view: &DeviceView) -> bool {
    let is_played = |status| matches!(status, Status::Over(why) if why != Why::Unplayed);
    view.seats.iter().any(|seat| seat.result.is_some()) || view.game.as_ref().is_some_and(|game| is_played(game.status))
}

/// For a table whose board does not tell its result.
pub(super) fn typed_headline(view: &DeviceView, lang: Lang) -> Headline {
    let winners = winners(view);
    let names = winners.iter().map(|&seat| view.seat_name(lang, seat)).collect::<Vec<_>>().join(" + ");
    let are_partners = match view.round.as_ref().map(|round| round.spec.kind()) {
        Some(GameKind::Quixo) => true,
        Some(GameKind::Squares) | None => false,
    };
    let (seat, sentence) = match winners[..] {
        _ if !has_result(view) => (None, t!(lang, "result-none")),
        [] => (None, t!(lang, "result-draw")),
        [_, _, ..] if !are_partners => (None, t!(lang, "result-tie", names = names)),
        [only] => (Some(only), t!(lang, "result-win", names = names)),
        [first, ..] => (Some(first), t!(lang, "result-partners-win", names = names)),
    };
    let news = if has_result(view) { t!(lang, "page-result-typed") } else { t!(lang, "end-time") };
    Headline { seat, sentence, news, is_hunt: false }
}

pub(super) fn result(view: &DeviceView, lang: Lang) -> Option<Value> {
    let (State::Over, Activity::Game | Activity::Rematch, Some(round)) = (view.state, view.activity, &view.round)
    else {
        return None;
    };
    let winners = winners(view);
    let has_won = winners.iter().any(|&seat| view.seats[seat].is_mine);
    let emblems = winners.iter().map(|&seat| round.spec.kind().side_of(seat)).collect();
    let (figure, title, cheer) = match &view.game {
        _ if !has_result(view) => (cup(emblems), t!(lang, "result-none"), None),
        _ if winners.is_empty() => (cup(emblems), t!(lang, "result-even"), None),
        _ if has_won => (cup(emblems), t!(lang, "result-well-done"), None),
        game => {
            let played = game.as_ref().filter(|game| game.winners == winners);
            let cheer = played.map(|game| game.encouragement_for(lang, |seat| view.seats[seat].is_mine));
            (smile(), t!(lang, "cheer-title"), cheer)
        }
    };
    let eager = (0..view.seats.len()).find(|&seat| view.seats[seat].is_in_rematch && !view.seats[seat].is_mine);
    let next = match eager {
        Some(seat) if view.activity == Activity::Game => {
            t!(lang, "page-rematch-asked", name = view.seat_name(lang, seat))
        }
        _ if round.timer.has_ended() => t!(lang, "page-round-over"),
        _ => t!(lang, "page-meanwhile"),
    };
    Some(json!({ "figure": drawing(&figure), "title": title, "cheer": cheer, "next": next, "won": has_won }))
}
