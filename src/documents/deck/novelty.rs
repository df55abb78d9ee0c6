//! What a deck may use that format 1 lacks, and older releases would refuse.

use crate::game::squares::Deck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Novelty {
    OwnActions,
    HiddenDrawing,
    Find,
    HeadStart,
}

impl Novelty {
    /// Those that the deck uses. With none, it is written as format 1.
    pub(crate) fn of(deck: &Deck) -> impl Iterator<Item = Self> + use<> {
        let uses = [
            (Self::OwnActions, !deck.own_actions.is_empty()),
            (Self::HiddenDrawing, deck.objectives.iter().any(|card| card.hide_drawing)),
            (Self::Find, deck.rules.find),
            (Self::HeadStart, deck.rules.head_start),
        ];
        uses.into_iter().filter_map(|(novelty, is_used)| is_used.then_some(novelty))
    }
}
