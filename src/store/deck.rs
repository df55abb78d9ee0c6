//! The teacher's decks are kept as the same files that colleagues pass to one another.

use std::{io, path::Path};

use super::{Flaw, Stored};
use crate::{
    base::Id,
    documents::deck::{self, Mistake},
    game::squares::Deck,
};

impl Stored for Deck {
    const KIND: &'static str = "decks";
    const EXTENSION: &'static str = "ron";

    fn id(&self) -> Id {
        self.id
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        deck::encode(self)
    }

    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        deck::parse_own(bytes).map_err(|mistake| match mistake {
            Mistake::Newer => Flaw::Newer,
            Mistake::At { .. } => Flaw::Damaged(mistake.message(path)),
        })
    }
}
