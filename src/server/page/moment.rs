//! The moments at which a page stands still: a claim being checked, and an objective being shown.
//! A view only lists them. Their pictures are fetched by a page that has just seen one happen.

use serde_json::{Value, json};

use super::{
    board::{dots_of, sheet},
    cards::face,
    drawing::{BOARD, drawing},
    players::corners,
};
use crate::{
    base::Lang,
    figure::{
        Figure,
        claim::{self, Progress},
        palette, position,
    },
    game::{
        Point,
        squares::{CardId, Entry, Event, Position, Quadrilateral},
    },
    i18n::{ledger, t},
    session::devices::DeviceView,
    table::Paper,
};

/// One stroke on a full grid may close dozens of squares, and nobody would watch them all.
const MOST: usize = 12;

/// The ledger's entries of this turn and the last. `stops` is false for points that only float up.
pub(super) fn latest(position: &Position) -> Value {
    let listed = |(index, entry): (usize, &Entry)| {
        let (stops, square) = match &entry.event {
            Event::Closed(square) => (!position.rules.gives(position.grid().square(*square)), Some(*square)),
            Event::Took(square) => (false, Some(*square)),
            Event::WrongClaim(_) => (true, None),
            // A judged card has just been on show, for its ruling.
            Event::Met { squares, .. } => (!squares.is_empty(), None),
            Event::Bonus(_) | Event::Challenge { .. } | Event::Lost(_) | Event::Refused(_) => (false, None),
        };
        json!({ "entry": index, "stops": stops, "points": entry.points, "squares": corners(position, square) })
    };
    let entries = position.ledger.iter().enumerate().skip(position.ledger.len().saturating_sub(MOST));
    let recent = entries.filter(|(_, entry)| entry.turn + 1 >= position.turn.number);
    json!({ "entries": position.ledger.len(), "latest": recent.map(listed).collect::<Value>() })
}

/// None for an entry that is no moment.
pub(in crate::server) fn moment(view: &DeviceView, index: usize, lang: Lang) -> Option<Value> {
    let game = view.game.as_ref()?;
    let paper = game.paper()?;
    let (entry, grid) = (paper.position.ledger.get(index)?, paper.position.grid());
    let mut before = paper.position.clone();
    for later in before.ledger.split_off(index) {
        if let Event::Closed(square) = later.event {
            before.sheet.set_owner(square, None);
        }
    }
    let name = game.name(lang, entry.seat);
    let mut moment = match &entry.event {
        Event::Closed(square) => {
            let verdict = [t!(lang, "shape-square"), t!(lang, "shape-square-why")];
            let line = [t!(lang, "news-points", name = name, points = entry.points), ledger::entry(lang, paper, entry)];
            check(paper, entry, grid.square(*square).corners, [line, verdict], lang)
        }
        Event::WrongClaim(corners) => {
            let verdict = ledger::wrong_claim(lang, &paper.position, *corners).into();
            check(
                paper,
                entry,
                *corners,
                [[t!(lang, "wrong-claim-title"), t!(lang, "wrong-claim-cost")], verdict],
                lang,
            )
        }
        Event::Met { card, squares } => {
            let (mut figure, dots) = (Figure::new(BOARD, BOARD), dots_of(grid));
            position::light(&mut figure, dots, squares, entry.seat);
            dots.draw_dots(&mut figure, palette::INK);
            let is_own = view.seats.get(entry.seat).is_some_and(|seat| seat.is_mine);
            let news = if is_own {
                t!(lang, "met-text", points = entry.points)
            } else {
                t!(lang, "news-points", name = &name, points = entry.points)
            };
            let (line, draws) = ([t!(lang, "met-title", name = name), news], is_own && !game.status.is_over());
            json!({
                "frames": [{ "figure": drawing(&figure), "line": line }],
                "card": face(paper, CardId::Objective(*card), lang),
                "onward": if draws { t!(lang, "met-draw") } else { t!(lang, "timer-go-on") },
            })
        }
        _ => return None,
    };
    (moment["seat"], moment["points"]) = (entry.seat.into(), entry.points.into());
    moment["board"] = drawing(&sheet(&before, view.activity));
    Some(moment)
}

/// A frame before each side and each angle is checked, and then the verdict.
fn check(paper: &Paper, entry: &Entry, corners: [Point; 4], [line, verdict]: [[String; 2]; 2], lang: Lang) -> Value {
    let (shape, dots) = (Quadrilateral::of(corners), dots_of(paper.position.grid()));
    let is_right = matches!(entry.event, Event::Closed(_));
    let frame = |checked: u8| {
        let progress = Progress { sides: checked.min(4).into(), angles: checked.saturating_sub(4).into() };
        let mut figure = Figure::new(BOARD, BOARD);
        claim::draw(&mut figure, dots, &paper.position, corners, is_right.then_some(entry.seat), progress);
        let line = match checked {
            0..=4 => [t!(lang, "check-title"), t!(lang, "check-sides")],
            5..=7 => [t!(lang, "check-title"), t!(lang, "check-angles")],
            _ => line.clone(),
        };
        json!({ "figure": drawing(&figure), "line": line })
    };
    json!({
        "frames": (0..=8).map(frame).collect::<Value>(),
        "claim": {
            "corners": Point::write_list(&shape.corners),
            "is_right": is_right,
            "sides": shape.has_equal_sides(),
            "angles": shape.has_right_angles(),
            "verdict": verdict,
        },
        "onward": t!(lang, "timer-go-on"),
    })
}
