//! Puzzles of both games, which earn stars.

pub(super) mod levels;
pub(super) mod quixo;
pub(super) mod squares;
