//! A game from its first position: repetition, time and the result.

use super::{Illegal, Move, Position, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Move(Move),
    TimeUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Line(Symbol),
    Repetition,
    Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    /// Never empty: the last one is the present.
    positions: Vec<Position>,
    moves: Vec<Move>,
    ending: Option<Ending>,
}

impl Game {
    pub(crate) fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), ending: start.winner().map(Ending::Line) }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Every position so far, from the first to the present one.
    pub(crate) fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub(crate) fn moves_played(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub(crate) fn legal_moves(&self) -> Vec<Move> {
        if self.ending.is_some() { Vec::new() } else { self.position().moves() }
    }

    pub(crate) fn play(&mut self, act: Act) -> Result<(), Illegal> {
        if self.ending.is_some() {
            return Err(Illegal::GameOver);
        }
        let Act::Move(played) = act else {
            self.ending = Some(Ending::Time);
            return Ok(());
        };
        self.position().check(played)?;
        let next = self.position().after(played);
        let third_time = self.positions.iter().filter(|&&earlier| earlier == next).count() == 2;
        self.ending = next.winner().map(Ending::Line).or(third_time.then_some(Ending::Repetition));
        self.positions.push(next);
        self.moves.push(played);
        Ok(())
    }
}
