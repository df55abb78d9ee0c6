//! The drawn steps in a form that is quick to change and change back.

use super::layout::{LANE, Layout, Slot, Span};
use crate::game::squares::{Sheet, SquareId};

/// Enough words for the 825 squares of the largest grid.
const WORDS: usize = 13;
const LANE_BITS: u64 = (1 << LANE) - 1;

#[derive(Clone)]
pub(super) struct Paper {
    pub(super) layout: &'static Layout,
    long: bool,
    drawn: Vec<bool>,
    /// By square: the bits of its undrawn steps.
    missing: Vec<u64>,
    /// By square: how many strokes would complete it.
    needs: Vec<u8>,
    /// The squares that need 0, 1, 2 and more strokes.
    by_need: [[u64; WORDS]; 4],
    trail: Vec<Slot>,
    /// The squares completed since [`Self::settle`].
    pub(super) completed: Vec<SquareId>,
}

/// A moment to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    trail: usize,
    pub(super) completed: usize,
}

impl Paper {
    pub(super) fn of(sheet: &Sheet, long: bool) -> Self {
        let (layout, squares) = (Layout::of(sheet.grid()), sheet.grid().squares().len());
        let mut paper = Self {
            layout,
            long,
            drawn: layout.steps.iter().map(|&step| sheet.is_drawn(step)).collect(),
            missing: vec![0; squares],
            needs: vec![0; squares],
            by_need: [[0; WORDS]; 4],
            trail: Vec::new(),
            completed: Vec::new(),
        };
        for slot in layout.short_strokes.iter().map(|span| span.first).filter(|&slot| !paper.drawn[slot]) {
            layout.squares_on[slot].iter().for_each(|&(square, bit)| paper.missing[usize::from(square)] |= 1 << bit);
        }
        for square in 0..squares {
            paper.needs[square] = paper.strokes_for(paper.missing[square]);
            paper.file(square, paper.needs[square]);
        }
        paper
    }

    fn strokes_for(&self, missing: u64) -> u8 {
        if self.long {
            (0..4).map(|side| u8::from(missing >> (side * LANE) & LANE_BITS != 0)).sum()
        } else {
            missing.count_ones() as u8
        }
    }

    /// Puts the square into the set for this need, or takes it out.
    fn file(&mut self, square: SquareId, need: u8) {
        self.by_need[usize::from(need.min(3))][square / 64] ^= 1 << (square % 64);
    }

    pub(super) fn is_drawn(&self, slot: Slot) -> bool {
        self.drawn[slot]
    }

    pub(super) fn need(&self, square: SquareId) -> u8 {
        self.needs[square]
    }

    /// The squares that need exactly one stroke, or exactly two.
    pub(super) fn needing(&self, strokes: usize) -> impl Iterator<Item = SquareId> + '_ {
        let words = self.by_need[strokes][..self.needs.len().div_ceil(64)].iter().enumerate();
        words.flat_map(|(index, &word)| crate::bot::bits(word).map(move |bit| index * 64 + bit))
    }

    /// The shortest strokes that together complete the square.
    pub(super) fn gaps(&self, square: SquareId) -> impl Iterator<Item = Span> + '_ {
        let mut missing = self.missing[square];
        std::iter::from_fn(move || {
            let low = (missing != 0).then(|| missing.trailing_zeros() as usize)?;
            let gap = missing & if self.long { LANE_BITS << (low / LANE * LANE) } else { 1 << low };
            missing ^= gap;
            let start = self.layout.sides[square][low / LANE];
            Some(Span { first: start + low % LANE, last: start + gap.ilog2() as usize % LANE })
        })
    }

    /// Draws an undrawn step, or erases a drawn one.
    pub(super) fn flip(&mut self, slot: Slot) {
        self.trail.push(slot);
        self.toggle(slot);
    }

    fn toggle(&mut self, slot: Slot) {
        self.drawn[slot] ^= true;
        for &(square, bit) in &self.layout.squares_on[slot] {
            let square = usize::from(square);
            self.missing[square] ^= 1 << bit;
            let need = self.strokes_for(self.missing[square]);
            let before = std::mem::replace(&mut self.needs[square], need);
            if before.min(need) < 3 {
                self.file(square, before);
                self.file(square, need);
                if need == 0 {
                    self.completed.push(square);
                }
            }
        }
    }

    pub(super) fn draw(&mut self, stroke: Span) {
        for slot in stroke.slots() {
            if !self.drawn[slot] {
                self.flip(slot);
            }
        }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), completed: self.completed.len() }
    }

    pub(super) fn back_to(&mut self, mark: Mark) {
        while self.trail.len() > mark.trail
            && let Some(slot) = self.trail.pop()
        {
            self.toggle(slot);
        }
        self.completed.truncate(mark.completed);
    }

    /// Makes the changes so far final.
    pub(super) fn settle(&mut self) {
        self.trail.clear();
        self.completed.clear();
    }
}
