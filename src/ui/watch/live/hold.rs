//! "Eyes on me".

use egui::Ui;

use crate::{
    i18n::t,
    ui::{
        Cx,
        widgets::{Button, Icon},
    },
};

#[derive(Clone, Copy)]
pub(in crate::ui) enum Size {
    Main,
    Plain,
    Icon,
}

/// Stops every device, or lets them all go on.
pub(in crate::ui) fn button(ui: &mut Ui, cx: &mut Cx, is_held: bool, size: Size) {
    let (words, icon) =
        if is_held { (t!(cx.lang, "eyes-release"), Icon::Play) } else { (t!(cx.lang, "eyes-on-me"), Icon::Eye) };
    let button = match size {
        Size::Main => Button::primary(words).icon(icon).large(),
        Size::Plain if is_held => Button::primary(words).icon(icon),
        Size::Plain => Button::plain(words).icon(icon),
        Size::Icon => Button::plain(words).only(Icon::Eye).selected(is_held),
    };
    if button.clicked(ui) {
        cx.session.hold_devices(!is_held);
    }
}
