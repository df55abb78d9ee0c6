//! The open tables: their views, the commands sent to them, and saving what those change.

use std::sync::Arc;

use super::{Session, open_table::OpenTable};
use crate::{
    classroom::{GameRef, Timer, TimerAct},
    game::{Record, Seat},
    i18n::{Message, msg, table_refusal},
    table::{Actor, Command, Event, Player, Refusal, Replay, Table, View},
};

impl Session {
    /// What a seat, or an onlooker, may know of an open table. It is the same `Arc` until the table changes.
    pub(crate) fn view(&self, at: GameRef, viewer: Option<Seat>) -> Option<Arc<View>> {
        Some(self.tables.get(&at)?.view(viewer))
    }

    /// For one screen that a whole table shares: the view of the person who is to play, or who plays next.
    pub(crate) fn shared_view(&self, at: GameRef) -> Option<Arc<View>> {
        self.view(at, self.tables.get(&at)?.table.next_person())
    }

    /// Sends a person's command, made on the view of `step`, and saves what it changes.
    pub(crate) fn command(
        &mut self,
        at: GameRef,
        actor: Actor,
        step: u64,
        command: Command,
    ) -> Result<Vec<Event>, Refusal> {
        let table = &self.tables.get(&at).ok_or(Refusal::Over)?.table;
        match actor {
            Actor::Teacher if self.is_locked() => Err(Refusal::NotAllowed),
            Actor::Teacher => self.teacher_command(at, step, command),
            Actor::Seat(seat) if table.is_person(seat) => self.submit(at, actor, step, command),
            // The session alone speaks for clocks and computers.
            Actor::Seat(_) | Actor::Clock => Err(Refusal::NotAllowed),
        }
    }

    pub(super) fn submit(
        &mut self,
        at: GameRef,
        actor: Actor,
        step: u64,
        command: Command,
    ) -> Result<Vec<Event>, Refusal> {
        let open = self.tables.get_mut(&at).ok_or(Refusal::Over)?;
        let was_dealing = open.table.dealing_to().is_some();
        let events = open.table.submit(actor, step, command, &mut self.random)?;
        open.forget_views();
        let is_dealt = was_dealing && open.table.dealing_to().is_none() && actor != Actor::Clock;
        open.computer.linger_over(&events, &open.table);
        let record = open.table.record().clone();
        self.save_record(at, record);
        if self.on_screen == Some(at)
            && let Some(view) = self.view(at, None)
        {
            self.stick_closed(&view, &events);
        }
        if is_dealt && self.on_screen == Some(at) && !self.is_whole_round(at.timer()) {
            self.unpause(at.timer());
        }
        // A clock that times this game alone stops with it, and goes on if its end is undone.
        if let Some(&Event::StatusChanged { from, to }) = events.last()
            && actor != Actor::Clock
            && !self.is_whole_round(at.timer())
        {
            if to.is_over() {
                self.run_timer(at.timer(), TimerAct::Pause);
            } else if from.is_over() {
                self.unpause(at.timer());
            }
        }
        (self.wake)();
        Ok(events)
    }

    pub(super) fn tell_time(&mut self, at: GameRef, command: Command) {
        let Some(step) = self.tables.get(&at).map(|open| open.table.step()) else { return };
        if let Err(refusal) = self.submit(at, Actor::Clock, step, command) {
            self.report(table_refusal(refusal));
        }
    }

    /// From now on the table takes commands, and its computers play.
    pub(crate) fn open_table(&mut self, at: GameRef) -> Result<(), Message> {
        if !self.tables.contains_key(&at) {
            self.tables.insert(at, OpenTable::new(self.load_table(at)?));
            self.tell_time(at, Command::SetClock(self.clock_at(at)));
        }
        Ok(())
    }

    /// Any stored game, open or not.
    pub(crate) fn replay(&self, at: GameRef) -> Result<Replay, Message> {
        Replay::of(self.load_table(at)?).map_err(|_| msg!("game-unreadable"))
    }

    /// Lets go of the tables at which nothing more is expected. They open again when they are wanted.
    pub(super) fn close_idle_tables(&mut self) {
        let is_idle = |&at: &GameRef| {
            let is_expected = match at {
                GameRef::Loose(_) => false,
                GameRef::Table { lesson, .. } => self.lesson(lesson).is_some_and(|lesson| lesson.date == self.today()),
            };
            !is_expected && self.on_screen != Some(at) && !self.timer(at.timer()).is_some_and(Timer::is_running)
        };
        for at in self.tables.keys().copied().filter(is_idle).collect::<Vec<_>>() {
            self.tables.remove(&at);
        }
    }

    /// After stored things have changed: an open table follows its seats and its record, and closes if it has gone.
    pub(super) fn refresh_tables(&mut self) {
        for at in self.tables.keys().copied().collect::<Vec<_>>() {
            let (stored, table) = (self.stored_game(at), &self.tables[&at].table);
            let is_same =
                |(players, record): &(Vec<Player>, Record)| players == table.players() && record == table.record();
            if stored.as_ref().is_some_and(is_same) {
                let clock = self.clock_at(at);
                if clock != table.clock() {
                    self.tell_time(at, Command::SetClock(clock));
                }
                continue;
            }
            self.tables.remove(&at);
            if stored.is_some()
                && let Err(problem) = self.open_table(at)
            {
                self.report(problem);
            }
        }
        (self.wake)();
    }

    fn load_table(&self, at: GameRef) -> Result<Table, Message> {
        let table = self
            .plan_of(at)
            .zip(self.stored_game(at))
            .and_then(|(plan, (players, record))| Table::new(plan.spec, players, record, plan.hints).ok());
        table.ok_or(msg!("game-unreadable"))
    }

    pub(super) fn stored_game(&self, at: GameRef) -> Option<(Vec<Player>, Record)> {
        match at {
            GameRef::Loose(id) => self.loose_games.get(id).map(|game| (game.players.clone(), game.record.clone())),
            GameRef::Table { lesson, round, table } => {
                let lesson = self.lessons.get(lesson)?;
                let (class, round) = (self.classes.get(lesson.class)?, lesson.round(round)?);
                let table = round.table(table)?;
                let record = table.game.clone().filter(|record| round.plan.spec.allows_seats(record.seats))?;
                let players = (0..record.seats).map(|seat| {
                    let side = table.seat(seat, record.seats);
                    let names: Vec<&str> =
                        side.pupils.iter().filter_map(|&id| Some(class.pupil(id)?.name.as_str())).collect();
                    Player { name: names.join(", "), computer: side.computer }
                });
                Some((players.collect(), record))
            }
        }
    }

    /// An open table always has its stored game, since [`Self::refresh_tables`] closes those that have gone.
    pub(super) fn save_record(&mut self, at: GameRef, record: Record) {
        match at {
            GameRef::Loose(id) => self.loose_games.edit(id, |game| game.record = record),
            GameRef::Table { lesson, round, table } => self.lessons.edit(lesson, |lesson| {
                if let Some(table) = lesson.round_mut(round).and_then(|round| round.table_mut(table)) {
                    table.game = Some(record);
                }
            }),
        };
    }
}

#[cfg(test)]
mod tests;
