//! The deck studio: the library of decks, and the editor of one.

mod action_form;
mod card_form;
mod card_list;
mod chart;
mod deck_form;
mod draft;
mod edit;
mod editor;
mod files;
mod library;
mod looks;
mod objective_form;
mod playtest;
mod sentence;
mod sheet_dialog;
mod wording;

pub(super) use files::open_file;

use crate::ui::{Screen, route::StudioRoute};

pub(super) fn screen(route: StudioRoute) -> Box<dyn Screen> {
    match route {
        StudioRoute::Library => Box::<library::Library>::default(),
        StudioRoute::Editor(deck) => editor::screen(deck, false),
        StudioRoute::NewDeck(deck) => editor::screen(deck, true),
    }
}
