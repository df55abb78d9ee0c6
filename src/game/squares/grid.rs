//! Every step and square of each grid size, numbered once and shared by all games.

use std::{fmt, ops::RangeInclusive, sync::OnceLock};

use super::{Square, StepId};
use crate::game::Point;

pub(crate) type SquareId = usize;

pub(crate) struct Grid {
    size: u8,
    steps: Vec<(Point, Point)>,
    /// Indexed by the pair of dots, in either order.
    step_ids: Vec<Option<u16>>,
    /// From the smallest area up.
    squares: Vec<Square>,
    squares_on_step: Vec<Vec<SquareId>>,
}

impl Grid {
    pub(crate) const SIZES: RangeInclusive<u8> = 4..=10;
    pub(crate) const DEFAULT_SIZE: u8 = 5;

    /// The grid with `size` dots a side; a size out of range gives the nearest grid.
    pub(crate) fn of(size: u8) -> &'static Self {
        static GRIDS: [OnceLock<Grid>; 11] = [const { OnceLock::new() }; 11];
        let size = size.clamp(*Self::SIZES.start(), *Self::SIZES.end());
        GRIDS[usize::from(size)].get_or_init(|| Self::build(size))
    }

    fn build(size: u8) -> Self {
        let dots = usize::from(size).pow(2);
        let mut grid = Self {
            size,
            steps: Vec::new(),
            step_ids: vec![None; dots * dots],
            squares: Vec::new(),
            squares_on_step: Vec::new(),
        };
        for a in Point::all(size) {
            for b in Point::all(size).filter(|&b| a < b && step_count(a, b) == 1) {
                for slot in [grid.slot(a, b), grid.slot(b, a)] {
                    grid.step_ids[slot] = Some(grid.steps.len() as u16);
                }
                grid.steps.push((a, b));
            }
        }
        // A first side that points right, or up and right, names each square exactly once.
        for a in Point::all(size) {
            for side in Point::all(size).filter(|side| side.x > 0) {
                let b = a.offset(side.x, side.y);
                let corners = [a, b, b.offset(-side.y, side.x), a.offset(-side.y, side.x)];
                if corners.iter().all(|corner| corner.is_within(size)) {
                    grid.squares.push(grid.measure(corners));
                }
            }
        }
        grid.squares.sort_by_key(|square| (square.area, square.tilted));
        grid.squares_on_step = vec![Vec::new(); grid.steps.len()];
        for (id, square) in grid.squares.iter().enumerate() {
            for &step in &square.steps {
                grid.squares_on_step[step].push(id);
            }
        }
        grid
    }

    fn measure(&self, corners: [Point; 4]) -> Square {
        let (dx, dy) = corners[0].vector_to(corners[1]);
        let zone = self.centre_zone();
        Square {
            corners,
            steps: (0..4).flat_map(|i| self.steps_along(corners[i], corners[(i + 1) % 4])).collect(),
            area: (dx * dx + dy * dy) as u32,
            tilted: dy != 0,
            central: corners.iter().all(|corner| zone.contains(&corner.x) && zone.contains(&corner.y)),
            edges: corners.iter().map(|corner| corner.edges(self.size)).max().unwrap_or(0),
        }
    }

    fn slot(&self, a: Point, b: Point) -> usize {
        a.index(self.size) * usize::from(self.size).pow(2) + b.index(self.size)
    }

    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    pub(crate) fn contains(&self, dot: Point) -> bool {
        dot.is_within(self.size)
    }

    /// The columns, and equally the rows, of the centre zone.
    pub(crate) fn centre_zone(&self) -> RangeInclusive<i8> {
        let size = self.size as i8;
        let width = match size {
            4 => 2,
            _ if size % 2 == 1 => 3,
            _ => 4,
        };
        (size - width) / 2..=(size + width) / 2 - 1
    }

    /// The two ends of each step, by [`StepId`].
    pub(crate) fn steps(&self) -> &[(Point, Point)] {
        &self.steps
    }

    /// Every square, by [`SquareId`].
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn square(&self, id: SquareId) -> &Square {
        &self.squares[id]
    }

    pub(crate) fn squares_on(&self, step: StepId) -> &[SquareId] {
        &self.squares_on_step[step]
    }

    pub(crate) fn step_between(&self, a: Point, b: Point) -> Option<StepId> {
        if self.contains(a) && self.contains(b) { self.step_ids[self.slot(a, b)].map(StepId::from) } else { None }
    }

    /// The steps that make up the segment between two dots of the grid.
    pub(crate) fn steps_along(&self, a: Point, b: Point) -> impl Iterator<Item = StepId> + Clone + '_ {
        let count = step_count(a, b);
        let dot = move |i: i8| a.offset((b.x - a.x) / count * i, (b.y - a.y) / count * i);
        (0..count).filter_map(move |i| self.step_between(dot(i), dot(i + 1)))
    }

    /// The square with these corners, in any order.
    pub(crate) fn square_with(&self, corners: [Point; 4]) -> Option<SquareId> {
        self.squares.iter().position(|square| square.corners.iter().all(|corner| corners.contains(corner)))
    }
}

/// The greatest common divisor of the segment's width and height.
fn step_count(a: Point, b: Point) -> i8 {
    let (mut m, mut n) = ((b.x - a.x).abs(), (b.y - a.y).abs());
    while n != 0 {
        (m, n) = (n, m % n);
    }
    m
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({})", self.size)
    }
}
