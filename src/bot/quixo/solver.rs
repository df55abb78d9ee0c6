//! Solves 3×3 and 4×4 completely, one ply at a time from the finished games.
//!
//! A push along the top two rows changes only the top half of a board's number, so one pass of word-wide ORs tries
//! those pushes on every board at once. A board's other pushes are those same ones on three of its mirror images.

use std::{
    ops::RangeInclusive,
    sync::{Mutex, OnceLock},
    thread,
};

use super::{
    Outcome,
    bitboard::State,
    halves::{Half, Halves, PER_WORD},
};
use crate::game::quixo::{Position, Setup};

/// Two bits say what moving into a board does for the mover: it wins, and it is not known to lose.
const WINS: u64 = 0b01;
const HOLDS: u64 = 0b10;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The boards with one top half that stand for their images and have no line, by their bottom halves.
#[derive(Default)]
struct Block {
    /// Those that are left at the end are draws.
    open: Vec<u16>,
    solved: Vec<(u16, Outcome)>,
    /// How many of the solved ones the table has been told of.
    published: usize,
}

pub(crate) struct Solution {
    halves: Halves,
    blocks: Vec<Block>,
    /// Over all boards, for the side to move.
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    pub(crate) draws: u64,
}

impl Solution {
    pub(crate) const SIZES: RangeInclusive<u8> = 3..=4;

    /// The solution of this game, if it is small enough. The first call for a size works it out, on all cores.
    pub(super) fn shared(setup: Setup) -> Option<&'static Self> {
        static SOLUTIONS: [OnceLock<Solution>; 2] = [const { OnceLock::new() }; 2];
        if setup.uses_dots() {
            return None;
        }
        let solution = SOLUTIONS.get(usize::from(setup.size - Self::SIZES.start()))?;
        Some(solution.get_or_init(|| Self::new(setup.size, Self::all_cores())))
    }

    pub(crate) fn all_cores() -> usize {
        thread::available_parallelism().map_or(1, usize::from)
    }

    /// `size` must be one of [`Self::SIZES`].
    pub(crate) fn new(size: u8, threads: usize) -> Self {
        let halves = Halves::new(size);
        let width = halves.stride / PER_WORD;
        let mut table = vec![0; halves.tops.len() * width];
        let mut reach = vec![0; table.len()];
        let mut blocks: Vec<Block> = halves.tops.iter().map(|_| Block::default()).collect();
        share(threads, table.chunks_mut(width).zip(&mut blocks).zip(&halves.tops), |((row, block), top)| {
            mark_finished(row, top, &halves.bottoms);
            block.open = unfinished(top, &halves.bottoms);
        });
        for plies in 1.. {
            share(threads, reach.chunks_mut(width).zip(&halves.pushes), |(row, pushes)| {
                row.fill(0);
                for &next in pushes {
                    row.iter_mut().zip(&table[usize::from(next) * width..]).for_each(|(word, next)| *word |= next);
                }
            });
            share(threads, blocks.iter_mut().zip(&halves.tops), |(block, top)| {
                block.settle(top, &halves.bottoms, &reach, plies);
            });
            if blocks.iter().all(|block| block.published == block.solved.len()) {
                break;
            }
            // Each thread owns a part of the table, which is quicker than sharing all of it through atomics.
            let part = table.len().div_ceil(threads.clamp(1, 4));
            share(threads, table.chunks_mut(part).enumerate(), |(index, words)| {
                publish(&halves, &blocks, words, index * part);
            });
        }
        let count =
            |lane: u64| table.iter().map(|word| u64::from((word & (lane * LOW_BITS)).count_ones())).sum::<u64>();
        let boards = (halves.tops.len() * halves.bottoms.len()) as u64;
        let (losses, not_wins) = (count(WINS), count(HOLDS));
        Self { halves, blocks, wins: boards - not_wins, losses, draws: not_wins - losses }
    }

    /// For the side to move, in a position of the solved size.
    pub(crate) fn outcome(&self, position: &Position) -> Outcome {
        if let Some(winner) = position.winner() {
            return if winner == position.symbol() { Outcome::Win(0) } else { Outcome::Loss(0) };
        }
        let (top, bottom) = self.halves.canonical(State::of(position));
        self.blocks[top].solved.iter().find(|solved| solved.0 == bottom).map_or(Outcome::Draw, |solved| solved.1)
    }
}

