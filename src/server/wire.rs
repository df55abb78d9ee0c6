//! A device's view as JSON, in the pupil's language. Only what is named here is sent.

use serde_json::{Value, json};

use super::page;
use crate::{
    base::Lang,
    classroom::{Outcome, Timer, TimerState},
    game::{
        GameKind, Seat,
        squares::{CardIndex, Event, Objective},
    },
    i18n::cards,
    session::devices::{Activity, DeviceView, Mood, Note, SeatView, Shown, State, Wait},
    table::{Paper, View},
};

pub(super) fn view(Shown { revision, view, .. }: &Shown, lang: Lang) -> Value {
    let (game, paper) = (view.game.as_ref(), view.game.as_ref().and_then(View::paper));
    let (state, waiting_for) = state(view.state);
    let pupils = view.pupils.iter().map(|pupil| json!({ "id": pupil.id, "name": pupil.name, "table": pupil.table }));
    let mut json = json!({
        "revision": revision,
        "step": view.step,
        "table": view.table,
        "state": state,
        "legal": texts(game.map_or(&[], |game| &game.legal)),
        "scores": scores(view),
        "objective": game.and_then(objective).map(|objective| card(objective, lang)),
        "answer": game.and_then(|game| answer(game, lang)),
        "waiting_for": waiting_for,
        "held": view.is_held,
        "pupils": pupils.collect::<Value>(),
        "round": view.round.as_ref().map(|round| json!({ "number": round.number, "game": round.spec.kind() })),
        "clock": view.round.as_ref().map(|round| clock(round.timer)),
        "seat": game.and_then(|game| game.viewer).or(view.my_seats().first().copied()),
        "seats": (0..view.seats.len()).map(|each| seat(view, each, lang)).collect::<Value>(),
        "activity": activity(view.activity),
        "stars": view.stars,
        "game": game.map(table),
        "cards": paper.map_or(json!({}), |paper| visible_cards(paper, lang)),
        "note": view.note.as_ref().map(|each| note(each, lang)),
        "offers": texts(&view.offers),
    });
    // The macro would copy it.
    json["page"] = page::page(view, lang);
    json
}

fn texts(items: &[impl ToString]) -> Value {
    items.iter().map(ToString::to_string).collect()
}

fn state(state: State) -> (&'static str, Option<&'static str>) {
    match state {
        State::Waiting(Wait::Round) => ("waiting", Some("round")),
        State::Waiting(Wait::Seat) => ("waiting", Some("seat")),
        State::Waiting(Wait::Start) => ("waiting", Some("start")),
        State::Waiting(Wait::Laptop) => ("waiting", Some("laptop")),
        State::Waiting(Wait::Paper) => ("waiting", Some("paper")),
        State::Playing => ("playing", None),
        State::Paused => ("paused", None),
        State::Over => ("over", None),
    }
}

fn activity(activity: Activity) -> &'static str {
    match activity {
        Activity::Game => "game",
        Activity::Review => "review",
        Activity::Puzzle => "puzzle",
        Activity::Rematch => "rematch",
    }
}

/// What one seat of a shared device sees behind the curtain.
pub(super) fn secrets(game: &View, lang: Lang) -> Value {
    json!({
    "objective": objective(game).map(|objective| card(objective, lang)), "answer": answer(game, lang),
    "face": page::own_objective(game, lang),
    "can_show": game.paper().is_some_and(|paper| paper.can_show_card),
    })
}

fn answer(game: &View, lang: Lang) -> Option<&str> {
    Some(game.paper()?.answer.as_ref()?.get(lang))
}

/// The table's own JSON, less `legal`, which stands once.
fn table(game: &View) -> Value {
    let mut table = json!(game);
    if let Some(keys) = table.as_object_mut() {
        keys.remove("legal");
    }
    table
}

/// The result if there is one, since the teacher may have typed it, and else the board's.
fn scores(view: &DeviceView) -> Option<Vec<u32>> {
    let position = view.game.as_ref().and_then(View::paper).map(|paper| &paper.position);
    let score = |(seat, sitting): (Seat, &SeatView)| match (sitting.result, position) {
        (Some(result), _) if view.activity == Activity::Game => result.score,
        (_, Some(position)) => position.score(seat),
        (_, None) => 0,
    };
    match view.round.as_ref()?.spec.kind() {
        GameKind::Squares if view.table.is_some() && view.activity != Activity::Puzzle => {
            Some(view.seats.iter().enumerate().map(score).collect())
        }
        GameKind::Squares | GameKind::Quixo => None,
    }
}

fn objective(game: &View) -> Option<&Objective> {
    let paper = game.paper()?;
    paper.deck.objectives.get(paper.objectives[game.viewer?]?)
}

fn card(card: &Objective, lang: Lang) -> Value {
    json!({
        "id": card.id,
        "title": cards::title(lang, card),
        "text": cards::text(lang, card),
        "points": card.points,
        "judged": card.is_judged(),
    })
}

/// The objectives that the board names, by their place in the deck. The rest of the deck is never sent.
fn visible_cards(paper: &Paper, lang: Lang) -> Value {
    let on_the_table = paper.position.ledger.iter().filter_map(|entry| match entry.event {
        Event::Met { card, .. } | Event::Refused(card) => Some(card),
        _ => None,
    });
    let visible = paper.objectives.iter().flatten().copied().chain(paper.shown).chain(on_the_table);
    let worded = |index: CardIndex| Some((index.to_string(), card(paper.deck.objectives.get(index)?, lang)));
    Value::Object(visible.filter_map(worded).collect())
}

fn clock(timer: Timer) -> Value {
    let (state, ends) = match timer.state() {
        TimerState::Ready => ("ready", None),
        TimerState::Running { deadline, .. } => ("running", Some(deadline)),
        TimerState::Paused { .. } | TimerState::Overdue { .. } => ("paused", None),
        TimerState::Stopped { .. } | TimerState::Ended => ("ended", None),
    };
    json!({ "state": state, "length": timer.length, "ends": ends, "left": ends.is_none().then(|| timer.left(0)) })
}

fn seat(view: &DeviceView, seat: Seat, lang: Lang) -> Value {
    let sitting = &view.seats[seat];
    let pupils = sitting
        .pupils
        .iter()
        .map(|pupil| json!({ "id": pupil.id, "name": pupil.name, "has_device": pupil.has_device }));
    let result = sitting.result.map(|result| match result.outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    });
    json!({
        "name": view.seat_name(lang, seat),
        "pupils": pupils.collect::<Value>(),
        "computer": sitting.computer,
        "mine": sitting.is_mine,
        "in_rematch": sitting.is_in_rematch,
        "result": result,
    })
}

fn note(note: &Note, lang: Lang) -> Value {
    let mood = match note.mood {
        Mood::Thinking => "thinking",
        Mood::Task => "task",
        Mood::Good => "good",
        Mood::Oops => "oops",
    };
    json!({
        "mood": mood,
        "title": note.title.text(lang),
        "text": note.words(lang),
        "acts": texts(&note.acts),
        "given": texts(&note.given),
        "squares": note.squares.iter().map(|[a, b, c, d]| format!("{a}-{b}-{c}-{d}")).collect::<Value>(),
    })
}
