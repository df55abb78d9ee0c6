//! A paper Quixo. A cube never changes symbol once it has one, so a blank tile is simply swapped for a marked one.

use super::page::{self, BODY, FRAME, RULE, TINT, cells, cut_top};
use crate::{
    base::Lang,
    figure::{Area, Colour, Figure, Pen, Type, Xy, cubes, palette, xy},
    game::quixo::Compass,
    i18n::t,
};

/// 26 mm.
const TILE: f32 = 73.0;
const CELL: f32 = TILE + 7.0;

pub(super) fn pages(lang: Lang) -> Vec<Figure> {
    page::numbered(vec![board(lang), marked_tiles(lang), blank_tiles(lang)])
}

/// A page with its instructions, and a centred block of this size under them.
fn with_block(lang: Lang, about: &str, hint: &str, size: Xy) -> (Figure, Area) {
    let mut page = page::headed(&t!(lang, "print-quixo"), about);
    let used = page.paragraph(cut_top(BODY, 90.0).0, hint, Type::regular(11.5));
    (page, Area::around(cut_top(BODY, used + 6.0).1.centre(), size))
}

fn board(lang: Lang) -> Figure {
    let size = xy(CELL, CELL) * 5.0;
    let (mut page, board) = with_block(lang, &t!(lang, "print-board"), &t!(lang, "print-board-hint"), size);
    page.rect(board.shrink(-54.0), 30.0, Colour::NONE, palette::TRAY.pen(4.0));
    for (index, cell) in cells(board, 5, 5, 0.0).enumerate() {
        let is_outer = index / 5 % 4 == 0 || index % 5 % 4 == 0;
        page.rect(cell.shrink(2.0), 9.0, if is_outer { TINT } else { Colour::NONE }, FRAME);
    }
    for seat in 0..4 {
        let out = cubes::facing(Compass::of_seat(seat));
        let edge = board.centre() + out * (size.x / 2.0);
        for lane in [-2.0, -1.0, 0.0, 1.0, 2.0].map(|lane| edge + out.across() * (lane * CELL)) {
            page.arrow(&[lane + out * 22.0, lane + out * 11.0], palette::TRAY.pen(3.0));
        }
        let label = edge + out * 54.0;
        page.circle(label, 19.0, palette::WHITE, palette::TRAY.pen(2.5));
        page.symbol(seat % 2, label, 10.0, palette::seat(seat % 2));
    }
    page
}

fn marked_tiles(lang: Lang) -> Figure {
    let size = xy(6.0, 9.0) * TILE;
    let (mut page, block) = with_block(lang, &t!(lang, "print-tiles"), &t!(lang, "print-tiles-hint"), size);
    for pair in cells(block, 3, 9, 0.0) {
        page.rect(pair, 0.0, Colour::NONE, FRAME);
        page.dashed(
            pair.centre() - xy(0.0, TILE / 2.0),
            pair.centre() + xy(0.0, TILE / 2.0),
            Pen { width: 1.0, ..RULE },
        );
        for (symbol, face) in cells(pair, 2, 1, 0.0).enumerate() {
            page.symbol(symbol, face.centre() - xy(0.0, 3.0), TILE * 0.25, palette::seat(symbol));
            page.disc(face.centre() + xy(0.0, TILE * 0.36), TILE * 0.06, palette::INK);
        }
    }
    page
}

fn blank_tiles(lang: Lang) -> Figure {
    let size = xy(TILE, TILE) * 5.0;
    let (mut page, block) = with_block(lang, &t!(lang, "print-blanks"), &t!(lang, "print-blanks-hint"), size);
    for tile in cells(block, 5, 5, 0.0) {
        page.rect(tile, 0.0, Colour::NONE, FRAME);
        page.rect(tile.shrink(7.0), 9.0, palette::WOOD.faded(0.5), palette::WOOD_SIDE.pen(1.5));
    }
    page
}
