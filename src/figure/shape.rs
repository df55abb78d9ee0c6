//! A figure and its shapes. The units are the figure's own; it is scaled to fit.

use super::{Area, Colour, Pen, Type, Xy, text::TO_BASELINE, xy};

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

impl Shape {
    /// The colour of an opaque circle with no outline. Several of one colour look the same drawn as one path.
    pub(crate) fn solid_dot(&self) -> Option<Colour> {
        match *self {
            Self::Circle { fill, pen, .. } if pen == Pen::NONE && fill.is_opaque() => Some(fill),
            _ => None,
        }
    }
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

impl Figure {
    /// One short line, with `at` at the height of its middle.
    pub(crate) fn label(&mut self, at: Xy, text: impl Into<String>, style: Type) {
        self.shapes.push(Shape::Text { at: at + xy(0.0, style.size * TO_BASELINE), text: text.into(), style });
    }

    /// Text from the top of `area`, never outside it. Gives the height used.
    pub(crate) fn paragraph(&mut self, area: Area, text: &str, style: Type) -> f32 {
        self.set_text(area, text, style, 0.0)
    }

    /// Text halfway down `area`, never outside it.
    pub(crate) fn caption(&mut self, area: Area, text: &str, style: Type) {
        self.set_text(area, text, style, 0.5);
    }

    fn set_text(&mut self, area: Area, text: &str, style: Type, down: f32) -> f32 {
        let (style, lines) = style.fitted(text, area.size);
        let height = lines.len() as f32 * style.line_height();
        let top = area.min + xy(area.size.x * style.align.share(), (area.size.y - height) * down);
        for (row, line) in lines.into_iter().enumerate() {
            self.label(top + xy(0.0, (row as f32 + 0.5) * style.line_height()), line, style);
        }
        height
    }
}
