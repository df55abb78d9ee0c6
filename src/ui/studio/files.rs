//! Decks to and from their files.

use std::{path::Path, sync::Arc};

use crate::{
    documents::deck,
    game::squares::Deck,
    i18n::{cards::deck_name, msg},
    ui::{
        Cx,
        route::{Route, StudioRoute},
    },
};

/// Imports a deck that was dropped on the window or named on the command line.
pub(in crate::ui) fn open_file(cx: &mut Cx, path: &Path) {
    match deck::read(path) {
        Ok(deck) => {
            let is_known = cx.session.same_deck(&deck).is_some();
            let id = cx.session.import_deck(deck);
            let Some(deck) = cx.session.deck(id) else { return };
            let name = &deck.name;
            cx.toast(if is_known { msg!("studio-known", name = name) } else { msg!("studio-imported", name = name) });
            cx.open(Route::Studio(StudioRoute::Editor(deck)));
        }
        Err(problem) => cx.problem(problem),
    }
}

pub(super) fn export(cx: &mut Cx, deck: Arc<Deck>) {
    let name = deck_name(cx.lang, &deck);
    cx.save_file(&name, "ron", move || deck::export(&deck));
}
