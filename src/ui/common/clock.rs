//! A timer on the screen: its face and its controls.

use egui::{Align, Id, Key, Layout, Modifiers, Rect, StrokeKind, Ui, pos2, vec2};

use crate::{
    classroom::{Timer, TimerAct, TimerRef, TimerState},
    figure::{Type, palette},
    game::GameKind,
    i18n::{msg, t},
    ui::{
        Cx, paint,
        route::Route,
        theme::{L, TARGET, rgb, stroke},
        widgets::{self, Button, Icon},
    },
};

/// The room for one compact control.
const SLOT: f32 = TARGET + 4.0;
/// The width of the compact [`controls`].
pub(in crate::ui) const CONTROLS_WIDTH: f32 = 4.0 * SLOT;
/// A narrower [`strip`] leaves out the minus, so that its digits stay large.
const FULL_STRIP: f32 = 310.0;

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
        TimerState::Stopped { .. } => t!(cx.lang, "timer-stopped"),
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

/// Start or pause, a minute less or more, and end now, in `ui`'s own direction. `compact` leaves out the words.
pub(in crate::ui) fn controls(ui: &mut Ui, cx: &mut Cx, at: TimerRef, compact: bool) {
    buttons(ui, cx, at, compact, true);
}

fn buttons(ui: &mut Ui, cx: &mut Cx, at: TimerRef, compact: bool, has_minus: bool) {
    let (Some(timer), false) = (cx.session.timer(at), cx.is_locked()) else { return };
    let (lang, now) = (cx.lang, cx.session.now());
    let dressed = |button: Button, icon| if compact { button.only(icon) } else { button.icon(icon).large() };
    let minute = |sign: &str, name| {
        let text = format!("{sign}1");
        let long = || Button::plain(t!(lang, "timer-minute-short", change = &text)).large();
        if compact { Button::plain(&text).width(TARGET) } else { long() }.named(name).repeatable()
    };
    if let Some(before) = timer.taken_back() {
        let time = before.digits(now);
        let button = Button::plain(if has_minus { t!(lang, "timer-take-back", time = &time) } else { time.clone() });
        let button = button.named(t!(lang, "timer-take-back", time = time)).icon(Icon::Undo);
        let slots = if has_minus { 3.0 } else { 2.0 };
        if if compact { button.width(slots * SLOT - 4.0) } else { button.large() }.clicked(ui) {
            take_back(cx, at, TimerAct::Start);
        }
        if minute("+", t!(lang, "timer-add")).clicked(ui) {
            take_back(cx, at, TimerAct::AddMinute);
        }
        return;
    }
    let main = if compact { Button::plain } else { Button::primary };
    let (toggle, act) = match timer.state() {
        TimerState::Running { .. } => (dressed(Button::plain(t!(lang, "timer-pause")), Icon::Pause), TimerAct::Pause),
        TimerState::Ready | TimerState::Ended => (dressed(main(t!(lang, "timer-start")), Icon::Play), TimerAct::Start),
        _ => (dressed(main(t!(lang, "timer-resume")), Icon::Play), TimerAct::Start),
    };
    if toggle.enabled(!timer.has_ended()).clicked(ui) {
        cx.session.timer_act(at, act);
    }
    if has_minus && minute("−", t!(lang, "timer-take-off")).enabled(timer.can_spare_minute(now)).clicked(ui) {
        cx.session.timer_act(at, TimerAct::TakeMinute);
    }
    if minute("+", t!(lang, "timer-add")).clicked(ui) {
        if timer.has_ended() {
            take_back(cx, at, TimerAct::AddMinute)
        } else {
            cx.session.timer_act(at, TimerAct::AddMinute)
        }
    }
    if dressed(Button::plain(t!(lang, "timer-end")), Icon::Stop).enabled(timer.is_under_way()).clicked(ui) {
        ask_to_end(cx, at, timer);
    }
}

