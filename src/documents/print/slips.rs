//! Slips on which a table hands in its result.

use super::page::{self, FRAME, RULE, cells, cut_left, cut_top};
use crate::{
    base::Lang,
    figure::{Area, Colour, Figure, Type, palette, xy},
    game::{GameKind, squares::PLAYERS},
    i18n::{self, t},
};

pub(super) fn page(lang: Lang, game: GameKind, sides: usize) -> Figure {
    let sides = match game {
        GameKind::Quixo => 2,
        GameKind::Squares => sides.clamp(*PLAYERS.start(), *PLAYERS.end()),
    };
    let mut page = page::blank();
    let (block, down) = (page.area().shrink(30.0), [5, 4, 4, 3, 3][sides - 2]);
    for slip in cells(block, 2, down, 0.0) {
        draw(&mut page, lang, game, sides, slip.shrink(13.0));
    }
    let cut = palette::MUTED.pen(0.9);
    for row in cells(block, 1, down, 0.0).skip(1) {
        page.dashed(row.min, row.min + xy(row.size.x, 0.0), cut);
    }
    page.dashed(xy(block.centre().x, block.min.y), xy(block.centre().x, block.min.y + block.size.y), cut);
    page
}

fn draw(page: &mut Figure, lang: Lang, game: GameKind, sides: usize, area: Area) {
    let (top, rest) = cut_top(area, 18.0);
    let (name, fields) = cut_left(top, 122.0);
    page.caption(
        cut_left(name, 112.0).0,
        &i18n::game_name(game).text(lang),
        Type::bold(11.5).coloured(palette::PRIMARY),
    );
    for (field, label) in cells(fields, 2, 1, 5.0).zip([t!(lang, "print-round"), t!(lang, "print-table")]) {
        page::blank_field(page, cut_top(field, 14.0).0, &label);
    }
    let (head, rest) = cut_top(rest, 20.0);
    let small = Type::regular(8.5).coloured(palette::MUTED);
    page.label(head.min + xy(24.0, 13.0), t!(lang, "print-names"), small);
    // Quixo has boxes to tick, with one more for a draw.
    let (result, rows, largest) = match game {
        GameKind::Quixo => (t!(lang, "print-wins"), sides + 1, xy(18.0, 18.0)),
        GameKind::Squares => (t!(lang, "print-score-long"), sides, xy(44.0, 32.0)),
    };
    page.label(head.min + xy(head.size.x - 22.0, 13.0), result, small.centred());
    for (seat, row) in cells(rest, 1, rows, 5.0).enumerate() {
        let (names, result) = cut_left(row, row.size.x - 44.0);
        let size = xy(largest.x, largest.y.min(row.size.y));
        page.rect(Area::around(result.centre(), size), 4.0, Colour::NONE, FRAME);
        if seat == sides {
            page.caption(names, &t!(lang, "print-draw"), page::right(Type::bold(10.0)));
        } else {
            page.badge(seat, xy(row.min.x + 9.0, row.centre().y), 9.0);
            let line = Area::around(names.centre() + xy(8.0, 0.0), xy(names.size.x - 32.0, size.y.max(20.0)));
            page::underline(page, line, RULE);
        }
    }
}
