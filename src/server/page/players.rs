//! Each seat's plate: its symbol, its points or cubes, and its tray of winnings.

use serde_json::{Value, json};

use super::{drawing::drawing, result::winners};
use crate::{
    base::Lang,
    figure::{
        Figure,
        tray::{Token, tokens},
        xy,
    },
    game::{
        Point, Seat,
        squares::{Entry, Position, SquareId},
    },
    i18n::{ledger, t},
    session::devices::{Activity, DeviceView, State},
    table::{Board, Paper, View},
};

const TOKEN: f32 = 44.0;

pub(super) fn players(view: &DeviceView, lang: Lang) -> Value {
    let Some(round) = &view.round else { return json!([]) };
    let is_result = view.state == State::Over && view.activity != Activity::Review;
    let winners = if is_result { winners(view) } else { Vec::new() };
    let player = |seat: Seat| {
        let game = view.game.as_ref().filter(|game| seat < game.players.len());
        let cubes = game.filter(|game| matches!(game.board, Board::Quixo(_))).map(|game| game.cubes(seat));
        json!({
            "emblem": round.spec.kind().side_of(seat),
            "plays": !is_result && game.is_some_and(|game| game.to_play == Some(seat)),
            "wins": winners.contains(&seat),
            "tally": view.seats[seat].tally.map(|count| json!({ "count": count, "words": t!(lang, "tally-wins", count = count) })),
            "cubes": cubes.map(|count| json!({ "count": count, "unit": t!(lang, "quixo-cubes", count = count) })),
            "tray": game.and_then(|game| Some(tray(game, game.paper()?, seat, lang))),
        })
    };
    (0..view.seats.len()).map(player).collect()
}

pub(super) fn corners(position: &Position, squares: impl IntoIterator<Item = SquareId>) -> Value {
    squares.into_iter().map(|square| Point::write_list(&position.grid().square(square).corners)).collect()
}

fn tray(game: &View, paper: &Paper, seat: Seat, lang: Lang) -> Value {
    let position = &paper.position;
    let token = |token: Token| {
        let mut figure = Figure::new(TOKEN, TOKEN);
        token.draw(&mut figure, position, seat, xy(TOKEN, TOKEN) * 0.5, TOKEN);
        let words = token.words(lang, game, paper, seat);
        json!({ "figure": drawing(&figure), "words": words, "squares": corners(position, token.squares) })
    };
    let row = |entry: &Entry| json!({ "words": ledger::entry(lang, paper, entry), "points": entry.points });
    let room = match position.players {
        2 => 14,
        3 => 12,
        _ => 6,
    };
    let owned = position.sheet.owned().filter(|&(_, owner)| owner == seat).map(|(square, _)| square);
    json!({
        "tokens": tokens(position, seat, room).into_iter().map(token).collect::<Value>(),
        "squares": corners(position, owned),
        "totals": ledger::totals(lang, position, seat),
        "ledger": game.status.is_over().then(|| position.entries(seat).map(row).collect::<Value>()),
    })
}
