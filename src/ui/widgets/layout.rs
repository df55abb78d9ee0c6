//! Where things go: pages, panels, columns and dialogs.

use egui::{
    Align, Frame, Id, Layout, Margin, Modal, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2, ViewportCommand, vec2,
};

use super::{describe, heading};
use crate::{
    figure::{Figure, palette},
    ui::{
        paint,
        theme::{self, L, M, S, TARGET, rgb, stroke},
    },
};

/// Lays out from the top of `rect`, without moving `ui`'s cursor.
pub(in crate::ui) fn region<R>(ui: &mut Ui, key: impl egui::AsIdSalt, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::ZERO));
    add(&mut ui.new_child(UiBuilder::new().id_salt(key).max_rect(rect).layout(Layout::top_down(Align::Min))))
}

fn visit_key() -> Id {
    Id::unique("visit")
}

/// Says which opening of a screen is being shown, so that it does not start where another was scrolled to.
pub(in crate::ui) fn set_visit(ui: &Ui, visit: u64) {
    ui.data_mut(|data| _ = data.insert_temp(visit_key(), visit));
}

/// Fills the room that is left, and scrolls if it must.
pub(in crate::ui) fn scroll<R>(ui: &mut Ui, key: impl egui::AsIdSalt, add: impl FnOnce(&mut Ui) -> R) -> R {
    let visit: Option<u64> = ui.data(|data| data.get_temp(visit_key()));
    ScrollArea::vertical().id_salt((key, visit)).auto_shrink(false).min_scrolled_height(0.0).show(ui, add).inner
}

fn centred<R>(ui: &mut Ui, max_width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let room = ui.available_rect_before_wrap();
    let column = room.shrink2(vec2(((room.width() - max_width) / 2.0).max(M), 0.0));
    ui.scope_builder(UiBuilder::new().max_rect(column), add).inner
}

/// The body of a screen: centred, no wider than `max_width`, and scrolling.
pub(in crate::ui) fn page<R>(ui: &mut Ui, max_width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    scroll(ui, "page", |ui| {
        ui.add_space(S / 2.0);
        let result = centred(ui, max_width, add);
        ui.add_space(S);
        result
    })
}

/// A bar at the foot of a screen, whose buttons go from right to left. It must come before [`page`].
pub(in crate::ui) fn footer<R>(ui: &mut Ui, max_width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(rgb(palette::PAPER)).inner_margin(Margin::symmetric(0, 10));
    let bar = Panel::bottom("footer").resizable(false).exact_size(76.0).frame(frame);
    bar.show(ui, |ui| centred(ui, max_width, |ui| ui.with_layout(Layout::right_to_left(Align::Center), add).inner))
        .inner
}

fn paper() -> Frame {
    Frame::new().fill(rgb(palette::PAPER)).corner_radius(M).shadow(theme::SHADOW).stroke(stroke(1.0, palette::LINE))
}

/// A sheet of paper as wide as there is room, and as tall as its contents.
pub(in crate::ui) fn panel<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let fill_width = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        add(ui)
    };
    paper().inner_margin(M).show(ui, fill_width).inner
}

/// An empty sheet of paper, to paint on.
pub(in crate::ui) fn sheet(ui: &Ui, rect: Rect) {
    ui.painter().add(paper().paint(rect.shrink(1.0)));
}

/// Columns side by side, whose widths are in proportion to `shares`.
pub(in crate::ui) fn columns<const N: usize, R>(
    ui: &mut Ui,
    shares: [f32; N],
    add: impl FnOnce(&mut [Ui; N]) -> R,
) -> R {
    let room = ui.available_rect_before_wrap();
    let unit = (room.width() - M * (N - 1) as f32).max(0.0) / shares.iter().sum::<f32>();
    let (mut left, key) = (room.min.x, ui.next_auto_id());
    let mut columns: [Ui; N] = std::array::from_fn(|index| {
        let rect = room.with_min_x(left).with_max_x(left + shares[index] * unit);
        left = rect.max.x + M;
        ui.new_child(UiBuilder::new().id_salt((key, index)).max_rect(rect).layout(Layout::top_down(Align::Min)))
    });
    let result = add(&mut columns);
    let height = columns.iter().map(|column| column.min_rect().height()).fold(0.0, f32::max);
    ui.allocate_space(vec2(room.width(), height));
    result
}

/// A row of buttons from right to left, the main one first.
pub(in crate::ui) fn actions<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), TARGET), Layout::right_to_left(Align::Center), add).inner
}

pub(in crate::ui) fn picture(ui: &mut Ui, figure: &Figure, size: Vec2, description: &str) -> Rect {
    let (id, rect) = ui.allocate_space(size.max(Vec2::ZERO));
    describe(ui, id, rect, description);
    paint::fitted(ui.painter(), figure, rect)
}

/// A dialog over the screen. True when Escape asks to close it; it still needs its own button for that.
pub(in crate::ui) fn dialog(ui: &Ui, key: &str, title: &str, width: f32, add: impl FnOnce(&mut Ui)) -> bool {
    let room = ui.ctx().content_rect().size() - Vec2::splat(3.0 * L);
    let modal = Modal::new(Id::unique(("dialog", key)))
        .frame(paper().corner_radius(L).inner_margin(L - 4.0))
        .backdrop_color(rgb(palette::INK.faded(0.55)));
    let response = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(room.x));
        ui.spacing_mut().item_spacing.y = 12.0;
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).content_margin(4.0).show(ui, |ui| {
            heading(ui, title);
            add(ui);
        });
    });
    // A stray touch beside the dialog must not throw away what was typed in it.
    response.is_top_modal
        && !response.any_popup_open
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape))
}

pub(in crate::ui) fn toggle_full_screen(ui: &Ui) {
    let is_full = ui.input(|input| input.viewport().fullscreen.unwrap_or(false));
    ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
}

fn toast_key() -> Id {
    Id::unique("place for a toast")
}

/// For a screen whose foot is there to be touched: where a toast may lie in this frame instead.
pub(in crate::ui) fn set_toast_place(ui: &Ui, rect: Rect) {
    let place = (ui.ctx().cumulative_pass_nr(), rect);
    ui.data_mut(|data| _ = data.insert_temp(toast_key(), place));
}

pub(in crate::ui) fn toast_place(ui: &Ui) -> Option<Rect> {
    let (pass, rect): (u64, Rect) = ui.data(|data| data.get_temp(toast_key()))?;
    (pass == ui.ctx().cumulative_pass_nr()).then_some(rect)
}