fn mark_finished(row: &mut [u64], top: &Half, bottoms: &[Half]) {
    for (word, bottoms) in row.iter_mut().zip(bottoms.chunks(PER_WORD)) {
        *word = bottoms.iter().rev().fold(0, |word, bottom| {
            let has_line = |side: usize| u64::from(top.lines[side] & bottom.lines[side] != 0);
            word << 2 | ((HOLDS | has_line(0)) * (1 - has_line(1)))
        });
    }
}

fn unfinished(top: &Half, bottoms: &[Half]) -> Vec<u16> {
    // If the mirror image has a lesser top, no board with this one is the least of its images.
    if top.images[4] < top.images[0] {
        return Vec::new();
    }
    let is_open = |bottom: &Half| {
        let numbers = top.joined(bottom);
        let is_least = numbers.iter().fold(true, |is_least, &number| is_least & (numbers[0] <= number));
        is_least & (top.lines[0] & bottom.lines[0] | top.lines[1] & bottom.lines[1] == 0)
    };
    (0..).zip(bottoms).filter(|(_, bottom)| is_open(bottom)).map(|(number, _)| number).collect()
}

impl Block {
    /// Solves the boards that have a winning move, or no move that holds.
    fn settle(&mut self, top: &Half, bottoms: &[Half], reach: &[u64], plies: u8) {
        self.published = self.solved.len();
        // Looking all up before deciding on any lets the cache misses overlap.
        let look_up = |&bottom: &u16| {
            let numbers = top.joined(&bottoms[usize::from(bottom)]);
            let lanes = numbers[..4].iter().map(|&n| reach[n as usize / PER_WORD] >> (n as usize % PER_WORD * 2));
            lanes.fold(0, |all, lane| all | lane) as u8 & 3
        };
        let mut found = self.open.iter().map(look_up).collect::<Vec<u8>>().into_iter();
        self.open.retain(|&bottom| match found.next().map(u64::from) {
            Some(HOLDS) => true,
            lanes => {
                self.solved.push((bottom, if lanes == Some(0) { Outcome::Loss(plies) } else { Outcome::Win(plies) }));
                false
            }
        });
    }
}

/// Writes the newly solved boards, as the side that moves into them sees them, into the words from `start` on.
fn publish(halves: &Halves, blocks: &[Block], words: &mut [u64], start: usize) {
    for (block, top) in blocks.iter().zip(&halves.tops) {
        let top = &halves.tops[usize::from(top.swapped)];
        for &(bottom, outcome) in &block.solved[block.published..] {
            let bottom = &halves.bottoms[usize::from(halves.bottoms[usize::from(bottom)].swapped)];
            let lanes = if matches!(outcome, Outcome::Loss(_)) { WINS | HOLDS } else { 0 };
            for number in top.joined(bottom).map(|number| number as usize) {
                if let Some(word) = words.get_mut((number / PER_WORD).wrapping_sub(start)) {
                    let shift = number % PER_WORD * 2;
                    *word = *word & !(3 << shift) | lanes << shift;
                }
            }
        }
    }
}

/// Does the work for each item, on this thread and up to `threads - 1` others.
fn share<T>(threads: usize, items: impl ExactSizeIterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    let (threads, batch) = (threads.min(items.len()), items.len().div_ceil(256));
    let items = Mutex::new(items);
    let serve = || {
        let take = || items.lock().ok().map(|mut items| items.by_ref().take(batch).collect::<Vec<T>>());
        while let Some(batch) = take().filter(|batch| !batch.is_empty()) {
            batch.into_iter().for_each(&work);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, serve);
        }
        serve();
    });
}
