//! Every timer: the one that runs alone, each round's and each loose game's.

use super::{GameRef, Session, TimerRef};
use crate::classroom::{Moment, Signal, Timer, TimerAct};

impl Session {
    pub(crate) fn timers(&self) -> impl Iterator<Item = (TimerRef, Timer)> + '_ {
        let games = self.loose_games.all().iter().filter_map(|game| Some((TimerRef::Game(game.id), game.timer?)));
        let rounds = self.lessons.all().iter().flat_map(|lesson| {
            lesson.rounds.iter().map(|round| (TimerRef::Round { lesson: lesson.id, round: round.id }, round.timer))
        });
        rounds.chain([(TimerRef::Alone, self.settings().timer)]).chain(games)
    }

    pub(crate) fn timer(&self, at: TimerRef) -> Option<Timer> {
        self.timers().find(|(each, _)| *each == at).map(|(_, timer)| timer)
    }

    pub(crate) fn timer_act(&mut self, at: TimerRef, act: TimerAct) {
        self.change_timer(at, |timer, now| timer.apply(act, now));
        if act == TimerAct::Start && self.is_whole_round(at) {
            // The class has moved on, and an earlier round's bell must not ring in the middle of this one.
            self.pause_others(at, Self::is_whole_round);
        }
    }

    /// Pauses every running timer but `kept` that `is_in_the_way` picks.
    pub(super) fn pause_others(&mut self, kept: TimerRef, is_in_the_way: fn(&Self, TimerRef) -> bool) {
        for other in self.running_timers() {
            if other != kept && is_in_the_way(self, other) {
                self.timer_act(other, TimerAct::Pause);
            }
        }
    }

    /// Whether it times several tables, rather than one game.
    pub(super) fn is_whole_round(&self, at: TimerRef) -> bool {
        let TimerRef::Round { lesson, round } = at else { return false };
        self.lessons.get(lesson).is_some_and(|lesson| lesson.round(round).is_some_and(|round| round.tables.len() > 1))
    }

    /// Moves time on, and gives the bells that are due.
    pub(crate) fn tick(&mut self, now: Moment) -> Vec<Signal> {
        self.now = now;
        for at in self.running_timers() {
            self.change_timer(at, Timer::tick);
        }
        std::mem::take(&mut self.signals)
    }

    /// Milliseconds until a running timer next shows other digits.
    pub(crate) fn next_tick(&self) -> Option<u64> {
        let running = self.timers().filter(|(_, timer)| timer.is_running());
        running.map(|(_, timer)| (timer.left(self.now) + 999) as u64 % 1000 + 1).min()
    }

    pub(super) fn reopen_timers(&mut self) {
        for at in self.running_timers() {
            self.change_timer(at, |timer, now| {
                timer.reopen(now);
                None
            });
        }
    }

    fn running_timers(&self) -> Vec<TimerRef> {
        self.timers().filter(|(_, timer)| timer.is_running()).map(|(at, _)| at).collect()
    }

    fn change_timer(&mut self, at: TimerRef, change: impl FnOnce(&mut Timer, Moment) -> Option<Signal>) {
        let Some(before) = self.timer(at) else { return };
        let mut timer = before;
        self.signals.extend(change(&mut timer, self.now));
        if timer == before {
            return;
        }
        match at {
            TimerRef::Alone => self.edit_settings(|settings| settings.timer = timer),
            TimerRef::Game(id) => _ = self.loose_games.edit(id, |game| game.timer = Some(timer)),
            TimerRef::Round { lesson, round } => {
                self.lessons.edit(lesson, |lesson| {
                    lesson.rounds.iter_mut().filter(|each| each.id == round).for_each(|round| round.timer = timer);
                });
            }
        }
        if timer.has_ended() != before.has_ended() {
            for game in self.games_under(at) {
                self.follow_timer(game, timer.has_ended());
            }
        }
    }

    fn games_under(&self, timer: TimerRef) -> Vec<GameRef> {
        match timer {
            TimerRef::Alone => Vec::new(),
            TimerRef::Game(id) => vec![GameRef::Loose(id)],
            TimerRef::Round { lesson, round } => {
                let stored = self.lessons.get(lesson);
                let rounds = stored.iter().flat_map(|lesson| &lesson.rounds).filter(|each| each.id == round);
                let tables = rounds.flat_map(|round| &round.tables).filter(|table| table.game.is_some());
                tables.map(|table| GameRef::Table { lesson, round, table: table.id }).collect()
            }
        }
    }
}
