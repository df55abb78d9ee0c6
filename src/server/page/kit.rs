//! The words and pictures that the page needs whatever the view: it fetches them once for each language.

use serde_json::{Map, Value, json};

use super::drawing::drawing;
use crate::{
    base::Lang,
    figure::{
        Figure,
        card::{self, Format, Pile},
        cubes::{Look, draw_cube},
        pile::pile,
        xy,
    },
    game::{
        quixo::{Compass, Cube, Symbol},
        squares::PLAYERS,
    },
    i18n::{Message, msg, t},
};

pub(in crate::server) fn kit(lang: Lang) -> Value {
    let words: Map<String, Value> = words().iter().map(|word| (word.key.into(), word.text(lang).into())).collect();
    let art: Map<String, Value> = art(lang).into_iter().map(|(name, figure)| (name, drawing(&figure))).collect();
    let languages = Lang::ALL.map(|each| json!({ "code": each.code(), "name": t!(each, "language-name") }));
    json!({ "lang": lang.code(), "languages": languages, "words": words, "art": art })
}

/// The page fills in what stands in braces.
fn words() -> Vec<Message> {
    vec![
        msg!("board-dot", dot = "{dot}"),
        msg!("board-gate", end = "{end}"),
        msg!("cancel"),
        msg!("challenge-answer"),
        msg!("done"),
        msg!("dot-to-me"),
        msg!("dot-to-partner"),
        msg!("language"),
        msg!("ledger"),
        msg!("met-card"),
        msg!("moves"),
        msg!("objective-later"),
        msg!("objective-new"),
        msg!("objective-seen"),
        msg!("objectives-all"),
        msg!("page-board"),
        msg!("page-card-hide"),
        msg!("page-card-show"),
        msg!("page-check-answer"),
        msg!("page-check-blank", numbers = "{numbers}"),
        msg!("page-check-done"),
        msg!("page-check-figure", corners = "{corners}"),
        msg!("page-check-hand-in"),
        msg!("page-check-intro"),
        msg!("page-check-number", number = "{number}"),
        msg!("page-check-remove", corners = "{corners}"),
        msg!("page-check-sure"),
        msg!("page-check-who"),
        msg!("page-code-how"),
        msg!("page-code-label"),
        msg!("page-code-title"),
        msg!("page-crowded"),
        msg!("page-crowded-go"),
        msg!("page-dot-joined", dot = "{dot}", others = "{others}"),
        msg!("page-held"),
        msg!("page-held-text"),
        msg!("page-invite-some"),
        msg!("page-keys-cubes"),
        msg!("page-keys-dots"),
        msg!("page-lost"),
        msg!("page-name-taken"),
        msg!("page-names-count", count = "{count}"),
        msg!("page-names-go", names = "{names}"),
        msg!("page-names-how"),
        msg!("page-names-share"),
        msg!("page-names-title"),
        msg!("page-names-title-shared"),
        msg!("page-no-device"),
        msg!("page-rub-out"),
        msg!("page-unreached"),
        msg!("page-you"),
        msg!("peek", name = "{name}"),
        msg!("peek-curtain", name = "{name}"),
        msg!("peek-hold"),
        msg!("peek-look-away"),
        msg!("pile-actions"),
        msg!("pile-objectives"),
        msg!("quick-check"),
        msg!("quixo-how"),
        msg!("replay-next"),
        msg!("replay-previous"),
        msg!("shape-fails", test = "{test}"),
        msg!("shape-passes", test = "{test}"),
        msg!("shape-test-angles"),
        msg!("shape-test-sides"),
        msg!("show-card"),
        msg!("sounds-off"),
        msg!("sounds-on"),
        msg!("timer-ended"),
        msg!("timer-left", time = "{time}"),
        msg!("timer-paused"),
        msg!("tray-all", name = "{name}"),
        msg!("tray-empty"),
    ]
}

fn art(lang: Lang) -> Vec<(String, Figure)> {
    let backs = [
        ("pile-actions", pile(Pile::Actions, None)),
        ("back-action-tall", card::back(lang, Pile::Actions, Format::Tall, "!")),
        ("back-action-wide", card::back(lang, Pile::Actions, Format::Wide, "!")),
        ("back-objective-tall", card::back(lang, Pile::Objectives, Format::Tall, "?")),
    ];
    let mut art = Vec::from(backs.map(|(name, figure)| (name.to_owned(), figure)));
    for seat in 0..*PLAYERS.end() {
        let mut badge = Figure::new(100.0, 100.0);
        badge.badge(seat, xy(50.0, 50.0), 50.0);
        art.push((format!("badge-{seat}"), badge));
        art.push((format!("secret-{seat}"), card::secret(lang, seat, "?", &t!(lang, "peek-tap"))));
    }
    let plain = [0, 1].map(|seat| Cube { symbol: Symbol::of_seat(seat), dot: None });
    let dotted = [0, 1, 2, 3].map(|seat| Cube { symbol: Symbol::of_seat(seat), dot: Some(Compass::of_seat(seat)) });
    for cube in plain.into_iter().chain(dotted).map(Some).chain([None]) {
        for (name, look) in [("plain", Look::Plain), ("dim", Look::Dim), ("lit", Look::Lit)] {
            let mut figure = Figure::new(100.0, 100.0);
            draw_cube(&mut figure, xy(50.0, 50.0), 100.0, cube, look);
            art.push((format!("{}-{name}", cube_art(cube)), figure));
        }
    }
    art
}

/// The name of a cube's pictures, less their look.
pub(super) fn cube_art(cube: Option<Cube>) -> String {
    match cube {
        None => "cube".to_owned(),
        Some(Cube { symbol, dot: None }) => format!("cube-{symbol}"),
        Some(Cube { symbol, dot: Some(dot) }) => format!("cube-{symbol}{}", dot.seat()),
    }
}
