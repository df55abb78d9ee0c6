//! Figures that a pupil might take for squares.

use rand::RngExt;

use super::{Grid, Kind, Quadrilateral};
use crate::{base::Random, game::Point};

impl Grid {
    /// One throw for a parallelogram of this kind that is neither thin nor small, with its corners in order round it.
    /// Most throws miss, and on the smallest grid all may.
    pub(crate) fn try_look_alike(&self, kind: Kind, is_tilted: bool, random: &mut Random) -> Option<[Point; 4]> {
        let size = self.size() as i8;
        let [a, b, d] = [(); 3].map(|()| Point::new(random.random_range(0..size), random.random_range(0..size)));
        let (c, (u, v)) = (b.offset(d.x - a.x, d.y - a.y), (a.vector_to(b), a.vector_to(d)));
        let (area, longest) = ((u.0 * v.1 - u.1 * v.0).abs(), (u.0.pow(2) + u.1.pow(2)).max(v.0.pow(2) + v.1.pow(2)));
        let is_plump = area >= 4 && 2 * area >= longest;
        if !self.contains(c) || !is_plump || is_tilted == [u, v].iter().any(|side| side.0 * side.1 == 0) {
            return None;
        }
        let shape = Quadrilateral::of([a, b, c, d]);
        (shape.kind == kind).then_some(shape.corners)
    }
}
