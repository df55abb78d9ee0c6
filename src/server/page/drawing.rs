//! Figures as SVG paths and lines of text. They go as data, so no name or card's text is ever read as markup.

use serde_json::{Value, json};

use crate::figure::{Align, Area, Colour, Figure, Pen, Shape, Weight, Xy};

/// The side of a board, in about the window's own units.
pub(super) const BOARD: f32 = 600.0;

struct Path {
    outline: String,
    fill: Colour,
    pen: Pen,
    /// Drawing two such paths as one looks the same.
    can_join: bool,
}

pub(super) fn drawing(figure: &Figure) -> Value {
    let (mut shapes, mut open) = (Vec::new(), None::<Path>);
    for shape in &figure.shapes {
        let (outline, fill, pen, can_join) = match shape {
            Shape::Rect { area, radius, fill, pen } => (rounded(*area, *radius), *fill, *pen, false),
            Shape::Circle { centre, radius, fill, pen } => {
                (circle(*centre, *radius), *fill, *pen, shape.solid_dot().is_some())
            }
            Shape::Polygon { points, fill, pen } => (through(points) + "Z", *fill, *pen, false),
            Shape::Segment { ends, pen } => (through(ends), Colour::NONE, *pen, pen.colour.is_opaque()),
            Shape::Text { at, text, style } => {
                let anchor = match style.align {
                    Align::Left => "start",
                    Align::Centre => "middle",
                    Align::Right => "end",
                };
                shapes.extend(open.take().map(Path::json));
                shapes.push(json!({
                    "text": text,
                    "at": place(*at),
                    "size": short(style.size),
                    "bold": style.weight == Weight::Bold,
                    "fill": css(style.colour),
                    "anchor": anchor,
                }));
                continue;
            }
        };
        match &mut open {
            Some(last) if last.can_join && can_join && (last.fill, last.pen) == (fill, pen) => last.outline += &outline,
            _ => shapes.extend(open.replace(Path { outline, fill, pen, can_join }).map(Path::json)),
        }
    }
    shapes.extend(open.map(Path::json));
    with(json!({ "size": place(figure.size) }), "shapes", shapes)
}

/// Moves a large part into an object, since `json!` would copy it.
pub(super) fn with(mut object: Value, key: &str, part: impl Into<Value>) -> Value {
    object[key] = part.into();
    object
}

impl Path {
    fn json(self) -> Value {
        let mut path = json!({ "d": self.outline });
        if self.fill != Colour::NONE {
            path["fill"] = css(self.fill).into();
        }
        if self.pen != Pen::NONE {
            (path["stroke"], path["width"]) = (css(self.pen.colour).into(), short(self.pen.width).into());
        }
        path
    }
}

pub(super) fn css(colour: Colour) -> String {
    let rgba = u32::from_be_bytes(colour.0);
    if colour.is_opaque() { format!("#{:06x}", rgba >> 8) } else { format!("#{rgba:08x}") }
}

/// To a tenth of a unit, which is finer than any screen shows.
pub(super) fn short(number: f32) -> f64 {
    (f64::from(number) * 10.0).round() / 10.0
}

pub(super) fn place(Xy { x, y }: Xy) -> [f64; 2] {
    [short(x), short(y)]
}

fn through(points: &[Xy]) -> String {
    let pairs: Vec<String> = points.iter().map(|point| format!("{} {}", short(point.x), short(point.y))).collect();
    format!("M{}", pairs.join(" "))
}

fn circle(centre: Xy, radius: f32) -> String {
    let ([x, y], r) = (place(centre), short(radius));
    format!("M{x} {y}m{r} 0a{r} {r} 0 0 0 -{0} 0a{r} {r} 0 0 0 {0} 0Z", 2.0 * r)
}

fn rounded(Area { min, size }: Area, radius: f32) -> String {
    let radius = radius.min(size.x / 2.0).min(size.y / 2.0).max(0.0);
    let [x, y, r, across, down] =
        [min.x + radius, min.y, radius, size.x - 2.0 * radius, size.y - 2.0 * radius].map(short);
    let arc = format!("a{r} {r} 0 0 1");
    format!("M{x} {y}h{across}{arc} {r} {r}v{down}{arc} -{r} {r}h{}{arc} -{r} -{r}v{}{arc} {r} -{r}Z", -across, -down)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::{Type, palette, xy};

    #[test]
    fn like_shapes_become_one_path_and_keep_their_order_around_text() {
        let (mut figure, pen) = (Figure::new(10.0, 20.0), palette::INK.pen(1.26));
        figure.segment(xy(0.0, 0.0), xy(1.0, 2.0), pen);
        figure.segment(xy(3.0, 4.0), xy(5.04, 6.0), pen);
        figure.label(xy(1.0, 0.0), "<b>", Type::bold(10.0).centred());
        figure.segment(xy(0.0, 0.0), xy(1.0, 2.0), pen);
        (0..2).for_each(|_| figure.disc(xy(5.0, 5.0), 2.0, palette::WHITE.faded(0.5)));
        let disc = json!({ "d": "M5 5m2 0a2 2 0 0 0 -4 0a2 2 0 0 0 4 0Z", "fill": "#ffffff7f" });
        let shapes = json!([
            { "d": "M0 0 1 2M3 4 5 6", "stroke": "#2b2836", "width": 1.3 },
            { "text": "<b>", "at": [1.0, 3.5], "size": 10.0, "bold": true, "fill": "#2b2836", "anchor": "middle" },
            { "d": "M0 0 1 2", "stroke": "#2b2836", "width": 1.3 },
            disc,
            disc,
        ]);
        assert_eq!(drawing(&figure), json!({ "size": [10.0, 20.0], "shapes": shapes }));
    }
}
