//! Keeping every device's view up to date. Only the views that a change can reach are built again.

use std::sync::Arc;

use super::{
    ask::Denial,
    line::{Poll, Woken},
    live::Guest,
    names::short_names,
    opening::followed_round,
    puzzles::Puzzles,
    seats::place,
    view::{Activity, Shown},
};
use crate::{
    base::Id,
    classroom::{Lesson, Round, RoundRef, Table, Timer, TimerState},
    session::Session,
    table::Status,
};

/// Milliseconds between looks at what changes with time alone, such as who is connected.
const SWEEP_EVERY: u64 = 1_000;

impl Session {
    /// As it stood at the last [`Self::advance`] or command.
    pub(crate) fn device_view(&self, device: Id) -> Result<Shown, Denial> {
        self.devices.guests.get(&device).and_then(|guest| guest.shown.clone()).ok_or(Denial::UnknownDevice)
    }

    /// Calls `waker` once, with the session locked, when the device's view changes or the device is released.
    pub(crate) fn poll_device(&self, device: Id, waker: impl FnOnce(Woken) + Send + 'static) -> Result<Poll, Denial> {
        Ok(self.devices.guests.get(&device).ok_or(Denial::UnknownDevice)?.line.wait(Box::new(waker)))
    }

    pub(in crate::session) fn next_device_tick(&self) -> Option<u64> {
        self.devices.hosting().code.map(|_| SWEEP_EVERY)
    }

    pub(in crate::session) fn follow_devices(&mut self) {
        if self.devices.seen.on_screen != self.on_screen && self.devices.hosting().lesson.is_some() {
            (self.devices.seen.on_screen, self.devices.is_stale) = (self.on_screen, true);
            // A table that was set aside on paper plays again while it is on the screen.
            self.refresh_tables();
        }
        if self.devices.hosting().code.is_none() {
            return;
        }
        let hosted = self.hosted_lesson().and_then(|lesson| Some((self.classes.get(lesson.class)?, lesson)));
        let Some((class, lesson)) = hosted else { return self.close_devices() };
        if self.devices.seen.class.as_ref().is_none_or(|seen| !Arc::ptr_eq(seen, &class)) {
            self.devices.names = short_names(&class);
            let is_gone = |pupil| class.pupil(pupil).is_none_or(|pupil| pupil.has_left);
            if self.devices.hosting().devices.iter().flat_map(|device| &device.pupils).any(|&pupil| is_gone(pupil)) {
                self.devices.edit(|hosting| hosting.release(is_gone));
                self.devices.shelf.forget_previous(self.devices.computer);
            }
            (self.devices.seen.class, self.devices.is_stale) = (Some(class), true);
        }
        self.note_changes();
        if self.devices.last_sweep.abs_diff(self.now) >= SWEEP_EVERY / 2 {
            self.devices.last_sweep = self.now;
            if lesson.date != self.today() && !lesson.rounds.iter().any(|round| round.timer.is_running()) {
                return self.close_devices();
            }
            self.end_abandoned_games(&lesson);
            if self.devices.guests.values_mut().fold(false, |any, guest| guest.follow_line(self.now) | any) {
                (self.wake)();
            }
        }
        if self.devices.is_stale {
            self.seat_devices(&lesson);
        }
        self.note_changes();
        self.drive_rematches();
        self.rebuild_views();
    }

