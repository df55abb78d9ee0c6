//! Figures as PDF pages, one unit to the point, with real text.

use std::collections::HashMap;

use krilla::{
    Document,
    color::rgb,
    geom::{Path, PathBuilder, Point},
    metadata::Metadata,
    num::NormalizedF32,
    page::PageSettings,
    paint::{Fill, LineJoin, Paint, Stroke},
    surface::Surface,
    text::TextDirection,
};

use super::fonts::{Fonts, Run};
use crate::{
    base::Lang,
    figure::{Area, Colour, Figure, Pen, Shape, Type, Xy, xy},
    i18n::{Message, msg},
};

/// How far along its tangents a Bézier quarter circle's handles reach.
const KAPPA: f32 = 0.552_284_8;

pub(super) fn write(lang: Lang, title: &str, pages: &[Figure], fonts: &Fonts) -> Result<Vec<u8>, Message> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).language(lang.code().into()).creator("Tauler".into()));
    // Copies of a card repeat its lines, and shaping is the slow part.
    let mut lines = HashMap::new();
    for figure in pages {
        let Some(settings) = PageSettings::from_wh(figure.size.x, figure.size.y) else { continue };
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        for alike in figure.shapes.chunk_by(are_like_dots) {
            let (fill, pen) = match alike[0] {
                Shape::Rect { fill, pen, .. } | Shape::Circle { fill, pen, .. } | Shape::Polygon { fill, pen, .. } => {
                    (fill, pen)
                }
                Shape::Segment { pen, .. } => (Colour::NONE, pen),
                Shape::Text { at, ref text, style } => {
                    let runs = lines.entry((text, style.weight)).or_insert_with(|| fonts.runs(text, style.weight));
                    draw_line(&mut surface, at, runs, style, style.width(text));
                    continue;
                }
            };
            if let Some(path) = outline(alike)
                && set_ink(&mut surface, fill, pen)
            {
                surface.draw_path(&path);
            }
        }
    }
    document.finish().map_err(|error| msg!("print-failed", detail = format!("{error:?}")))
}

/// As one path, a grid's dots take far less to write.
fn are_like_dots(one: &Shape, other: &Shape) -> bool {
    one.solid_dot().is_some_and(|colour| other.solid_dot() == Some(colour))
}

fn outline(shapes: &[Shape]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for shape in shapes {
        match *shape {
            Shape::Rect { area, radius, .. } => rounded(&mut path, area, radius),
            Shape::Circle { centre, radius, .. } => {
                rounded(&mut path, Area::around(centre, xy(radius, radius) * 2.0), radius);
            }
            Shape::Polygon { ref points, .. } => through(&mut path, points),
            Shape::Segment { ends, .. } => through(&mut path, &ends),
            Shape::Text { .. } => {}
        }
    }
    path.finish()
}

/// False if there is nothing to draw with.
fn set_ink(surface: &mut Surface<'_>, fill: Colour, pen: Pen) -> bool {
    let paint = |Colour([red, green, blue, alpha]): Colour| {
        if alpha == 0 {
            return None;
        }
        let opacity = NormalizedF32::new(f32::from(alpha) / 255.0)?;
        Some((Paint::from(rgb::Color::new(red, green, blue)), opacity))
    };
    let (fill, stroke) = (paint(fill), if pen.width > 0.0 { paint(pen.colour) } else { None });
    let visible = fill.is_some() || stroke.is_some();
    surface.set_fill(fill.map(|(paint, opacity)| Fill { paint, opacity, ..Fill::default() }));
    let plain = Stroke { width: pen.width, line_join: LineJoin::Round, ..Stroke::default() };
    surface.set_stroke(stroke.map(|(paint, opacity)| Stroke { paint, opacity, ..plain }));
    visible
}

/// `room` is the width that the layout allowed, which a borrowed font may not exceed.
fn draw_line(surface: &mut Surface<'_>, at: Xy, runs: &[Run], style: Type, room: f32) {
    let ems: f32 = runs.iter().map(|run| run.width).sum();
    let size = if ems * style.size > room * 1.02 { room / ems } else { style.size };
    let mut x = at.x - ems * size * style.align.share();
    set_ink(surface, style.colour, Pen::NONE);
    for run in runs {
        let direction = if run.right_to_left { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
        surface.draw_text(Point::from_xy(x, at.y), run.font.clone(), size, &run.text, false, direction);
        x += run.width * size;
    }
}

/// To a hundredth of a point, which no printer can tell apart. Short numbers make the file smaller and quicker to write.
fn snapped(point: Xy) -> Xy {
    xy((point.x * 100.0).round() / 100.0, (point.y * 100.0).round() / 100.0)
}

/// A segment, or a closed polygon.
fn through(path: &mut PathBuilder, points: &[Xy]) {
    let mut corners = points.iter().copied().map(snapped);
    let Some(first) = corners.next() else { return };
    path.move_to(first.x, first.y);
    corners.for_each(|point| path.line_to(point.x, point.y));
    if points.len() > 2 {
        path.close();
    }
}

fn rounded(path: &mut PathBuilder, Area { min, size }: Area, radius: f32) {
    let radius = radius.min(size.x / 2.0).min(size.y / 2.0);
    let mut along = xy(radius, 0.0);
    let mut at = snapped(min + along);
    path.move_to(at.x, at.y);
    for corner in [xy(size.x, 0.0), size, xy(0.0, size.y), Xy::default()].map(|offset| min + offset) {
        let (start, end) = (corner - along, corner + along.across());
        let [start, first, second, end] =
            [start, start.towards(corner, KAPPA), end.towards(corner, KAPPA), end].map(snapped);
        // A circle has no sides between its curves.
        if start != at {
            path.line_to(start.x, start.y);
        }
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        (at, along) = (end, along.across());
    }
    path.close();
}
