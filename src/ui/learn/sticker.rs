//! The album's stickers: each size of square, cut into pieces whose areas can be counted.

use crate::{
    base::Lang,
    classroom::Album,
    figure::{Area, Colour, Figure, Pen, Type, dots::Dots, palette, xy},
    game::{
        Point,
        squares::{Grid, Square},
    },
    i18n::t,
};

/// The square of this area that lies nearest the middle of the usual grid.
pub(super) fn square_of(area: u32) -> Option<&'static Square> {
    let off_centre = |square: &&Square| {
        let [a, _, c, _] = square.corners;
        (a.x + c.x - 4).abs() + (a.y + c.y - 4).abs()
    };
    Grid::of(Grid::DEFAULT_SIZE).squares().iter().filter(|square| square.area == area).min_by_key(off_centre)
}

fn colour(area: u32) -> Colour {
    let seat = palette::seat;
    let colours = [seat(0), seat(1), seat(2), palette::PLUM, palette::DANGER, palette::TRAY, seat(3), palette::PRIMARY];
    colours[Album::AREAS.iter().position(|&each| each == area).unwrap_or(0)]
}

/// The sticker, or the empty place for it.
pub(super) fn figure(lang: Lang, area: u32, is_earned: bool) -> Figure {
    let mut figure = Figure::new(100.0, 100.0);
    let (whole, name) = (figure.area().shrink(2.0), t!(lang, "hunt-area", area = area));
    let label =
        |figure: &mut Figure, ink| figure.label(xy(50.0, 84.0), &name, Type::bold(14.0).coloured(ink).centred());
    let (Some(square), true) = (square_of(area), is_earned) else {
        figure.rect(whole, 10.0, palette::SAND, palette::LINE.pen(1.2));
        figure.circle(xy(50.0, 41.0), 24.0, palette::PAPER, palette::LINE.pen(1.2));
        figure.label(xy(50.0, 41.0), "?", Type::bold(32.0).coloured(palette::EDGE).centred());
        label(&mut figure, palette::MUTED);
        return figure;
    };
    let ground = colour(area);
    figure.rect(whole.shift(xy(0.6, 1.6)), 10.0, palette::INK.faded(0.25), Pen::NONE);
    figure.rect(whole, 10.0, palette::WHITE, palette::LINE.pen(0.6));
    figure.rect(whole.shrink(3.5), 7.0, ground, Pen::NONE);
    let (grid, window) = (Grid::of(Grid::DEFAULT_SIZE), Area::around(xy(50.0, 43.0), xy(60.0, 60.0)));
    // The dots slide under the window until the square is in its middle.
    let dots = Dots::new(grid, window.shift(window.centre() - Dots::new(grid, window, 0.0).centre_of(square)), 0.0);
    for dot in Point::all(grid.size()).filter(|&dot| window.overlaps(Area::around(dots.at(dot), xy(2.0, 2.0)))) {
        figure.disc(dots.at(dot), 1.1, ground.mixed(palette::WHITE, 0.55));
    }
    draw_pieces(&mut figure, dots, square, ground, false);
    let [a, b, c, d] = square.corners.map(|corner| dots.at(corner));
    figure.line(&[a, b, c, d, a], palette::WHITE.pen(2.0));
    for (centre, radius) in [(xy(13.0, 83.0), 3.6), (xy(87.0, 83.0), 3.6)] {
        figure.star(centre, radius, palette::GOLD);
    }
    label(&mut figure, palette::WHITE);
    figure
}

/// The square on its dots, with the area of each piece written in it.
pub(super) fn counted(square: &Square) -> Figure {
    let mut figure = Figure::new(100.0, 100.0);
    let dots = Dots::new(Grid::of(Grid::DEFAULT_SIZE), figure.area(), 0.15);
    draw_pieces(&mut figure, dots, square, colour(square.area), true);
    let [a, b, c, d] = square.corners.map(|corner| dots.at(corner));
    figure.line(&[a, b, c, d, a], colour(square.area).pen(1.6));
    dots.draw_dots(&mut figure, palette::INK);
    figure
}

fn halves_written(halves: i32) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

/// How the pieces add up to the area.
pub(super) fn reckoning(lang: Lang, square: &Square) -> String {
    let ((across, up), area) = (square.corners[0].vector_to(square.corners[1]), square.area);
    let triangle = halves_written(across * up);
    match (across - up).pow(2) {
        _ if up == 0 => t!(lang, "sticker-upright", side = across, area = area),
        0 => t!(lang, "sticker-triangles", triangle = triangle, area = area),
        middle => t!(lang, "sticker-pinwheel", triangle = triangle, middle = middle, area = area),
    }
}

/// An upright square falls into unit squares; a tilted one into four right triangles round an upright middle.
fn draw_pieces(figure: &mut Figure, dots: Dots, square: &Square, edge: Colour, with_areas: bool) {
    let (across, up) = square.corners[0].vector_to(square.corners[1]);
    let mut piece = |corners: &[Point], is_pale: bool, halves: i32| {
        let places: Vec<_> = corners.iter().map(|&corner| dots.at(corner)).collect();
        let middle = places.iter().fold(xy(0.0, 0.0), |sum, &place| sum + place) * (1.0 / places.len() as f32);
        figure.polygon(places.clone(), if is_pale { palette::GOLD_SOFT } else { palette::GOLD }, Pen::NONE);
        for (index, &place) in places.iter().enumerate() {
            figure.segment(place, places[(index + 1) % places.len()], edge.pen(0.6));
        }
        if with_areas {
            figure.label(middle, halves_written(halves), Type::bold(8.0).centred());
        }
    };
    let (up, inner) = (up as i8, (across - up).abs() as i8);
    let [a, b, c, d] = square.corners;
    let feet = [a.offset(0, up), b.offset(-up, 0), c.offset(0, -up), d.offset(up, 0)];
    if square.tilted {
        for (side, foot) in feet.into_iter().enumerate() {
            piece(&[square.corners[side], square.corners[(side + 1) % 4], foot], false, across * i32::from(up));
        }
    }
    let first = feet.into_iter().min().unwrap_or(a);
    for cell in Point::all(inner as u8) {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| first.offset(cell.x + x, cell.y + y));
        piece(&corners, square.tilted || (cell.x + cell.y) % 2 == 1, 2);
    }
}
