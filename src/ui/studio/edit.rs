//! What the editor hands to its forms.

use super::looks::Looks;
use crate::{
    base::Lang,
    game::squares::{Action, ActionCard, ActionId, CardId, CardIndex, Deck, Objective},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Objectives,
    Actions,
    Rules,
    Playtest,
}

/// Where the teacher is in the editor, which an undo goes back to.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shown {
    pub(super) tab: Tab,
    /// It is past the end when the deck has none.
    pub(super) objective: CardIndex,
    pub(super) action: ActionId,
}

impl Shown {
    pub(super) const FIRST: Self = Self { tab: Tab::Objectives, objective: 0, action: ActionId::Own(0) };

    /// With a neighbour in place of a card that is gone.
    pub(super) fn within(self, deck: &Deck) -> Self {
        let action = match (self.action, deck.own_actions.len().checked_sub(1)) {
            (ActionId::Own(index), Some(last)) => ActionId::Own(index.min(last as u16)),
            (ActionId::Own(_), None) => Action::ALL[0].into(),
            (classic, _) => classic,
        };
        Self { objective: self.objective.min(deck.objectives.len().saturating_sub(1)), action, ..self }
    }

    pub(super) fn card(self) -> CardId {
        if self.tab == Tab::Actions { CardId::Action(self.action) } else { CardId::Objective(self.objective) }
    }

    pub(super) fn go_to(&mut self, card: CardId) {
        match card {
            CardId::Action(id) => (self.tab, self.action) = (Tab::Actions, id),
            CardId::Objective(index) => (self.tab, self.objective) = (Tab::Objectives, index),
        }
    }
}

/// This frame's copy of the deck, for the forms to change.
pub(super) struct Edit<'a> {
    pub(super) deck: Deck,
    pub(super) shown: Shown,
    pub(super) lang: Lang,
    pub(super) words_in: Lang,
    pub(super) looks: &'a mut Looks,
}

impl Edit<'_> {
    /// How many more cards the deck has room for.
    pub(super) fn spare(&self) -> u32 {
        u64::from(Deck::MAX_CARDS).saturating_sub(self.deck.card_count()) as u32
    }

    /// Shows the first of them.
    pub(super) fn add_objectives(&mut self, cards: impl IntoIterator<Item = Objective>) {
        self.shown.go_to(CardId::Objective(self.deck.objectives.len()));
        self.deck.objectives.extend(cards);
    }

    /// Shows the first of them.
    pub(super) fn add_actions(&mut self, cards: impl IntoIterator<Item = ActionCard>) {
        self.shown.go_to(CardId::Action(ActionId::Own(self.deck.own_actions.len() as u16)));
        self.deck.own_actions.extend(cards);
    }
}
