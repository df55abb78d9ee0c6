//! Slips of the hand, taken out of the input before any screen sees it: a key that is held down presses once, and a
//! double click is one click.

mod pace;

use std::collections::HashMap;

use egui::{Context, Event, Id, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Response, ViewportId};

/// The longest double click on the usual systems, from the first release to the second press.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// How far a finger strays between the two, in points.
const DOUBLE_CLICK_REACH: f32 = 20.0;

#[derive(Default)]
pub(super) struct Slips {
    /// The keys that are down, each with whether it went down in a text field.
    held: HashMap<Key, bool>,
    /// The last press that was let through, while it lasts.
    press: Option<Touch>,
    last_click: Option<Touch>,
    /// A press was dropped, and so its release must be.
    is_dropping: bool,
    /// The controls of the last frame that take quick clicks.
    repeatable: Vec<(Id, Rect)>,
    pace: pace::Pace,
}

#[derive(Clone, Copy)]
struct Touch {
    place: Pos2,
    time: f64,
    /// The control under it, if that takes quick clicks.
    repeatable: Option<Id>,
}

/// Lets every click of a quick series reach this control, as long as it stays under the pointer. For controls that
/// step, such as a plus or a keypad's digit, and never for one that removes something or leads elsewhere.
pub(in crate::ui) fn take_quick_clicks(control: &Response) {
    if control.ctx.memory(|memory| memory.allows_interaction(control.layer_id)) {
        control.ctx.with_plugin(|slips: &mut Slips| slips.repeatable.push((control.id, control.interact_rect)));
    }
}

impl egui::Plugin for Slips {
    fn debug_name(&self) -> &'static str {
        "slips"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.drop_repeats(&mut input.events, ctx.text_edit_focused());
        if input.viewport_id == ViewportId::ROOT {
            // As egui reckons it.
            let time = input.time.unwrap_or_else(|| ctx.input(|last| last.time) + f64::from(input.predicted_dt));
            input.events.retain(|event| match *event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    self.lets_through(pos, pressed, time)
                }
                _ => true,
            });
            self.repeatable.clear();
            if self.pace.ration(&mut input.events) {
                ctx.request_repaint_of(ViewportId::ROOT);
            }
        }
    }
}

impl Slips {
    /// The window does not say which presses are repeats. It sends a key's text right after the key.
    fn drop_repeats(&mut self, events: &mut Vec<Event>, is_in_field: bool) {
        let mut follows_repeat = false;
        events.retain(|event| {
            let was_repeat = std::mem::take(&mut follows_repeat);
            match *event {
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    let place = physical_key.unwrap_or(key);
                    match self.held.get(&place) {
                        Some(&began_in_field) => {
                            follows_repeat = !may_repeat(key, modifiers, began_in_field && is_in_field);
                        }
                        None => _ = self.held.insert(place, is_in_field),
                    }
                    return !follows_repeat;
                }
                Event::Key { key, physical_key, .. } => _ = self.held.remove(&physical_key.unwrap_or(key)),
                Event::Text(_) => return !was_repeat,
                // The release will go to another window.
                Event::WindowFocused(false) => self.held.clear(),
                _ => {}
            }
            true
        });
    }

    fn lets_through(&mut self, place: Pos2, is_press: bool, time: f64) -> bool {
        let is_near = |touch: &Touch| touch.place.distance(place) <= DOUBLE_CLICK_REACH;
        if !is_press {
            if let Some(press) = self.press.take() {
                // A drag is no click.
                self.last_click = is_near(&press).then_some(Touch { time, ..press });
            }
            return !std::mem::take(&mut self.is_dropping);
        }
        let repeatable = self.repeatable.iter().rfind(|(_, rect)| rect.contains(place)).map(|&(id, _)| id);
        self.is_dropping = self.last_click.is_some_and(|first| {
            let is_wanted = repeatable.is_some() && repeatable == first.repeatable;
            is_near(&first) && time - first.time < DOUBLE_CLICK_SECONDS && !is_wanted
        });
        if !self.is_dropping {
            self.press = Some(Touch { place, time, repeatable });
        }
        !self.is_dropping
    }
}

/// Arrows repeat anywhere, since they only move; in a text field, so does whatever only edits its text.
fn may_repeat(key: Key, modifiers: Modifiers, is_in_field: bool) -> bool {
    match key {
        Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => is_in_field || !modifiers.alt,
        Key::Backspace | Key::Delete => is_in_field,
        Key::Enter | Key::Escape | Key::Tab | Key::F9 | Key::F11 => false,
        _ => is_in_field && !modifiers.command,
    }
}
