//! Where each table plays, and what the end of time does to those on devices.

use std::collections::HashSet;

use super::{
    seats::{plays, sitting},
    view::is_card_on_table,
};
use crate::{
    base::Id,
    classroom::{GameRef, Lesson, Round, RoundRef, Table, Timer},
    game::{Act, squares},
    i18n::table_refusal,
    session::{Session, open_table::clock_of},
    store::Venue,
    table::{Actor, Board, Clock, Command, Status},
};

/// Milliseconds without a move after which a table is marked for the teacher or, once time is up, given up.
pub(super) const STALLED_AFTER: i64 = 60_000;

impl Session {
    /// The teacher's choice, or else on devices as soon as one of its pupils has joined.
    pub(crate) fn venue(&self, at: RoundRef, table: &Table) -> Venue {
        let hosting = self.devices.hosting();
        match hosting.chosen_venue(table.id) {
            _ if self.on_screen == Some(at.game(table.id)) => Venue::Laptop,
            _ if !table.entered.is_empty() && table.game.as_ref().is_none_or(|game| game.summary.is_none()) => {
                Venue::Paper
            }
            Some(venue) => venue,
            None if table.pupils().any(|pupil| hosting.device_of(pupil).is_some()) => Venue::Devices,
            None if table.has_computer() => Venue::Laptop,
            None => Venue::Paper,
        }
    }

    /// Its game stays as it is, and goes on from there. On paper it waits, and the bell gives it no result.
    pub(crate) fn move_table(&mut self, at: RoundRef, table: Id, venue: Venue) {
        self.move_tables(at, &[table], venue);
    }

    pub(crate) fn move_tables(&mut self, at: RoundRef, tables: &[Id], venue: Venue) {
        if venue != Venue::Laptop {
            tables.iter().for_each(|&table| self.take_off_screen(at.game(table)));
        }
        self.devices.edit(|hosting| {
            hosting.venues.retain(|(table, _)| !tables.contains(table));
            hosting.venues.extend(tables.iter().map(|&table| (table, venue)));
        });
        self.refresh_tables();
        self.follow_devices();
    }

    /// What a table is told of the time.
    pub(in crate::session) fn clock_at(&self, at: GameRef) -> Clock {
        let clock = clock_of(self.timer(at.timer()));
        let GameRef::Table { table, .. } = at else { return clock };
        let hosting = self.devices.hosting();
        let is_set_aside = hosting.chosen_venue(table) == Some(Venue::Paper)
            || (clock == Clock::Ended && hosting.stranded.contains(&table));
        if is_set_aside && self.on_screen != Some(at) { Clock::Paused } else { clock }
    }

    /// Before an open table is told of a change of its timer.
    pub(in crate::session) fn prepare_for_clock(&mut self, game: GameRef, before: Timer, timer: Timer) {
        let GameRef::Table { table, .. } = game else { return };
        if timer.has_ended() && !before.has_ended() {
            let was_stranded = self.devices.hosting().stranded.contains(&table);
            let is_taken_up = self.on_screen == Some(game) || self.is_device_table(game, |_, _| true);
            let is_stranded = self.is_stranded(game) || (was_stranded && !is_taken_up);
            if is_stranded != was_stranded {
                self.devices.edit(|hosting| {
                    hosting.stranded.retain(|&id| id != table);
                    hosting.stranded.extend(is_stranded.then_some(table));
                });
            }
        }
    }

    /// An opening move that a rival with no device never saw is not a game, and must not end as a draw.
    fn is_stranded(&self, game: GameRef) -> bool {
        let Some(view) = self.view(game, None) else { return false };
        let is_first_lap = match &view.board {
            Board::Quixo(quixo) => quixo.moves_played().len() < view.players.len(),
            Board::Squares(paper) => paper.position.turn.number as usize <= view.players.len(),
        };
        let (hosting, waited_for) = (self.devices.hosting(), view.person_to_play());
        let has_no_device = |round: &Round, table: &Table| {
            let seat = waited_for.and_then(|seat| sitting(round, table).into_iter().nth(seat));
            seat.is_some_and(|seat| !hosting.devices.iter().any(|device| plays(device, table, &seat)))
        };
        view.status == Status::Playing && is_first_lap && self.is_device_table(game, has_no_device)
    }

    /// Whether every person's seat has a device that is connected and still on this game.
    pub(in crate::session) fn is_attended_on_devices(&self, game: GameRef) -> bool {
        let hosting = self.devices.hosting();
        self.is_device_table(game, |round, table| {
            let is_there = |seat| {
                let mut devices = hosting.devices.iter().filter(|device| plays(device, table, seat));
                devices.any(|device| self.devices.is_connected(device.id))
            };
            sitting(round, table).iter().filter(|seat| seat.computer.is_none()).all(is_there)
        })
    }

