//! Classes, rounds, progress and the projector.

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

/// Opens a class list or a backup that was dropped on the window or named on the command line.
pub(super) fn open_file(_cx: &mut Cx, _path: &std::path::Path) {}

pub(super) fn open_round(_cx: &mut Cx, _lesson: crate::base::Id, _round: crate::base::Id) {}

/// What the class sees: in a second window, or over the main one when the projector only mirrors.
#[derive(Default)]
pub(super) struct Projector {}

impl Projector {
    pub(super) fn is_class_view(&self) -> bool {
        false
    }

    /// Its one icon button in the top bar.
    pub(super) fn button(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}

    /// Fills the main window, top bar included, in place of a screen that the class may not see.
    pub(super) fn show_class_view(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}

    /// Called in every frame: the key, dialogs and the second window.
    pub(super) fn update(&mut self, _ui: &mut Ui, _cx: &mut Cx) {}
}
