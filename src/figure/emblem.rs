//! Each seat's symbol, so that players differ by more than colour.

use super::{Colour, Figure, Pen, Xy, palette, xy};
use crate::game::Seat;

impl Figure {
    /// A cross, a ring, a triangle, a star, a drop or two bars.
    pub(crate) fn symbol(&mut self, seat: Seat, centre: Xy, radius: f32, colour: Colour) {
        let pen = colour.pen(radius * 0.42);
        let at = |x: f32, y: f32| centre + xy(x, y) * radius;
        match seat {
            0 => {
                self.line(&[at(-0.7, -0.7), at(0.7, 0.7)], pen);
                self.line(&[at(0.7, -0.7), at(-0.7, 0.7)], pen);
            }
            1 => self.circle(centre, radius * 0.78, Colour::NONE, pen),
            2 => self.polygon([at(0.0, -1.05), at(1.0, 0.7), at(-1.0, 0.7)], colour, Pen::NONE),
            3 => self.star(centre, radius * 1.2, colour),
            4 => {
                self.disc(at(0.0, 0.3), radius * 0.72, colour);
                self.polygon([at(0.0, -1.15), at(0.62, -0.06), at(-0.62, -0.06)], colour, Pen::NONE);
            }
            _ => {
                self.line(&[at(-0.7, -0.42), at(0.7, -0.42)], pen);
                self.line(&[at(-0.7, 0.42), at(0.7, 0.42)], pen);
            }
        }
    }

    /// The seat's symbol on a disc of its colour.
    pub(crate) fn badge(&mut self, seat: Seat, centre: Xy, radius: f32) {
        self.disc(centre, radius, palette::seat(seat));
        self.symbol(seat, centre, radius * 0.54, palette::on_seat(seat));
    }

    /// Five overlapping triangles, since filled shapes must be convex.
    pub(crate) fn star(&mut self, centre: Xy, radius: f32, colour: Colour) {
        for point in [0.0, 0.2, 0.4, 0.6, 0.8] {
            let at = |turn: f32, reach: f32| centre + Xy::heading(point + turn) * (radius * reach);
            self.polygon([at(0.0, 1.0), at(0.27, 0.46), at(-0.27, 0.46)], colour, Pen::NONE);
        }
    }
}