    /// Compares the lesson with the one that the views were built from.
    fn note_changes(&mut self) {
        let Some(lesson) = self.hosted_lesson() else { return };
        let seen = self.devices.seen.lesson.replace(lesson.clone());
        if seen.as_ref().is_some_and(|seen| Arc::ptr_eq(seen, &lesson)) {
            return;
        }
        let (before, after) = (seen.as_deref().and_then(followed_round), followed_round(&lesson));
        let outline = |round: &Round| (round.id, steady(round.timer));
        if before.map(outline) != after.map(outline) {
            (self.devices.round_changed, self.devices.is_stale) = (self.now, true);
            // Starting the clock, from wherever, lets the class go on.
            if after.is_some_and(|round| round.timer.is_running()) && self.devices.hosting().is_held {
                self.devices.edit(|hosting| hosting.is_held = false);
            }
            // Or a check that was left on the devices would hide the new round.
            let stage = |round: &Round| (round.id, round.timer.state() == TimerState::Ready);
            if seen.as_ref().is_some_and(|seen| seen.id == lesson.id) && before.map(stage) != after.map(stage) {
                self.put_check_on_devices(lesson.class, None);
            }
        }
        let (Some(before), Some(after)) = (before, after) else { return };
        self.devices.is_stale |= before.tables.len() != after.tables.len()
            || seen.as_ref().is_some_and(|seen| seen.rounds.len() != lesson.rounds.len());
        for (old, new) in before.tables.iter().zip(&after.tables).filter(|(old, new)| old != new) {
            let is_in_place = |table: &Table| table.id == old.id && table.sides == old.sides && table.game.is_some();
            self.devices.is_stale |= !is_in_place(new);
            self.devices.stale_tables.insert(new.id);
            self.devices.moved.insert(new.id, self.now);
        }
    }

    fn seat_devices(&mut self, lesson: &Lesson) {
        let (hosting, round) = (self.devices.hosting(), followed_round(lesson));
        let places = place(&hosting.devices, round);
        if hosting.devices.iter().zip(&places).any(|(device, &table)| device.table != table) {
            self.devices
                .edit(|hosting| hosting.devices.iter_mut().zip(places).for_each(|(device, at)| device.table = at));
        }
        self.devices.guests.retain(|&id, _| hosting.device(id).is_some());
        self.follow_rematches(round);
        for device in
            hosting.devices.iter().filter(|device| !self.devices.guests.contains_key(&device.id)).collect::<Vec<_>>()
        {
            let mut guest = Guest::default();
            // After a restart it finds its rematch again.
            let rematch = device.table.and_then(|table| self.devices.rematches.get(&table));
            if rematch.is_some_and(|rematch| rematch.open.table.status() == Status::Playing) {
                guest.activity = Activity::Rematch;
            }
            self.devices.guests.insert(device.id, guest);
        }
        if let Some(round) = round {
            self.deal_device_tables(RoundRef { lesson: lesson.id, round: round.id }, round);
        }
        (self.wake)();
    }

    fn rebuild_views(&mut self) {
        let (hosting, is_stale) = (self.devices.hosting(), std::mem::take(&mut self.devices.is_stale));
        let tables = std::mem::take(&mut self.devices.stale_tables);
        for device in &hosting.devices {
            let Some(guest) = self.devices.guests.get_mut(&device.id) else { continue };
            if guest.puzzles.as_mut().is_some_and(Puzzles::settle) {
                guest.steps += 1;
            }
            let is_thinking = guest.shown.as_ref().is_none_or(|shown| shown.view.is_thinking());
            if !(is_stale || is_thinking || device.table.is_some_and(|table| tables.contains(&table))) {
                continue;
            }
            let view = self.build_view(device);
            if let Some(guest) = self.devices.guests.get_mut(&device.id)
                && guest.shown.as_ref().is_none_or(|shown| *shown.view != view)
            {
                // A new round, or the bell, has ended what it was doing.
                guest.activity = view.activity;
                // Counting on from the time keeps it above any number given before a restart.
                let next = guest.shown.as_ref().map_or(0, |shown| shown.revision + 1);
                let revision = next.max(self.now.unsigned_abs());
                guest.shown = Some(Shown { revision, view: Arc::new(view), sent: Arc::default() });
                guest.line.wake();
            }
        }
    }
}

/// The timer without the note of when it was last seen, which changes no view.
pub(super) fn steady(mut timer: Timer) -> Timer {
    if let TimerState::Running { seen, .. } = &mut timer.state {
        *seen = 0;
    }
    timer
}