/// The end of time gives every game under way its result, so it takes a second touch.
fn ask_to_end(cx: &mut Cx, at: TimerRef, timer: Timer) {
    let time = timer.digits(cx.session.now());
    let question = match (cx.session.timed_game(at), cx.session.is_whole_round(at)) {
        (None, _) => return cx.session.timer_act(at, TimerAct::EndNow),
        (Some(GameKind::Quixo), true) => msg!("timer-end-round-quixo", time = time),
        (Some(GameKind::Quixo), false) => msg!("timer-end-game-quixo", time = time),
        (Some(GameKind::Squares), true) => msg!("timer-end-round-squares", time = time),
        (Some(GameKind::Squares), false) => msg!("timer-end-game-squares", time = time),
    };
    cx.confirm(question, msg!("timer-end"), move |cx| cx.session.timer_act(at, TimerAct::EndNow));
}

/// Games that the end of time had stopped lose that result, so it is announced. Undoing it ends the time again, and so
/// asks first too.
fn take_back(cx: &mut Cx, at: TimerRef, act: TimerAct) {
    cx.session.timer_act(at, act);
    if at != TimerRef::Alone {
        cx.toast_with_undo(msg!("timer-taken-back"), move |cx| {
            if let Some(timer) = cx.session.timer(at).filter(|timer| !timer.has_ended()) {
                ask_to_end(cx, at, timer);
            }
        });
    }
}

/// The face with compact controls beside it. A touch on the face asks for the minutes.
pub(in crate::ui) fn strip(ui: &mut Ui, cx: &mut Cx, rect: Rect, at: TimerRef) {
    let Some(timer) = cx.session.timer(at) else { return };
    if cx.is_locked() {
        return face(ui, cx, rect, timer);
    }
    let has_minus = rect.width() >= FULL_STRIP;
    let (left, right) = rect.split_left_right_at_x(rect.max.x - CONTROLS_WIDTH + if has_minus { 0.0 } else { SLOT });
    face(ui, cx, left, timer);
    widgets::region(ui, "minutes", left, |ui| type_minutes(ui, cx, at, timer));
    widgets::region(ui, "timer controls", right.with_min_x(right.min.x + 4.0), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| buttons(ui, cx, at, true, has_minus));
    });
}

/// An unseen button that fills `ui`, and the dialog that it opens.
fn type_minutes(ui: &mut Ui, cx: &mut Cx, at: TimerRef, timer: Timer) {
    let (key, lang) = (Id::unique(("minutes", at)), cx.lang);
    let draft: Option<String> = ui.data_mut(|data| data.remove_temp(key));
    if timer.has_ended() {
        return;
    }
    let button = widgets::pressable(ui, ui.available_size(), &t!(lang, "timer-type"), |_, _| {});
    if button.on_hover_text(t!(lang, "timer-type")).clicked() {
        ui.data_mut(|data| _ = data.insert_temp(key, String::new()));
        return ui.ctx().request_repaint();
    }
    let Some(mut text) = draft else { return };
    let (mut chosen, mut cancelled) = (None, false);
    let dismissed = widgets::dialog(ui, "minutes", &t!(lang, "timer-type"), 420.0, |ui| {
        let name = t!(lang, "timer-minutes-left", least = *Timer::MINUTES.start(), most = *Timer::MINUTES.end());
        let field = widgets::text_field(ui, &name, &mut text, "");
        widgets::focus_first(&field);
        let minutes = text.trim().parse().ok().filter(|minutes| Timer::MINUTES.contains(minutes));
        widgets::actions(ui, |ui| {
            if Button::primary(t!(lang, "done")).enabled(minutes.is_some()).clicked(ui) || widgets::entered(&field) {
                chosen = minutes;
            }
            cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
        });
    });
    match chosen {
        Some(minutes) => cx.session.timer_act(at, TimerAct::SetLeft(minutes)),
        None if dismissed || cancelled => {}
        None => ui.data_mut(|data| _ = data.insert_temp(key, text)),
    }
}

/// Space pauses the timer or lets it run, unless a control has the focus. It never takes back an end.
pub(in crate::ui) fn follow_space(ui: &Ui, cx: &mut Cx, at: TimerRef) {
    let is_free = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if let Some(timer) = cx.session.timer(at).filter(|timer| !timer.has_ended())
        && is_free
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Space))
    {
        cx.session.timer_act(at, if timer.is_running() { TimerAct::Pause } else { TimerAct::Start });
    }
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
    if cx.is_locked() {
        return;
    }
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
