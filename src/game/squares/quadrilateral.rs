//! The figure that four dots make, whatever their order. All of it is exact: lengths are kept squared.

use crate::game::Point;

/// The narrowest name that fits: a square is not called a rhombus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Square,
    Rectangle,
    Rhombus,
    Parallelogram,
    Trapezium,
    Kite,
    /// Convex, with no name of its own.
    Other,
    /// One dot lies inside the triangle of the other three.
    Concave,
    /// Three dots are in a line, so there is no quadrilateral.
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quadrilateral {
    pub(crate) kind: Kind,
    /// In order round the figure. A concave one starts at its inner dot, and a flat one with its three in a line.
    pub(crate) corners: [Point; 4],
}

type Vector = (i32, i32);

fn cross(a: Vector, b: Vector) -> i32 {
    a.0 * b.1 - a.1 * b.0
}

fn dot(a: Vector, b: Vector) -> i32 {
    a.0 * b.0 + a.1 * b.1
}

/// Positive when the path from `a` through `b` to `c` bends left.
fn bend(a: Point, b: Point, c: Point) -> i32 {
    cross(a.vector_to(b), b.vector_to(c)).signum()
}

impl Quadrilateral {
    pub(crate) fn of(mut dots: [Point; 4]) -> Self {
        dots.sort_unstable();
        let [a, b, c, d] = dots;
        // Each dot, after the other three.
        let apart = [[b, c, d, a], [a, c, d, b], [a, b, d, c], [a, b, c, d]];
        if let Some(corners) = apart.into_iter().find(|&[p, q, r, _]| bend(p, q, r) == 0) {
            return Self { kind: Kind::Flat, corners };
        }
        let is_inside = |&[p, q, r, inner]: &[Point; 4]| {
            bend(p, q, inner) == bend(q, r, inner) && bend(q, r, inner) == bend(r, p, inner)
        };
        if let Some([p, q, r, inner]) = apart.into_iter().find(is_inside) {
            // Three figures share these corners, and the most regular is the one that the eye sees.
            let [first, second, third] = [[inner, p, q, r], [inner, q, r, p], [inner, r, p, q]]
                .map(|corners| Self { kind: Kind::Concave, corners });
            return std::cmp::max_by_key(std::cmp::max_by_key(first, second, Self::likeness), third, Self::likeness);
        }
        // The first dot is the leftmost, so all the others lie within half a turn of each other from it.
        dots[1..].sort_by(|&p, &q| 0.cmp(&bend(a, p, q)));
        let convex = Self { kind: Kind::Other, corners: dots };
        Self { kind: convex.convex_kind(), ..convex }
    }

    fn convex_kind(&self) -> Kind {
        let (sides, [a, b, c, d]) = (self.sides(), self.squared_sides());
        let parallel_pairs = (0..2).filter(|&i| cross(sides[i], sides[i + 2]) == 0).count();
        match (self.has_equal_sides(), self.has_right_angles(), parallel_pairs) {
            (true, true, _) => Kind::Square,
            (false, true, _) => Kind::Rectangle,
            (true, false, _) => Kind::Rhombus,
            (.., 2) => Kind::Parallelogram,
            (.., 1) => Kind::Trapezium,
            _ if (a == b && c == d) || (b == c && d == a) => Kind::Kite,
            _ => Kind::Other,
        }
    }

    /// How many sides equal the next.
    fn likeness(&self) -> usize {
        let sides = self.squared_sides();
        (0..4).filter(|&i| sides[i] == sides[(i + 1) % 4]).count()
    }

    /// From each corner to the next.
    fn sides(&self) -> [Vector; 4] {
        std::array::from_fn(|i| self.corners[i].vector_to(self.corners[(i + 1) % 4]))
    }

    pub(crate) fn squared_sides(&self) -> [u32; 4] {
        self.sides().map(|side| dot(side, side).unsigned_abs())
    }

    /// By corner. The inner angle of a concave figure is more than half a turn, so it is never right.
    pub(crate) fn right_angles(&self) -> [bool; 4] {
        let sides = self.sides();
        std::array::from_fn(|i| match (self.kind, i) {
            (Kind::Flat, _) | (Kind::Concave, 0) => false,
            _ => dot(sides[(i + 3) % 4], sides[i]) == 0,
        })
    }

