//! The cubes: what each shows, how they slide, and the lines they form.

use crate::game::{Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    X,
    O,
}

impl Symbol {
    pub(crate) fn of_seat(seat: Seat) -> Self {
        if seat.is_multiple_of(2) { Self::X } else { Self::O }
    }

    pub(crate) fn rival(self) -> Self {
        Self::of_seat(self as usize + 1)
    }
}

/// A seat of the four-player game, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Compass {
    South,
    West,
    North,
    East,
}

impl Compass {
    pub(crate) fn of_seat(seat: Seat) -> Self {
        [Self::South, Self::West, Self::North, Self::East][seat % 4]
    }

    pub(crate) fn seat(self) -> Seat {
        self as Seat
    }
}

/// A cube that is not blank. It has a dot only under the dot rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cube {
    pub(crate) symbol: Symbol,
    pub(crate) dot: Option<Compass>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    size: u8,
    cubes: [Option<Cube>; 25],
}

impl Board {
    pub(crate) const SIZES: std::ops::RangeInclusive<u8> = 3..=5;

    pub(crate) fn blank(size: u8) -> Self {
        debug_assert!(Self::SIZES.contains(&size));
        Self { size, cubes: [None; 25] }
    }

    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    pub(crate) fn at(&self, point: Point) -> Option<Cube> {
        self.cubes[point.index(self.size)]
    }

    pub(crate) fn set(&mut self, point: Point, cube: Option<Cube>) {
        self.cubes[point.index(self.size)] = cube;
    }

    /// Where a cube taken from `from` may go back in.
    pub(crate) fn ends(&self, from: Point) -> impl Iterator<Item = Point> + use<> {
        let last = self.size as i8 - 1;
        [Point::new(0, from.y), Point::new(last, from.y), Point::new(from.x, 0), Point::new(from.x, last)]
            .into_iter()
            .filter(move |&end| end != from)
    }

    /// Closes the gap at `from` by sliding the cubes from `to`, where `cube` then goes.
    pub(super) fn push(&mut self, from: Point, to: Point, cube: Cube) {
        let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        let mut gap = from;
        while gap != to {
            let next = gap.offset(dx, dy);
            self.set(gap, self.at(next));
            gap = next;
        }
        self.set(to, Some(cube));
    }

    /// The two ends of each full row, column or long diagonal of `symbol`.
    pub(crate) fn lines(&self, symbol: Symbol) -> impl Iterator<Item = (Point, Point)> + '_ {
        let last = self.size as i8 - 1;
        let rows = (0..=last).map(|y| (Point::new(0, y), (1, 0)));
        let columns = (0..=last).map(|x| (Point::new(x, 0), (0, 1)));
        let diagonals = [(Point::new(0, 0), (1, 1)), (Point::new(0, last), (1, -1))];
        rows.chain(columns).chain(diagonals).filter_map(move |(start, (dx, dy))| {
            let shows = |i: i8| self.at(start.offset(dx * i, dy * i)).is_some_and(|cube| cube.symbol == symbol);
            (0..=last).all(shows).then(|| (start, start.offset(dx * last, dy * last)))
        })
    }

    pub(crate) fn has_line(&self, symbol: Symbol) -> bool {
        self.lines(symbol).next().is_some()
    }
}
