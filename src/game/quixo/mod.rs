//! Quixo, for two or four players.

mod board;
mod game;
mod notation;
mod position;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, Compass, Cube, Symbol};
pub(crate) use game::{Act, Ending, Game};
pub(crate) use position::{Illegal, Move, Position, Setup};
