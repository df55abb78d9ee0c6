//! Ink on dotted paper.

use super::{Area, Colour, Figure, Pen, Type, Xy, palette, xy};
use crate::game::{
    Point, Seat,
    squares::{Grid, Sheet, Square, SquareId},
};

/// More outlines than this make the strokes hard to follow.
const MOST_OUTLINES: usize = 3;

/// Where a grid's dots lie in a figure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dots {
    pub(crate) grid: &'static Grid,
    /// The bottom left dot.
    origin: Xy,
    /// From one dot to the next.
    pub(crate) pitch: f32,
}

impl Dots {
    /// Centred in `area`, with `margin` pitches of room around the outer dots.
    pub(crate) fn new(grid: &'static Grid, area: Area, margin: f32) -> Self {
        let gaps = f32::from(grid.size() - 1);
        let pitch = area.size.x.min(area.size.y) / (gaps + 2.0 * margin);
        Self { grid, origin: area.centre() + xy(-gaps, gaps) * (pitch / 2.0), pitch }
    }

    /// On a square sheet, with room for the names of the columns and rows.
    pub(crate) fn on_paper(grid: &'static Grid, sheet: Area) -> Self {
        let side = sheet.size.x;
        Self::new(grid, sheet.shrink(side * 0.035).shift(xy(0.008, -0.008) * side), 0.3)
    }

    pub(crate) fn draw_paper_names(self, figure: &mut Figure, side: f32) {
        self.draw_names(figure, side * 0.025 + self.pitch * 0.16, side * 0.027);
    }

    pub(crate) fn at(self, dot: Point) -> Xy {
        self.origin + xy(f32::from(dot.x), -f32::from(dot.y)) * self.pitch
    }

    pub(crate) fn nearest(self, place: Xy) -> Point {
        let snap = |offset: f32| (offset / self.pitch).round().clamp(0.0, f32::from(self.grid.size() - 1)) as i8;
        Point::new(snap(place.x - self.origin.x), snap(self.origin.y - place.y))
    }

    pub(crate) fn centre_of(self, square: &Square) -> Xy {
        self.at(square.corners[0]).towards(self.at(square.corners[2]), 0.5)
    }

    /// The width of a stroke; finer on a small grid than its pitch alone would give.
    pub(crate) fn ink(self) -> f32 {
        self.pitch * (0.022 + 0.0045 * f32::from(self.grid.size()))
    }

    pub(crate) fn draw_zone(self, figure: &mut Figure) {
        let zone = self.grid.centre_zone();
        let side = (f32::from(zone.end() - zone.start()) + 0.44) * self.pitch;
        let centre = self
            .at(Point::new(*zone.start(), *zone.start()))
            .towards(self.at(Point::new(*zone.end(), *zone.end())), 0.5);
        figure.rect(Area::around(centre, xy(side, side)), self.pitch * 0.2, palette::SAND.faded(0.6), Pen::NONE);
    }

    pub(crate) fn draw_dots(self, figure: &mut Figure, colour: Colour) {
        for dot in Point::all(self.grid.size()) {
            figure.disc(self.at(dot), self.ink() * 1.45, colour);
        }
    }

    /// Letters below and numbers to the left, `gap` away from the outer dots.
    pub(crate) fn draw_names(self, figure: &mut Figure, gap: f32, size: f32) {
        let style = Type::bold(size).coloured(palette::MUTED).centred();
        for i in 0..self.grid.size() {
            figure.label(self.at(Point::new(i as i8, 0)) + xy(0.0, gap), char::from(b'a' + i), style);
            figure.label(self.at(Point::new(0, i as i8)) - xy(gap, 0.0), (i + 1).to_string(), style);
        }
    }

    /// A square picked out: a see-through fill and a strong outline.
    pub(crate) fn draw_square(self, figure: &mut Figure, corners: [Point; 4], colour: Colour) {
        figure.polygon(corners.map(|corner| self.at(corner)), colour.faded(0.24), colour.pen(self.ink() * 1.7));
    }

    /// Fills never stack, so this is for the newest square, or for a picture of very few.
    pub(crate) fn fill(self, figure: &mut Figure, square: SquareId, seat: Seat) {
        let corners = self.grid.square(square).corners.map(|corner| self.at(corner));
        figure.polygon(corners, palette::seat(seat).faded(0.2), Pen::NONE);
    }

    /// Who owns what, and the steps over it. Of the squares larger than 1×1 it outlines the largest few.
    pub(crate) fn draw_sheet(self, figure: &mut Figure, sheet: &Sheet) {
        self.draw_sheet_with(figure, sheet, sheet.owned().rev().map(|(square, _)| square));
    }

