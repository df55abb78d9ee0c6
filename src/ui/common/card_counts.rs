//! How many there are of each card, for one game or round.

use std::sync::Arc;

use egui::{Ui, vec2};

use crate::{
    base::Lang,
    figure::{Figure, Type, card},
    game::{
        SquaresSpec,
        squares::{Deck, Grid},
    },
    i18n::{self, t},
    ui::{
        paint,
        theme::{BODY, TARGET},
        widgets::{self, Button},
    },
};

/// `counting` is the draft, while the dialog is open.
pub(super) fn show(ui: &Ui, lang: Lang, counting: &mut Option<Deck>, spec: &mut SquaresSpec) {
    let Some(deck) = counting else { return };
    let (mut done, mut cancelled) = (false, false);
    let dismissed = widgets::dialog(ui, "cards", &t!(lang, "setup-choose-cards"), 880.0, |ui| {
        let spare = u64::from(Deck::MAX_CARDS).saturating_sub(deck.card_count()) as u32;
        widgets::columns(ui, [1.0, 1.0], |[left, right]| {
            widgets::label(left, &t!(lang, "setup-action-cards"));
            let ids: Vec<_> = deck.action_ids().collect();
            let list = egui::ScrollArea::vertical().id_salt("actions").max_height(392.0).min_scrolled_height(392.0);
            list.show_rows(left, TARGET, ids.len(), |ui, rows| {
                for &id in &ids[rows] {
                    let (action, mut copies) = (deck.action(id), deck.copies(id));
                    let drawing = card::action_drawing(&action, Grid::of(spec.grid));
                    if card_row(ui, lang, &drawing, &i18n::actions::title(lang, &action), &mut copies, spare) {
                        deck.set_copies(id, copies);
                    }
                }
            });
            widgets::label(right, &t!(lang, "setup-objective-cards"));
            egui::ScrollArea::vertical().max_height(392.0).min_scrolled_height(392.0).show_rows(
                right,
                TARGET,
                deck.objectives.len(),
                |ui, rows| {
                    for objective in &mut deck.objectives[rows] {
                        let (drawing, title) = (
                            card::objective_drawing(objective, Grid::of(spec.grid)),
                            i18n::cards::title(lang, objective),
                        );
                        card_row(ui, lang, &drawing, &title, &mut objective.copies, spare);
                    }
                },
            );
        });
        widgets::actions(ui, |ui| {
            done = Button::primary(t!(lang, "done")).clicked(ui);
            cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
        });
    });
    if done {
        spec.deck = Arc::new(deck.clone());
    }
    if done || cancelled || dismissed {
        *counting = None;
    }
}

fn card_row(ui: &mut Ui, lang: Lang, drawing: &Figure, name: &str, copies: &mut u32, spare: u32) -> bool {
    let row = |ui: &mut Ui| {
        let changed = widgets::stepper(ui, lang, name, copies, 0..=copies.saturating_add(spare));
        let room = ui.available_rect_before_wrap();
        let (picture, words) = room.split_left_right_at_x(room.min.x + TARGET + 10.0);
        paint::fitted(ui.painter(), drawing, picture.shrink2(vec2(5.0, 0.0)));
        paint::caption(ui.painter(), words, name, Type::bold(BODY));
        changed
    };
    widgets::actions(ui, row)
}
