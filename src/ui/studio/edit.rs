//! What the editor hands to its forms.

use super::looks::Looks;
use crate::{
    base::Lang,
    game::squares::{CardIndex, Deck},
};

/// This frame's copy of the deck, for the forms to change.
pub(super) struct Edit<'a> {
    pub(super) deck: Deck,
    pub(super) card: CardIndex,
    pub(super) lang: Lang,
    pub(super) words_in: Lang,
    pub(super) looks: &'a mut Looks,
}

impl Edit<'_> {
    /// How many more cards the deck has room for.
    pub(super) fn spare(&self) -> u32 {
        u64::from(Deck::MAX_CARDS).saturating_sub(self.deck.card_count()) as u32
    }
}
