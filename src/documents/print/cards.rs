//! A deck's cards, nine to a page.

use super::page::{self, cells};
use crate::{
    base::Lang,
    figure::{
        Area, Figure, Type,
        card::{self, Format, Pile},
        palette, xy,
    },
    game::squares::{CardId, Deck, Grid},
    i18n::{cards::deck_name, t},
};

const ACROSS: usize = 3;
/// Of the screen's card, which gives 62 × 86 mm.
const SCALE: f32 = 0.7;

pub(super) fn pages(lang: Lang, deck: &Deck, grid: &'static Grid, with_backs: bool) -> Vec<Figure> {
    let face = |id| {
        let pile = if matches!(id, CardId::Action(_)) { Pile::Actions } else { Pile::Objectives };
        (pile, card::face_in(lang, deck, id, grid, Format::Paper), deck.copies_of(id))
    };
    let faces: Vec<(Pile, Figure, u32)> = deck.card_ids().filter(|&id| deck.copies_of(id) > 0).map(face).collect();
    let cards: Vec<_> =
        faces.iter().flat_map(|(pile, face, n)| std::iter::repeat_n((*pile, face), *n as usize)).collect();
    // Centred, so that a sheet turned over has its cells in the same places.
    let block = Area::around(page::blank().area().centre(), card::TALL * (SCALE * ACROSS as f32));
    let slots: Vec<Area> = cells(block, ACROSS, ACROSS, 0.0).collect();
    let count = cards.len().div_ceil(slots.len());
    let mut pages = Vec::new();
    for (index, sheet) in cards.chunks(slots.len()).enumerate() {
        let (mut front, mut back) = (page::blank(), page::blank());
        page::cut_marks(&mut front, block, ACROSS, ACROSS);
        for (place, &(pile, face)) in sheet.iter().enumerate() {
            front.place(face, slots[place].shrink(4.0));
            let mirrored = place / ACROSS * ACROSS + (ACROSS - 1 - place % ACROSS);
            let mark = if pile == Pile::Actions { "!" } else { "?" };
            back.place(&card::back(lang, pile, Format::Paper, mark), slots[mirrored].shrink(4.0));
        }
        let (note, style) = (Area::around(xy(block.centre().x, 812.0), xy(500.0, 12.0)), Type::regular(8.5).centred());
        let style = style.coloured(palette::MUTED);
        front.caption(
            note,
            &t!(lang, "print-cards-sheet", deck = deck_name(lang, deck), sheet = index + 1, sheets = count),
            style,
        );
        back.caption(note, &t!(lang, "print-backs-hint"), style);
        pages.push(front);
        pages.extend(with_backs.then_some(back));
    }
    pages
}
