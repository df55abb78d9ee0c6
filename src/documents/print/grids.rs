//! Dot grids to play on.

use super::page::{self, BODY, FRAME, RULE, TINT, cells, cut_left, cut_top, rows};
use crate::{
    base::Lang,
    figure::{Area, Colour, Figure, Pen, Type, dots::Dots, palette, xy},
    game::{GameKind, Point, squares::Grid},
    i18n::{self, t},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridLayout {
    /// One grid, with a log of squares under it.
    Large,
    /// Six, for short games and for trying things out.
    Small,
}

pub(super) fn page(lang: Lang, grid: &'static Grid, layout: GridLayout) -> Figure {
    let mut page =
        page::headed(&i18n::game_name(GameKind::Squares).text(lang), &t!(lang, "print-grid", size = grid.size()));
    let (names, rest) = cut_top(BODY, 18.0);
    page::blank_field(&mut page, names, &t!(lang, "print-names"));
    let rest = cut_top(rest, 16.0).1;
    match layout {
        GridLayout::Large => {
            let (top, rest) = cut_top(rest, BODY.size.x);
            draw(&mut page, grid, top);
            draw_log(&mut page, lang, cut_top(rest, 14.0).1);
        }
        GridLayout::Small => cells(rest, 2, 3, 14.0).for_each(|cell| _ = draw(&mut page, grid, cell)),
    }
    page
}

/// The grid in a frame, with its centre zone and the names of its rows and columns.
pub(super) fn draw(page: &mut Figure, grid: &'static Grid, area: Area) -> Dots {
    let side = area.size.x.min(area.size.y);
    let dots = Dots::new(grid, area.shrink(side * 0.115), 0.0);
    page.rect(area, 10.0, Colour::NONE, RULE);
    dots.draw_zone(page);
    // A photocopier may drop the shading, so the zone gets a dotted edge too.
    let zone = grid.centre_zone();
    let reach = (f32::from(zone.end() - zone.start()) + 0.44) * dots.pitch / 2.0;
    let mut corner = xy(reach, reach);
    for _ in 0..4 {
        let (from, to) = (area.centre() + corner, area.centre() + corner.across());
        let round = (to - from).unit() * (dots.pitch * 0.2);
        page.dashed(from + round, to - round, palette::EDGE.pen(0.8));
        corner = corner.across();
    }
    // Finer than on the screen, so that a pencil line can be seen to reach one.
    for dot in Point::all(grid.size()) {
        page.disc(dots.at(dot), 1.4 + dots.pitch * 0.026, palette::INK);
    }
    dots.draw_names(page, side * 0.065, 5.0 + side * 0.016);
    dots
}

/// Ruled tables in which pupils note each square that they close.
fn draw_log(page: &mut Figure, lang: Lang, area: Area) {
    let headings = [t!(lang, "print-who"), t!(lang, "print-side"), t!(lang, "print-area"), t!(lang, "print-score")];
    let count = (area.size.y / 15.5) as usize;
    for table in cells(area, 3, 1, 10.0) {
        let (head, _) = cut_top(table, table.size.y / count as f32);
        page.rect(head, 0.0, TINT, Pen::NONE);
        rows(table, head.size.y).take(count - 1).for_each(|row| page::underline(page, row, RULE));
        let (who, measures) = cut_left(head, head.size.x * 0.34);
        for (heading, cell) in headings.iter().zip([who].into_iter().chain(cells(measures, 3, 1, 0.0))) {
            page.caption(cell.shrink(1.5), heading, Type::bold(9.0).centred());
            page.segment(cell.min, cell.min + xy(0.0, table.size.y), RULE);
        }
        page.rect(table, 0.0, Colour::NONE, FRAME);
    }
}
