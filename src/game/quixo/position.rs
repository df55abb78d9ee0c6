//! One moment of a game, and the moves that are open in it.

use std::collections::HashMap;

use super::{Board, Compass, Cube, Symbol};
use crate::game::{Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Setup {
    pub(crate) size: u8,
    /// 2 or 4.
    pub(crate) players: u8,
    /// Has no effect with two players.
    pub(crate) dots: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: 5, players: 2, dots: true }
    }
}

impl Setup {
    pub(crate) fn is_valid(self) -> bool {
        Board::SIZES.contains(&self.size) && matches!(self.players, 2 | 4)
    }

    pub(crate) fn uses_dots(self) -> bool {
        self.players == 4 && self.dots
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Push { from: Point, to: Point, dot: Option<Compass> },
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    GameOver,
    OffBoard,
    InnerCube,
    RivalsCube,
    PartnersCube,
    SamePlace,
    NotAnEnd,
    DotMissing,
    DotUnwanted,
    DotFacesRival,
    CannotPass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) setup: Setup,
    pub(crate) board: Board,
    /// Who moves next.
    pub(crate) seat: Seat,
}

impl Position {
    pub(crate) fn start(setup: Setup) -> Self {
        Self { setup, board: Board::blank(setup.size), seat: 0 }
    }

    pub(crate) fn symbol(&self) -> Symbol {
        Symbol::of_seat(self.seat)
    }

    /// The line of the side to move counts first, so making both lines loses.
    pub(crate) fn winner(&self) -> Option<Symbol> {
        [self.symbol(), self.symbol().rival()].into_iter().find(|&symbol| self.board.has_line(symbol))
    }

    pub(crate) fn can_take(&self, from: Point) -> Result<(), Illegal> {
        if !from.is_within(self.setup.size) {
            return Err(Illegal::OffBoard);
        }
        if from.edges(self.setup.size) == 0 {
            return Err(Illegal::InnerCube);
        }
        match self.board.at(from) {
            Some(cube) if cube.symbol != self.symbol() => Err(Illegal::RivalsCube),
            Some(Cube { dot: Some(dot), .. }) if dot.seat() != self.seat => Err(Illegal::PartnersCube),
            _ => Ok(()),
        }
    }

    /// The ways the mover may turn a cube's dot: to themselves first, then to their partner.
    pub(crate) fn dot_choices(&self) -> Vec<Option<Compass>> {
        if self.setup.uses_dots() {
            vec![Some(Compass::of_seat(self.seat)), Some(Compass::of_seat(self.seat + 2))]
        } else {
            vec![None]
        }
    }

    fn takeable(&self) -> impl Iterator<Item = Point> + '_ {
        Point::all(self.setup.size).filter(|&from| self.can_take(from).is_ok())
    }

    /// Every move, a forced pass included. A position with a line has none.
    pub(crate) fn moves(&self) -> Vec<Move> {
        if self.winner().is_some() {
            return Vec::new();
        }
        let dots = self.dot_choices();
        let mut moves = Vec::new();
        for from in self.takeable() {
            for to in self.board.ends(from) {
                moves.extend(dots.iter().map(|&dot| Move::Push { from, to, dot }));
            }
        }
        if moves.is_empty() {
            moves.push(Move::Pass);
        }
        moves
    }

    pub(crate) fn check(&self, played: Move) -> Result<(), Illegal> {
        if self.winner().is_some() {
            return Err(Illegal::GameOver);
        }
        let Move::Push { from, to, dot } = played else {
            return if self.takeable().next().is_some() { Err(Illegal::CannotPass) } else { Ok(()) };
        };
        self.can_take(from)?;
        if to == from {
            return Err(Illegal::SamePlace);
        }
        if !self.board.ends(from).any(|end| end == to) {
            return Err(Illegal::NotAnEnd);
        }
        match dot {
            _ if self.dot_choices().contains(&dot) => Ok(()),
            None => Err(Illegal::DotMissing),
            Some(_) if self.setup.uses_dots() => Err(Illegal::DotFacesRival),
            Some(_) => Err(Illegal::DotUnwanted),
        }
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(mut self, played: Move) -> Self {
        if let Move::Push { from, to, dot } = played {
            self.board.push(from, to, Cube { symbol: self.symbol(), dot });
        }
        self.seat = (self.seat + 1) % usize::from(self.setup.players);
        self
    }

    /// The greatest depth that [`Self::perft`] takes, so that it stays within a gibibyte.
    pub(crate) fn perft_limit(&self) -> u32 {
        match (self.setup.size, self.setup.uses_dots()) {
            (3, _) => 12,
            (_, true) => 6,
            (4, false) => 9,
            (_, false) => 7,
        }
    }

    /// Counts move sequences, ignoring repetition. Sequences that meet in a position go on together.
    pub(crate) fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut ways = HashMap::from([(*self, 1_u64)]);
        for _ in 1..depth {
            let mut next = HashMap::new();
            for (position, count) in ways {
                for played in position.moves() {
                    *next.entry(position.after(played)).or_default() += count;
                }
            }
            ways = next;
        }
        ways.iter().map(|(position, count)| count * position.moves().len() as u64).sum()
    }
}