    pub(crate) fn has_equal_sides(&self) -> bool {
        self.kind != Kind::Flat && self.likeness() == 4
    }

    pub(crate) fn has_right_angles(&self) -> bool {
        self.right_angles() == [true; 4]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::game::squares::Grid;

    fn orders(dots: [Point; 4]) -> impl Iterator<Item = [Point; 4]> {
        let places = (0..256_usize).map(|n| [n % 4, n / 4 % 4, n / 16 % 4, n / 64]);
        places.filter(|places| (0..4).all(|i| places.contains(&i))).map(move |places| places.map(|i| dots[i]))
    }

    /// Names the figure from its diagonals alone, in floating point, by trying every order of the dots.
    fn by_diagonals(dots: [Point; 4]) -> Kind {
        let same = |a: f64, b: f64| (a - b).abs() < 1e-9;
        let length = |a: (f64, f64), b: (f64, f64)| (a.0 - b.0).hypot(a.1 - b.1);
        let orders: Vec<_> = orders(dots).map(|order| order.map(|dot| (f64::from(dot.x), f64::from(dot.y)))).collect();
        if orders.iter().any(|&[a, b, c, _]| same(length(a, b) + length(b, c), length(a, c))) {
            return Kind::Flat;
        }
        for [a, b, c, d] in orders {
            // The diagonals meet at `s` of the way from a to c, and `t` of the way from b to d.
            let (u, v, w) = ((c.0 - a.0, c.1 - a.1), (d.0 - b.0, d.1 - b.1), (b.0 - a.0, b.1 - a.1));
            let [s, t] = [v, u].map(|other| (w.0 * other.1 - w.1 * other.0) / (u.0 * v.1 - u.1 * v.0));
            if !(0.0..1.0).contains(&s) || !(0.0..1.0).contains(&t) {
                continue;
            }
            let (halved, equal) = ([same(s, 0.5), same(t, 0.5)], same(length(a, c), length(b, d)));
            let square_on = same(u.0 * v.0 + u.1 * v.1, 0.0);
            return match halved {
                [true, true] if equal && square_on => Kind::Square,
                [true, true] if equal => Kind::Rectangle,
                [true, true] if square_on => Kind::Rhombus,
                [true, true] => Kind::Parallelogram,
                _ if same(s, t) || same(s, 1.0 - t) => Kind::Trapezium,
                [true, _] | [_, true] if square_on => Kind::Kite,
                _ => Kind::Other,
            };
        }
        Kind::Concave
    }

    #[test]
    fn every_four_dots_of_the_usual_grid_are_named_as_their_diagonals_say() {
        let (all, mut counts) = (Point::all(5).collect::<Vec<_>>(), BTreeMap::new());
        let pairs = |from: usize| (from..25).flat_map(|i| (i + 1..25).map(move |j| (i, j)));
        for dots in pairs(0).flat_map(|(a, b)| pairs(b + 1).map(move |(c, d)| [a, b, c, d])) {
            let dots = dots.map(|index| all[index]);
            let figure = Quadrilateral::of(dots);
            assert_eq!(figure.kind, by_diagonals(dots), "{dots:?}");
            assert_eq!(figure.kind == Kind::Square, Grid::of(5).square_with(dots).is_some(), "{dots:?}");
            assert!(orders(dots).all(|order| Quadrilateral::of(order) == figure), "{dots:?}");
            *counts.entry(figure.kind).or_insert(0) += 1;
        }
        assert_eq!((counts.values().sum::<u32>(), counts.len(), counts[&Kind::Square]), (12_650, 9, 50));
    }

    #[test]
    fn sides_and_angles_are_measured_round_the_figure() {
        let of = |text| Quadrilateral::of(Point::parse_list(text).unwrap());
        let trapezium = of("a1-b2-c1-a2");
        assert_eq!((trapezium.squared_sides(), trapezium.right_angles()), ([4, 2, 1, 1], [true, false, false, true]));
        let dart = of("a1-b2-c1-b4");
        assert_eq!((dart.squared_sides(), dart.right_angles()), ([2, 10, 10, 2], [false; 4]));
        assert_eq!(of("a1-a1-b1-b2").kind, Kind::Flat);
    }
}
