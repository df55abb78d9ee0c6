//! The five skills, and how well a pupil has one.

use crate::game::Point;

/// In the order of a check's questions, so `skill as usize` is a question's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Skill {
    /// Sees upright squares larger than 1×1.
    Upright,
    /// Sees a square turned 45°.
    Diagonal,
    /// Sees a square at any other tilt.
    Slanted,
    /// Tells a rhombus or a rectangle from a square.
    NotSquare,
    /// Finds a tilted square's area.
    Area,
}

/// With no evidence there is no grasp at all, which is `None` and never [`Self::NotYet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grasp {
    NotYet,
    Sometimes,
    Secure,
}

impl Skill {
    pub(crate) const ALL: [Self; 5] = [Self::Upright, Self::Diagonal, Self::Slanted, Self::NotSquare, Self::Area];

    /// The number of its question, from 1.
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    /// The skill of seeing the square that has this side. A 1×1 square takes none.
    pub(crate) fn of_side(a: Point, b: Point) -> Option<Self> {
        let (across, up) = a.vector_to(b);
        match (across.abs().min(up.abs()), across.abs().max(up.abs())) {
            (0, ..=1) => None,
            (0, _) => Some(Self::Upright),
            (least, most) if least == most => Some(Self::Diagonal),
            _ => Some(Self::Slanted),
        }
    }
}

impl Grasp {
    /// How many of the latest attempts count.
    pub(crate) const ATTEMPTS: usize = 3;

    /// From each attempt's share of right answers, the latest first. The latest counts double.
    pub(crate) fn of(shares: impl Iterator<Item = f64>) -> Option<Self> {
        let weighed = shares.zip::<[f64; Self::ATTEMPTS]>([2.0, 1.0, 1.0]);
        let (right, all) =
            weighed.fold((0.0, 0.0), |(right, all), (share, weight)| (right + share * weight, all + weight));
        // Thirds are not exact, and must not decide a case that lies on the line.
        let quarters = (4e6 * right / all).round() / 1e6;
        (all > 0.0).then_some(match quarters {
            3.0.. => Self::Secure,
            ..=1.0 => Self::NotYet,
            _ => Self::Sometimes,
        })
    }
}
