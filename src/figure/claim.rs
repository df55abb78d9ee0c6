//! A claimed figure being put to the two tests of a square: first its sides, and then its angles.

use super::{Figure, dots::Dots, palette, position::veil, quadrilateral};
use crate::game::{
    Point, Seat,
    squares::{Kind, Position, Quadrilateral},
};

/// How many of the four sides, and of the four angles, have been checked. A side may be half drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    pub(crate) sides: f32,
    pub(crate) angles: f32,
}

impl Progress {
    /// How long the whole check takes.
    pub(crate) const SECONDS: f32 = 2.1;
    pub(crate) const DONE: Self = Self { sides: 4.0, angles: 4.0 };

    /// There is a breath between the two tests.
    pub(crate) fn after(seconds: f32) -> Self {
        Self { sides: (seconds / 0.25).clamp(0.0, 4.0), angles: ((seconds - 1.2) / 0.2).clamp(0.0, 4.0) }
    }
}

/// The claim over a veil, dots included. `winner` is whoever gets the square, and none for a wrong claim.
pub(crate) fn draw(
    figure: &mut Figure,
    dots: Dots,
    position: &Position,
    corners: [Point; 4],
    winner: Option<Seat>,
    progress: Progress,
) {
    let (shape, is_done) = (Quadrilateral::of(corners), progress == Progress::DONE);
    let places = shape.corners.map(|corner| dots.at(corner));
    // Until the verdict, a right claim and a wrong one look alike.
    let colour = if is_done { winner.map_or(palette::PLUM, palette::seat) } else { palette::PLUM };
    veil(figure, dots);
    dots.draw_dots(figure, palette::EDGE);
    if shape.kind == Kind::Flat {
        quadrilateral::draw(figure, dots, &shape);
    } else {
        if is_done {
            quadrilateral::fill(figure, dots, &shape, colour.faded(if winner.is_some() { 0.34 } else { 0.16 }));
        }
        for corner in 0..progress.angles.ceil() as usize {
            quadrilateral::draw_angle(figure, dots, &shape, corner, colour);
        }
        for side in 0..4 {
            let (from, to, share) = (places[side], places[(side + 1) % 4], progress.sides - side as f32);
            figure.dashed(from, to, colour.faded(0.4).pen(dots.ink() * 0.7));
            if share > 0.0 {
                figure.line(&[from, from.towards(to, share.min(1.0))], colour.pen(dots.ink() * 1.5));
            }
            if share >= 1.0 {
                quadrilateral::draw_ticks(figure, dots, &shape, side, colour);
            }
        }
    }
    if is_done && winner.is_none() {
        explain(figure, dots, position, &shape);
    }
    for place in places {
        figure.circle(place, dots.ink() * 2.4, colour, palette::WHITE.pen(dots.ink() * 0.5));
    }
}

/// Marks what keeps the figure from being had.
fn explain(figure: &mut Figure, dots: Dots, position: &Position, shape: &Quadrilateral) {
    let Some(id) = dots.grid.square_with(shape.corners) else {
        // Roots are for those who play by them.
        if position.rules.by_length || shape.squared_sides().iter().all(|side| side.isqrt().pow(2) == *side) {
            quadrilateral::draw_lengths(figure, dots, shape);
        }
        return;
    };
    let square = dots.grid.square(id);
    for &step in square.steps.iter().filter(|&&step| !position.sheet.is_drawn(step)) {
        let [a, b] = <[Point; 2]>::from(dots.grid.steps()[step]).map(|dot| dots.at(dot));
        figure.segment(a, b, palette::PAPER.pen(dots.ink() * 2.0));
        figure.dashed(a, b, palette::DANGER.pen(dots.ink() * 1.1));
    }
    if let Some(owner) = position.sheet.owner(id) {
        figure.disc(dots.centre_of(square), dots.pitch * 0.27, palette::WHITE);
        figure.badge(owner, dots.centre_of(square), dots.pitch * 0.24);
    }
}
