//! Deleting rounds and whole days, and bringing them back. A deleted round stays in its lesson, apart from the rest.

use crate::{
    base::Id,
    classroom::{RoundRef, Timer, TimerAct},
    session::Session,
};

impl Session {
    /// Its timer is paused, and its tables close.
    pub(crate) fn delete_round(&mut self, at: RoundRef) {
        if self.timer(at.timer()).is_some_and(Timer::is_running) {
            self.timer_act(at.timer(), TimerAct::Pause);
        }
        self.lessons.edit(at.lesson, |lesson| lesson.set_deleted(at.round, true));
        self.refresh_tables();
    }

    /// Deletes every round of a lesson, and gives them.
    pub(crate) fn delete_day(&mut self, lesson: Id) -> Vec<RoundRef> {
        let stored = self.lessons.get(lesson);
        let rounds = stored.iter().flat_map(|lesson| &lesson.rounds);
        let deleted: Vec<RoundRef> = rounds.map(|round| RoundRef { lesson, round: round.id }).collect();
        deleted.iter().for_each(|&at| self.delete_round(at));
        deleted
    }

    /// Each returns to its place among the others.
    pub(crate) fn bring_back_rounds(&mut self, rounds: &[RoundRef]) {
        for at in rounds {
            self.lessons.edit(at.lesson, |lesson| lesson.set_deleted(at.round, false));
        }
        self.refresh_tables();
    }
}
