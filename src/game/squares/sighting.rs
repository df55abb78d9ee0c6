//! What a game shows of a player's eye for squares.

use std::{fmt, str::FromStr};

use super::{Event, Kind, Position, Quadrilateral};
use crate::game::{BadNotation, Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    /// Claimed. A square that the app gave is not found.
    Found,
    /// Complete and free at the end of the player's turn, and never claimed by that player.
    Missed,
    /// Claimed, and not a square.
    Mistaken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    /// In order round the figure.
    pub(crate) corners: [Point; 4],
    pub(crate) seen: Seen,
}

impl Seen {
    const ALL: [(Self, char); 3] = [(Self::Found, '+'), (Self::Missed, '?'), (Self::Mistaken, '!')];
}

impl Sighting {
    /// All of one seat's so far. A 1×1 square says nothing about anybody, and is left out.
    pub(crate) fn all(position: &Position, seat: Seat) -> Vec<Self> {
        let (grid, mut sightings, mut claimed) = (position.grid(), Vec::new(), Vec::new());
        for entry in position.entries(seat) {
            match entry.event {
                Event::Closed(square) if !position.rules.gives(grid.square(square)) => claimed.push(square),
                Event::WrongClaim(dots) => {
                    // A true square that is owned or not fully drawn is no mistake of geometry.
                    let Quadrilateral { kind, corners } = Quadrilateral::of(dots);
                    sightings.extend((kind != Kind::Square).then_some(Self { corners, seen: Seen::Mistaken }));
                }
                _ => {}
            }
        }
        let missed = position.overlooked.keys().filter(|(by, square)| *by == seat && !claimed.contains(square));
        let squares = claimed.iter().map(|&id| (id, Seen::Found)).chain(missed.map(|&(_, id)| (id, Seen::Missed)));
        let large = squares.map(|(id, seen)| (grid.square(id), seen)).filter(|(square, _)| !square.is_unit());
        sightings.extend(large.map(|(square, seen)| Self { corners: square.corners, seen }));
        sightings
    }
}

/// A sign and then the corners, such as `+b1-c2-b3-a2`.
impl fmt::Display for Sighting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Seen::ALL[self.seen as usize].1, Point::write_list(&self.corners))
    }
}

impl FromStr for Sighting {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let signed = Seen::ALL.into_iter().find_map(|(seen, sign)| Some((seen, text.strip_prefix(sign)?)));
        let (seen, corners) = signed.ok_or(BadNotation)?;
        Ok(Self { corners: Point::parse_list(corners)?, seen })
    }
}
