//! What earlier rounds say about some pupils, who are numbered from 0 here.

use std::sync::Arc;

use chrono::NaiveDate;
use fnv::FnvHashMap;

use super::layout::{kind, usual_kind};
use crate::{
    base::Id,
    classroom::{Lesson, Round, Table},
};

/// When half the class plays the other half, nobody has really met.
const LARGEST_TEAM: usize = 4;

/// A number for every two pupils.
#[derive(Clone)]
pub(super) struct Pairs {
    size: usize,
    values: Vec<i64>,
}

impl Pairs {
    pub(super) fn from_fn(size: usize, mut value: impl FnMut(usize, usize) -> i64) -> Self {
        Self { size, values: (0..size * size).map(|at| value(at / size, at % size)).collect() }
    }

    pub(super) fn get(&self, a: usize, b: usize) -> i64 {
        self.values[a * self.size + b]
    }

    /// One way only: callers come to each pair from both of its ends.
    pub(super) fn add(&mut self, a: usize, b: usize, amount: i64) {
        self.values[a * self.size + b] += amount;
    }
}

pub(super) struct History {
    pub(super) rivals_before: Pairs,
    pub(super) rivals_today: Pairs,
    pub(super) partners: Pairs,
    pub(super) odd_turns: Vec<i64>,
    /// Above zero for those who have started more games than their share.
    pub(super) starts: Vec<i64>,
}

impl History {
    pub(super) fn of(pupils: &[Id], lessons: &[Arc<Lesson>], today: NaiveDate) -> Self {
        // Every seat of the year is looked up in it.
        let index: FnvHashMap<Id, usize> = pupils.iter().copied().zip(0..).collect();
        let (pairs, zeros) = (Pairs::from_fn(pupils.len(), |_, _| 0), vec![0; pupils.len()]);
        let mut history = Self {
            rivals_before: pairs.clone(),
            rivals_today: pairs.clone(),
            partners: pairs,
            odd_turns: zeros.clone(),
            starts: zeros,
        };
        for lesson in lessons {
            lesson.rounds.iter().for_each(|round| history.note(round, &index, lesson.date == today));
        }
        history
    }

    fn note(&mut self, round: &Round, index: &FnvHashMap<Id, usize>, is_today: bool) {
        let usual = usual_kind(&round.plan, round.tables.iter().map(sizes));
        let rivals = if is_today { &mut self.rivals_today } else { &mut self.rivals_before };
        let mut seated = Vec::new();
        for table in &round.tables {
            seated.clear();
            for (number, side) in table.sides.iter().enumerate() {
                seated.extend(side.pupils.iter().filter_map(|id| Some((*index.get(id)?, number))));
            }
            let is_small = table.sides.iter().all(|side| side.pupils.len() <= LARGEST_TEAM);
            for &(a, side) in &seated {
                let is_odd = Some(kind(sizes(table), table.sides[side].pupils.len())) != usual;
                self.odd_turns[a] += i64::from(is_odd && !round.is_single_game);
                self.starts[a] += if side == 0 { table.sides.len() as i64 - 1 } else { -1 };
                for &(b, other) in seated.iter().filter(|&&(b, _)| b != a && is_small) {
                    if side == other { &mut self.partners } else { &mut *rivals }.add(a, b, 1);
                }
            }
        }
    }
}

fn sizes(table: &Table) -> impl Iterator<Item = usize> + Clone {
    table.sides.iter().map(|side| side.pupils.len())
}
