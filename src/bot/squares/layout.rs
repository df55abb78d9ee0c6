//! A grid's steps renumbered line by line, so that any stroke is a range of numbers.

use std::sync::OnceLock;

use crate::game::{
    Point,
    squares::{Grid, StepId},
};

/// A step's place in the layout's order.
pub(super) type Slot = usize;

/// Neighbouring steps of one line, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Span {
    pub(super) first: Slot,
    pub(super) last: Slot,
}

impl Span {
    pub(super) fn of(slot: Slot) -> Self {
        Self { first: slot, last: slot }
    }

    pub(super) fn slots(self) -> std::ops::Range<Slot> {
        self.first..self.last + 1
    }

    pub(super) fn crosses(self, slot: Option<Slot>) -> bool {
        slot.is_some_and(|slot| self.slots().contains(&slot))
    }
}

/// A square's steps are the bits of a `u64`, in one lane of this width for each side.
pub(super) const LANE: usize = 16;

pub(super) struct Layout {
    pub(super) grid: &'static Grid,
    /// By slot.
    pub(super) steps: Vec<StepId>,
    /// By [`StepId`].
    pub(super) slots: Vec<Slot>,
    /// By slot: a number that the steps of one line share.
    pub(super) lines: Vec<usize>,
    /// By slot: each square that it lies on, with its bit there.
    pub(super) squares_on: Vec<Vec<(u16, u8)>>,
    /// By square: the first slot of each side.
    pub(super) sides: Vec<[Slot; 4]>,
    /// The steps that lie on a square.
    pub(super) short_strokes: Vec<Span>,
    /// The segments that start and end with such a step.
    pub(super) long_strokes: Vec<Span>,
    /// The steps that lie on no square, the shortest first.
    pub(super) idle: Vec<Slot>,
}

impl Layout {
    pub(super) fn of(grid: &'static Grid) -> &'static Self {
        static LAYOUTS: [OnceLock<Layout>; 11] = [const { OnceLock::new() }; 11];
        LAYOUTS[usize::from(grid.size())].get_or_init(|| Self::build(grid))
    }

    fn build(grid: &'static Grid) -> Self {
        let line = |step: StepId| {
            let (a, b) = grid.steps()[step];
            let (dx, dy) = a.vector_to(b);
            (dx * dx + dy * dy, dx, dy, dx * i32::from(a.y) - dy * i32::from(a.x))
        };
        let count = grid.steps().len();
        let mut steps: Vec<StepId> = (0..count).collect();
        steps.sort_by_key(|&step| (line(step), grid.steps()[step]));
        let (mut slots, mut lines) = (vec![0; count], vec![0; count]);
        for (slot, &step) in steps.iter().enumerate() {
            slots[step] = slot;
            lines[slot] = if slot > 0 && line(steps[slot - 1]) == line(step) { lines[slot - 1] } else { slot };
        }
        let mut squares_on = vec![Vec::new(); count];
        let mut sides = vec![[0; 4]; grid.squares().len()];
        for (id, square) in grid.squares().iter().enumerate() {
            for (side, side_steps) in square.side_steps().enumerate() {
                let first = side_steps.iter().map(|&step| slots[step]).min().unwrap_or(0);
                sides[id][side] = first;
                for along in 0..side_steps.len() {
                    squares_on[first + along].push((id as u16, (side * LANE + along) as u8));
                }
            }
        }
        let (useful, idle): (Vec<Slot>, Vec<Slot>) = (0..count).partition(|&slot| !squares_on[slot].is_empty());
        let short_strokes = useful.iter().copied().map(Span::of).collect();
        let long_strokes = useful
            .chunk_by(|&a, &b| lines[a] == lines[b])
            .flat_map(|line| line.iter().flat_map(move |&first| line.iter().map(move |&last| Span { first, last })))
            .filter(|span| span.first <= span.last)
            .collect();
        Self { grid, steps, slots, lines, squares_on, sides, short_strokes, long_strokes, idle }
    }

    pub(super) fn ends(&self, span: Span) -> (Point, Point) {
        let step = |slot: Slot| self.grid.steps()[self.steps[slot]];
        (step(span.first).0, step(span.last).1)
    }
}
