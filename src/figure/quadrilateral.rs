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
    let ([a, b, c, d], fill) = (corners, colour.faded(0.16));
    match shape.kind {
        Kind::Flat => return figure.line(&[a, c], palette::DANGER.pen(dots.ink() * 1.5)),
        Kind::Concave => [b, d].into_iter().for_each(|wing| figure.polygon([a, wing, c], fill, Pen::NONE)),
        _ => figure.polygon(corners, fill, Pen::NONE),
    }
    for i in (0..4).filter(|&i| shape.right_angles()[i]) {
        draw_right_angle(figure, dots, [corners[(i + 3) % 4], corners[i], corners[(i + 1) % 4]], colour);
    }
    figure.line(&[a, b, c, d, a], colour.pen(dots.ink() * 1.3));

    let lengths = shape.squared_sides();
    let mut repeated: Vec<u32> =
        lengths.into_iter().filter(|length| lengths.iter().filter(|&other| other == length).count() > 1).collect();
    repeated.sort_unstable();
    repeated.dedup();
    for (i, length) in lengths.iter().enumerate() {
        let (from, to) = (corners[i], corners[(i + 1) % 4]);
        let along = (to - from).unit() * dots.ink();
        let ticks = repeated.iter().position(|other| other == length).map_or(0, |group| group + 1);
        for tick in 0..ticks {
            let middle = from.towards(to, 0.5) + along * (1.8 * (tick as f32 - (ticks - 1) as f32 / 2.0));
            figure.line(&[middle - along.across() * 2.0, middle + along.across() * 2.0], colour.pen(dots.ink() * 0.8));
        }
    }
}

/// Each side's exact length, just outside it.
pub(crate) fn draw_lengths(figure: &mut Figure, dots: Dots, shape: &Quadrilateral) {
    let corners = shape.corners.map(|corner| dots.at(corner));
    let sides = || (0..4).map(|i| (corners[i], corners[(i + 1) % 4]));
    let turning = sides().map(|(from, to)| from.x * to.y - from.y * to.x).sum::<f32>().signum();
    for ((from, to), length) in sides().zip(shape.squared_sides()).filter(|_| shape.kind != Kind::Flat) {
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

/// Larger dots, which look as if they could be dragged.
pub(crate) fn draw_corners(figure: &mut Figure, dots: Dots, shape: &Quadrilateral) {
    for corner in shape.corners {
        figure.circle(dots.at(corner), dots.ink() * 2.9, colour(shape), palette::WHITE.pen(dots.ink() * 0.6));
    }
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
