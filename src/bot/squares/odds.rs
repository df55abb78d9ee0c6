//! Card counting: what the action pile may still hold.

use crate::game::squares::{Action, View};

/// Copies of each action card, in the order of [`Action::ALL`].
type Counts = [u32; Action::ALL.len()];

#[derive(Clone, Copy)]
pub(super) struct Odds {
    whole: Counts,
    /// Those not seen since the last reshuffle.
    left: Counts,
}

impl Odds {
    pub(super) fn of(view: &View<'_>) -> Self {
        // A turn with no card means that the game is played without them.
        let copies = |action| view.position.turn.card.and(view.deck.actions.get(&action)).copied().unwrap_or(0);
        let whole = Action::ALL.map(copies);
        let mut odds = Self { whole, left: whole };
        view.seen_actions.iter().for_each(|&card| odds.see(card));
        odds
    }

    pub(super) fn see(&mut self, card: Action) {
        self.left[card as usize] = self.left[card as usize].saturating_sub(1);
        if self.cards_left() == 0 {
            self.left = self.whole;
        }
    }

    fn cards_left(&self) -> u32 {
        self.left.iter().sum()
    }

    /// That the next turn has this card.
    pub(super) fn chance(&self, card: Action) -> f32 {
        self.left[card as usize] as f32 / self.cards_left().max(1) as f32
    }

    /// Each card that the next turn may have, with its chance.
    pub(super) fn next_cards(self) -> impl Iterator<Item = (Option<Action>, f32)> {
        let cards = Action::ALL.into_iter().map(move |card| (Some(card), self.chance(card)));
        cards.chain([(None, f32::from(self.cards_left() == 0))]).filter(|&(_, chance)| chance > 0.0)
    }
}
