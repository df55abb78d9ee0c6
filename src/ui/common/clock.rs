//! A timer on the screen: its face and its controls.

use egui::{Align, Layout, Rect, StrokeKind, Ui, pos2, vec2};

use crate::{
    classroom::{Timer, TimerAct, TimerRef, TimerState},
    figure::{Type, palette},
    i18n::t,
    ui::{
        Cx, paint,
        route::Route,
        theme::{L, TARGET, rgb, stroke},
        widgets::{self, Button, Icon},
    },
};

/// The digits, as large as `rect` allows, over a bar that runs down.
pub(in crate::ui) fn face(ui: &Ui, cx: &Cx, rect: Rect, timer: Timer) {
    let now = cx.session.now();
    let (ground, ink, bar) = match timer.state() {
        _ if timer.has_ended() => (palette::DANGER, palette::WHITE, palette::WHITE),
        _ if timer.is_in_last_minute(now) => (palette::GOLD, palette::INK, palette::DANGER),
        TimerState::Paused { .. } | TimerState::Overdue { .. } => (palette::SAND, palette::MUTED, palette::MUTED),
        _ => (palette::PAPER, palette::INK, palette::PRIMARY),
    };
    let unit = rect.height().min(rect.width() * 0.56);
    ui.painter().rect(rect, (unit * 0.2).min(L), rgb(ground), stroke(1.0, palette::LINE), StrokeKind::Inside);
    let state = match timer.state() {
        _ if timer.has_ended() => t!(cx.lang, "timer-ended"),
        TimerState::Paused { .. } | TimerState::Overdue { .. } => t!(cx.lang, "timer-paused"),
        _ if timer.is_in_last_minute(now) => t!(cx.lang, "timer-last-minute"),
        _ => String::new(),
    };
    let digits = timer.digits(now);
    let size = (unit * 0.7).min(rect.width() * 0.9 / Type::bold(1.0).width("00:00"));
    let has_room_for_words = unit > 150.0;
    let middle = rect.center() + vec2(0.0, unit * if has_room_for_words { 0.0 } else { -0.07 });
    paint::sketch(ui.painter(), |figure| {
        figure.label(paint::place(middle), &digits, Type::bold(size).coloured(ink).centred())
    });
    if has_room_for_words {
        let words = Rect::from_center_size(middle - vec2(0.0, unit * 0.385), vec2(rect.width() * 0.9, unit * 0.16));
        paint::caption(ui.painter(), words, &state, Type::bold(unit * 0.12).coloured(ink).centred());
    }
    let track = Rect::from_center_size(
        pos2(rect.center().x, rect.center().y + unit * 0.36),
        vec2(rect.width() * 0.84, unit * 0.07),
    );
    ui.painter().rect_filled(track, track.height(), rgb(ink.faded(0.14)));
    ui.painter().rect_filled(
        track.with_max_x(track.min.x + track.width() * timer.share_left(now)),
        track.height(),
        rgb(bar),
    );
    widgets::describe(ui, "digits", rect, &t!(cx.lang, "timer-left", time = digits));
    widgets::announce(ui, "timer state", rect, &state);
}

/// Start or pause, add a minute and end now, in `ui`'s own direction. `compact` leaves out the words.
pub(in crate::ui) fn controls(ui: &mut Ui, cx: &mut Cx, at: TimerRef, compact: bool) {
    let (Some(timer), lang) = (cx.session.timer(at), cx.lang) else { return };
    let dressed = |button: Button, icon| if compact { button.only(icon) } else { button.icon(icon).large() };
    let main = if compact { Button::plain } else { Button::primary };
    let (toggle, act) = match timer.state() {
        TimerState::Running { .. } => (dressed(Button::plain(t!(lang, "timer-pause")), Icon::Pause), TimerAct::Pause),
        TimerState::Ready | TimerState::Ended => (dressed(main(t!(lang, "timer-start")), Icon::Play), TimerAct::Start),
        _ => (dressed(main(t!(lang, "timer-resume")), Icon::Play), TimerAct::Start),
    };
    if toggle.enabled(timer.state() != TimerState::Ended).clicked(ui) {
        cx.session.timer_act(at, act);
    }
    let add =
        if compact { Button::plain("+1").width(TARGET) } else { Button::plain(t!(lang, "timer-add-short")).large() };
    if add.named(t!(lang, "timer-add")).clicked(ui) {
        cx.session.timer_act(at, TimerAct::AddMinute);
    }
    // Going on takes this back whole.
    if dressed(Button::plain(t!(lang, "timer-end")), Icon::Stop).enabled(timer.is_under_way()).clicked(ui) {
        cx.session.timer_act(at, TimerAct::EndNow);
    }
}

/// The face with compact controls beside it.
pub(in crate::ui) fn strip(ui: &mut Ui, cx: &mut Cx, rect: Rect, at: TimerRef) {
    let Some(timer) = cx.session.timer(at) else { return };
    let (left, right) = rect.split_left_right_at_x(rect.max.x - 3.0 * (TARGET + 4.0));
    face(ui, cx, left, timer);
    widgets::region(ui, "timer controls", right.with_min_x(right.min.x + 4.0), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| controls(ui, cx, at, true));
    });
}

/// A small button that leads to a running timer's own screen.
pub(in crate::ui) fn chip(ui: &mut Ui, cx: &mut Cx, at: TimerRef, timer: Timer) {
    let digits = timer.digits(cx.session.now());
    let button = Button::plain(&digits).icon(Icon::Clock).named(t!(cx.lang, "timer-left", time = digits));
    if button.clicked(ui) {
        cx.open(Route::of_timer(at));
    }
}

pub(in crate::ui) fn ask_if_overdue(ui: &Ui, cx: &mut Cx, at: TimerRef) {
    let Some(timer) = cx.session.timer(at).filter(|timer| matches!(timer.state(), TimerState::Overdue { .. })) else {
        return;
    };
    widgets::dialog(ui, "overdue", &t!(cx.lang, "timer-overdue"), 540.0, |ui| {
        widgets::body(ui, &t!(cx.lang, "timer-overdue-text", time = timer.digits(cx.session.now())));
        widgets::actions(ui, |ui| {
            if Button::primary(t!(cx.lang, "timer-go-on")).icon(Icon::Play).clicked(ui) {
                cx.session.timer_act(at, TimerAct::Start);
            }
            if Button::plain(t!(cx.lang, "timer-end-round")).clicked(ui) {
                cx.session.timer_act(at, TimerAct::EndNow);
            }
        });
    });
}
