//! Locking the laptop for pupils, and opening it again.

use std::time::Duration;

use egui::{Event, Key, TextEdit, Ui};

use crate::{
    i18n::{Message, msg, t},
    session::{Lock, StillLocked},
    ui::{
        Cx,
        screen::Request,
        widgets::{self, Button, Icon, Tone},
    },
};

/// The dialog behind the padlock.
#[derive(Default)]
pub(super) struct Padlock {
    /// The PIN as typed, while the dialog is open.
    draft: Option<String>,
    error: Option<Message>,
    was_locked: bool,
}

/// Whether the shell grants it while pupils have the laptop. A new kind of request is refused until it is named here.
pub(super) fn allows(request: &Request) -> bool {
    matches!(request, Request::Toast(_, None) | Request::Sound(_))
}

/// Leaves the screen only the plain keys with which a game is played.
pub(super) fn drop_shortcuts(ui: &Ui) {
    let is_shortcut = |event: &Event| {
        matches!(event, Event::Key { key, modifiers, .. }
            if modifiers.command || modifiers.ctrl || modifiers.alt || matches!(key, Key::F9 | Key::F11))
    };
    ui.input_mut(|input| input.events.retain(|event| !is_shortcut(event)));
}

impl Padlock {
    pub(super) fn button(&mut self, ui: &mut Ui, cx: &Cx) {
        let (button, draft) = if cx.is_locked() {
            (Button::quiet(t!(cx.lang, "lock-is-on")).icon(Icon::Lock).selected(true), "")
        } else {
            (Button::quiet(t!(cx.lang, "lock")).only(Icon::Lock), cx.session.pupils_lock().pin())
        };
        if button.clicked(ui) {
            *self = Self { draft: Some(draft.to_owned()), error: None, was_locked: cx.is_locked() };
        }
    }

    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx) {
        let (Some(mut pin), lang) = (self.draft.take(), cx.lang) else { return };
        if self.was_locked != cx.is_locked() {
            return;
        }
        let title = if cx.is_locked() { t!(lang, "lock-open-title") } else { t!(lang, "lock") };
        let mut is_done = false;
        let dismissed = widgets::dialog(ui, "lock", &title, 520.0, |ui| {
            is_done = match cx.session.pupils_lock().wait_left(cx.session.now()) {
                Some(left) => waiting(ui, cx, left),
                None if cx.is_locked() => self.opening(ui, cx, &mut pin),
                None => locking(ui, cx, &mut pin),
            };
        });
        if is_done || dismissed {
            // The wait counts only while it covers the game.
            cx.session.set_pin_forgotten(false);
            ui.ctx().request_repaint();
        } else {
            self.draft = Some(pin);
        }
    }

    /// True when the dialog is done with.
    fn opening(&mut self, ui: &mut Ui, cx: &mut Cx, pin: &mut String) -> bool {
        let (lang, has_pin) = (cx.lang, !cx.session.pupils_lock().pin().is_empty());
        widgets::body(ui, &t!(lang, "lock-open-text"));
        let (mut is_tried, mut is_done) = (has_pin && pin_field(ui, &t!(lang, "lock-pin"), pin), false);
        if let Some(error) = &self.error {
            widgets::notice(ui, Tone::Bad, &error.text(lang));
        }
        widgets::actions(ui, |ui| {
            is_tried |= Button::primary(t!(lang, "lock-open")).clicked(ui);
            is_done = Button::plain(t!(lang, "cancel")).clicked(ui);
            if has_pin && Button::quiet(t!(lang, "lock-forgotten")).clicked(ui) {
                cx.session.set_pin_forgotten(true);
            }
        });
        if is_tried {
            match cx.session.unlock(&std::mem::take(pin)) {
                Ok(()) => is_done = true,
                Err(StillLocked::WrongPin) => self.error = Some(msg!("lock-wrong-pin")),
                Err(StillLocked::TooManyTries) => self.error = Some(msg!("lock-too-many")),
            }
        }
        is_done
    }
}

fn locking(ui: &mut Ui, cx: &mut Cx, pin: &mut String) -> bool {
    let lang = cx.lang;
    widgets::body(ui, &t!(lang, "lock-text"));
    let (mut is_asked, mut cancelled) = (pin_field(ui, &t!(lang, "lock-new-pin"), pin), false);
    widgets::note(ui, &t!(lang, "lock-pin-text"));
    let is_ready = Lock::takes(pin);
    widgets::actions(ui, |ui| {
        is_asked |= Button::primary(t!(lang, "lock-close")).icon(Icon::Lock).enabled(is_ready).clicked(ui);
        cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
    });
    if is_asked && is_ready {
        cx.session.lock_for_pupils(pin);
    }
    cancelled || cx.is_locked()
}

fn waiting(ui: &mut Ui, cx: &Cx, milliseconds: i64) -> bool {
    let seconds = (milliseconds + 999) / 1000;
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    widgets::notice(ui, Tone::Warning, &t!(cx.lang, "lock-waiting", time = time));
    ui.ctx().request_repaint_after(Duration::from_millis(250));
    widgets::actions(ui, |ui| Button::plain(t!(cx.lang, "cancel")).clicked(ui))
}

/// It shows dots, since the projector may be mirroring. True on Enter.
fn pin_field(ui: &mut Ui, name: &str, pin: &mut String) -> bool {
    widgets::label(ui, name);
    let field = TextEdit::singleline(pin).password(true).char_limit(Lock::PIN_DIGITS).desired_width(140.0);
    let field = widgets::bare_field(ui, name, field);
    widgets::focus_first(&field);
    pin.retain(|key| key.is_ascii_digit());
    widgets::entered(&field)
}
