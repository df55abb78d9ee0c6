//! One square, and how it stands to another.

use crate::game::Point;

pub(crate) type StepId = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    /// Anticlockwise, from the lowest corner (the left one, if two are).
    pub(crate) corners: [Point; 4],
    pub(crate) steps: Vec<StepId>,
    pub(crate) area: u32,
    pub(crate) tilted: bool,
    pub(crate) central: bool,
    /// The most edges of the grid that one corner touches: 1 on the border, 2 on a corner.
    pub(crate) edges: usize,
}

impl Square {
    /// The points for its size, before the one for being tilted.
    pub(crate) fn size_points(&self, by_length: bool) -> u32 {
        if by_length { self.area.isqrt() } else { self.steps.len() as u32 / 4 }
    }

    pub(crate) fn points(&self, by_length: bool) -> u32 {
        self.size_points(by_length) + u32::from(self.tilted)
    }

    /// An upright 1×1 square, the only kind that can be swapped.
    pub(crate) fn is_unit(&self) -> bool {
        self.area == 1
    }

    pub(crate) fn sides(&self) -> [(Point, Point); 4] {
        std::array::from_fn(|i| (self.corners[i], self.corners[(i + 1) % 4]))
    }

    /// The ends may come in either order.
    pub(crate) fn has_side(&self, ends: [Point; 2]) -> bool {
        self.joins(ends, 1) || self.joins(ends, 3)
    }

    pub(crate) fn has_diagonal(&self, ends: [Point; 2]) -> bool {
        self.joins(ends, 2)
    }

    fn joins(&self, [a, b]: [Point; 2], corners_apart: usize) -> bool {
        (0..4).any(|at| self.corners[at] == a && self.corners[(at + corners_apart) % 4] == b)
    }

    /// The steps of each side.
    pub(crate) fn side_steps(&self) -> impl Iterator<Item = &[StepId]> {
        self.steps.chunks(self.steps.len() / 4)
    }

    fn shared_corners(&self, other: &Self) -> usize {
        self.corners.iter().filter(|corner| other.corners.contains(corner)).count()
    }

    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.shared_corners(other) > 0 || self.steps.iter().any(|step| other.steps.contains(step))
    }

    /// The side must be a whole side of both.
    pub(crate) fn shares_side(&self, other: &Self) -> bool {
        self.area == other.area && self.shared_corners(other) == 2
    }

    /// The inner square may touch the outer one's sides.
    pub(crate) fn lies_within(&self, outer: &Self) -> bool {
        self.area < outer.area && self.corners.iter().all(|&corner| outer.covers(corner))
    }

    fn covers(&self, point: Point) -> bool {
        self.sides().into_iter().all(|(start, end)| {
            let (side, to_point) = (start.vector_to(end), start.vector_to(point));
            side.0 * to_point.1 >= side.1 * to_point.0
        })
    }
}
