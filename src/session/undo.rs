//! Undo and redo of the teacher's changes. Neither ever takes away what a table has played meanwhile.

use super::{
    Session,
    history::{Announcement, ChangeId, Direction, Edit},
};
use crate::{
    base::Id,
    classroom::{Amendment, GameRef, Lesson, Overtaken, TimerAct},
    game::{Act, Record, squares},
    i18n::{Message, msg},
    table::{Actor, Command, Event, Refusal},
};

impl Session {
    /// The change that undo or redo would reach next in this lesson, and what it was.
    pub(crate) fn next_change(&self, lesson: Id, direction: Direction) -> Option<(ChangeId, &Message)> {
        self.history.entries(lesson, direction).next().map(|entry| (entry.id, &entry.what))
    }

    /// Undoes or redoes a change, and says what it did. One that no longer fits leaves the history, and the error says why.
    pub(crate) fn retrace(&mut self, change: ChangeId, direction: Direction) -> Result<Message, Message> {
        self.refuse_if_locked()?;
        let mut entry = self.history.take(change, direction).ok_or(msg!("round-undo-too-late"))?;
        let (edit, said) = match direction {
            Direction::Undo => (entry.edit.clone().reversed(), msg!("history-undone", what = entry.what.clone())),
            Direction::Redo => (entry.edit.clone(), msg!("history-redone", what = entry.what.clone())),
        };
        let outcome = match edit {
            Edit::Lesson(amendment) => self.make_again(entry.subject, &amendment).map(Edit::Lesson),
            Edit::Game { at, ref from, ref to } => self.put_record(at, from, Record::clone(to)).map(|()| edit),
        };
        match outcome {
            Ok(made) => {
                // As it was really made, so that only what the tables play from now on can stand in its way.
                entry.edit = match direction {
                    Direction::Undo => made.reversed(),
                    Direction::Redo => made,
                };
                self.history.keep(entry, direction);
            }
            Err(Overtaken::Played(table)) => return Err(msg!("history-played", table = table, what = entry.what)),
            Err(Overtaken::Changed) => return Err(msg!("history-changed", what = entry.what)),
        }
        Ok(said)
    }

    /// The latest change that has yet to be shown.
    pub(crate) fn take_announcement(&mut self) -> Option<Announcement> {
        self.history.announcement.take()
    }

    /// Changes results, seats or absences. The caller notes what this gives in the history.
    pub(super) fn amend(&mut self, lesson: Id, change: impl FnOnce(&mut Lesson)) -> Option<Amendment> {
        let amendment = self.lessons.edit(lesson, |lesson| {
            let before = lesson.clone();
            change(lesson);
            Amendment::between(&before, lesson)
        });
        self.refresh_tables();
        amendment.filter(|amendment| !amendment.is_empty())
    }

    pub(super) fn amended(&self, lesson: Id, amendment: &Amendment) -> Result<Lesson, Overtaken> {
        let lesson = self.lessons.get(lesson).ok_or(Overtaken::Changed)?;
        amendment.applied_to(&lesson, &*self.classes.get(lesson.class).ok_or(Overtaken::Changed)?)
    }

    /// Gives the difference that it made to the lesson as it is now.
    fn make_again(&mut self, lesson: Id, amendment: &Amendment) -> Result<Amendment, Overtaken> {
        let amended = self.amended(lesson, amendment)?;
        Ok(self.amend(lesson, |lesson| *lesson = amended).unwrap_or_default())
    }

    /// Stopping a game, and taking a move from one that has a result, go into the history.
    pub(super) fn teacher_command(&mut self, at: GameRef, step: u64, command: Command) -> Result<Vec<Event>, Refusal> {
        let record = |session: &Self| session.tables.get(&at).map(|open| Box::new(open.table.record().clone()));
        let from = record(self).ok_or(Refusal::Over)?;
        let events = self.submit(at, Actor::Teacher, step, command)?;
        let what = match command {
            Command::Undo if from.summary.is_some() => msg!("change-game-reopened"),
            Command::Play(Act::Squares(squares::Act::Stop)) => msg!("change-game-stopped"),
            _ => return Ok(events),
        };
        if let Some(to) = record(self) {
            let (GameRef::Loose(subject) | GameRef::Table { lesson: subject, .. }) = at;
            let change = self.history.note(subject, what.clone(), Edit::Game { at, from, to });
            self.history.announce(change, what, None);
        }
        Ok(events)
    }

    /// Moves that were taken back since do not stand in the way, and any new move does.
    fn put_record(&mut self, at: GameRef, from: &Record, to: Record) -> Result<(), Overtaken> {
        let (_, now) = self.stored_game(at).ok_or(Overtaken::Changed)?;
        let leads_to = |later: &Record| {
            let mut acts = later.acts.split_whitespace();
            now.acts.split_whitespace().all(|act| acts.next() == Some(act))
        };
        if now.acts != from.acts && !(leads_to(from) && leads_to(&to)) {
            return Err(Overtaken::Changed);
        }
        let (step, is_over) = (now.step(), to.summary.is_some());
        let mut record = Record { deal: now.deal, hints: now.hints, ..to };
        record.step_past(step);
        self.save_record(at, record);
        self.refresh_tables();
        // A clock that times this game alone stops with it.
        if !self.is_whole_round(at.timer()) {
            if is_over { self.run_timer(at.timer(), TimerAct::Pause) } else { self.unpause(at.timer()) }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
