//! Words on a screen, and for a screen reader.

use egui::{Frame, Label, Rect, Response, RichText, Role, Sense, Ui, Vec2, WidgetInfo, accesskit::Live};

use super::Icon;
use crate::{
    figure::{Colour, Weight, palette, visual_order},
    ui::theme::{self, BODY, HEADING, RADIUS, SMALL, rgb},
};

fn words(ui: &mut Ui, text: &str, size: f32, weight: Weight, colour: Colour) -> Response {
    ui.add(Label::new(RichText::new(visual_order(text)).font(theme::font(size, weight)).color(rgb(colour))).wrap())
}

pub(in crate::ui) fn heading(ui: &mut Ui, text: &str) -> Response {
    words(ui, text, HEADING, Weight::Bold, palette::INK)
}

pub(in crate::ui) fn body(ui: &mut Ui, text: &str) -> Response {
    words(ui, text, BODY, Weight::Regular, palette::INK)
}

/// Names the control that follows.
pub(in crate::ui) fn label(ui: &mut Ui, text: &str) -> Response {
    words(ui, text, SMALL + 1.0, Weight::Bold, palette::MUTED)
}

pub(in crate::ui) fn note(ui: &mut Ui, text: &str) -> Response {
    words(ui, text, SMALL, Weight::Regular, palette::MUTED)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Tone {
    Info,
    Good,
    Warning,
    Bad,
}

/// A coloured strip with an icon, as wide as there is room.
pub(in crate::ui) fn notice(ui: &mut Ui, tone: Tone, text: &str) {
    let (icon, ink, fill) = match tone {
        Tone::Info => (Icon::Info, palette::PLUM, palette::PLUM_SOFT),
        Tone::Good => (Icon::Check, palette::PRIMARY, palette::PRIMARY_SOFT),
        Tone::Warning => (Icon::Warning, palette::INK, palette::GOLD_SOFT),
        Tone::Bad => (Icon::Warning, palette::DANGER, palette::DANGER_SOFT),
    };
    Frame::new().fill(rgb(fill)).corner_radius(RADIUS).inner_margin(10.0).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            let (_, rect) = ui.allocate_space(Vec2::splat(22.0));
            icon.paint(ui.painter(), rect.center(), 20.0, ink);
            words(ui, text, SMALL + 1.0, Weight::Regular, palette::INK);
        });
    });
}

/// Gives painted text or a picture its words. `key` must be unique in `ui`.
pub(in crate::ui) fn describe(ui: &Ui, key: impl egui::AsIdSalt, rect: Rect, text: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// Like [`describe`], and a screen reader speaks it whenever it changes.
pub(in crate::ui) fn announce(ui: &Ui, key: impl egui::AsIdSalt, rect: Rect, text: &str) {
    ui.ctx().accesskit_node_builder(describe(ui, key, rect, text).id, |node| node.set_live(Live::Polite));
}