    fn is_device_table(&self, game: GameRef, holds: impl FnOnce(&Round, &Table) -> bool) -> bool {
        let (GameRef::Table { lesson, round, table }, Some(hosted)) = (game, self.hosted_lesson()) else {
            return false;
        };
        let Some((found, table)) = hosted.round(round).and_then(|round| Some((round, round.table(table)?))) else {
            return false;
        };
        self.venue(RoundRef { lesson, round }, table) == Venue::Devices && holds(found, table)
    }

    /// The games on devices that have begun and have no result, in the rounds that `is_wanted` picks.
    fn games_left(&self, lesson: &Lesson, is_wanted: impl Fn(&Round) -> bool) -> Vec<(RoundRef, Id)> {
        let mut games = Vec::new();
        for round in lesson.rounds.iter().filter(|round| is_wanted(round)) {
            let at = RoundRef { lesson: lesson.id, round: round.id };
            let left = round.tables.iter().filter(|table| table.has_begun() && !table.has_result());
            games.extend(left.filter(|table| self.venue(at, table) == Venue::Devices).map(|table| (at, table.id)));
        }
        games
    }

    /// The last turn of Squares is finished after the bell. If nobody does, the points stand as they are.
    pub(super) fn end_abandoned_games(&mut self, lesson: &Lesson) {
        let (followed, is_held) = (self.hosted_round(), self.devices.hosting().is_held);
        for (at, table) in self.games_left(lesson, |round| round.timer.has_ended()) {
            let is_kept_waiting = is_held || self.awaits_ruling(at.game(table));
            if followed != Some(at) || (self.devices.stillness(table, self.now) >= STALLED_AFTER && !is_kept_waiting) {
                self.abandon(at.game(table));
            }
        }
    }

    fn abandon(&mut self, game: GameRef) {
        let Some(table) = self.tables.get(&game).map(|open| &open.table) else { return };
        if table.clock() != Clock::Ended || table.status() != Status::Playing {
            return;
        }
        match self.submit(game, Actor::Teacher, table.step(), Command::Play(Act::Squares(squares::Act::Stop))) {
            Ok(_) => _ = self.devices.abandoned.insert(game),
            Err(refusal) => self.report(table_refusal(refusal)),
        }
    }

    /// Before the devices are shut out. After the bell the points stand; before it, a game waits as one on paper does.
    pub(super) fn settle_games_left(&mut self) {
        let Some(lesson) = self.hosted_lesson() else { return };
        for (at, table) in self.games_left(&lesson, |round| round.timer.has_ended()) {
            // After a restart it is not open yet.
            match self.open_table(at.game(table)) {
                Ok(()) => self.abandon(at.game(table)),
                Err(problem) => self.report(problem),
            }
        }
        self.strand(self.games_left(&lesson, |round| !round.timer.has_ended()));
    }

    /// A game that loses its last device waits as on paper, so that the bell does not make it a draw.
    pub(super) fn release_minding_games(&mut self, pupil: Id) {
        let on_devices = |session: &Self| match session.hosted_lesson() {
            Some(lesson) => session.games_left(&lesson, |round| !round.timer.has_ended()),
            None => Vec::new(),
        };
        let before = on_devices(self);
        self.devices.edit(|hosting| hosting.release(|id| id == pupil));
        let after = on_devices(self);
        self.strand(before.into_iter().filter(|game| !after.contains(game)).collect());
    }

    fn strand(&mut self, games: Vec<(RoundRef, Id)>) {
        self.devices.edit(|hosting| {
            for (_, table) in games {
                if !hosting.stranded.contains(&table) {
                    hosting.stranded.push(table);
                }
            }
        });
    }

    /// The tables, of any lesson, whose games were begun and not finished.
    pub(super) fn tables_in_mid_game(&self) -> HashSet<Id> {
        let tables = self.lessons.all().iter().flat_map(|lesson| &lesson.rounds).flat_map(|round| &round.tables);
        let is_unfinished = |table: &&Table| table.game.as_ref().is_some_and(|game| game.summary.is_none());
        tables.filter(|table| table.has_begun()).filter(is_unfinished).map(|table| table.id).collect()
    }

    /// Before time is given back to a game: its players had not chosen to stop.
    pub(in crate::session) fn resume_abandoned(&mut self, game: GameRef) {
        let Some(table) = self.tables.get(&game).map(|open| &open.table) else { return };
        let (step, is_over) = (table.step(), table.status().is_over());
        if self.devices.abandoned.remove(&game)
            && is_over
            && let Err(refusal) = self.submit(game, Actor::Teacher, step, Command::Undo)
        {
            self.report(table_refusal(refusal));
        }
    }

    /// A judged card or a challenge is on the table.
    pub(super) fn awaits_ruling(&self, game: GameRef) -> bool {
        self.view(game, None).is_some_and(|view| view.paper().is_some_and(is_card_on_table))
    }
}
