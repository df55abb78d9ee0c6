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
