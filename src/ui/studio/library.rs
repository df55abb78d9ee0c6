//! The library: every deck, as a fan of its cards.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::{files, looks::Looks};
use crate::{
    documents::deck::is_built_in,
    figure::{
        Type,
        card::{self, Format, Pile},
        palette,
    },
    game::squares::{CardId, Deck},
    i18n::{cards::deck_name, msg, t},
    ui::{
        Cx, Screen, paint,
        route::{Route, StudioRoute},
        theme::{HEADING, M, S, SMALL, TARGET},
        widgets::{self, Button, Icon},
    },
};

const WIDTH: f32 = 1180.0;
const TILE_HEIGHT: f32 = 180.0;

#[derive(Default)]
pub(super) struct Library {
    looks: Looks,
}

impl Screen for Library {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "home-decks")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        widgets::footer(ui, WIDTH, |ui| {
            if Button::primary(t!(lang, "studio-new-deck")).icon(Icon::Plus).large().clicked(ui) {
                let id = cx.session.new_deck();
                if let Some(deck) = cx.session.deck(id) {
                    cx.open(Route::Studio(StudioRoute::NewDeck(deck)));
                }
            }
            if Button::plain(t!(lang, "studio-import")).icon(Icon::Folder).clicked(ui) {
                cx.choose_file(&["ron"]);
            }
        });
        let (built_in, own): (Vec<_>, Vec<_>) =
            cx.session.all_decks().into_iter().partition(|deck| is_built_in(deck.id));
        widgets::page(ui, WIDTH, |ui| {
            widgets::heading(ui, &t!(lang, "studio-own-decks"));
            if own.is_empty() {
                widgets::panel(ui, |ui| widgets::body(ui, &t!(lang, "studio-no-decks")));
            }
            self.shelf(ui, cx, &own);
            ui.add_space(S);
            widgets::heading(ui, &t!(lang, "studio-built-in-decks"));
            self.shelf(ui, cx, &built_in);
        });
    }

    /// Whatever its extension, a file brought here is meant as a deck.
    fn take_file(&mut self, cx: &mut Cx, path: &std::path::Path) -> bool {
        files::open_file(cx, path);
        true
    }
}

impl Library {
    fn shelf(&mut self, ui: &mut Ui, cx: &mut Cx, decks: &[Arc<Deck>]) {
        for pair in decks.chunks(2) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), TILE_HEIGHT));
            let (left, right) = row.split_left_right_at_fraction(0.5);
            let places = [left.with_max_x(left.max.x - M / 2.0), right.with_min_x(right.min.x + M / 2.0)];
            for (deck, place) in pair.iter().zip(places) {
                widgets::region(ui, deck.id, place, |ui| self.tile(ui, cx, deck, place));
            }
            ui.add_space(4.0);
        }
    }

    fn tile(&mut self, ui: &mut Ui, cx: &mut Cx, deck: &Arc<Deck>, place: Rect) {
        let (lang, name) = (cx.lang, &deck_name(cx.lang, deck));
        let tile = widgets::tile(ui, place.size(), name, |painter, room| {
            let (fan, words) = room.split_left_right_at_x(room.min.x + 146.0);
            let slot = |step: f32| Rect::from_min_size(fan.min + vec2(19.0, 5.0) * step, vec2(95.0, 133.0));
            paint::fitted(painter, &card::back(lang, Pile::Actions, Format::Tall, "!"), slot(0.0));
            paint::fitted(painter, &card::back(lang, Pile::Objectives, Format::Tall, "?"), slot(1.0));
            if let Some(index) = deck.objectives.len().checked_sub(1).map(|last| last / 2) {
                paint::fitted(painter, &self.looks.of(lang, deck, CardId::Objective(index)).face, slot(2.0));
            }
            let (title, rest) = words.split_top_bottom_at_y(words.min.y + 30.0);
            let (line, about) = rest.with_max_y(rest.max.y - TARGET).split_top_bottom_at_y(rest.min.y + 22.0);
            paint::caption(painter, title, name, Type::bold(HEADING));
            paint::sketch(painter, |figure| {
                figure.paragraph(paint::area(about), deck.about.get(lang), Type::regular(SMALL))
            });
            let objectives: u32 = deck.objectives.iter().map(|card| card.copies).sum();
            let facts = t!(lang, "studio-deck-summary", objectives = objectives, size = deck.grid);
            paint::caption(painter, line, &facts, Type::bold(SMALL).coloured(palette::MUTED));
        });
        if tile.clicked() {
            cx.open(Route::Studio(StudioRoute::Editor(deck.clone())));
        }
        let foot = place.shrink(S).with_min_y(place.max.y - TARGET - 12.0);
        widgets::region(ui, "buttons", foot, |ui| widgets::actions(ui, |ui| buttons(ui, cx, deck)));
    }
}

fn buttons(ui: &mut Ui, cx: &mut Cx, deck: &Arc<Deck>) {
    let (lang, name) = (cx.lang, &deck_name(cx.lang, deck));
    ui.spacing_mut().item_spacing.x = 0.0;
    if !is_built_in(deck.id) && Button::quiet(t!(lang, "studio-delete-deck", name = name)).only(Icon::Bin).clicked(ui) {
        let deleted = Deck::clone(deck);
        cx.session.delete_deck(deck.id);
        cx.toast_with_undo(msg!("studio-deck-deleted", name = name), |cx| {
            if let Err(problem) = cx.session.save_deck(deleted) {
                cx.problem(problem);
            }
        });
    }
    if Button::quiet(t!(lang, "studio-duplicate-deck", name = name)).only(Icon::Copy).clicked(ui) {
        cx.session.duplicate_deck(deck);
        cx.toast(msg!("studio-duplicated"));
    }
    if Button::quiet(t!(lang, "studio-export"))
        .named(t!(lang, "studio-export-deck", name = name))
        .icon(Icon::Share)
        .clicked(ui)
    {
        files::export(cx, deck.clone());
    }
}
