//! Wooden cubes on a tray.

use super::{Area, Colour, Figure, Pen, Type, Xy, palette, xy};
use crate::game::{
    Point,
    quixo::{Board, Compass, Cube},
};

/// How a cube stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// It cannot be taken now.
    Dim,
    /// It is in the winning line.
    Lit,
}

/// Where a board's cubes lie in a figure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tray {
    size: u8,
    centre: Xy,
    /// From one cube to the next.
    pub(crate) pitch: f32,
}

impl Tray {
    /// The width of the tray around the cubes, in pitches: room for an arrow.
    const RIM: f32 = 0.72;

    pub(crate) fn new(size: u8, area: Area) -> Self {
        Self { size, centre: area.centre(), pitch: area.size.x.min(area.size.y) / (f32::from(size) + 2.0 * Self::RIM) }
    }

    pub(crate) fn at(self, point: Point) -> Xy {
        let middle = f32::from(self.size - 1) / 2.0;
        self.centre + xy(f32::from(point.x) - middle, middle - f32::from(point.y)) * self.pitch
    }

    /// The way that the cubes slide when the one from `from` goes in at `to`.
    pub(crate) fn push_direction(self, from: Point, to: Point) -> Xy {
        (self.at(from) - self.at(to)).unit()
    }

    /// The place on the rim from which a cube is pushed in.
    pub(crate) fn gate(self, from: Point, to: Point) -> Xy {
        self.at(to) - self.push_direction(from, to) * (self.pitch * 0.86)
    }

    pub(crate) fn draw(self, figure: &mut Figure) {
        let square = |pitches: f32| Area::around(self.centre, xy(pitches, pitches) * self.pitch);
        let (outer, radius) = (square(f32::from(self.size) + 2.0 * Self::RIM - 0.08), self.pitch * 0.5);
        figure.rect(outer.shift(xy(0.0, self.pitch * 0.05)), radius, palette::TRAY_DEEP, Pen::NONE);
        figure.rect(outer.shift(xy(0.0, -self.pitch * 0.03)), radius, palette::TRAY, Pen::NONE);
        let bevel = palette::WOOD.faded(0.16).pen(self.pitch * 0.02);
        figure.rect(
            outer.shrink(self.pitch * 0.07).shift(xy(0.0, -self.pitch * 0.03)),
            radius * 0.86,
            Colour::NONE,
            bevel,
        );
        figure.rect(square(f32::from(self.size) + 0.1), self.pitch * 0.18, palette::TRAY_DEEP, Pen::NONE);
    }

    /// Letters below and numbers to the left.
    pub(crate) fn draw_names(self, figure: &mut Figure) {
        let (style, gap) = (Type::bold(self.pitch * 0.2).coloured(palette::WOOD).centred(), self.pitch * 0.86);
        for i in 0..self.size {
            figure.label(self.at(Point::new(i as i8, 0)) + xy(0.0, gap), char::from(b'a' + i), style);
            figure.label(self.at(Point::new(0, i as i8)) - xy(gap, 0.0), (i + 1).to_string(), style);
        }
    }

    /// An arrow on the rim, where the cube from `from` may go in.
    pub(crate) fn draw_gate(self, figure: &mut Figure, from: Point, to: Point, colour: Colour) {
        let (centre, along) = (self.gate(from, to), self.push_direction(from, to) * self.pitch);
        figure.disc(centre, self.pitch * 0.28, colour);
        figure.arrow(&[centre - along * 0.14, centre + along * 0.04], palette::INK.pen(self.pitch * 0.07));
    }

    /// A stripe through a winning line.
    pub(crate) fn draw_line(self, figure: &mut Figure, (start, end): (Point, Point), grown: f32) {
        let reach = (self.at(end) - self.at(start)).unit() * (self.pitch * 0.5);
        let (start, end) = (self.at(start) - reach, self.at(end) + reach);
        figure.line(&[start, start.towards(end, grown)], palette::GOLD.pen(self.pitch * 0.3));
    }
}

/// One cube, seen from above and a little from the front.
pub(crate) fn draw_cube(figure: &mut Figure, centre: Xy, pitch: f32, cube: Option<Cube>, look: Look) {
    let (top, side) = match look {
        Look::Plain => (palette::WOOD, palette::WOOD_SIDE),
        Look::Dim => (palette::WOOD.mixed(palette::WOOD_SIDE, 0.42), palette::WOOD_SIDE.mixed(palette::TRAY, 0.45)),
        Look::Lit => (palette::GOLD_SOFT, palette::GOLD),
    };
    let face = Area::around(centre - xy(0.0, pitch * 0.04), xy(0.92, 0.85) * pitch);
    figure.rect(Area::around(centre, xy(0.92, 0.93) * pitch), pitch * 0.14, side, Pen::NONE);
    figure.rect(face, pitch * 0.14, top, Pen::NONE);
    let grain = palette::WOOD_SIDE.faded(0.2).pen(pitch * 0.014);
    for (y, from, to) in [(-0.27, -0.34, 0.12), (-0.1, -0.08, 0.36), (0.1, -0.36, 0.2), (0.28, -0.02, 0.33)] {
        figure.segment(face.centre() + xy(from, y) * pitch, face.centre() + xy(to, y - 0.025) * pitch, grain);
    }
    let Some(Cube { symbol, dot }) = cube else { return };
    let shade = if look == Look::Dim { 0.18 } else { 0.0 };
    let colour = palette::seat(symbol as usize).mixed(palette::INK, shade);
    figure.symbol(symbol as usize, face.centre(), pitch * if dot.is_some() { 0.2 } else { 0.27 }, colour);
    if let Some(dot) = dot {
        figure.circle(
            face.centre() + facing(dot) * (pitch * 0.32),
            pitch * 0.075,
            palette::INK,
            palette::WHITE.pen(pitch * 0.022),
        );
    }
}

/// From the middle of the board towards a seat.
pub(crate) fn facing(seat: Compass) -> Xy {
    Xy::heading(0.5 + seat.seat() as f32 / 4.0)
}

/// A still picture of a board.
pub(crate) fn scene(board: &Board, look: impl Fn(Point) -> Option<Look>) -> (Figure, Tray) {
    let mut figure = Figure::new(100.0, 100.0);
    let tray = Tray::new(board.size(), figure.area());
    tray.draw(&mut figure);
    for point in Point::all(board.size()) {
        if let Some(look) = look(point) {
            draw_cube(&mut figure, tray.at(point), tray.pitch, board.at(point), look);
        }
    }
    (figure, tray)
}
