//! The computer's moves in Quixo: a search, and the complete solutions of the small boards.

mod bitboard;
mod halves;
mod player;
pub(crate) mod puzzle;
pub(super) mod review;
mod search;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use player::best_move;
pub(crate) use solver::Solution;

/// The result of best play for one side, with its length in plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Outcome {
    /// The same for the rival, one ply earlier.
    fn for_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }
}
