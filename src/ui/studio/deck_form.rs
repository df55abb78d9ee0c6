//! What a deck is for, and the grid and house rules that it suggests.

use egui::Ui;

use super::edit::Edit;
use crate::{
    i18n::t,
    ui::{common::form, widgets},
};

pub(super) fn show(ui: &mut Ui, edit: &mut Edit<'_>) {
    let lang = edit.lang;
    widgets::scroll(ui, "deck", |ui| {
        widgets::columns(ui, [1.0, 1.0], |[left, right]| {
            widgets::panel(left, |ui| {
                form::in_one_language(lang, &mut edit.deck.name, |name| {
                    widgets::text_field(ui, &t!(lang, "studio-name"), name, "")
                });
                form::in_one_language(lang, &mut edit.deck.about, |about| {
                    widgets::text_field(ui, &t!(lang, "studio-about"), about, &t!(lang, "studio-about-hint"))
                });
                form::grid(ui, lang, &mut edit.deck.grid);
                widgets::note(ui, &t!(lang, "studio-suggested-note"));
            });
            widgets::panel(right, |ui| form::house_rules(ui, lang, &mut edit.deck.rules));
        });
    });
}
