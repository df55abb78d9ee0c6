//! Four dots as a figure: marked, named, and put to the tests of a square.

use egui::{Rect, Ui, vec2};

use super::stage::{self, Mood};
use crate::{
    base::Lang,
    figure::{Type, dots::Dots, palette, quadrilateral},
    game::{
        Point,
        squares::{Grid, Kind, Quadrilateral, Square},
    },
    i18n::{self, t},
    ui::{
        Cx,
        board::{self, DotBoard, Picking},
        paint,
        theme::{HEADING, M, S, rgb},
        widgets::{self, Icon},
    },
};

pub(in crate::ui) const TESTS_HEIGHT: f32 = 84.0;

/// The marked figure over the dots.
pub(in crate::ui) fn draw(ui: &Ui, dots: Dots, shape: &Quadrilateral) {
    draw_with(ui, dots, shape, None);
}

pub(in crate::ui) fn draw_with(ui: &Ui, dots: Dots, shape: &Quadrilateral, triangle: Option<&Square>) {
    paint::sketch(ui.painter(), |figure| {
        dots.draw_dots(figure, palette::INK);
        quadrilateral::draw(figure, dots, shape);
        match triangle {
            Some(square) => quadrilateral::draw_triangle(figure, dots, square),
            None => quadrilateral::draw_lengths(figure, dots, shape),
        }
        quadrilateral::draw_corners(figure, dots, shape);
    });
}

/// Takes four dots from the board.
pub(in crate::ui) fn pick_four(ui: &Ui, lang: Lang, board: &mut DotBoard, dots: Dots) -> Option<[Point; 4]> {
    let picking = Picking { count: 4, colour: palette::PLUM, allows: &|_, _| true };
    board.show(ui, lang, dots, Some(picking))?.try_into().ok()
}

pub(in crate::ui) fn verdict(ui: &Ui, lang: Lang, rect: Rect, shape: &Quadrilateral) {
    let (name, why) = i18n::shapes::verdict(shape.kind);
    let mood = if shape.kind == Kind::Square { Mood::Good } else { Mood::Oops };
    stage::speech(ui, "verdict", rect, mood, &name.text(lang), &why.text(lang));
}

/// The two tests of a square, each ticked or crossed.
pub(in crate::ui) fn tests(ui: &Ui, lang: Lang, rect: Rect, shape: &Quadrilateral) {
    stage::plate(ui, rect, palette::PAPER, palette::LINE);
    let (above, below) = rect.shrink2(vec2(M, 6.0)).split_top_bottom_at_fraction(0.5);
    for (row, name, passes) in [
        (above, t!(lang, "shape-test-sides"), shape.has_equal_sides()),
        (below, t!(lang, "shape-test-angles"), shape.has_right_angles()),
    ] {
        let (icon, colour, words) = if passes {
            (Icon::Check, palette::PRIMARY, t!(lang, "shape-passes", test = &name))
        } else {
            (Icon::Close, palette::DANGER, t!(lang, "shape-fails", test = &name))
        };
        let centre = row.left_center() + vec2(15.0, 0.0);
        ui.painter().circle_filled(centre, 15.0, rgb(colour));
        icon.paint(ui.painter(), centre, 18.0, palette::WHITE);
        paint::caption(ui.painter(), row.with_min_x(row.min.x + 42.0), &name, Type::bold(HEADING + 1.0));
        widgets::describe(ui, &name, row, &words);
    }
}
