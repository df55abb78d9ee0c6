//! The deck studio's screens.

use std::sync::Arc;

use crate::game::squares::Deck;

#[derive(Clone)]
pub(in crate::ui) enum StudioRoute {
    Library,
    Editor(Arc<Deck>),
    /// The editor on a deck just made, which is not kept if it is left blank.
    NewDeck(Arc<Deck>),
}
