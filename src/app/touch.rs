//! Which of several touches is the pointer. egui takes the first, so a hand resting on a whiteboard would block
//! every tap. Here a new touch takes over, unless the old one is in the middle of a drag.

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, TouchId, TouchPhase, Ui, ViewportId, pos2};

/// In points. A resting hand wobbles less than this.
const STEP: f32 = 24.0;
/// In seconds. A touch that made a step this recently is dragging.
const DRAGGING: f64 = 0.5;
/// A touch that never moved and lasted longer was resting, so lifting it is no tap.
const RESTING: f64 = 4.0;
const NOWHERE: Pos2 = pos2(-10_000.0, -10_000.0);

#[derive(Default)]
pub(super) struct NewestTouch {
    pointer: Option<Contact>,
    /// Events kept for the next frame.
    waiting: Vec<Event>,
}

struct Contact {
    id: TouchId,
    began: f64,
    /// Where its last step ended, or where it began.
    place: Pos2,
    stepped: Option<f64>,
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

/// Lets go far from everything, so that it neither clicks nor drops.
fn abandon() -> Vec<Event> {
    vec![Event::PointerMoved(NOWHERE), button(NOWHERE, false), Event::PointerGone]
}

/// egui-winit follows a touch with the mouse events that it makes of it.
fn without_emulated(events: Vec<Event>) -> impl Iterator<Item = Event> {
    let mut follows_touch = false;
    events.into_iter().filter(move |event| match event {
        Event::PointerMoved(_) | Event::PointerButton { .. } | Event::PointerGone => !follows_touch,
        _ => {
            follows_touch = matches!(event, Event::Touch { .. });
            true
        }
    })
}

impl NewestTouch {
    fn gives_way(&self, now: f64) -> bool {
        self.pointer.as_ref().is_some_and(|old| old.stepped.is_none_or(|stepped| now - stepped > DRAGGING))
    }

    fn as_mouse(&mut self, id: TouchId, phase: TouchPhase, pos: Pos2, now: f64) -> Vec<Event> {
        let Some(contact) = &mut self.pointer else {
            if phase != TouchPhase::Start {
                return Vec::new();
            }
            self.pointer = Some(Contact { id, began: now, place: pos, stepped: None });
            return vec![Event::PointerMoved(pos), button(pos, true)];
        };
        if contact.id != id {
            return Vec::new();
        }
        if contact.place.distance(pos) > STEP {
            (contact.place, contact.stepped) = (pos, Some(now));
        }
        let was_resting = contact.stepped.is_none() && now - contact.began > RESTING;
        let ending = match phase {
            TouchPhase::Start | TouchPhase::Move => return vec![Event::PointerMoved(pos)],
            TouchPhase::End if !was_resting => vec![button(pos, false), Event::PointerGone],
            TouchPhase::End | TouchPhase::Cancel => abandon(),
        };
        self.pointer = None;
        ending
    }
}

impl egui::Plugin for NewestTouch {
    fn debug_name(&self) -> &'static str {
        "newest touch"
    }

    fn input_hook(&mut self, _context: &Context, input: &mut RawInput) {
        if input.viewport_id != ViewportId::ROOT {
            return;
        }
        let (now, new) = (input.time.unwrap_or_default(), without_emulated(std::mem::take(&mut input.events)));
        let mut events = std::mem::take(&mut self.waiting).into_iter().chain(new);
        while let Some(event) = events.next() {
            let Event::Touch { id, phase, pos, .. } = event else {
                input.events.push(event);
                continue;
            };
            if phase == TouchPhase::Start && self.gives_way(now) {
                // In one frame, egui would end the old drag at the new touch.
                input.events.extend(abandon());
                (self.pointer, self.waiting) = (None, [event].into_iter().chain(events).collect());
                return;
            }
            input.events.push(event);
            input.events.extend(self.as_mouse(id, phase, pos, now));
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint_of(ViewportId::ROOT);
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{Id, Rect, Sense, TouchDeviceId, vec2};

    use super::{
        TouchPhase::{Cancel, End, Move, Start},
        *,
    };

    /// What happens to three squares in a row, 100 points wide, given each touch's time, ID, phase and x.
    fn gestures(touches: &[(f64, u64, TouchPhase, f32)]) -> Vec<String> {
        let (context, mut seen, mut first) = (Context::default(), Vec::new(), None);
        context.add_plugin(NewestTouch::default());
        crate::ui::install_theme(&context);
        let mut frame = |time, events| {
            let output = context.run_ui(RawInput { time: Some(time), events, ..RawInput::default() }, |ui| {
                for square in 0..3_u8 {
                    let rect = Rect::from_min_size(pos2(100.0 * f32::from(square), 0.0), vec2(100.0, 100.0));
                    let response = ui.interact(rect, Id::unique(square), Sense::click_and_drag());
                    if response.clicked() {
                        seen.push(format!("tap {square}"));
                    }
                    let end = ui.input(|input| input.pointer.interact_pos()).map_or(-1.0, |pos| pos.x);
                    if response.drag_stopped() && end >= 0.0 {
                        seen.push(format!("drag {square} to {end}"));
                    }
                }
            });
            output.drop_without_applying_deltas();
        };
        frame(0.0, Vec::new());
        for &(time, id, phase, x) in touches {
            let pos = pos2(x, 50.0);
            let mut events = vec![Event::Touch { device_id: TouchDeviceId(0), id: id.into(), phase, pos, force: None }];
            // As egui-winit does.
            if first.is_none_or(|first| first == id) {
                let (emulated, owner) = match phase {
                    Start => (vec![Event::PointerMoved(pos), button(pos, true)], Some(id)),
                    Move => (vec![Event::PointerMoved(pos)], first),
                    End => (vec![button(pos, false), Event::PointerGone], None),
                    Cancel => (vec![Event::PointerGone], None),
                };
                events.extend(emulated);
                first = owner;
            }
            frame(time, events);
            frame(time + 0.01, Vec::new());
        }
        seen
    }

    #[test]
    fn one_finger_taps_lingers_and_drags() {
        let touches = [
            (1.0, 1, Start, 50.0),
            (3.0, 1, End, 52.0),
            (5.0, 2, Start, 150.0),
            (5.2, 2, Move, 250.0),
            (12.0, 2, End, 250.0),
        ];
        assert_eq!(gestures(&touches), ["tap 0", "drag 1 to 250"]);
    }

    #[test]
    fn a_resting_hand_blocks_nothing_and_does_nothing() {
        let hand = [(1.0, 1, Start, 20.0), (1.1, 1, Move, 60.0)];
        let taps = [(3.0, 2, Start, 150.0), (3.05, 1, Move, 62.0), (3.1, 2, End, 150.0), (5.0, 3, Start, 250.0)];
        let lifted = [(5.1, 1, End, 62.0), (5.2, 3, End, 250.0)];
        assert_eq!(gestures(&[&hand[..], &taps, &lifted].concat()), ["tap 1", "tap 2"]);
        assert_eq!(
            gestures(&[(1.0, 1, Start, 50.0), (9.0, 1, End, 50.0), (10.0, 2, Start, 50.0), (10.1, 2, Cancel, 50.0)]),
            [""; 0]
        );
    }

    #[test]
    fn a_hand_that_lands_does_not_break_a_drag() {
        let touches = [
            (1.0, 1, Start, 50.0),
            (1.2, 1, Move, 120.0),
            (1.3, 2, Start, 280.0),
            (1.4, 1, Move, 150.0),
            (1.5, 1, End, 150.0),
            (2.0, 2, End, 280.0),
        ];
        assert_eq!(gestures(&touches), ["drag 0 to 150"]);
    }
}
