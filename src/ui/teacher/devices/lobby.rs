//! A round's tab for joining: the code, who has which name, and what to do when nobody comes.

use std::time::Duration;

use egui::{Align, Layout, Ui, vec2};

use super::{connection, opening};
use crate::{
    classroom::Moment,
    i18n::{msg, t},
    session::devices::{Attendee, Hosted, Link, Network},
    ui::{
        Cx,
        route::{Route, TeacherRoute},
        theme::TARGET,
        watch::live::invitation,
        widgets::{self, Button, Icon, Tone, parts},
    },
};

/// Milliseconds in which a class would have typed the address.
const PATIENCE: i64 = 60_000;

/// `opened` is when the screen first saw the lesson open.
pub(in crate::ui::teacher) fn show(ui: &mut Ui, cx: &mut Cx, hosted: &Hosted, opened: Moment) {
    let lang = cx.lang;
    let (_, card) = ui.allocate_space(vec2(ui.available_width(), 190.0));
    invitation::card(ui, cx, card, hosted);
    if invitation::joined(hosted) == 0 && hosted.is_joining_open {
        advice(ui, cx, opened);
    }
    widgets::actions(ui, |ui| {
        if opening::close_button(cx).clicked(ui) {
            opening::close(cx, hosted);
        }
        if Button::plain(t!(lang, "connection")).icon(Icon::Info).clicked(ui) {
            cx.open(Route::Teacher(TeacherRoute::Connection));
        }
        let mut is_open = hosted.is_joining_open;
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if widgets::toggle(ui, &mut is_open, &t!(lang, "join-allow"), &t!(lang, "join-allow-text")) {
                cx.session.allow_joining(is_open);
            }
        });
    });
    widgets::label(ui, &format!("{}. {}", invitation::count(lang, hosted), t!(lang, "release-hint")));
    let pupils = invitation::expected(hosted);
    parts::grid(ui, vec2(150.0, TARGET), pupils.len(), |ui, index, rect| {
        let (pupil, label) = (pupils[index], invitation::chip_label(lang, pupils[index]));
        if pupil.link == Link::NoDevice {
            invitation::chip(ui.painter(), rect, pupil);
            widgets::describe(ui, "name", rect, &label);
        } else if widgets::pressable(ui, rect.size(), &label, |ui, _| invitation::chip(ui.painter(), rect, pupil))
            .clicked()
        {
            release(cx, hosted, pupil);
        }
    });
}

fn advice(ui: &mut Ui, cx: &mut Cx, opened: Moment) {
    let Network::Listening(listening) = cx.session.network() else { return };
    connection::warnings(ui, cx.lang, listening);
    if let Ok(left @ 1..) = u64::try_from(opened + PATIENCE - cx.session.now()) {
        return ui.ctx().request_repaint_after(Duration::from_millis(left));
    }
    if cx.session.connection_check().visitors.is_empty() {
        let button = Button::primary(t!(cx.lang, "join-trouble"));
        if parts::notice_with(ui, Tone::Warning, &t!(cx.lang, "join-nobody"), button) {
            cx.open(Route::Teacher(TeacherRoute::Connection));
        }
    } else {
        widgets::notice(ui, Tone::Info, &t!(cx.lang, "join-only-visitors"));
    }
}

fn release(cx: &mut Cx, hosted: &Hosted, pupil: &Attendee) {
    let (id, was_closed) = (pupil.id, !hosted.is_joining_open);
    let mates = hosted.pupils.iter().filter(|other| other.id != id && other.device == pupil.device);
    let mates: Vec<&str> = mates.map(|mate| mate.name.as_str()).collect();
    let question = match mates[..] {
        [] => msg!("release-text", name = &pupil.name),
        _ => msg!("release-shared-text", name = &pupil.name, others = mates.join(", ")),
    };
    cx.confirm(question, msg!("release"), move |cx| {
        cx.session.release_name(id);
        if was_closed {
            cx.toast(msg!("release-while-closed"));
        }
    });
}
