//! Where the device is, and the two lines that say what to do now.

use serde_json::{Value, json};

use super::result::{typed_headline, winners};
use crate::{
    base::Lang,
    i18n::{Headline, game_name, t},
    session::devices::{Activity, Ask, DeviceView, Mood, State, Wait},
    table::{Task, View},
};

pub(super) fn place(view: &DeviceView, lang: Lang) -> Value {
    let round = view.round.as_ref().map(|round| match view.activity {
        Activity::Game => t!(lang, "round-title", number = round.number, game = game_name(round.spec.kind())),
        Activity::Review => t!(lang, "review-of", game = game_name(round.spec.kind())),
        Activity::Puzzle => t!(lang, "page-puzzles"),
        Activity::Rematch => t!(lang, "page-friendly"),
    });
    json!({
        "round": round,
        "table": view.table.map(|number| t!(lang, "page-table", number = number)),
        "stars": view.stars.map(|count| t!(lang, "puzzle-stars", count = count)),
    })
}

/// `lines` has one entry for each number of dots or cubes that the gesture under way may have touched.
pub(super) fn banner(view: &DeviceView, lang: Lang) -> Value {
    let gestures = match view.game.as_ref().map(|game| game.task) {
        Some(Task::Claim) => 4,
        Some(Task::Push) => 3,
        Some(Task::Stroke) => 2,
        _ => 1,
    };
    let lines: Vec<Headline> = (0..gestures).map(|touched| headline(view, touched, lang)).collect();
    let mood = match &view.note {
        _ if lines[0].is_hunt && view.note.is_none() => "hunt",
        Some(note) if note.mood == Mood::Good => "good",
        Some(note) if note.mood == Mood::Oops => "oops",
        Some(_) => "advice",
        None => "plain",
    };
    json!({
        "emblem": lines[0].seat.zip(view.round.as_ref()).map(|(seat, round)| round.spec.kind().side_of(seat)),
        "mood": mood,
        "lines": lines.into_iter().map(|line| [line.sentence, line.news]).map(Value::from).collect::<Value>(),
    })
}

fn headline(view: &DeviceView, touched: usize, lang: Lang) -> Headline {
    let plain = |sentence, news| Headline { seat: None, sentence, news, is_hunt: false };
    if let (Activity::Review | Activity::Puzzle, Some(note)) = (view.activity, &view.note)
        && view.state != State::Paused
    {
        // A review's question is answered in somebody's place.
        let seat = match &view.game {
            Some(game) if view.activity == Activity::Review && game.task != Task::Wait => game.to_play,
            _ => None,
        };
        return Headline { seat, ..plain(note.title.text(lang), note.words(lang).unwrap_or_default()) };
    }
    match (view.state, view.board()) {
        (State::Waiting(wait), None) => {
            let (sentence, news) = waiting(view, wait, lang);
            plain(sentence, news)
        }
        (State::Waiting(_), Some(game)) => Headline { news: t!(lang, "page-wait-laptop"), ..game.headline(lang, 0) },
        (State::Over, Some(game)) if game.status.is_over() && game.winners == winners(view) => game.headline(lang, 0),
        (State::Over, _) => typed_headline(view, lang),
        (State::Playing, Some(game)) => playing(view, game, touched, lang),
        (State::Paused | State::Playing, _) => plain(t!(lang, "turn-paused"), t!(lang, "page-paused-text")),
    }
}

fn waiting(view: &DeviceView, wait: Wait, lang: Lang) -> (String, String) {
    let names = view.pupils.iter().map(|pupil| pupil.name.as_str()).collect::<Vec<_>>().join(", ");
    let (hello, go) = (t!(lang, "page-hello", names = names), t!(lang, "page-go-to", number = view.table.unwrap_or(0)));
    match wait {
        Wait::Round => (hello, t!(lang, "page-wait-round")),
        Wait::Seat => (hello, t!(lang, "page-wait-seat")),
        Wait::Start if view.offers.iter().any(|ask| matches!(ask, Ask::Seen(_))) => (go, t!(lang, "page-wait-look")),
        Wait::Start => (go, t!(lang, "page-wait-start")),
        Wait::Laptop => (go, t!(lang, "page-wait-laptop")),
        Wait::Paper => (go, t!(lang, "page-wait-paper")),
    }
}

fn playing(view: &DeviceView, game: &View, touched: usize, lang: Lang) -> Headline {
    let mut headline = game.headline(lang, touched);
    let Some((seat, sitting)) = game.to_play.and_then(|seat| Some((seat, view.seats.get(seat)?))) else {
        return headline;
    };
    let name = game.name(lang, seat);
    // The turn waits all the same, so that its length tells the rivals nothing.
    if game.task == Task::EndTurn && !view.offers.contains(&Ask::ShowCard) {
        headline.sentence = t!(lang, "page-end-turn", name = &name);
    }
    match &view.note {
        Some(hint) => headline.news = hint.title.text(lang),
        None if sitting.computer.is_none() && sitting.pupils.iter().all(|pupil| !pupil.has_device) => {
            headline.news = t!(lang, "page-lacks-device", name = name);
        }
        None if view.activity == Activity::Rematch && sitting.computer.is_none() && !sitting.is_in_rematch => {
            headline.news = t!(lang, "page-rematch-waiting", name = name);
        }
        None if view.activity == Activity::Rematch && game.acts == 0 => headline.news = game.rematch_news(lang),
        None => {}
    }
    headline
}

pub(super) fn tip(view: &DeviceView, lang: Lang) -> Option<String> {
    match (view.activity, view.state, &view.game) {
        (Activity::Game | Activity::Rematch, State::Playing, Some(game)) => game.quixo_tip(lang),
        _ => None,
    }
}
