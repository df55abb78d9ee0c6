//! A game of Squares on its paper: what is drawn, what has just changed, and what is being pointed at.

use super::{Area, Colour, Figure, Pen, Type, Xy, card::draw_no_entry, dots::Dots, palette, xy};
use crate::game::{
    Point, Seat,
    squares::{Act, Event, Notice, Position, SquareId, StepChange},
};

const ERASER: Colour = Colour::hex(0xff6fb0);

/// All but the dots, which go on top.
pub(crate) fn draw(figure: &mut Figure, dots: Dots, position: &Position) {
    let newest_first = position.ledger.iter().rev().filter_map(|entry| match entry.event {
        Event::Closed(square) | Event::Took(square) => Some((square, entry.seat)),
        _ => None,
    });
    if position.ending.is_some() {
        dots.draw_sheet(figure, &position.sheet);
        return reveal_hidden(figure, dots, position);
    }
    if let Some((square, seat)) = newest_first.clone().next() {
        dots.fill(figure, square, seat);
    }
    // A position that was set up by hand has squares that are in no ledger.
    let unlisted =
        position.sheet.owned().rev().filter(|&(square, _)| newest_first.clone().all(|(other, _)| other != square));
    dots.draw_sheet_with(figure, &position.sheet, newest_first.clone().chain(unlisted).map(|(square, _)| square));
    if let Some((a, b)) = position.last_stroke
        && position.sheet.new_steps(a, b).next().is_none()
    {
        // It stands out by its weight and a shadow, since any colour could pass for a player's.
        figure.polygon(shadow(dots, a, b), palette::INK.faded(0.25), Pen::NONE);
        figure.line(&[dots.at(a), dots.at(b)], palette::INK.pen(dots.ink() * 1.9));
    }
    let ends = |step: usize| <[Point; 2]>::from(position.grid().steps()[step]).map(|dot| dots.at(dot));
    for step in [position.turn.blocked, position.turn.blocks_next].into_iter().flatten() {
        let [a, b] = ends(step);
        figure.dashed(a, b, palette::DANGER.pen(dots.ink()));
        draw_no_entry(figure, a.towards(b, 0.5), dots.ink() * 3.0);
    }
    if let Some(Notice { step, change: StepChange::Erased, .. }) = position.notice {
        let [a, b] = ends(step);
        figure.line(&[a, b], palette::DANGER_SOFT.pen(dots.ink() * 3.2));
        figure.dashed(a, b, palette::EDGE.pen(dots.ink() * 0.6));
        let (middle, along) = (a.towards(b, 0.5), xy(1.0, -1.0).unit() * (dots.ink() * 1.4));
        for (from, to, fill) in [(-2.2, -0.6, palette::WHITE), (-0.6, 2.2, palette::seat(3))] {
            let ([near, far], across) = ([from, to].map(|reach| middle + along * reach), along.across() * 1.2);
            let corners = [near - across, far - across, far + across, near + across];
            figure.polygon(corners, fill, palette::INK.pen(dots.ink() * 0.35));
        }
    }
}

/// One shape with round ends, since see-through pieces would darken where they overlap.
fn shadow(dots: Dots, a: Point, b: Point) -> Vec<Xy> {
    let along = (dots.at(b) - dots.at(a)).unit() * (dots.ink() * 3.2);
    let cap = |end: Xy, out: Xy| {
        (0..=8_u8).map(move |step| {
            let (sin, cos) = (f32::from(step) / 8.0 * std::f32::consts::PI).sin_cos();
            end + out * sin - out.across() * cos
        })
    };
    cap(dots.at(b), along).chain(cap(dots.at(a), along * -1.0)).collect()
}

/// The squares that nobody found, each with a question mark, in a colour that is no player's.
fn reveal_hidden(figure: &mut Figure, dots: Dots, position: &Position) {
    // Each lies a little further in than the last, so that two which share a side read as two.
    let outline = |(square, lane): (SquareId, f32)| {
        let square = dots.grid.square(square);
        let inwards = |corner| (dots.centre_of(square) - dots.at(corner)).unit();
        square.corners.map(|corner| dots.at(corner) + inwards(corner) * (lane * dots.ink() * 3.4))
    };
    let hidden: Vec<_> = position.sheet.unclaimed().zip([0.0, 1.0, 2.0].into_iter().cycle()).map(outline).collect();
    for &corners in &hidden {
        figure.polygon(corners, palette::PLUM_SOFT.faded(0.8 / (hidden.len() as f32).sqrt()), Pen::NONE);
    }
    for &corners in &hidden {
        for pen in [palette::PAPER.pen(dots.ink() * 2.4), palette::PLUM.pen(dots.ink() * 1.4)] {
            figure.polygon(corners, Colour::NONE, pen);
        }
    }
    for [a, b, ..] in hidden {
        let (at, radius) = (a.towards(b, 0.3), dots.ink() * 2.8);
        figure.circle(at, radius, palette::PLUM, palette::PAPER.pen(dots.ink() * 0.4));
        figure.label(at, "?", Type::bold(radius * 1.5).coloured(palette::WHITE).centred());
    }
}

/// Pales all that is on the paper, so that one figure can be read among hundreds.
pub(crate) fn veil(figure: &mut Figure, dots: Dots) {
    let last = dots.grid.size() as i8 - 1;
    let centre = dots.at(Point::new(0, 0)).towards(dots.at(Point::new(last, last)), 0.5);
    let side = f32::from(last) * dots.pitch + dots.ink() * 4.0;
    figure.rect(Area::around(centre, xy(side, side)), dots.ink() * 2.0, palette::PAPER.faded(0.78), Pen::NONE);
}

/// Some of a player's squares, in their colour, over a veil.
pub(crate) fn light(figure: &mut Figure, dots: Dots, squares: &[SquareId], seat: Seat) {
    veil(figure, dots);
    let (colour, opacity) = (palette::seat(seat), 0.32 / (squares.len() as f32).sqrt());
    let outlines = || squares.iter().map(|&square| dots.grid.square(square).corners.map(|corner| dots.at(corner)));
    for corners in outlines() {
        figure.polygon(corners, colour.faded(opacity), Pen::NONE);
    }
    for corners in outlines() {
        figure.polygon(corners, Colour::NONE, colour.pen(dots.ink() * if squares.len() > 12 { 0.8 } else { 1.6 }));
    }
}

/// Marks a line or a square that a card lets the player choose.
pub(crate) fn offer(figure: &mut Figure, dots: Dots, choice: Act) {
    if let Act::Swap([a, _, c, _]) = choice {
        // A ring, which leaves the owner's colour to be seen.
        for pen in [palette::WHITE.pen(dots.ink() * 1.9), palette::PLUM.pen(dots.ink() * 1.1)] {
            figure.circle(dots.at(a).towards(dots.at(c), 0.5), dots.pitch * 0.42, Colour::NONE, pen);
        }
    } else {
        point_out(figure, dots, choice, ERASER);
    }
}

/// Points out what an act would touch.
pub(crate) fn point_out(figure: &mut Figure, dots: Dots, act: Act, colour: Colour) {
    match act {
        Act::Erase(a, b) => figure.segment(dots.at(a), dots.at(b), colour.faded(0.55).pen(dots.ink() * 3.0)),
        Act::Stroke(a, b) | Act::Block(a, b) => figure.dashed(dots.at(a), dots.at(b), colour.pen(dots.ink() * 1.7)),
        Act::Claim(corners) | Act::Swap(corners) => dots.draw_square(figure, corners, colour),
        _ => {}
    }
}
