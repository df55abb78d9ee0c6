//! The foot of a table's sheet: for each player a name, a colour, what they won, and the total.

use super::page::{self, FRAME, RULE, TINT, cells, cut_left, cut_top, rows};
use crate::{
    base::Lang,
    figure::{Area, Colour, Figure, Pen, Type, xy},
    i18n::t,
};

const PLAYERS: usize = 4;
const LINE: f32 = 15.0;
/// A line to write on by hand.
const FIELD: f32 = 21.0;

pub(super) fn draw(page: &mut Figure, lang: Lang, area: Area) {
    for pad in cells(area, PLAYERS, 1, 7.0) {
        let (name, rest) = cut_top(pad, FIELD);
        let (colour, rest) = cut_top(rest, FIELD);
        let (table, total) = cut_top(rest, rest.size.y - FIELD - 3.0);
        page.rect(total, 0.0, TINT, FRAME);
        for (field, label) in
            [(name, t!(lang, "print-name")), (colour, t!(lang, "pad-colour")), (total, t!(lang, "pad-total"))]
        {
            page::blank_field(page, field.shrink(4.0), &label);
        }
        let count = ((table.size.y / LINE) as usize).max(2);
        let (head, _) = cut_top(table, table.size.y / count as f32);
        page.rect(head, 0.0, TINT, Pen::NONE);
        rows(table, head.size.y).take(count - 1).for_each(|row| page::underline(page, row, RULE));
        for half in cells(head, 2, 1, 0.0) {
            let (what, points) = cut_left(half, half.size.x * 0.5);
            for (cell, heading, pen) in [(what, t!(lang, "print-area"), FRAME), (points, t!(lang, "print-score"), RULE)]
            {
                page.caption(cell.shrink(1.5), &heading, Type::bold(8.5).centred());
                page.segment(cell.min, cell.min + xy(0.0, table.size.y), pen);
            }
        }
        page.segment(table.min, table.min + xy(table.size.x, 0.0), FRAME);
        page.rect(pad, 0.0, Colour::NONE, FRAME);
    }
}
