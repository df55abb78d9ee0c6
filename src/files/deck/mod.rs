//! Decks as files.

use std::sync::{Arc, LazyLock};

use super::Stored;
use crate::{base::Id, game::squares::Deck};

impl Stored for Deck {
    const KIND: &'static str = "decks";

    fn id(&self) -> Id {
        self.id
    }
}

/// The decks that come with the app, the classic one first.
pub(crate) fn built_in() -> &'static [Arc<Deck>] {
    static DECKS: LazyLock<Vec<Arc<Deck>>> = LazyLock::new(|| {
        let sources = [
            include_str!("../../../assets/decks/classic.ron"),
            include_str!("../../../assets/decks/first.ron"),
            include_str!("../../../assets/decks/area.ron"),
            include_str!("../../../assets/decks/pythagoras.ron"),
        ];
        sources.map(|source| Arc::new(ron::from_str(source).expect("a test reads every built-in deck"))).into()
    });
    &DECKS
}

pub(crate) fn classic() -> Arc<Deck> {
    built_in()[0].clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::squares::Objective;

    #[test]
    fn the_classic_file_holds_the_cards_that_the_rules_are_tested_with() {
        let mut deck = Deck::clone(&classic());
        (deck.name, deck.about) = Default::default();
        deck.objectives.iter_mut().for_each(|card| (card.title, card.text) = Default::default());
        assert_eq!(deck, Deck::classic());
    }
}
