//! Undo and redo of a lesson's results, seats and absences.

use egui::{Key, Modifiers, Ui};

use crate::{
    base::Id,
    i18n::t,
    session::{ChangeId, Direction, Offer},
    ui::{
        Cx,
        widgets::{Button, Icon},
    },
};

/// Two buttons for the top bar, with their keys. True when either was used.
pub(in crate::ui) fn buttons(ui: &mut Ui, cx: &mut Cx, lesson: Id) -> bool {
    let has_keys = ui.memory(|memory| memory.top_modal_layer().is_none()) && !ui.ctx().text_edit_focused();
    let pressed = |modifiers, key| has_keys && ui.input_mut(|input| input.consume_key(modifiers, key));
    let redo_by_key = pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y);
    let undo_by_key = pressed(Modifiers::COMMAND, Key::Z);
    let mut is_used = false;
    for (direction, name, icon, by_key) in [
        (Direction::Redo, t!(cx.lang, "history-redo"), Icon::Redo, redo_by_key),
        (Direction::Undo, t!(cx.lang, "history-undo"), Icon::Undo, undo_by_key),
    ] {
        let next = cx.session.next_change(lesson, direction).map(|(change, what)| (change, what.text(cx.lang)));
        let button = Button::quiet(name).only(icon).enabled(next.is_some()).show(ui);
        if let Some((change, what)) = next
            && (button.on_hover_text(what).clicked() || by_key)
        {
            retrace(cx, change, direction);
            is_used = true;
        }
    }
    is_used
}

/// Says what it undid or redid, or why it could not.
pub(in crate::ui) fn retrace(cx: &mut Cx, change: ChangeId, direction: Direction) {
    let (Ok(said) | Err(said)) = cx.session.retrace(change, direction);
    cx.toast(said);
}

pub(in crate::ui) fn take_offer(cx: &mut Cx, offer: &Offer) {
    if let Err(why) = cx.session.take_offer(offer) {
        cx.toast(why);
    }
}
