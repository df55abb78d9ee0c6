//! The screen that chooses a printable, and the one that shows a given one.

use std::sync::Arc;

use egui::Ui;

use super::{options::Options, preview::Preview};
use crate::{
    documents::print::Printable,
    game::squares::Deck,
    i18n::t,
    ui::{
        Cx, Screen,
        theme::{M, S},
        widgets,
    },
};

const WIDTH: f32 = 1100.0;

pub(super) fn screen(deck: Arc<Deck>) -> Box<dyn Screen> {
    Box::new(Chooser { options: Options::new(deck), preview: Preview::default() })
}

pub(super) fn given(printable: Printable) -> Box<dyn Screen> {
    Box::new(Given { printable, preview: Preview::default() })
}

struct Chooser {
    options: Options,
    preview: Preview,
}

impl Screen for Chooser {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "home-print")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::footer(ui, WIDTH, |ui| self.preview.controls(ui, cx));
        let room = ui.available_rect_before_wrap();
        let room = room.shrink2(egui::vec2(((room.width() - WIDTH) / 2.0).max(M), S));
        let (left, right) = room.split_left_right_at_fraction(0.53);
        widgets::region(ui, "options", left, |ui| widgets::scroll(ui, "options", |ui| self.options.show(ui, cx)));
        let printable = self.options.printable(cx.lang);
        widgets::region(ui, "preview", right.with_min_x(right.min.x + M), |ui| self.preview.show(ui, cx, &printable));
    }
}

/// The preview of something that another screen has put together.
struct Given {
    printable: Printable,
    preview: Preview,
}

impl Screen for Given {
    fn title(&self, cx: &Cx) -> String {
        self.printable.title(cx.lang)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::footer(ui, WIDTH, |ui| self.preview.controls(ui, cx));
        let room = ui.available_rect_before_wrap().shrink2(egui::vec2(M, S));
        widgets::region(ui, "preview", room, |ui| self.preview.show(ui, cx, &self.printable));
    }
}
