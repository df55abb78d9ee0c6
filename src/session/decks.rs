//! The library of decks.

use std::sync::Arc;

use super::Session;
use crate::{files, game::squares::Deck};

impl Session {
    /// The built-in decks, then the teacher's own.
    pub(crate) fn all_decks(&self) -> Vec<Arc<Deck>> {
        files::deck::built_in().iter().chain(self.decks.all()).cloned().collect()
    }
}
