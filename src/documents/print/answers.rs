//! The answers to a deck's challenges, for whoever rules. No other page has them.

use super::page::{self, BODY, RULE, cut_left, cut_top};
use crate::{
    base::Lang,
    figure::{Figure, Type, palette, xy},
    game::squares::Deck,
    i18n::{actions, cards::deck_name, t},
};

const QUESTION: Type = Type::regular(11.0);
const ANSWER: Type = Type::bold(11.5);
const COLUMN: f32 = (BODY.size.x - GAP) / 2.0;
const GAP: f32 = 20.0;
/// Longer words shrink, so that every row fits on a page.
const TALLEST: f32 = 300.0;

pub(super) fn pages(lang: Lang, deck: &Deck) -> Vec<Figure> {
    let (mut pages, mut room) = (Vec::new(), cut_top(BODY, 0.0).0);
    for card in deck.answered() {
        let (question, answer) = (actions::text(lang, card), card.answer.get(lang));
        let depth =
            |text: &str, style: Type| style.fitted(text, xy(COLUMN, TALLEST)).1.len() as f32 * style.line_height();
        let height = depth(&question, QUESTION).max(depth(answer, ANSWER)).min(TALLEST) + 34.0;
        if height > room.size.y {
            let mut page = page::headed(&t!(lang, "print-answers"), &deck_name(lang, deck));
            room = page::subheading(&mut page, BODY, &t!(lang, "print-answers-for"), &t!(lang, "print-answers-hint"));
            pages.push(page);
        }
        let Some(page) = pages.last_mut() else { continue };
        let (row, rest) = cut_top(room, height);
        room = rest;
        page.segment(row.min, row.min + xy(row.size.x, 0.0), RULE);
        let (head, words) = cut_top(cut_top(row, 6.0).1, 18.0);
        let title = format!("{} (+{})", actions::title(lang, card), card.effect.points().unwrap_or(0));
        page.paragraph(cut_top(head, 16.0).0, &title, Type::bold(12.0).coloured(palette::effect(card.effect)));
        let (left, right) = cut_left(words, COLUMN);
        page.paragraph(left, &question, QUESTION);
        page.paragraph(cut_left(right, GAP).1, answer, ANSWER);
    }
    page::numbered(pages)
}