    /// The 1×1 squares cannot overlap, so each is a tile. Of the larger ones, the first few of `favoured` are
    /// outlined just inside their sides, and the others are left to the players' trays.
    pub(super) fn draw_sheet_with(self, figure: &mut Figure, sheet: &Sheet, favoured: impl Iterator<Item = SquareId>) {
        let larger = favoured.filter_map(|id| Some((self.grid.square(id), sheet.owner(id)?)));
        let larger: Vec<_> = larger.filter(|(square, _)| !square.is_unit()).take(MOST_OUTLINES).collect();
        let units =
            sheet.owned().map(|(id, seat)| (self.grid.square(id), seat)).take_while(|(square, _)| square.is_unit());
        for (square, seat) in units {
            let (centre, colour) = (self.centre_of(square), palette::seat(seat));
            let tile = Area::around(centre, xy(0.8, 0.8) * self.pitch);
            figure.rect(tile, self.pitch * 0.08, colour.mixed(palette::PAPER, 0.74), Pen::NONE);
            // Diagonals cross in the middle, so the symbol moves up out of their way.
            let [a, b, c, d] = square.corners;
            let is_crossed = [(a, c), (b, d)].iter().any(|&(from, to)| sheet.new_steps(from, to).next().is_none());
            let (rise, radius) = if is_crossed { (0.27, 0.08) } else { (0.0, 0.13) };
            let ink = colour.mixed(palette::INK, if seat == 4 { 0.3 } else { 0.0 });
            figure.symbol(seat, centre - xy(0.0, rise * self.pitch), radius * self.pitch, ink);
        }
        for &(square, seat) in larger.iter().rev() {
            figure.polygon(self.outline(square), Colour::NONE, palette::seat(seat).pen(self.ink() * 0.9));
        }
        let steps: Vec<_> = sheet.drawn_steps().map(|step| self.grid.steps()[step]).collect();
        let pen = palette::INK.pen(self.ink() * (120.0 / steps.len() as f32).sqrt().clamp(0.2, 0.85));
        for (a, b) in steps {
            figure.segment(self.at(a), self.at(b), pen);
        }
        let (radius, mut taken) = (self.pitch * 0.095, Vec::<Xy>::new());
        for &(square, seat) in &larger {
            let [a, b, c, d] = self.outline(square);
            // Squares share corners, so a symbol moves on to one that is free.
            let places = [d, c, b, a].map(|corner| corner + (a.towards(c, 0.5) - corner).unit() * (radius * 1.2));
            let is_free = |place: &Xy| taken.iter().all(|&other| (other - *place).length() > radius * 2.2);
            let place = places.into_iter().find(is_free).unwrap_or(places[0]);
            taken.push(place);
            figure.disc(place, radius * 1.16, palette::PAPER);
            figure.badge(seat, place, radius);
        }
    }

    /// The larger the square, the further in, so that two which share a side both show.
    fn outline(self, square: &Square) -> [Xy; 4] {
        let (centre, lane) = (self.centre_of(square), (square.steps.len() / 4).saturating_sub(2).min(2) as f32);
        let inset = self.ink() * (0.95 + 0.9 * lane) * std::f32::consts::SQRT_2;
        square.corners.map(|corner| self.at(corner) + (centre - self.at(corner)).unit() * inset)
    }
}

/// A small drawing of a grid with some squares picked out, each in a colour that is no player's.
pub(crate) fn example(grid: &'static Grid, squares: &[SquareId], with_zone: bool) -> Figure {
    let mut figure = Figure::new(100.0, 100.0);
    let dots = Dots::new(grid, figure.area(), 0.25);
    if with_zone {
        dots.draw_zone(&mut figure);
    }
    dots.draw_dots(&mut figure, palette::EDGE);
    for (index, &square) in squares.iter().enumerate() {
        let corners = grid.square(square).corners;
        dots.draw_square(&mut figure, corners, [palette::PLUM, palette::PRIMARY, palette::TRAY][index % 3]);
    }
    for corner in squares.iter().flat_map(|&square| grid.square(square).corners) {
        figure.disc(dots.at(corner), dots.ink() * 1.8, palette::INK);
    }
    figure
}

/// A picture of owned squares, each given by its corners in notation, with more strokes beside them.
pub(crate) fn scene(size: u8, squares: &[(&str, Seat)], strokes: &[&str]) -> (Figure, Dots) {
    let grid = Grid::of(size);
    let mut sheet = Sheet::blank(grid);
    for &(corners, seat) in squares {
        if let Some(square) = Point::parse_list(corners).ok().and_then(|corners| grid.square_with(corners)) {
            grid.square(square).steps.iter().for_each(|&step| sheet.set_drawn(step, true));
            sheet.set_owner(square, Some(seat));
        }
    }
    for [a, b] in strokes.iter().filter_map(|stroke| Point::parse_list(stroke).ok()) {
        grid.steps_along(a, b).for_each(|step| sheet.set_drawn(step, true));
    }
    let mut figure = Figure::new(100.0, 100.0);
    let dots = Dots::new(grid, figure.area(), 0.5);
    figure.rect(figure.area().shrink(0.5), 7.0, palette::WHITE, palette::LINE.pen(1.0));
    for (square, seat) in sheet.owned() {
        dots.fill(&mut figure, square, seat);
    }
    dots.draw_sheet(&mut figure, &sheet);
    dots.draw_dots(&mut figure, palette::INK);
    (figure, dots)
}
