//! The rules of a game on one page.

use super::page::{self, BODY, RULE, cut_left, cut_top};
use crate::{
    base::Lang,
    figure::{
        Align, Area, Figure, Type, palette,
        rules::{self, Section},
        xy,
    },
    game::{GameKind, squares::HouseRules},
    i18n::{self, t},
};

const GAP: f32 = 18.0;
/// What marks this app's own readings.
const OURS: &str = "◊";

pub(super) fn page(lang: Lang, game: GameKind, house: HouseRules) -> Figure {
    let sections = match game {
        GameKind::Quixo => rules::quixo(lang),
        GameKind::Squares => rules::squares(lang, house),
    };
    let mut page = page::headed(&i18n::game_name(game).text(lang), &t!(lang, "print-rules"));
    page::footer(&mut page, &format!("{OURS} {}", t!(lang, "print-ours")), Align::Right);
    let picture = BODY.size.y / sections.len() as f32 - 22.0;
    let width = BODY.size.x - picture - GAP;
    // The largest type at which every section fits beside its picture, or else on the page.
    let heights = |size: f32| sections.iter().map(move |section| text_height(section, size, width).max(picture));
    let spare = |size: f32| (BODY.size.y - heights(size).sum::<f32>()) / sections.len() as f32;
    let size = (16..=28_u8).rev().map(|half| f32::from(half) / 2.0).find(|&size| spare(size) >= 16.0).unwrap_or(8.0);
    let mut rest = BODY;
    for (index, (section, height)) in sections.iter().zip(heights(size)).enumerate() {
        let row;
        (row, rest) = cut_top(rest, height + spare(size));
        if index + 1 < sections.len() {
            page::underline(&mut page, row, RULE);
        }
        let (left, right) = cut_left(row, picture);
        page.place(&section.picture, left);
        let mut words = Area::around(right.centre() + xy(GAP / 2.0, 0.0), xy(width, text_height(section, size, width)));
        for (text, style) in paragraphs(section, size) {
            let used = page.paragraph(words, &text, style);
            words = cut_top(words, used + size * 0.3).1;
        }
    }
    page
}

fn paragraphs(section: &Section, size: f32) -> impl Iterator<Item = (String, Type)> {
    let title = (section.title.clone(), Type::bold(size * 1.35).coloured(palette::PRIMARY));
    let ours = section
        .ours
        .as_ref()
        .map(|ours| (format!("{OURS} {ours}"), Type::regular(size * 0.86).coloured(palette::MUTED)));
    [title, (section.text.clone(), Type::regular(size))].into_iter().chain(ours)
}

fn text_height(section: &Section, size: f32, width: f32) -> f32 {
    let height =
        |(text, style): (String, Type)| style.wrap(&text, width).len() as f32 * style.line_height() + size * 0.3;
    paragraphs(section, size).map(height).sum()
}
