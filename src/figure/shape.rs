//! Shapes on a plane whose `y` grows downwards. The units are the figure's own; it is scaled to fit.

use std::ops::{Add, Mul, Sub};

use super::Type;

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

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub(crate) [u8; 4]);

impl Colour {
    pub(crate) const NONE: Self = Self([0; 4]);

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share).round() as u8
        }))
    }

    pub(crate) const fn pen(self, width: f32) -> Pen {
        Pen { colour: self, width }
    }
}

/// A stroke, centred on its path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
}

impl Pen {
    pub(crate) const NONE: Self = Colour::NONE.pen(0.0);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Rect {
        area: Area,
        radius: f32,
        fill: Colour,
        pen: Pen,
    },
    Circle {
        centre: Xy,
        radius: f32,
        fill: Colour,
        pen: Pen,
    },
    /// Must be convex if it is filled.
    Polygon {
        points: Vec<Xy>,
        fill: Colour,
        pen: Pen,
    },
    /// With flat ends; [`Figure::line`] rounds them.
    Segment {
        ends: [Xy; 2],
        pen: Pen,
    },
    /// One line in reading order. `at` is on its baseline: at its start, middle or end, as it is aligned.
    Text {
        at: Xy,
        text: String,
        style: Type,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Figure {
    pub(crate) size: Xy,
    /// From the back to the front.
    pub(crate) shapes: Vec<Shape>,
}

impl Figure {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        Self { size: xy(width, height), shapes: Vec::new() }
    }

    pub(crate) fn area(&self) -> Area {
        Area { min: Xy::default(), size: self.size }
    }

    pub(crate) fn rect(&mut self, area: Area, radius: f32, fill: Colour, pen: Pen) {
        self.shapes.push(Shape::Rect { area, radius, fill, pen });
    }

    pub(crate) fn circle(&mut self, centre: Xy, radius: f32, fill: Colour, pen: Pen) {
        self.shapes.push(Shape::Circle { centre, radius, fill, pen });
    }

    pub(crate) fn disc(&mut self, centre: Xy, radius: f32, fill: Colour) {
        self.circle(centre, radius, fill, Pen::NONE);
    }

    pub(crate) fn polygon(&mut self, points: impl Into<Vec<Xy>>, fill: Colour, pen: Pen) {
        self.shapes.push(Shape::Polygon { points: points.into(), fill, pen });
    }

    pub(crate) fn segment(&mut self, from: Xy, to: Xy, pen: Pen) {
        self.shapes.push(Shape::Segment { ends: [from, to], pen });
    }

    /// A path with round ends and joins. The pen should be opaque, since its pieces overlap.
    pub(crate) fn line(&mut self, points: &[Xy], pen: Pen) {
        for pair in points.windows(2) {
            self.segment(pair[0], pair[1], pen);
        }
        for &point in points {
            self.disc(point, pen.width / 2.0, pen.colour);
        }
    }

    pub(crate) fn dashed(&mut self, from: Xy, to: Xy, pen: Pen) {
        let dashes = ((to - from).length() / (pen.width * 3.5)).round().clamp(1.0, 400.0);
        for dash in (0..dashes as u32).map(|dash| dash as f32) {
            self.segment(from.towards(to, (dash + 0.2) / dashes), from.towards(to, (dash + 0.8) / dashes), pen);
        }
    }

    /// Part of a circle, between two [`Xy::heading`]s.
    pub(crate) fn arc(centre: Xy, radius: f32, from: f32, to: f32) -> Vec<Xy> {
        (0..=16_u8).map(|i| centre + Xy::heading(from + (to - from) * f32::from(i) / 16.0) * radius).collect()
    }

    /// A path with a head on its last point.
    pub(crate) fn arrow(&mut self, points: &[Xy], pen: Pen) {
        let [.., before, tip] = *points else { return };
        let along = (tip - before).unit() * pen.width;
        self.line(points, pen);
        self.polygon(
            [tip + along * 2.0, tip - along * 0.6 + along.across() * 1.7, tip - along * 0.6 - along.across() * 1.7],
            pen.colour,
            Pen::NONE,
        );
    }

    /// The scale and the origin that centre this figure in `area`, as large as fits.
    pub(crate) fn fit(&self, area: Area) -> (f32, Xy) {
        let scale = (area.size.x / self.size.x).min(area.size.y / self.size.y).max(0.0);
        (scale, area.centre() - self.size * (scale / 2.0))
    }

    /// Draws another figure in `area`, centred and as large as fits.
    pub(crate) fn place(&mut self, other: &Self, area: Area) {
        let (scale, origin) = other.fit(area);
        let at = |point: Xy| origin + point * scale;
        let scaled = |pen: Pen| pen.colour.pen(pen.width * scale);
        self.shapes.extend(other.shapes.iter().cloned().map(|shape| match shape {
            Shape::Rect { area, radius, fill, pen } => Shape::Rect {
                area: Area { min: at(area.min), size: area.size * scale },
                radius: radius * scale,
                fill,
                pen: scaled(pen),
            },
            Shape::Circle { centre, radius, fill, pen } => {
                Shape::Circle { centre: at(centre), radius: radius * scale, fill, pen: scaled(pen) }
            }
            Shape::Polygon { points, fill, pen } => {
                Shape::Polygon { points: points.into_iter().map(at).collect(), fill, pen: scaled(pen) }
            }
            Shape::Segment { ends, pen } => Shape::Segment { ends: ends.map(at), pen: scaled(pen) },
            Shape::Text { at: anchor, text, style } => {
                Shape::Text { at: at(anchor), text, style: Type { size: style.size * scale, ..style } }
            }
        }));
    }
}
