//! Card counting: what the action pile may still hold.

use crate::game::squares::{Action, Effect, View};

/// Copies of each kind of action card, in the order of [`Action::ALL`]. A card that is still to come is taken
/// for the classic one of its kind, and challenges are left out.
type Counts = [u32; Action::ALL.len()];

#[derive(Clone, Copy)]
pub(super) struct Odds {
    whole: Counts,
    /// Those not seen since the last reshuffle.
    left: Counts,
}

impl Odds {
    pub(super) fn of(view: &View<'_>) -> Self {
        let (deck, mut whole) = (view.deck, Counts::default());
        // A turn with no card means that the game is played without them.
        if view.position.turn.card.is_some() {
            for id in deck.action_ids() {
                if let Some(kind) = deck.effect(id).kind()
                    && deck.effect(id).suits(view.position.grid())
                {
                    whole[kind as usize] += deck.copies(id);
                }
            }
        }
        let mut odds = Self { whole, left: whole };
        view.seen_actions.iter().for_each(|&id| odds.see(deck.effect(id)));
        odds
    }

    pub(super) fn see(&mut self, card: Effect) {
        let Some(kind) = card.kind() else { return };
        self.left[kind as usize] = self.left[kind as usize].saturating_sub(1);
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
    pub(super) fn next_cards(self) -> impl Iterator<Item = (Option<Effect>, f32)> {
        let cards = Action::ALL.into_iter().map(move |card| (Some(card.effect()), self.chance(card)));
        cards.chain([(None, f32::from(self.cards_left() == 0))]).filter(|&(_, chance)| chance > 0.0)
    }
}
