//! Every timer: the one that runs alone, each round's and each loose game's.

use super::{Session, open_table::clock_of};
use crate::{
    classroom::{GameRef, Moment, Signal, Timer, TimerAct, TimerRef},
    game::GameKind,
    table::Command,
};

impl Session {
    pub(crate) fn timers(&self) -> impl Iterator<Item = (TimerRef, Timer)> + '_ {
        let games = self.loose_games.all().iter().filter_map(|game| Some((TimerRef::Game(game.id), game.timer?)));
        let rounds = self.lessons.all().iter().flat_map(|lesson| {
            lesson.rounds.iter().map(|round| (TimerRef::Round { lesson: lesson.id, round: round.id }, round.timer))
        });
        rounds.chain([(TimerRef::Alone, self.settings().timer)]).chain(games)
    }

    pub(crate) fn timer(&self, at: TimerRef) -> Option<Timer> {
        match at {
            TimerRef::Alone => Some(self.settings().timer),
            TimerRef::Game(id) => self.loose_games.get(id)?.timer,
            TimerRef::Round { lesson, round } => Some(self.lessons.get(lesson)?.round(round)?.timer),
        }
    }

    /// The game that it times, if any.
    pub(crate) fn timed_game(&self, at: TimerRef) -> Option<GameKind> {
        match at {
            TimerRef::Alone => None,
            TimerRef::Game(id) => Some(self.loose_games.get(id)?.plan.spec.kind()),
            TimerRef::Round { lesson, round } => Some(self.lessons.get(lesson)?.round(round)?.plan.spec.kind()),
        }
    }

    /// The teacher's hand on a clock, which the pupils' lock keeps off.
    pub(crate) fn timer_act(&mut self, at: TimerRef, act: TimerAct) {
        if !self.is_locked() {
            self.run_timer(at, act);
        }
    }

    /// For what a game does to its own clock.
    pub(super) fn run_timer(&mut self, at: TimerRef, act: TimerAct) {
        let was_running = self.timer(at).is_some_and(Timer::is_running);
        self.change_timer(at, |timer, now| timer.apply(act, now));
        if !was_running && self.timer(at).is_some_and(Timer::is_running) && self.is_whole_round(at) {
            // The class has moved on, and another round's bell must not ring in the middle of this one.
            self.pause_others(at, Self::is_whole_round);
        }
    }

    /// Restarts a timer that was only waiting for its game.
    pub(super) fn unpause(&mut self, at: TimerRef) {
        if self.timer(at).is_some_and(Timer::is_paused) {
            self.run_timer(at, TimerAct::Start);
        }
    }

    pub(super) fn end_in_silence(&mut self, at: TimerRef) {
        self.change_timer(at, |timer, now| {
            timer.apply(TimerAct::EndNow, now);
            None
        });
    }

    /// Pauses every running timer but `kept` that `is_in_the_way` picks.
    pub(super) fn pause_others(&mut self, kept: TimerRef, is_in_the_way: fn(&Self, TimerRef) -> bool) {
        for other in self.running_timers() {
            if other != kept && is_in_the_way(self, other) {
                self.run_timer(other, TimerAct::Pause);
            }
        }
    }

    /// Whether it times several tables, rather than one game.
    pub(crate) fn is_whole_round(&self, at: TimerRef) -> bool {
        let TimerRef::Round { lesson, round } = at else { return false };
        self.lessons.get(lesson).is_some_and(|lesson| lesson.round(round).is_some_and(|round| round.tables.len() > 1))
    }

    /// Moves time on, for every clock and every computer player.
    pub(crate) fn advance(&mut self, now: Moment) {
        self.now = now;
        self.folder.set_time(now);
        self.take_in();
        for at in self.running_timers() {
            self.change_timer(at, Timer::tick);
        }
        self.open_forgotten_lock();
        self.drive_computers();
        self.follow_devices();
    }

    /// The bells that are due.
    pub(crate) fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.signals)
    }

    /// Milliseconds until a running timer next shows other digits.
    pub(crate) fn next_digit(&self) -> Option<u64> {
        let running = self.timers().filter(|(_, timer)| timer.is_running());
        running.map(|(_, timer)| (timer.left(self.now) + 999) as u64 % 1000 + 1).min()
    }

    /// Milliseconds until [`Self::advance`] has something to do, unless the session wakes its driver sooner.
    pub(super) fn next_tick(&self) -> Option<u64> {
        [self.next_digit(), self.next_computer_act(), self.next_device_tick()].into_iter().flatten().min()
    }

    pub(super) fn reopen_timers(&mut self) {
        for at in self.running_timers() {
            self.change_timer(at, |timer, now| {
                timer.reopen(now);
                None
            });
        }
    }

    /// After a restart, opens the tables whose time is running.
    pub(crate) fn resume_tables(&mut self) {
        for timer in self.running_timers() {
            self.open_tables_under(timer);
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
                self.lessons.edit(lesson, |lesson| lesson.round_mut(round).map(|round| round.timer = timer));
            }
        }
        if clock_of(Some(timer)) != clock_of(Some(before)) {
            self.tell_tables(at, before, timer);
        }
        (self.wake)();
    }

    fn tell_tables(&mut self, at: TimerRef, before: Timer, timer: Timer) {
        // A pause changes no record, so it need not reach the tables that are closed.
        if timer.is_running() || timer.has_ended() != before.has_ended() {
            self.open_tables_under(at);
        }
        for game in self.tables.keys().copied().filter(|game| game.timer() == at).collect::<Vec<_>>() {
            self.prepare_for_clock(game, before, timer);
            self.tell_time(game, Command::SetClock(self.clock_at(game)));
            // An early end is taken back whole. A minute added after the bell, for the paper tables,
            // must not take a result from a game that its players have left.
            if before.has_ended() && !timer.has_ended() && (before.was_stopped() || self.is_attended(game)) {
                self.resume_abandoned(game);
                self.tell_time(game, Command::Reopen);
            }
        }
    }

    fn is_attended(&self, game: GameRef) -> bool {
        self.on_screen == Some(game) || self.is_attended_on_devices(game)
    }

    fn open_tables_under(&mut self, timer: TimerRef) {
        let games = match timer {
            TimerRef::Alone => Vec::new(),
            TimerRef::Game(id) => vec![GameRef::Loose(id)],
            TimerRef::Round { lesson, round } => {
                let stored = self.lessons.get(lesson);
                let tables = stored.iter().filter_map(|lesson| lesson.round(round)).flat_map(|round| &round.tables);
                let dealt = tables.filter(|table| table.game.is_some());
                dealt.map(|table| GameRef::Table { lesson, round, table: table.id }).collect()
            }
        };
        for game in games {
            if let Err(problem) = self.open_table(game) {
                self.report(problem);
            }
        }
    }
}
