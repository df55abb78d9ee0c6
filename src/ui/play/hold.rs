//! A button that shows a secret for as long as it is held.

use egui::{Key, Rect, Ui};

use crate::ui::widgets::{self, Button, Icon};

#[derive(Default)]
pub(super) struct Hold {
    /// The key that led here may still be down, and must be let go first.
    are_keys_free: bool,
}

impl Hold {
    /// Fills `rect`. True while it, or the `secret` itself, is held.
    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, secret: Rect, button: Button) -> bool {
        let button = widgets::region(ui, "hold", rect, |ui| button.icon(Icon::Eye).width(rect.width()).show(ui));
        widgets::focus_first(&button);
        // Raw pointer state, because egui lets go of a button when a held finger drifts.
        let is_on_it = |at| button.rect.contains(at) || secret.contains(at);
        let pressed_at =
            ui.input(|input| if input.pointer.primary_down() { input.pointer.press_origin() } else { None });
        let is_key_down = ui.input(|input| input.key_down(Key::Space) || input.key_down(Key::Enter));
        self.are_keys_free |= !is_key_down;
        let is_uncovered = ui.memory(|memory| memory.top_modal_layer().is_none());
        // A tap so quick that it began and ended between two frames still shows the secret for one.
        let is_pressed = button.clicked_by(egui::PointerButton::Primary) || pressed_at.is_some_and(is_on_it);
        is_uncovered && (is_pressed || (button.has_focus() && is_key_down && self.are_keys_free))
    }
}
