//! Tutorials and the maths behind the games.

use egui::Ui;

use crate::ui::{Cx, Screen};

struct Start;

impl Screen for Start {
    fn title(&self, _cx: &Cx) -> String {
        String::new()
    }

    fn show(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}
}

pub(super) fn screen(_cx: &Cx) -> Box<dyn Screen> {
    Box::new(Start)
}

pub(super) fn tutorial_screen(_kind: crate::game::GameKind) -> Box<dyn Screen> {
    Box::new(Start)
}

/// "Is it a square?", opened on four dots.
pub(super) fn shape_screen(
    _grid: &'static crate::game::squares::Grid,
    _rules: crate::game::squares::HouseRules,
    _corners: [crate::game::Point; 4],
) -> Box<dyn Screen> {
    Box::new(Start)
}

/// The figure with its marks and the sentence that names it, inside a dialog 640 points wide.
pub(super) fn explain_shape(
    _ui: &mut Ui,
    _cx: &Cx,
    _grid: &'static crate::game::squares::Grid,
    _corners: [crate::game::Point; 4],
) {
}

pub(super) fn review_screen(_cx: &Cx, _game: &crate::session::LiveGame) -> Box<dyn Screen> {
    Box::new(Start)
}
