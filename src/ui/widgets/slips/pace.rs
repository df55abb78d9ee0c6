//! Taps that outrun the frames. egui looks for the control under the pointer once a frame, where the pointer ends up,
//! so on a slow machine it would lose a tap or give it to a neighbour. Here each waits for a frame of its own.

use egui::Event;

#[derive(Default)]
pub(super) struct Pace {
    waiting: Vec<Event>,
}

impl Pace {
    /// Leaves in `events` what one frame can take, oldest first. True if more is waiting.
    pub(super) fn ration(&mut self, events: &mut Vec<Event>) -> bool {
        self.waiting.append(events);
        let count = one_frame(&self.waiting);
        events.extend(self.waiting.drain(..count));
        !self.waiting.is_empty()
    }
}

/// How many of the events egui reads rightly in one frame.
fn one_frame(events: &[Event]) -> usize {
    let (mut button_at, mut has_moved) = (None, false);
    let must_wait = |event: &Event| match *event {
        Event::PointerMoved(place) => {
            has_moved = true;
            button_at.is_some_and(|at| at != place)
        }
        Event::PointerButton { pos, pressed: true, .. } => button_at.replace(pos).is_some(),
        // A drag must be seen under way before it ends.
        Event::PointerButton { pos, pressed: false, .. } => button_at.replace(pos).is_none() && has_moved,
        _ => false,
    };
    events.iter().position(must_wait).unwrap_or(events.len())
}
