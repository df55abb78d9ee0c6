//! The deck studio: the library of decks, and the editor of one.

mod card_form;
mod card_list;
mod deck_form;
mod draft;
mod editor;
pub(super) mod form;
mod library;
mod looks;
mod playtest;
mod sentence;
mod sheet_dialog;

use std::{path::Path, sync::Arc};

use crate::{
    documents::deck,
    game::squares::Deck,
    i18n::msg,
    ui::{Cx, Screen},
};

pub(super) fn screen(_cx: &Cx) -> Box<dyn Screen> {
    Box::new(library::Library::default())
}

/// Imports a deck that was dropped on the window or named on the command line.
pub(super) fn open_file(cx: &mut Cx, path: &Path) {
    match deck::read(path) {
        Ok(deck) => {
            let id = cx.session.import_deck(deck);
            let Some(deck) = cx.session.deck(id) else { return };
            cx.toast(msg!("studio-imported", name = &deck.name));
            editor::open(cx, deck);
        }
        Err(problem) => cx.problem(problem),
    }
}

fn export(cx: &mut Cx, deck: Arc<Deck>) {
    let name = deck.name.get(cx.lang).to_owned();
    cx.save_file(&name, "ron", move || deck::export(&deck));
}
