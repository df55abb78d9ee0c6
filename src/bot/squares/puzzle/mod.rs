//! Graded puzzles of Squares, as plain data that any screen or device can draw and judge.

mod generate;
mod question;
#[cfg(test)]
mod tests;

pub(crate) use generate::figure_to_name;
pub(crate) use question::{Goal, Puzzle, Verdict};
