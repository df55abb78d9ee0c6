//! Four dots as a figure: picked, and put to the tests of a square.

use egui::{Rect, Ui, vec2};

use crate::{
    base::Lang,
    figure::{Type, dots::Dots, palette},
    game::Point,
    i18n::t,
    ui::{
        board::{DotBoard, Picking},
        paint,
        theme::rgb,
        widgets::{self, Icon},
    },
};

/// Takes four dots from the board.
pub(in crate::ui) fn pick_four(ui: &Ui, lang: Lang, board: &mut DotBoard, dots: Dots) -> Option<[Point; 4]> {
    let picking = Picking { count: 4, colour: palette::PLUM, allows: &|_, _| true };
    board.show(ui, lang, dots, Some(picking))?.try_into().ok()
}

/// One of the tests of a square: waiting, ticked or crossed.
pub(in crate::ui) fn test(ui: &Ui, lang: Lang, row: Rect, name: &str, passes: Option<bool>) {
    let centre = row.left_center() + vec2(17.0, 0.0);
    let words = Type::bold(23.0).coloured(if passes.is_some() { palette::INK } else { palette::MUTED });
    paint::caption(ui.painter(), row.with_min_x(row.min.x + 46.0), name, words);
    let (icon, colour, said) = match passes {
        None => (Icon::Search, palette::EDGE, name.to_owned()),
        Some(true) => (Icon::Check, palette::PRIMARY, t!(lang, "shape-passes", test = name)),
        Some(false) => (Icon::Close, palette::DANGER, t!(lang, "shape-fails", test = name)),
    };
    ui.painter().circle_filled(centre, 17.0, rgb(colour));
    icon.paint(ui.painter(), centre, 20.0, palette::WHITE);
    widgets::describe(ui, name, row, &said);
}
