//! Points and rectangles on a plane whose `y` grows downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Xy {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

pub(crate) const fn xy(x: f32, y: f32) -> Xy {
    Xy { x, y }
}

impl Xy {
    /// A unit vector, `turns` of a circle clockwise from straight up.
    pub(crate) fn heading(turns: f32) -> Self {
        let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
        xy(sin, -cos)
    }

    pub(crate) fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub(crate) fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Turned a quarter clockwise.
    pub(crate) fn across(self) -> Self {
        xy(-self.y, self.x)
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Xy {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    /// The top left corner.
    pub(crate) min: Xy,
    pub(crate) size: Xy,
}

impl Area {
    pub(crate) const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: xy(x, y), size: xy(width, height) }
    }

    pub(crate) fn around(centre: Xy, size: Xy) -> Self {
        Self { min: centre - size * 0.5, size }
    }

    pub(crate) fn centre(self) -> Xy {
        self.min + self.size * 0.5
    }

    pub(crate) fn shrink(self, margin: f32) -> Self {
        Self::around(self.centre(), self.size - xy(margin, margin) * 2.0)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        let (apart, reach) = (self.centre() - other.centre(), (self.size + other.size) * 0.5);
        apart.x.abs() < reach.x && apart.y.abs() < reach.y
    }

    pub(crate) fn shift(self, by: Xy) -> Self {
        Self { min: self.min + by, ..self }
    }
}
