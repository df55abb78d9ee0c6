//! The computer's turns and hints at every open table.

use rand::RngExt;

use super::{
    Session,
    thinking::{Computer, END_TURN, Next, Thought, Turn},
};
use crate::{
    classroom::GameRef,
    game::{Act, Level, Seat},
    i18n::{Message, computer::nudge, msg},
    table::{Actor, Command, Event, Refusal},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    Thinking,
    Failed,
    Nudge(Message),
    /// The nudge again, with the move or the rest of the turn. A turn's end is among the acts.
    Acts(Message, Vec<Act>),
}

impl Session {
    pub(super) fn drive_computers(&mut self) {
        for open in self.tables.values_mut() {
            let (step, computer) = (open.table.step(), &mut open.computer);
            computer.hint.take_if(|(thought, _)| thought.step != step);
            if computer.is_held {
                // The screen takes its own time over the last act.
                computer.linger = 0;
            }
            let is_playing = open.table.computer_to_play().is_some() && !computer.is_held;
            computer.turn.take_if(|turn| turn.thought.step != step || !is_playing);
        }
        let free = self.tables.iter().filter(|(_, open)| !open.computer.is_held);
        let waiting = free.filter_map(|(&at, open)| Some((at, open.table.computer_to_play()?)));
        for (at, (seat, level)) in waiting.collect::<Vec<_>>() {
            self.drive_computer(at, seat, level);
        }
    }

    fn drive_computer(&mut self, at: GameRef, seat: Seat, level: Level) {
        let Some(open) = self.tables.get_mut(&at) else { return };
        let step = open.table.step();
        if open.computer.failed_at == Some(step) {
            return;
        }
        let mut turn = open.computer.turn.take().unwrap_or_else(|| Turn {
            thought: Thought::start(&open.table, self.think, level, self.random.random(), &self.wake),
            played: 0,
            since: self.now,
        });
        let events = match turn.next(self.now, open.computer.linger) {
            Next::Act(act, 0) => self.submit(at, Actor::Seat(seat), step, Command::Play(act)).ok(),
            Next::Failed => None,
            Next::Thinking | Next::Act(..) => return open.computer.turn = Some(turn),
        };
        let Some(open) = self.tables.get_mut(&at) else { return };
        let Some(events) = events else {
            open.computer.failed_at = Some(step);
            return self.report(self.computer_failure(at));
        };
        // The table ends a turn by itself when nothing is left in it.
        let ends_turn = |event: &Event| matches!(event, Event::Played(Act::Quixo(_) | END_TURN));
        if !events.iter().any(ends_turn) {
            (turn.thought.step, turn.played, turn.since) = (open.table.step(), turn.played + 1, self.now);
            open.computer.turn = Some(turn);
        }
    }

    fn computer_failure(&self, at: GameRef) -> Message {
        let number = match at {
            GameRef::Loose(_) => None,
            GameRef::Table { lesson, round, table } => {
                self.lesson(lesson).and_then(|lesson| Some(lesson.round(round)?.table(table)?.number))
            }
        };
        number.map_or(msg!("computer-failed"), |table| msg!("computer-failed-at", table = table))
    }

    /// Milliseconds until a computer that has thought plays its next act.
    pub(super) fn next_computer_act(&self) -> Option<u64> {
        let wait = |computer: &Computer| match computer.turn.as_ref()?.next(self.now, computer.linger) {
            Next::Thinking => None,
            Next::Failed => Some(0),
            Next::Act(_, wait) => Some(wait),
        };
        self.tables.values().filter_map(|open| wait(&open.computer)).min()
    }

    pub(crate) fn has_computer_failed(&self, at: GameRef) -> bool {
        self.tables.get(&at).is_some_and(|open| open.computer.failed_at == Some(open.table.step()))
    }

    pub(crate) fn retry_computer(&mut self, at: GameRef) {
        self.dismiss(&self.computer_failure(at));
        if let Some(open) = self.tables.get_mut(&at) {
            open.computer.failed_at = None;
        }
        (self.wake)();
    }

    /// The first call asks for a nudge and counts as a hint; the second asks for the move.
    pub(crate) fn ask_hint(&mut self, at: GameRef, seat: Seat, step: u64) -> Result<(), Refusal> {
        let is_asked = matches!(self.hint(at, seat), Some(Hint::Thinking | Hint::Nudge(_) | Hint::Acts(..)));
        if !is_asked {
            self.command(at, Actor::Seat(seat), step, Command::TakeHint)?;
        }
        let open = self.tables.get_mut(&at).ok_or(Refusal::Over)?;
        match &mut open.computer.hint {
            // A double tap while it is still thinking does not skip the nudge.
            Some((thought, wants_acts)) if is_asked => *wants_acts = thought.advice.get().is_some(),
            hint => {
                let thought = Thought::start(&open.table, self.think, Level::Expert, self.random.random(), &self.wake);
                *hint = Some((thought, false));
            }
        }
        (self.wake)();
        Ok(())
    }

    /// The hint that the seat to play has asked for, until the game changes.
    pub(crate) fn hint(&self, at: GameRef, seat: Seat) -> Option<Hint> {
        let open = self.tables.get(&at).filter(|open| open.table.to_play() == Some(seat))?;
        let (thought, wants_acts) =
            open.computer.hint.as_ref().filter(|(thought, _)| thought.step == open.table.step())?;
        Some(match thought.advice.get() {
            None => Hint::Thinking,
            Some(None) => Hint::Failed,
            Some(Some(advice)) if *wants_acts => Hint::Acts(nudge(advice.nudge), advice.acts.clone()),
            Some(Some(advice)) => Hint::Nudge(nudge(advice.nudge)),
        })
    }

    /// Moves time on, and waits for every computer to have thought.
    #[cfg(test)]
    pub(crate) fn wait(&mut self, milliseconds: u64) {
        self.advance(self.now + milliseconds as i64);
        for computer in self.tables.values().map(|open| &open.computer) {
            let thoughts =
                computer.turn.iter().map(|turn| &turn.thought).chain(computer.hint.iter().map(|hint| &hint.0));
            thoughts.for_each(|thought| _ = thought.advice.wait());
        }
    }
}

#[cfg(test)]
mod tests;
