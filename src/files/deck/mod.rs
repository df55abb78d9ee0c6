//! Decks as files.

use super::Stored;
use crate::{base::Id, game::squares::Deck};

impl Stored for Deck {
    const KIND: &'static str = "decks";

    fn id(&self) -> Id {
        self.id
    }
}
