//! One day's rounds with one class. Pupils appear by ID only.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Round;
use crate::base::Id;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) id: Id,
    pub(crate) class: Id,
    pub(crate) date: NaiveDate,
    /// Who is away now. Each round notes who missed it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) absent: Vec<Id>,
    pub(crate) rounds: Vec<Round>,
}

/// Which lessons standings or an export cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span {
    Everything,
    /// Both days included. A lesson is the span of its own day.
    Dates(NaiveDate, NaiveDate),
}

impl Span {
    pub(crate) fn day(date: NaiveDate) -> Self {
        Self::Dates(date, date)
    }

    pub(crate) fn covers(self, date: NaiveDate) -> bool {
        match self {
            Self::Everything => true,
            Self::Dates(a, b) => (a.min(b)..=a.max(b)).contains(&date),
        }
    }
}

impl Lesson {
    pub(crate) fn new(class: Id, date: NaiveDate) -> Self {
        Self { id: Id::fresh(), class, date, absent: Vec::new(), rounds: Vec::new() }
    }

    pub(crate) fn round(&self, id: Id) -> Option<&Round> {
        self.rounds.iter().find(|round| round.id == id)
    }

    pub(crate) fn round_mut(&mut self, id: Id) -> Option<&mut Round> {
        self.rounds.iter_mut().find(|round| round.id == id)
    }

    /// The whole-class round that is about to start or under way.
    pub(crate) fn open_round(&mut self) -> Option<&mut Round> {
        self.rounds.iter_mut().rfind(|round| !round.is_single_game).filter(|round| !round.timer.has_ended())
    }

    /// Leaves the pupil's side in place, so that rivals keep their points.
    pub(crate) fn erase(&mut self, pupil: Id) {
        self.absent.retain(|&id| id != pupil);
        for round in &mut self.rounds {
            round.absent.retain(|&id| id != pupil);
            let sides = round.tables.iter_mut().flat_map(|table| &mut table.sides);
            sides.for_each(|side| side.pupils.retain(|&id| id != pupil));
        }
    }
}
