//! The cards of a deck that a game is played without, and why.

use super::{
    SquaresSpec,
    squares::{ActionId, CardId, Grid},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeftOut {
    NoCopies,
    /// A judged objective or a challenge, which the computer cannot play.
    Judged,
    /// It cannot be met, or earned, on the grid.
    Impossible,
    /// A lead in a single square.
    Race,
}

impl SquaresSpec {
    /// In the deck's order, objectives first. A classic action card with no copies is simply not in the deck.
    pub(crate) fn left_out(&self, with_judged: bool) -> Vec<(CardId, LeftOut)> {
        let (deck, grid) = (&self.deck, Grid::of(self.grid));
        let objectives = deck.objectives.iter().enumerate().filter_map(|(index, card)| {
            let why = match card.copies {
                0 => LeftOut::NoCopies,
                _ if card.is_judged() && !with_judged => LeftOut::Judged,
                _ if card.is_judged() || card.suits(grid, self.rules) => return None,
                _ if card.can_be_met(grid, self.rules, true) => LeftOut::Race,
                _ => LeftOut::Impossible,
            };
            Some((CardId::Objective(index), why))
        });
        let actions = deck.action_ids().filter(|id| matches!(id, ActionId::Own(_))).filter_map(|id| {
            let why = match deck.copies(id) {
                0 => LeftOut::NoCopies,
                _ if deck.effect(id).is_challenge() && !with_judged => LeftOut::Judged,
                _ if deck.effect(id).suits(grid) => return None,
                _ => LeftOut::Impossible,
            };
            Some((CardId::Action(id), why))
        });
        objectives.chain(actions).collect()
    }
}
