//! The deck studio.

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

/// Imports a deck that was dropped on the window or named on the command line.
pub(super) fn open_file(_cx: &mut Cx, _path: &std::path::Path) {}
