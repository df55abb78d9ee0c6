//! Opening a lesson to devices, and closing it.

use egui::Ui;

use crate::{
    base::Id,
    i18n::{msg, t},
    session::devices::{Hosted, Opener},
    ui::{
        Cx,
        route::Scene,
        watch::live::invitation,
        widgets::{Button, Icon, Tone, parts},
    },
};

/// The one button that a teacher who uses no devices ever meets.
pub(in crate::ui::teacher) fn open_button(ui: &mut Ui, cx: &mut Cx, class: Id) {
    if !Button::plain(t!(cx.lang, "devices-open")).icon(Icon::Signal).clicked(ui) {
        return;
    }
    let open = move |cx: &mut Cx| {
        cx.session.open_devices(class, Opener::Teacher);
        cx.project(Scene::Join);
    };
    match cx.session.hosted_lesson().and_then(|lesson| cx.session.class(lesson.class)) {
        Some(other) if cx.session.has_connected_devices() => {
            cx.confirm(msg!("devices-open-other", class = &other.name), msg!("devices-open"), open)
        }
        _ => open(cx),
    }
}

pub(super) fn close_button(cx: &Cx) -> Button {
    Button::plain(t!(cx.lang, "devices-close")).icon(Icon::NoSignal)
}

/// Those who have joined would have to join again, so it asks first.
pub(super) fn close(cx: &mut Cx, hosted: &Hosted) {
    if invitation::joined(hosted) == 0 {
        return cx.session.close_devices();
    }
    cx.confirm(msg!("devices-close-text"), msg!("devices-close"), |cx| cx.session.close_devices());
}

/// Away from the round, says that a lesson is open, with the way to close it.
pub(in crate::ui::teacher) fn notice(ui: &mut Ui, cx: &mut Cx) {
    let Some(hosted) = cx.session.hosted() else { return };
    let Some(class) = cx.session.class(hosted.class) else { return };
    let text = t!(cx.lang, "devices-are-open", class = &class.name, count = invitation::count(cx.lang, &hosted));
    if parts::notice_with(ui, Tone::Info, &text, close_button(cx)) {
        close(cx, &hosted);
    }
}
