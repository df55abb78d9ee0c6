//! The screen on which a timer runs alone.

use egui::{Align, Layout, Ui, vec2};

use crate::{
    classroom::{Timer, TimerAct, TimerRef, TimerState},
    i18n::t,
    ui::{
        Cx, Screen,
        common::clock,
        theme::{M, S},
        widgets::{self, Button, Icon},
    },
};

pub(super) fn screen() -> Box<dyn Screen> {
    Box::new(TimerAlone)
}

struct TimerAlone;

impl Screen for TimerAlone {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "timer")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn timer(&self) -> Option<TimerRef> {
        Some(TimerRef::Alone)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (timer, lang) = (cx.session.settings().timer, cx.lang);
        widgets::footer(ui, 1400.0, |ui| {
            let mut minutes = timer.minutes();
            let reset = if timer.state() == TimerState::Ready {
                let changed = widgets::stepper(ui, lang, &t!(lang, "minutes"), &mut minutes, Timer::MINUTES);
                widgets::label(ui, &t!(lang, "minutes"));
                changed
            } else {
                Button::plain(t!(lang, "timer-reset")).icon(Icon::Undo).enabled(!timer.is_running()).clicked(ui)
            };
            if reset {
                cx.session.timer_act(TimerRef::Alone, TimerAct::Reset(minutes));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| clock::controls(ui, cx, TimerRef::Alone, false));
        });
        clock::face(ui, cx, ui.available_rect_before_wrap().shrink2(vec2(M, S)), timer);
    }
}
