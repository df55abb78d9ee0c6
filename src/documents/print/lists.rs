//! Lists with names in them: a round's seating, the standings, and each team's codes.

use super::page::{self, BODY, FRAME, RULE, TINT, cells, cut_left, cut_top, rows};
use crate::{
    base::Lang,
    figure::{Area, Colour, Figure, Pen, Type, card, palette, xy},
    game::{SquaresSpec, squares::Grid},
    i18n::{self, cards, t},
};

/// A line of the standings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ranked {
    pub(crate) rank: usize,
    pub(crate) name: String,
    pub(crate) points: f64,
}

pub(super) fn seating(lang: Lang, about: &str, tables: &[(u32, Vec<String>)]) -> Vec<Figure> {
    let sides = tables.iter().map(|(_, names)| names.len()).max().unwrap_or(0).max(2);
    let most_rows = (BODY.size.y / (14.0 + 30.0 * sides as f32)) as usize;
    let down = tables.len().div_ceil(2).clamp(most_rows.div_ceil(2).max(1), most_rows.max(1));
    let pages = tables.chunks(2 * down).map(|tables| {
        let mut page = page::headed(&t!(lang, "print-seating"), about);
        for ((number, names), cell) in tables.iter().zip(cells(BODY, 2, down, 10.0)) {
            let (left, right) = cut_left(cell, 54.0);
            page.rect(left.shrink(4.0), 7.0, TINT, Pen::NONE);
            page.rect(cell, 10.0, Colour::NONE, FRAME);
            page.label(left.centre() - xy(0.0, 16.0), t!(lang, "print-table"), Type::regular(10.0).centred());
            page.caption(
                Area::around(left.centre() + xy(0.0, 7.0), xy(44.0, 34.0)),
                &number.to_string(),
                Type::bold(26.0).centred(),
            );
            for (seat, (name, row)) in names.iter().zip(cells(right.shrink(6.0), 1, names.len(), 0.0)).enumerate() {
                let (symbol, words) = cut_left(row, 24.0);
                page.badge(seat, symbol.centre() - xy(4.0, 0.0), 8.0);
                page.caption(words, name, Type::regular(13.5));
            }
        }
        page
    });
    page::numbered(pages.collect())
}

pub(super) fn standings(lang: Lang, about: &str, ranked: &[Ranked]) -> Vec<Figure> {
    const ON_PAGE: usize = 40;
    let (head, list) = cut_top(BODY, 20.0);
    let height = (list.size.y / ranked.len().min(ON_PAGE) as f32).min(32.0);
    let columns = |row: Area| {
        let (rank, rest) = cut_left(row, 52.0);
        let (name, points) = cut_left(rest, rest.size.x - 110.0);
        (rank, name, cut_left(points, 100.0).0)
    };
    let pages = ranked.chunks(ON_PAGE).map(|ranked| {
        let mut page = page::headed(&t!(lang, "print-standings"), about);
        let small = Type::bold(10.0).coloured(palette::MUTED);
        page.caption(columns(head).1, &t!(lang, "print-name"), small);
        page.caption(columns(head).2, &t!(lang, "print-league-points"), page::right(small));
        page::underline(&mut page, head, FRAME);
        for (line, row) in ranked.iter().zip(rows(list, height)) {
            let ((rank, name, points), size) = (columns(row), 6.0 + height * 0.28);
            if line.rank <= 3 {
                page.circle(rank.centre(), height * 0.42, palette::GOLD, RULE);
            }
            page.caption(rank, &line.rank.to_string(), Type::bold(size).centred());
            page.caption(name, &line.name, Type::regular(size));
            page.caption(points, &i18n::decimal(lang, line.points), page::right(Type::bold(size)));
            page::underline(&mut page, row, RULE);
        }
        page
    });
    page::numbered(pages.collect())
}

pub(super) fn codes(lang: Lang, spec: &SquaresSpec, teams: &[String]) -> Vec<Figure> {
    const ON_PAGE: usize = 12;
    // Cards that are out of play are listed too, since set-up may bring them in.
    let drawings = spec.deck.objectives.iter().map(|card| card::objective_drawing(card, Grid::of(spec.grid)));
    let drawings: Vec<(usize, Figure)> = drawings.enumerate().collect();
    let sheets = teams.iter().enumerate().flat_map(|(seat, team)| {
        let codes = spec.deck.codes(seat);
        // In each team's own order, so that where a rival's finger points tells nothing.
        let mut ordered: Vec<_> = drawings.iter().collect();
        ordered.sort_by_key(|(index, _)| codes[*index].iter().min());
        let pages = ordered.chunks(ON_PAGE).map(|objectives| {
            let mut page = page::headed(&t!(lang, "print-codes"), &page::about_deck(lang, spec));
            let (top, list) = cut_top(BODY, 62.0);
            page.badge(seat, top.min + xy(22.0, 24.0), 22.0);
            page::entry(&mut page, cut_left(cut_top(top, 56.0).0, 56.0).1, team, &t!(lang, "print-codes-hint"), 13.0);
            let height = (list.size.y / ordered.len().min(ON_PAGE) as f32).min(104.0);
            for ((index, drawing), row) in objectives.iter().zip(rows(list, height)) {
                page.segment(row.min, row.min + xy(row.size.x, 0.0), RULE);
                let (numbers, rest) = cut_left(row, 156.0);
                let mut own = codes[*index];
                own.sort_unstable();
                let chips = cells(Area::around(numbers.centre() - xy(4.0, 0.0), xy(148.0, 28.0)), own.len(), 1, 4.0);
                for (code, chip) in own.iter().zip(chips) {
                    page.rect(chip, 6.0, TINT, FRAME);
                    page.caption(chip.shrink(2.0), &code.to_string(), Type::bold(16.0).centred());
                }
                let (picture, words) = cut_left(rest, height);
                page.place(drawing, picture.shrink(5.0));
                let card = &spec.deck.objectives[*index];
                let title = format!("{} (+{})", cards::title(lang, card), card.points);
                let words = Area::around(words.centre(), xy(words.size.x - 8.0, (height - 8.0).min(66.0)));
                page::entry(&mut page, words, &title, &cards::text(lang, card), 7.5 + height * 0.05);
            }
            page
        });
        page::numbered(pages.collect())
    });
    sheets.collect()
}
