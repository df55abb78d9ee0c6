//! Four dots as a geometry book would draw them: lengths, equal sides and right angles.

use super::{Area, Colour, Figure, Pen, Type, Xy, dots::Dots, palette, xy};
use crate::{
    game::{
        Point,
        squares::{Kind, Quadrilateral, Square},
    },
    i18n::side_length,
};

pub(crate) fn colour(shape: &Quadrilateral) -> Colour {
    if shape.kind == Kind::Square { palette::PRIMARY } else { palette::PLUM }
}

/// The figure with its equal sides and right angles marked. The dots go on top.
pub(crate) fn draw(figure: &mut Figure, dots: Dots, shape: &Quadrilateral) {
    let (corners, colour) = (shape.corners.map(|corner| dots.at(corner)), colour(shape));
    let [a, b, c, d] = corners;
    if shape.kind == Kind::Flat {
        return figure.line(&[a, c], palette::DANGER.pen(dots.ink() * 1.5));
    }
    fill(figure, dots, shape, colour.faded(0.16));
    for corner in (0..4).filter(|&corner| shape.right_angles()[corner]) {
        draw_angle(figure, dots, shape, corner, colour);
    }
    figure.line(&[a, b, c, d, a], colour.pen(dots.ink() * 1.3));
    for side in 0..4 {
        draw_ticks(figure, dots, shape, side, colour);
    }
}

/// The figure as a question: neither its colour nor a mark tells what it is.
pub(crate) fn draw_unmarked(figure: &mut Figure, dots: Dots, shape: &Quadrilateral) {
    let corners @ [a, b, c, d] = shape.corners.map(|corner| dots.at(corner));
    if shape.kind != Kind::Flat {
        fill(figure, dots, shape, palette::PLUM.faded(0.16));
    }
    figure.line(&[a, b, c, d, a], palette::PLUM.pen(dots.ink() * 1.3));
    for corner in corners {
        figure.circle(corner, dots.ink() * 2.9, palette::PLUM, palette::WHITE.pen(dots.ink() * 0.6));
    }
}

pub(super) fn fill(figure: &mut Figure, dots: Dots, shape: &Quadrilateral, colour: Colour) {
    let [a, b, c, d] = shape.corners.map(|corner| dots.at(corner));
    if shape.kind == Kind::Concave {
        figure.polygon([a, b, c], colour, Pen::NONE);
        figure.polygon([a, d, c], colour, Pen::NONE);
    } else {
        figure.polygon([a, b, c, d], colour, Pen::NONE);
    }
}

/// A small square for a right angle, and a red arc for any other.
pub(super) fn draw_angle(figure: &mut Figure, dots: Dots, shape: &Quadrilateral, corner: usize, colour: Colour) {
    let [before, at, after] = [3, 0, 1].map(|ahead| dots.at(shape.corners[(corner + ahead) % 4]));
    if shape.right_angles()[corner] {
        return draw_right_angle(figure, dots, [before, at, after], colour);
    }
    let [from, to] = [before - at, after - at].map(|side| side.x.atan2(-side.y) / std::f32::consts::TAU);
    let short = (to - from + 0.5).rem_euclid(1.0) - 0.5;
    let is_reflex = shape.kind == Kind::Concave && corner == 0;
    let arc = Figure::arc(at, dots.ink() * 6.0, from, from + if is_reflex { short - short.signum() } else { short });
    figure.line(&arc, palette::DANGER.pen(dots.ink() * 0.8));
}

/// Sides of one length have the same number of ticks, and a side like no other has none.
pub(super) fn draw_ticks(figure: &mut Figure, dots: Dots, shape: &Quadrilateral, side: usize, colour: Colour) {
    let lengths = shape.squared_sides();
    let mut repeated: Vec<u32> =
        lengths.into_iter().filter(|length| lengths.iter().filter(|&other| other == length).count() > 1).collect();
    repeated.sort_unstable();
    repeated.dedup();
    let [from, to] = [side, (side + 1) % 4].map(|corner| dots.at(shape.corners[corner]));
    let along = (to - from).unit() * dots.ink();
    let ticks = repeated.iter().position(|&other| other == lengths[side]).map_or(0, |group| group + 1);
    for tick in 0..ticks {
        let middle = from.towards(to, 0.5) + along * (1.8 * (tick as f32 - (ticks - 1) as f32 / 2.0));
        figure.line(&[middle - along.across() * 2.0, middle + along.across() * 2.0], colour.pen(dots.ink() * 0.8));
    }
}

/// Each side's exact length, just outside it.
pub(crate) fn draw_lengths(figure: &mut Figure, dots: Dots, shape: &Quadrilateral) {
    let corners = shape.corners.map(|corner| dots.at(corner));
    let sides = || (0..4).map(|i| (corners[i], corners[(i + 1) % 4]));
    let turning = sides().map(|(from, to)| from.x * to.y - from.y * to.x).sum::<f32>().signum();
    if shape.kind == Kind::Flat {
        return;
    }
    for ((from, to), length) in sides().zip(shape.squared_sides()) {
        draw_length(figure, dots, (from, to), -turning, length, colour(shape));
    }
}

/// The right triangle under a tilted square's first side, with its three lengths.
pub(crate) fn draw_triangle(figure: &mut Figure, dots: Dots, square: &Square) {
    let [start, end, ..] = square.corners;
    let (across, up) = start.vector_to(end);
    let [a, foot, b] = [start, Point::new(end.x, start.y), end].map(|dot| dots.at(dot));
    let colour = palette::seat(1);
    figure.polygon([a, foot, b], palette::GOLD.faded(0.45), Pen::NONE);
    draw_right_angle(figure, dots, [a, foot, b], colour);
    figure.line(&[a, foot, b], colour.pen(dots.ink()));
    figure.line(&[a, b], palette::PRIMARY.pen(dots.ink() * 1.3));
    draw_length(figure, dots, (a, foot), 1.0, across.pow(2).unsigned_abs(), colour);
    draw_length(figure, dots, (foot, b), 1.0, up.pow(2).unsigned_abs(), colour);
    draw_length(figure, dots, (a, b), -1.0, square.area, palette::PRIMARY);
}

fn draw_right_angle(figure: &mut Figure, dots: Dots, [before, corner, after]: [Xy; 3], colour: Colour) {
    let [u, v] = [before, after].map(|end| (end - corner).unit() * (dots.ink() * 5.0));
    figure.polygon([corner, corner + u, corner + u + v, corner + v], palette::GOLD, colour.pen(dots.ink() * 0.5));
}

/// `hand` is 1 for the right of the segment, and -1 for its left.
fn draw_length(figure: &mut Figure, dots: Dots, (from, to): (Xy, Xy), hand: f32, squared: u32, colour: Colour) {
    let (text, style) = (side_length(squared), Type::bold((dots.ink() * 4.4).max(16.0)).centred());
    let size = xy(style.width(&text) + style.size * 0.6, style.size * 1.3);
    let out = (to - from).unit().across() * hand;
    let gap = dots.ink() * 2.6 + (out.x.abs() * size.x).hypot(out.y * size.y) / 2.0;
    let centre = from.towards(to, 0.5) + out * gap;
    figure.rect(Area::around(centre, size), size.y * 0.4, palette::WHITE, colour.pen(dots.ink() * 0.3));
    figure.label(centre, text, style);
}
