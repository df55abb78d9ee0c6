//! The foot of a table's sheet: a row for each player, with a name, a colour, what they won, and the total.

use super::page::{self, FRAME, RULE, TINT, cells, cut_left};
use crate::{
    base::Lang,
    figure::{Area, Colour, Figure, Pen, Type, xy},
    game::squares::PLAYERS,
    i18n::t,
};

/// The squares and cards that one player can note.
const ENTRIES: usize = 15;
const NAME: f32 = 140.0;
const HEADING: f32 = 36.0;
const TOTAL: f32 = 44.0;

pub(super) fn draw(page: &mut Figure, lang: Lang, area: Area) {
    for pad in cells(area, 1, *PLAYERS.end(), 2.5) {
        let (who, rest) = cut_left(pad, NAME);
        let (headings, rest) = cut_left(rest, HEADING);
        let (entries, total) = cut_left(rest, rest.size.x - TOTAL);
        for tinted in [headings, total] {
            page.rect(tinted, 0.0, TINT, Pen::NONE);
        }
        for (line, label) in cells(who.shrink(3.0), 1, 2, 1.0).zip([t!(lang, "print-name"), t!(lang, "pad-colour")]) {
            page::blank_field(page, line, &label);
        }
        for (cell, heading) in cells(headings, 1, 2, 0.0).zip([t!(lang, "print-area"), t!(lang, "print-score")]) {
            page.caption(cell.shrink(1.5), &heading, Type::bold(8.5).centred());
        }
        page.paragraph(total.shrink(2.0), &t!(lang, "pad-total"), Type::bold(7.5));
        let half_way = xy(0.0, pad.size.y / 2.0);
        page.segment(headings.min + half_way, total.min + half_way, RULE);
        let columns = cells(entries, ENTRIES, 1, 0.0).map(|column| (column, RULE));
        for (column, pen) in columns.chain([(headings, FRAME), (total, FRAME)]) {
            page.segment(column.min, column.min + xy(0.0, pad.size.y), pen);
        }
        page.rect(pad, 0.0, Colour::NONE, FRAME);
    }
}
