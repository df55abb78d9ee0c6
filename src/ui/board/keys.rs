//! A board by keyboard: one stop for Tab, with a cursor that the arrows move.

use egui::{EventFilter, Key, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use crate::{
    figure::Xy,
    game::Point,
    ui::{paint, widgets},
};

#[derive(Default)]
pub(super) struct Keys {
    pub(super) has_focus: bool,
    /// As a change of column and row.
    pub(super) arrow: Option<(i8, i8)>,
    pub(super) enter: bool,
    pub(super) escape: bool,
}

impl Keys {
    /// `name` says what is under the cursor.
    pub(super) fn read(ui: &Ui, rect: Rect, name: &str) -> Self {
        let response = ui.interact(rect, ui.scope_id().with("board"), Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo::labeled(Role::Grid, true, name));
        let pressed = |key| ui.input(|input| input.key_pressed(key) && !input.modifiers.alt);
        let arrows =
            [(Key::ArrowLeft, (-1, 0)), (Key::ArrowRight, (1, 0)), (Key::ArrowUp, (0, 1)), (Key::ArrowDown, (0, -1))];
        let arrow = arrows.into_iter().find(|(key, _)| pressed(*key)).map(|(_, step)| step);
        if !response.has_focus() {
            if arrow.is_some()
                && ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id()))
            {
                response.request_focus();
                // Or egui would carry the focus on, in the arrow's direction.
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
                ui.ctx().request_repaint();
            }
            return Self::default();
        }
        let filter =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        Self { has_focus: true, arrow, enter: pressed(Key::Enter) || pressed(Key::Space), escape: pressed(Key::Escape) }
    }

    pub(super) fn moved(&self, cursor: Point, size: u8) -> Point {
        let (dx, dy) = self.arrow.unwrap_or_default();
        Point::new((cursor.x + dx).clamp(0, size as i8 - 1), (cursor.y + dy).clamp(0, size as i8 - 1))
    }
}

/// A cube, a dot or an arrow, for the pointer and for screen readers. Tab passes it by.
pub(super) fn spot(ui: &Ui, key: impl egui::AsIdSalt, centre: Xy, side: f32, name: impl Fn() -> String) -> Response {
    let rect = Rect::from_center_size(paint::pos(centre), Vec2::splat(side));
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    widgets::take_quick_clicks(&response);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
