//! Which of a deck's cards to print.

use std::{collections::HashSet, sync::Arc};

use egui::{Rect, Ui, Vec2, vec2};

use crate::{
    base::Lang,
    figure::{Type, card, palette},
    game::squares::{CardId, Deck, Grid},
    i18n::{actions, t},
    ui::{
        paint,
        theme::{BODY, TARGET},
        widgets::{self, Button, Icon, parts},
    },
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Whole,
    Objectives,
    Chosen,
}

#[derive(Default)]
pub(super) struct Picker {
    part: Part,
    chosen: HashSet<CardId>,
    is_choosing: bool,
}

impl Picker {
    /// The deck with only the cards to print.
    pub(super) fn cut(&self, deck: &Arc<Deck>) -> Arc<Deck> {
        match self.part {
            Part::Whole => deck.clone(),
            Part::Objectives => Arc::new(deck.with_only(|card| matches!(card, CardId::Objective(_)))),
            Part::Chosen => Arc::new(deck.with_only(|card| self.chosen.contains(&card))),
        }
    }

    /// Cards that were chosen one by one belong to the deck before.
    pub(super) fn change_deck(&mut self) {
        *self = Self { part: if self.part == Part::Chosen { Part::Whole } else { self.part }, ..Self::default() };
    }

    pub(super) fn show(&mut self, ui: &mut Ui, lang: Lang, deck: &Deck, grid: u8) {
        let options = [
            (Part::Whole, t!(lang, "print-whole-deck")),
            (Part::Objectives, t!(lang, "print-only-objectives")),
            (Part::Chosen, t!(lang, "print-choose-cards")),
        ];
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(6.0);
            for (part, name) in options {
                if Button::plain(name).selected(part == self.part).clicked(ui) {
                    (self.part, self.is_choosing) = (part, part == Part::Chosen);
                }
            }
        });
        if self.is_choosing {
            self.choose(ui, lang, deck, Grid::of(grid));
        }
    }

    fn choose(&mut self, ui: &Ui, lang: Lang, deck: &Deck, grid: &'static Grid) {
        let cards: Vec<CardId> = deck.card_ids().filter(|&card| deck.copies_of(card) > 0).collect();
        let mut is_done = false;
        let is_dismissed = widgets::dialog(ui, "cards", &t!(lang, "print-which-cards"), 900.0, |ui| {
            egui::ScrollArea::vertical().id_salt("cards").max_height(470.0).show(ui, |ui| {
                parts::grid(ui, vec2(270.0, TARGET + 6.0), cards.len(), |ui, index, rect| {
                    let (card, title) = (cards[index], actions::name_in(lang, deck, cards[index]));
                    let name = format!("{title} ×{}", deck.copies_of(card));
                    let mut is_chosen = self.chosen.contains(&card);
                    let (picture, switch) = rect.split_left_right_at_x(rect.min.x + TARGET + 4.0);
                    paint::fitted(
                        ui.painter(),
                        &card::drawing_in(deck, card, grid),
                        Rect::from_min_size(picture.min, Vec2::splat(TARGET)),
                    );
                    if widgets::region(ui, ("switch", index), switch, |ui| {
                        widgets::toggle(ui, &mut is_chosen, &name, "")
                    }) {
                        _ = if is_chosen { self.chosen.insert(card) } else { self.chosen.remove(&card) };
                    }
                });
            });
            widgets::actions(ui, |ui| {
                is_done = Button::primary(t!(lang, "done")).clicked(ui);
                if Button::plain(t!(lang, "print-no-card")).clicked(ui) {
                    self.chosen.clear();
                }
                if Button::plain(t!(lang, "print-every-card")).icon(Icon::Check).clicked(ui) {
                    self.chosen.extend(&cards);
                }
                let count: u32 = self.chosen.iter().map(|&card| deck.copies_of(card)).sum();
                let (text, room) = (t!(lang, "print-chosen", n = count), ui.available_rect_before_wrap());
                paint::caption(ui.painter(), room, &text, Type::bold(BODY).coloured(palette::MUTED));
                widgets::announce(ui, "count", room, &text);
            });
        });
        self.is_choosing = !(is_done || is_dismissed);
    }
}
