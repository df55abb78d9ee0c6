//! What lessons add up to: standings, and each pupil's progress.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use super::{Class, Lesson, Outcome, Round, SideResult, Table};
use crate::{
    base::Id,
    game::{Finds, GameKind},
};

/// One pupil in one round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Appearance<'a> {
    pub(crate) pupil: Id,
    pub(crate) lesson: &'a Lesson,
    pub(crate) round: &'a Round,
    /// Within the lesson, from 1.
    pub(crate) round_number: usize,
    /// The table and the side; none for a pupil who was absent.
    pub(crate) seat: Option<(&'a Table, usize)>,
}

impl<'a> Appearance<'a> {
    pub(crate) fn result(&self) -> Option<SideResult> {
        self.seat.and_then(|(table, side)| table.result(side))
    }

    pub(crate) fn kind(&self) -> GameKind {
        self.round.plan.spec.kind()
    }

    /// Known only for a finished game of Squares on the screen.
    fn finds(&self) -> Option<&'a Finds> {
        let (table, side) = self.seat?;
        table.game.as_ref()?.summary.as_ref()?.finds.get(side)
    }
}

/// In the order of lessons, rounds and tables.
pub(crate) fn appearances(lessons: &[Arc<Lesson>]) -> impl Iterator<Item = Appearance<'_>> {
    let rounds = lessons.iter().flat_map(|lesson| (1..).zip(&lesson.rounds).map(move |round| (lesson, round)));
    rounds.flat_map(|(lesson, (round_number, round))| {
        let seated = round.tables.iter().flat_map(|table| {
            let sides = table.sides.iter().enumerate();
            sides.flat_map(move |(index, side)| side.pupils.iter().map(move |&pupil| (pupil, Some((table, index)))))
        });
        let absent = round.absent.iter().map(|&pupil| (pupil, None));
        seated.chain(absent).map(move |(pupil, seat)| Appearance { pupil, lesson, round, round_number, seat })
    })
}

/// Totals over the rounds that have a result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub(crate) rounds: u32,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) points: f64,
    pub(crate) score: u64,
}

impl Tally {
    fn add(&mut self, result: SideResult) {
        self.rounds += 1;
        self.wins += u32::from(result.outcome == Outcome::Win);
        self.draws += u32::from(result.outcome == Outcome::Draw);
        self.points += result.points;
        self.score += u64::from(result.score);
    }

    pub(crate) fn mean(&self) -> Option<f64> {
        (self.rounds > 0).then(|| self.points / f64::from(self.rounds))
    }
}

/// For one kind of game, or both. Pupils with no result are left out.
pub(crate) fn tallies(lessons: &[Arc<Lesson>], kind: Option<GameKind>) -> HashMap<Id, Tally> {
    let mut tallies: HashMap<Id, Tally> = HashMap::new();
    for appearance in appearances(lessons).filter(|each| kind.is_none_or(|kind| kind == each.kind())) {
        if let Some(result) = appearance.result() {
            tallies.entry(appearance.pupil).or_default().add(result);
        }
    }
    tallies
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) pupil: Id,
    /// From 1. Equal points share a rank.
    pub(crate) rank: usize,
    pub(crate) tally: Tally,
}

/// Everyone with a result, most points first.
pub(crate) fn standings(class: &Class, lessons: &[Arc<Lesson>], kind: Option<GameKind>) -> Vec<Standing> {
    let tallies = tallies(lessons, kind);
    let standing = |id| Some(Standing { pupil: id, rank: 1, tally: *tallies.get(&id)? });
    let mut standings: Vec<Standing> = class.pupils.iter().filter_map(|pupil| standing(pupil.id)).collect();
    // Points are whole sixtieths, so this is exact however they were added up.
    let exact = |standing: &Standing| (standing.tally.points * 60.0).round() as i64;
    standings.sort_by_key(|standing| -exact(standing));
    for at in 1..standings.len() {
        let is_tied = exact(&standings[at]) == exact(&standings[at - 1]);
        standings[at].rank = if is_tied { standings[at - 1].rank } else { at + 1 };
    }
    standings
}

/// What a pupil has found in games of Squares on the screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub(crate) games: u32,
    /// How many squares of each area.
    pub(crate) upright: BTreeMap<u32, u32>,
    pub(crate) tilted: BTreeMap<u32, u32>,
    pub(crate) objectives: u32,
    pub(crate) wrong_claims: u32,
}

impl Progress {
    /// Pupils who have finished no such game are left out.
    pub(crate) fn of_all(lessons: &[Arc<Lesson>]) -> HashMap<Id, Self> {
        let mut all: HashMap<Id, Self> = HashMap::new();
        for (pupil, finds) in appearances(lessons).filter_map(|each| Some((each.pupil, each.finds()?))) {
            let progress = all.entry(pupil).or_default();
            progress.games += 1;
            finds.upright.iter().for_each(|&area| *progress.upright.entry(area).or_default() += 1);
            finds.tilted.iter().for_each(|&area| *progress.tilted.entry(area).or_default() += 1);
            progress.objectives = progress.objectives.saturating_add(finds.objectives);
            progress.wrong_claims = progress.wrong_claims.saturating_add(finds.wrong_claims);
        }
        all
    }
}
