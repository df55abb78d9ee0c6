//! One day's rounds with one class. Pupils appear by ID only.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Timer;
use crate::{
    base::Id,
    game::{Level, Record, Seat, Spec},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) id: Id,
    pub(crate) class: Id,
    pub(crate) date: NaiveDate,
    pub(crate) rounds: Vec<Round>,
}

/// A round's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) spec: Spec,
    pub(crate) minutes: u32,
    /// Whether tables on the screen may ask for hints.
    pub(crate) hints: bool,
}

impl Plan {
    pub(crate) fn new(spec: Spec) -> Self {
        Self { spec, minutes: Timer::DEFAULT_MINUTES, hints: false }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    pub(crate) id: Id,
    pub(crate) plan: Plan,
    pub(crate) timer: Timer,
    pub(crate) tables: Vec<Table>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) id: Id,
    /// In the order of play. Quixo has two, also when four play.
    pub(crate) sides: Vec<Side>,
    /// The game, when the table plays on the screen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<Record>,
}

/// A pupil, a team or the computer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Side {
    pub(crate) pupils: Vec<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) computer: Option<Level>,
}

impl Table {
    /// Who sits in a seat. In four-player Quixo a side's pupils take its two seats in turn,
    /// and a lone pupil plays both.
    pub(crate) fn seat(&self, seat: Seat, seats: usize) -> Side {
        let Some(side) = self.sides.get(seat % self.sides.len().max(1)) else { return Side::default() };
        if seats <= self.sides.len() || side.pupils.len() < 2 {
            return side.clone();
        }
        Side { pupils: side.pupils.iter().skip(seat / 2).step_by(2).copied().collect(), computer: side.computer }
    }
}

/// A round's settings under a name, to be used again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedPlan {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) plan: Plan,
}
