//! One day's rounds with one class. Pupils appear by ID only.

use chrono::NaiveDate;

use super::{Moment, Round, Stamps, Table};
use crate::base::Id;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub(crate) id: Id,
    pub(crate) class: Id,
    pub(crate) date: NaiveDate,
    /// Who is away now. Each round notes who missed it.
    pub(crate) absent: Vec<Id>,
    pub(crate) rounds: Vec<Round>,
    /// They count for nothing until they are brought back. In the order of their places.
    pub(crate) deleted: Vec<DeletedRound>,
    /// Results that wait for the teacher's choice, and do not count meanwhile.
    pub(crate) disputed: Vec<Disputed>,
    pub(crate) stamps: Stamps,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DeletedRound {
    /// From 0, among all the lesson's rounds, deleted or not.
    pub(crate) place: usize,
    pub(crate) round: Round,
}

/// A table as another copy of the lesson had it, with a different result.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Disputed {
    pub(crate) round: Id,
    pub(crate) table: Table,
    /// When it was given that result, or 0 if that is not known.
    pub(crate) changed: Moment,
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
        Self {
            id: Id::fresh(),
            class,
            date,
            absent: Vec::new(),
            rounds: Vec::new(),
            deleted: Vec::new(),
            disputed: Vec::new(),
            stamps: Stamps::default(),
        }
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

    /// Marks a pupil absent, and takes them from their table in the open round.
    pub(crate) fn send_away(&mut self, pupil: Id) {
        if !self.absent.contains(&pupil) {
            self.absent.push(pupil);
        }
        if let Some(round) = self.open_round() {
            round.excuse(pupil);
        }
    }

    /// Every round in its place, with whether it is deleted.
    pub(crate) fn all_rounds(&self) -> Vec<(&Round, bool)> {
        let mut all: Vec<(&Round, bool)> = self.rounds.iter().map(|round| (round, false)).collect();
        for DeletedRound { place, round } in &self.deleted {
            all.insert(all.len().min(*place), (round, true));
        }
        all
    }

    /// The reverse of [`Self::all_rounds`].
    pub(crate) fn set_all_rounds(&mut self, all: Vec<(Round, bool)>) {
        (self.rounds, self.deleted) = (Vec::new(), Vec::new());
        for (place, (round, is_deleted)) in all.into_iter().enumerate() {
            if is_deleted { self.deleted.push(DeletedRound { place, round }) } else { self.rounds.push(round) }
        }
    }

    /// Deletes a round, or brings it back to its place.
    pub(crate) fn set_deleted(&mut self, id: Id, is_deleted: bool) {
        let all = self.all_rounds().into_iter();
        let all = all.map(|(round, was)| (round.clone(), if round.id == id { is_deleted } else { was })).collect();
        self.set_all_rounds(all);
    }

    /// Leaves the pupil's side in place, so that rivals keep their points.
    pub(crate) fn erase(&mut self, pupil: Id) {
        let lift = |ids: &mut Vec<Id>| ids.retain(|&id| id != pupil);
        let lift_from = |table: &mut Table| table.sides.iter_mut().for_each(|side| lift(&mut side.pupils));
        lift(&mut self.absent);
        for round in self.rounds.iter_mut().chain(self.deleted.iter_mut().map(|deleted| &mut deleted.round)) {
            lift(&mut round.absent);
            round.tables.iter_mut().for_each(lift_from);
        }
        self.disputed.iter_mut().for_each(|disputed| lift_from(&mut disputed.table));
    }
}
