//! Decks to and from their files.

use std::{path::Path, sync::Arc};

use crate::{
    documents::deck,
    game::squares::Deck,
    i18n::msg,
    ui::{
        Cx,
        route::{Route, StudioRoute},
    },
};

/// Imports a deck that was dropped on the window or named on the command line.
pub(in crate::ui) fn open_file(cx: &mut Cx, path: &Path) {
    match deck::read(path) {
        Ok(deck) => {
            let id = cx.session.import_deck(deck);
            let Some(deck) = cx.session.deck(id) else { return };
            cx.toast(msg!("studio-imported", name = &deck.name));
            cx.open(Route::Studio(StudioRoute::Editor(deck)));
        }
        Err(problem) => cx.problem(problem),
    }
}

pub(super) fn export(cx: &mut Cx, deck: Arc<Deck>) {
    let name = deck.name.get(cx.lang).to_owned();
    cx.save_file(&name, "ron", move || deck::export(&deck));
}
