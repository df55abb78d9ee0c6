//! The A4 page, in points, and the furniture that the printables share.

use crate::{
    base::Lang,
    figure::{Align, Area, Colour, Figure, Pen, Type, Xy, palette, xy},
    game::SquaresSpec,
    i18n::{cards::deck_name, t},
};

const A4: Xy = xy(595.28, 841.89);
/// Between the heading and the footer.
pub(super) const BODY: Area = Area::new(40.0, 92.0, A4.x - 80.0, 706.0);

/// Dark enough to come through a photocopier, as the screen's pale lines would not.
pub(super) const RULE: Pen = palette::MUTED.pen(0.6);
pub(super) const FRAME: Pen = palette::INK.pen(1.0);
pub(super) const TINT: Colour = palette::SAND;

pub(super) fn blank() -> Figure {
    Figure::new(A4.x, A4.y)
}

/// A page with its heading, and `about` on the right of it.
pub(super) fn headed(title: &str, about: &str) -> Figure {
    let mut page = blank();
    let style = Type::bold(25.0);
    let width = (style.width(title) + 2.0).min(340.0);
    let logo = xy(BODY.min.x + 14.0, 54.0);
    let corners = [0.07, 0.32, 0.57, 0.82].map(|turn| logo + Xy::heading(turn) * 13.0);
    page.polygon(corners, palette::GOLD, palette::INK.pen(1.6));
    corners.into_iter().for_each(|corner| page.disc(corner, 2.4, palette::INK));
    page.caption(Area::new(BODY.min.x + 38.0, 38.0, width, 33.0), title, style);
    let room = Area::new(BODY.min.x + width + 52.0, 40.0, BODY.size.x - width - 52.0, 32.0);
    page.caption(room, about, right(Type::regular(11.5).coloured(palette::MUTED)));
    page.segment(xy(BODY.min.x, 78.0), xy(BODY.min.x + BODY.size.x, 78.0), palette::PRIMARY.pen(2.0));
    footer(&mut page, "Tauler", Align::Left);
    page
}

pub(super) fn footer(page: &mut Figure, text: &str, align: Align) {
    let style = Type { align, ..Type::regular(8.5).coloured(palette::MUTED) };
    page.caption(Area::new(BODY.min.x + 4.0, 806.0, BODY.size.x - 8.0, 12.0), text, style);
}

/// Adds "2 / 3" to the pages of a list that has several.
pub(super) fn numbered(mut pages: Vec<Figure>) -> Vec<Figure> {
    let count = pages.len();
    if count > 1 {
        for (index, page) in pages.iter_mut().enumerate() {
            footer(page, &format!("{} / {count}", index + 1), Align::Right);
        }
    }
    pages
}

pub(super) fn right(style: Type) -> Type {
    Type { align: Align::Right, ..style }
}

/// The deck's name and the grid.
pub(super) fn about_deck(lang: Lang, spec: &SquaresSpec) -> String {
    t!(lang, "print-deck-and-grid", deck = deck_name(lang, &spec.deck), size = spec.grid)
}

/// The first `height` of an area, and the rest.
pub(super) fn cut_top(area: Area, height: f32) -> (Area, Area) {
    let rest = Area::new(area.min.x, area.min.y + height, area.size.x, area.size.y - height);
    (Area { size: xy(area.size.x, height), ..area }, rest)
}

/// The first `width` of an area, and the rest.
pub(super) fn cut_left(area: Area, width: f32) -> (Area, Area) {
    let rest = Area::new(area.min.x + width, area.min.y, area.size.x - width, area.size.y);
    (Area { size: xy(width, area.size.y), ..area }, rest)
}

/// Equal cells, row by row.
pub(super) fn cells(area: Area, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Area> {
    let pitch = xy((area.size.x + gap) / columns as f32, (area.size.y + gap) / rows as f32);
    (0..columns * rows).map(move |index| Area {
        min: area.min + xy((index % columns) as f32 * pitch.x, (index / columns) as f32 * pitch.y),
        size: pitch - xy(gap, gap),
    })
}

/// Rows of one height from the top of an area, without end.
pub(super) fn rows(area: Area, height: f32) -> impl Iterator<Item = Area> {
    (0..u16::MAX).map(move |row| cut_top(area, height).0.shift(xy(0.0, f32::from(row) * height)))
}

pub(super) fn underline(page: &mut Figure, area: Area, pen: Pen) {
    page.segment(area.min + xy(0.0, area.size.y), area.min + area.size, pen);
}

/// A label, and after it a line to write on.
pub(super) fn blank_field(page: &mut Figure, area: Area, label: &str) {
    let style = Type::bold(10.0);
    page.label(area.min + xy(0.0, area.size.y - 5.0), label, style);
    underline(page, cut_left(area, style.width(label) + 5.0).1, RULE);
}

/// A small heading with a hint under it. Gives the area below them.
pub(super) fn subheading(page: &mut Figure, area: Area, title: &str, hint: &str) -> Area {
    let (top, rest) = cut_top(area, 18.0);
    page.paragraph(top, title, Type::bold(13.0).coloured(palette::PRIMARY));
    let used = page.paragraph(cut_top(rest, 36.0).0, hint, Type::regular(9.0).coloured(palette::MUTED));
    cut_top(rest, used + 5.0).1
}

/// A bold line with a text under it, both inside `area`.
pub(super) fn entry(page: &mut Figure, area: Area, title: &str, text: &str, size: f32) {
    let (top, rest) = cut_top(area, size * 1.4);
    page.paragraph(top, title, Type::bold(size * 1.1));
    page.paragraph(rest, text, Type::regular(size));
}

/// Short lines outside a block of cells, in line with each cut.
pub(super) fn cut_marks(page: &mut Figure, area: Area, columns: usize, rows: usize) {
    let mut marks = |from: Xy, across: Xy| {
        let out = across.unit();
        page.segment(from - out * 3.0, from - out * 13.0, RULE);
        page.segment(from + across + out * 3.0, from + across + out * 13.0, RULE);
    };
    for column in 0..=columns {
        marks(area.min + xy(area.size.x * column as f32 / columns as f32, 0.0), xy(0.0, area.size.y));
    }
    for row in 0..=rows {
        marks(area.min + xy(0.0, area.size.y * row as f32 / rows as f32), xy(area.size.x, 0.0));
    }
}
