//! Figures on the screen.

use std::sync::Arc;

use egui::{Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, emath::TSTransform, epaint::Tessellator, pos2, vec2};

use crate::{
    figure::{Area, Figure, Pen, Shape, Type, Xy, visual_order, xy},
    ui::theme::{self, rgb},
};

/// In pixels. Larger text, such as the timer's, is magnified from this size.
const LARGEST_GLYPH: f32 = 300.0;

pub(in crate::ui) fn pos(point: Xy) -> Pos2 {
    pos2(point.x, point.y)
}

pub(in crate::ui) fn place(point: Pos2) -> Xy {
    xy(point.x, point.y)
}

pub(in crate::ui) fn area(rect: Rect) -> Area {
    Area::new(rect.min.x, rect.min.y, rect.width(), rect.height())
}

/// Centred in `rect` and as large as fits. Gives the part of `rect` that it covers.
pub(in crate::ui) fn fitted(painter: &Painter, figure: &Figure, rect: Rect) -> Rect {
    turned(painter, figure, rect, 1.0)
}

/// Like [`fitted`], but squeezed to `width` of its width, as a card is while it flips.
pub(in crate::ui) fn turned(painter: &Painter, figure: &Figure, rect: Rect, width: f32) -> Rect {
    let (scale, _) = figure.fit(area(rect));
    let covered = Rect::from_center_size(rect.center(), vec2(figure.size.x * width, figure.size.y) * scale);
    if painter.clip_rect().intersects(covered) {
        draw(painter, figure, covered.min, vec2(scale * width, scale));
    }
    covered
}

/// Draws in the screen's own coordinates.
pub(in crate::ui) fn sketch<R>(painter: &Painter, add: impl FnOnce(&mut Figure) -> R) -> R {
    let mut figure = Figure::default();
    let result = add(&mut figure);
    draw(painter, &figure, Pos2::ZERO, Vec2::splat(1.0));
    result
}

/// Text halfway down `rect`, wrapped and shrunk so that it never leaves it.
pub(in crate::ui) fn caption(painter: &Painter, rect: Rect, text: &str, style: Type) {
    sketch(painter, |figure| figure.caption(area(rect), text, style));
}

/// The triangles of a figure in the screen's own coordinates, to keep between frames. It must hold no text, whose
/// letters move about in the glyph atlas.
pub(in crate::ui) fn mesh(painter: &Painter, figure: &Figure) -> Arc<Mesh> {
    let options = painter.ctx().tessellation_options(|options| *options);
    let (mut tessellator, mut mesh) =
        (Tessellator::new(painter.pixels_per_point(), options, [1, 1], Vec::new()), Mesh::default());
    for shape in shapes(painter, figure, Pos2::ZERO, Vec2::splat(1.0)) {
        tessellator.tessellate_shape(shape, &mut mesh);
    }
    Arc::new(mesh)
}

fn draw(painter: &Painter, figure: &Figure, origin: Pos2, scale: Vec2) {
    painter.extend(shapes(painter, figure, origin, scale));
}

fn shapes(painter: &Painter, figure: &Figure, origin: Pos2, scale: Vec2) -> Vec<egui::Shape> {
    let at = |point: Xy| origin + vec2(point.x, point.y) * scale;
    let stroke = |pen: Pen| Stroke::new(pen.width * scale.y, rgb(pen.colour));
    let mut shapes = Vec::with_capacity(figure.shapes.len());
    for shape in &figure.shapes {
        shapes.push(match shape {
            Shape::Rect { area, radius, fill, pen } => {
                let rect = Rect::from_min_max(at(area.min), at(area.min + area.size));
                egui::epaint::RectShape::new(rect, radius * scale.x, rgb(*fill), stroke(*pen), StrokeKind::Middle)
                    .with_round_to_pixels(false)
                    .into()
            }
            Shape::Circle { centre, radius, fill, pen } => {
                // egui strokes a circle on the outside, and skips one whose pen leaves it no inside.
                let radius = (radius - pen.width / 2.0).max(radius * 0.01) * scale.x;
                egui::epaint::CircleShape { center: at(*centre), radius, fill: rgb(*fill), stroke: stroke(*pen) }.into()
            }
            Shape::Polygon { points, fill, pen } => {
                egui::Shape::convex_polygon(points.iter().copied().map(at).collect(), rgb(*fill), stroke(*pen))
            }
            Shape::Segment { ends, pen } => egui::Shape::line(ends.map(at).into(), stroke(*pen)),
            // Letters cannot be squeezed, so they appear once the card is nearly flat.
            Shape::Text { .. } if scale.x < scale.y * 0.9 => continue,
            Shape::Text { at: anchor, text, style } => {
                text_shape(painter, at(*anchor), text, Type { size: style.size * scale.y, ..*style })
            }
        });
    }
    shapes
}

fn text_shape(painter: &Painter, anchor: Pos2, text: &str, style: Type) -> egui::Shape {
    // Each size takes its own room in the glyph atlas, so there are few, and none that overfills it.
    let grain = if style.size < 12.0 {
        0.25
    } else if style.size < 40.0 {
        0.5
    } else {
        4.0
    };
    let wanted = ((style.size / grain).floor() * grain).max(1.0);
    let size = wanted.min(LARGEST_GLYPH / painter.pixels_per_point());
    let galley =
        painter.layout_no_wrap(visual_order(text).into_owned(), theme::font(size, style.weight), rgb(style.colour));
    let baseline = galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
    let corner = pos2(-galley.size().x * style.align.share(), -baseline);
    if size == wanted {
        return egui::Shape::galley(anchor + corner.to_vec2(), galley, rgb(style.colour));
    }
    let mut magnified = egui::Shape::galley(corner, galley, rgb(style.colour));
    magnified.transform(TSTransform::new(anchor.to_vec2(), wanted / size));
    magnified
}
