//! The cheapest way to fill the chairs: by swaps for tables of any shape, and exactly for tables of two.

use std::ops::Range;

use mwmatching::Matching;
use rand::{RngExt, seq::SliceRandom};

use super::{history::Pairs, layout::Shape};
use crate::base::Random;

// Each outweighs the next.
pub(super) const APART: i64 = 100_000_000;
const ODD_AGAIN: i64 = 10_000_000;
pub(super) const REPEAT: i64 = 40_000;

/// The pupil in each chair.
pub(super) type Seated = Vec<usize>;

pub(super) struct Chair {
    /// The chairs of its table.
    pub(super) table: Range<usize>,
    pub(super) side: usize,
    pub(super) is_odd: bool,
}

pub(super) fn chairs(shapes: &[Shape], odd: &[Vec<bool>]) -> Vec<Chair> {
    let mut chairs = Vec::new();
    for (shape, odd) in shapes.iter().zip(odd) {
        let table = chairs.len()..chairs.len() + shape.iter().sum::<usize>();
        for (side, &pupils) in shape.iter().enumerate() {
            chairs.extend((0..pupils).map(|_| Chair { table: table.clone(), side, is_odd: odd[side] }));
        }
    }
    chairs
}

/// What is wrong with each way of sitting. A faultless round costs nothing.
#[derive(Clone)]
pub(super) struct Costs<'a> {
    pub(super) chairs: &'a [Chair],
    pub(super) rivals: Pairs,
    pub(super) partners: Pairs,
    pub(super) odd_turns: Vec<i64>,
}

impl Costs<'_> {
    /// The chairs that face this one.
    pub(super) fn facing(&self, chair: usize) -> impl Iterator<Item = usize> {
        let Chair { table, side, .. } = &self.chairs[chair];
        table.clone().filter(move |&other| self.chairs[other].side != *side)
    }

    /// The odd chairs belong to those who have had them least: pupils under this count, then any who are at it.
    fn odd_threshold(&self) -> i64 {
        let mut turns = self.odd_turns.clone();
        turns.sort_unstable();
        turns[self.chairs.iter().filter(|chair| chair.is_odd).count().saturating_sub(1)]
    }

    fn of_chair(&self, seated: &[usize], at: usize, threshold: i64) -> i64 {
        let (chair, pupil) = (&self.chairs[at], seated[at]);
        let ahead = self.odd_turns[pupil] - threshold;
        let mut cost = ODD_AGAIN * if chair.is_odd { ahead } else { -ahead }.clamp(0, 3);
        for other in chair.table.clone().filter(|&other| other != at) {
            let pairs = if self.chairs[other].side == chair.side { &self.partners } else { &self.rivals };
            cost += pairs.get(pupil, seated[other]);
        }
        cost
    }

    /// Counts the cost of a pair from both ends, which keeps the order of the weights.
    pub(super) fn total(&self, seated: &[usize]) -> i64 {
        let threshold = self.odd_threshold();
        (0..seated.len()).map(|at| self.of_chair(seated, at, threshold)).sum()
    }

    /// From a shuffle, keeps giving a badly seated pupil their best swap, until `patience` swaps in a row
    /// have gained nothing. `work` counts the chairs costed.
    pub(super) fn search(&self, patience: usize, work: &mut usize, random: &mut Random) -> Seated {
        let (size, threshold) = (self.chairs.len(), self.odd_threshold());
        let mut seated: Seated = (0..size).collect();
        seated.shuffle(random);
        let (mut best, mut best_gain, mut gain) = (seated.clone(), 0, 0);
        let mut steps_left = patience;
        while steps_left > 0 {
            steps_left -= 1;
            let start = random.random_range(0..size);
            let mut from_start = (0..size).map(|step| (start + step) % size);
            let Some(a) = from_start.find(|&at| self.of_chair(&seated, at, threshold) > 0) else { return seated };
            let mut change = |b: usize| {
                let both = |seated: &[usize]| self.of_chair(seated, a, threshold) + self.of_chair(seated, b, threshold);
                let before = both(&seated);
                seated.swap(a, b);
                let after = both(&seated);
                seated.swap(a, b);
                after - before
            };
            let start = random.random_range(0..size);
            let others = (0..size).map(|step| (start + step) % size);
            let others =
                others.filter(|b| !self.chairs[a].table.contains(b) || self.chairs[*b].side != self.chairs[a].side);
            // A swap at random now and then gets out of a dead end.
            let tried = if random.random_ratio(1, 2 * size as u32) { 1 } else { size };
            let useful = others.filter(|b| self.chairs[a].table.len() > 2 || !self.chairs[a].table.contains(b));
            let Some((change, b)) = useful.take(tried).map(|b| (change(b), b)).min_by_key(|(change, _)| *change) else {
                break;
            };
            *work += tried * self.chairs[a].table.len();
            if change <= 0 || tried == 1 {
                seated.swap(a, b);
                gain -= change;
            }
            if gain > best_gain {
                (best_gain, steps_left) = (gain, patience);
                best.clone_from(&seated);
            }
        }
        best
    }

    /// Gives the pupils at tables of two the best rivals that there are among them.
    pub(super) fn rematch_pairs(&self, seated: &mut Seated) {
        let is_pair = |&at: &usize| self.chairs[at].table.len() == 2 && !self.chairs[at].is_odd;
        let chairs: Vec<usize> = (0..seated.len()).filter(is_pair).collect();
        let pupils: Vec<usize> = chairs.iter().map(|&at| seated[at]).collect();
        if pupils.len() < 4 || self.total(seated) == 0 {
            return;
        }
        let edges = (0..pupils.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let weight = |a: usize, b: usize| (2 * APART - self.rivals.get(pupils[a], pupils[b])).max(1) as i32;
        let mates = Matching::new(edges.map(|(a, b)| (a, b, weight(a, b))).collect()).max_cardinality().solve();
        let pairs = mates.iter().enumerate().filter(|&(a, &b)| a < b).flat_map(|(a, &b)| [a, b]);
        for (&chair, pupil) in chairs.iter().zip(pairs) {
            seated[chair] = pupils[pupil];
        }
    }
}
