//! Moves and positions as text, for the command line and saved games.

use std::{fmt, str::FromStr};

use super::{Act, Board, Compass, Cube, Move, Position, Setup, Symbol};
use crate::game::{BadNotation, Point};

const COMPASS: [&str; 4] = ["S", "W", "N", "E"];

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["X", "O"][*self as usize])
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Push { from, to, dot: None } => write!(f, "{from}-{to}"),
            Self::Push { from, to, dot: Some(dot) } => write!(f, "{from}-{to}:{}", COMPASS[dot.seat()]),
        }
    }
}

impl FromStr for Move {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        if text.trim() == "pass" {
            return Ok(Self::Pass);
        }
        let (push, dot) = match text.split_once(':') {
            None => (text, None),
            Some((push, letter)) => {
                let seat =
                    COMPASS.iter().position(|name| name.eq_ignore_ascii_case(letter.trim())).ok_or(BadNotation)?;
                (push, Some(Compass::of_seat(seat)))
            }
        };
        let [from, to] = Point::parse_list(push)?;
        Ok(Self::Push { from, to, dot })
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::TimeUp => f.write_str("time"),
        }
    }
}

impl FromStr for Act {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        if text == "time" { Ok(Self::TimeUp) } else { text.parse().map(Self::Move) }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.size() as i8;
        for y in (0..size).rev() {
            for x in 0..size {
                match self.at(Point::new(x, y)) {
                    Some(cube) => cube.symbol.fmt(f)?,
                    None => f.write_str(".")?,
                }
            }
            if y > 0 {
                f.write_str("/")?;
            }
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = BadNotation;

    /// A two-player position: rows from the top, then the side to move.
    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let text = text.trim().to_ascii_uppercase();
        let (rows, seat) = match text.split_once(':') {
            Some((rows, "X")) => (rows, 0),
            Some((rows, "O")) => (rows, 1),
            _ => return Err(BadNotation),
        };
        let rows: Vec<&str> = rows.split('/').rev().collect();
        let size = u8::try_from(rows.len()).map_err(|_| BadNotation)?;
        if !Board::SIZES.contains(&size) || rows.iter().any(|row| row.len() != rows.len()) {
            return Err(BadNotation);
        }
        let mut board = Board::blank(size);
        for (point, letter) in Point::all(size).zip(rows.concat().bytes()) {
            let symbol = match letter {
                b'.' => continue,
                b'X' => Symbol::X,
                b'O' => Symbol::O,
                _ => return Err(BadNotation),
            };
            board.set(point, Some(Cube { symbol, dot: None }));
        }
        Ok(Self { setup: Setup { size, ..Setup::default() }, board, seat })
    }
}
