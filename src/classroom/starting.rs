//! Whether a round may be drawn, and whether a table may start.

use super::{Plan, Round, Side, Table, TimerState, shapes};
use crate::game::Spec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// A deck with objectives needs one for each player.
    TooFewObjectives {
        objectives: usize,
        players: usize,
    },
    EmptySide,
    NobodyPresent,
    /// Its round's time is up, or it has been given a score.
    TooLate,
}

impl Plan {
    /// `with_judged` is false when the computer has a seat.
    pub(crate) fn check_table(&self, players: usize, with_judged: bool) -> Result<(), Obstacle> {
        let objectives = match &self.spec {
            Spec::Quixo(_) => 0,
            Spec::Squares(spec) => spec.objectives_in_play(with_judged).len(),
        };
        if (1..players).contains(&objectives) {
            Err(Obstacle::TooFewObjectives { objectives, players })
        } else {
            Ok(())
        }
    }

    /// For a game that counts for a class: each side is the computer or has a pupil, and somebody is a pupil.
    pub(crate) fn check_sides(&self, sides: &[Side]) -> Result<(), Obstacle> {
        let people: Vec<&Side> = sides.iter().filter(|side| side.computer.is_none()).collect();
        if sides.len() < 2 || people.is_empty() || people.iter().any(|side| side.pupils.is_empty()) {
            return Err(Obstacle::EmptySide);
        }
        self.check_table(sides.len(), people.len() == sides.len())
    }

    pub(crate) fn check_round(&self, present: usize) -> Result<(), Obstacle> {
        if present == 0 {
            return Err(Obstacle::NobodyPresent);
        }
        let shapes = shapes(self, present);
        let has_computer = shapes.iter().flatten().any(|&pupils| pupils == 0);
        self.check_table(shapes.iter().map(Vec::len).max().unwrap_or(2), !has_computer)
    }
}

impl Round {
    /// Nothing has been timed, played or typed.
    pub(crate) fn is_fresh(&self) -> bool {
        self.timer.state() == TimerState::Ready
            && !self.tables.iter().any(|table| table.has_any_score() || table.has_begun())
    }

    /// A game that has begun can always be opened again.
    pub(crate) fn is_too_late_for(&self, table: &Table) -> bool {
        !table.has_begun() && (self.timer.has_ended() || table.has_any_score())
    }

    pub(crate) fn check_start(&self, table: &Table) -> Result<(), Obstacle> {
        match table.game {
            _ if self.is_too_late_for(table) => Err(Obstacle::TooLate),
            Some(_) => Ok(()),
            None => self.plan.check_table(table.sides.len(), !table.has_computer()),
        }
    }
}
