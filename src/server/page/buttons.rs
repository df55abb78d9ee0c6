//! A button for each act of a view that is not made on the board.

use serde_json::{Value, json};

use crate::{
    base::Lang,
    game::{
        Act,
        quixo::{self, Move},
        squares,
    },
    i18n::t,
    session::devices::{Activity, Ask, DeviceView, Mood},
    table::Task,
};

/// In the order in which they stand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// About the device, and not the game.
    Aside,
    /// Only its icon shows when room is short.
    Tool,
    Plain,
    Main,
}

pub(super) fn buttons(view: &DeviceView, lang: Lang) -> Value {
    let legal = view.game.iter().flat_map(|game| &game.legal).map(|&act| Ask::Play(act));
    let asks = legal.chain(view.offers.iter().copied());
    let mut buttons: Vec<_> = asks.filter_map(|ask| Some((ask, button(view, ask, lang)?))).collect();
    buttons.sort_by_key(|&(ask, (kind, ..))| (kind, ask != Ask::Back));
    let worded = |(ask, (kind, icon, words)): (Ask, (Kind, &str, String))| {
        let kind = match kind {
            Kind::Aside => "aside",
            Kind::Tool => "tool",
            Kind::Plain => "plain",
            Kind::Main => "main",
        };
        let question = guest(view, ask).map(|name| t!(lang, "page-invite-sure", name = name));
        json!({ "act": ask.to_string(), "kind": kind, "icon": icon, "words": words, "question": question })
    };
    buttons.into_iter().map(worded).collect()
}

fn guest(view: &DeviceView, ask: Ask) -> Option<&str> {
    let mut pupils = view.seats.iter().flat_map(|seat| &seat.pupils);
    pupils.find(|pupil| ask == Ask::Invite(pupil.id)).map(|pupil| pupil.name.as_str())
}

fn button(view: &DeviceView, ask: Ask, lang: Lang) -> Option<(Kind, &'static str, String)> {
    use squares::Act::{Challenge, Pass, Ruling};
    let (game, mood) = (view.game.as_ref(), view.note.as_ref().map(|note| note.mood));
    let task = game.map_or(Task::Wait, |game| game.task);
    let is_between_games = matches!(view.activity, Activity::Game | Activity::Rematch);
    let is_asking = view.activity == Activity::Review && view.offers.contains(&Ask::Tell);
    Some(match ask {
        Ask::Play(Act::Quixo(quixo::Act::Move(Move::Pass)) | Act::Squares(Pass)) => (Kind::Main, "", t!(lang, "pass")),
        Ask::Play(Act::Squares(Ruling { accepted: true } | Challenge { met: true })) => {
            (Kind::Main, "check", t!(lang, "ruling-accept"))
        }
        Ask::Play(Act::Squares(Ruling { .. } | Challenge { .. })) => (Kind::Plain, "close", t!(lang, "ruling-refuse")),
        Ask::Decline if task == Task::EndTurn => (Kind::Main, "", t!(lang, "end-turn")),
        Ask::Decline => (Kind::Plain, "", game?.decline_words(lang)?),
        Ask::TakeChallenge if task == Task::Challenge => (Kind::Main, "", t!(lang, "challenge-take")),
        // Where rivals share the screen, the page offers this behind the curtain.
        Ask::ShowCard if task == Task::EndTurn && view.my_seats().len() > 1 && !game?.paper()?.lies_face_up => {
            (Kind::Plain, "cards", t!(lang, "my-card"))
        }
        Ask::ShowCard if task == Task::EndTurn => (Kind::Plain, "people", t!(lang, "show-card")),
        Ask::PutCardBack => (Kind::Tool, "back", t!(lang, "ruling-put-back")),
        Ask::Undo => (Kind::Tool, "undo", t!(lang, "undo")),
        Ask::Tell if view.activity == Activity::Review => (Kind::Plain, "bulb", t!(lang, "review-tell")),
        Ask::Tell => (Kind::Tool, "bulb", t!(lang, "hint-show")),
        Ask::Hint => (Kind::Tool, "bulb", t!(lang, "hint-ask")),
        Ask::Invite(_) => (Kind::Aside, "people", t!(lang, "page-invite", name = guest(view, ask)?)),
        Ask::Table(number) => (Kind::Aside, "next", t!(lang, "page-switch-table", number = number)),
        Ask::Review if view.activity == Activity::Game => (Kind::Plain, "search", t!(lang, "review")),
        Ask::Puzzles if view.activity == Activity::Game => (Kind::Plain, "bulb", t!(lang, "page-puzzles")),
        Ask::Rematch if is_between_games && task == Task::Wait => (Kind::Main, "redo", t!(lang, "page-friendly")),
        Ask::Back => (Kind::Tool, "close", t!(lang, "page-leave")),
        // A question comes before leafing past it.
        Ask::Previous if is_asking => (Kind::Tool, "back", t!(lang, "replay-previous")),
        Ask::Next if is_asking => (Kind::Tool, "next", t!(lang, "replay-next")),
        Ask::Previous => (Kind::Plain, "back", t!(lang, "replay-previous")),
        Ask::Next if view.activity == Activity::Review => (Kind::Main, "next", t!(lang, "replay-next")),
        Ask::Next if mood == Some(Mood::Good) => (Kind::Main, "next", t!(lang, "puzzle-another")),
        Ask::Next => (Kind::Plain, "", t!(lang, "puzzle-skip")),
        Ask::Retry if view.activity == Activity::Review && !is_asking => (Kind::Plain, "undo", t!(lang, "learn-retry")),
        Ask::Retry => (Kind::Main, "undo", t!(lang, "learn-retry")),
        _ => return None,
    })
}
