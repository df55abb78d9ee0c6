//! The paper: which steps are drawn, and who owns which squares.

use super::{Grid, SquareId, StepId};
use crate::game::{Point, Seat};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    grid: &'static Grid,
    drawn: Vec<bool>,
    /// For each square, how many of its steps are not drawn.
    missing: Vec<u8>,
    owners: Vec<Option<u8>>,
}

impl Sheet {
    pub(crate) fn blank(grid: &'static Grid) -> Self {
        Self {
            grid,
            drawn: vec![false; grid.steps().len()],
            missing: grid.squares().iter().map(|square| square.steps.len() as u8).collect(),
            owners: vec![None; grid.squares().len()],
        }
    }

    pub(crate) fn grid(&self) -> &'static Grid {
        self.grid
    }

    pub(crate) fn is_drawn(&self, step: StepId) -> bool {
        self.drawn[step]
    }

    pub(crate) fn drawn_steps(&self) -> impl Iterator<Item = StepId> + '_ {
        (0..self.drawn.len()).filter(|&step| self.drawn[step])
    }

    pub(crate) fn missing(&self, square: SquareId) -> usize {
        self.missing[square].into()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.missing.iter().all(|&missing| missing == 0)
    }

    pub(crate) fn owner(&self, square: SquareId) -> Option<Seat> {
        self.owners[square].map(Seat::from)
    }

    /// Every owned square with its owner, from the smallest up.
    pub(crate) fn owned(&self) -> impl DoubleEndedIterator<Item = (SquareId, Seat)> + '_ {
        (0..self.owners.len()).filter_map(|square| Some((square, self.owner(square)?)))
    }

    /// Complete but nobody's, which happens only under `spot` and `find`.
    pub(crate) fn is_unclaimed(&self, square: SquareId) -> bool {
        self.missing[square] == 0 && self.owners[square].is_none()
    }

    pub(crate) fn unclaimed(&self) -> impl Iterator<Item = SquareId> + '_ {
        (0..self.owners.len()).filter(|&square| self.is_unclaimed(square))
    }

    pub(crate) fn lies_on_owned(&self, step: StepId) -> bool {
        self.grid.squares_on(step).iter().any(|&square| self.owners[square].is_some())
    }

    pub(crate) fn new_steps(&self, a: Point, b: Point) -> impl Iterator<Item = StepId> + Clone + '_ {
        self.grid.steps_along(a, b).filter(|&step| !self.drawn[step])
    }

    /// The squares that drawing the segment would make complete.
    pub(crate) fn completed_by(&self, a: Point, b: Point) -> Vec<SquareId> {
        let mut touched: Vec<SquareId> =
            self.new_steps(a, b).flat_map(|step| self.grid.squares_on(step)).copied().collect();
        touched.sort_unstable();
        touched.chunk_by(|x, y| x == y).filter(|hits| hits.len() == self.missing(hits[0])).map(|hits| hits[0]).collect()
    }

    /// Draws or erases one step.
    pub(crate) fn set_drawn(&mut self, step: StepId, drawn: bool) {
        if std::mem::replace(&mut self.drawn[step], drawn) != drawn {
            for &square in self.grid.squares_on(step) {
                self.missing[square] = if drawn { self.missing[square] - 1 } else { self.missing[square] + 1 };
            }
        }
    }

    pub(crate) fn set_owner(&mut self, square: SquareId, owner: Option<Seat>) {
        self.owners[square] = owner.map(|seat| seat as u8);
    }
}
