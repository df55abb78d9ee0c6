//! Objective cards and decks.

use std::{borrow::Cow, collections::BTreeMap};

use super::{Action, ActionCard, ActionId, Condition, Effect, Filter, HouseRules};
use crate::base::{Id, Localized};

/// A place in a deck's list of objectives.
pub(crate) type CardIndex = usize;

/// A card of either pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CardId {
    Action(ActionId),
    Objective(CardIndex),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Objective {
    /// Unique in its deck, and kept when the card is edited.
    pub(crate) id: String,
    pub(crate) title: Localized,
    /// When empty, it is written from the condition.
    pub(crate) text: Localized,
    pub(crate) points: u32,
    /// 0 keeps the card in the deck but out of play.
    pub(crate) copies: u32,
    pub(crate) condition: Condition,
    pub(crate) filter: Filter,
    /// For a riddle, whose drawing would give it away.
    pub(crate) hide_drawing: bool,
}

impl Objective {
    pub(crate) const MAX_POINTS: u32 = 99;

    /// One copy, worth one point, with no words yet.
    pub(crate) fn new(condition: Condition, filter: Filter) -> Self {
        Self {
            id: Id::fresh().to_string(),
            title: Localized::default(),
            text: Localized::default(),
            points: 1,
            copies: 1,
            condition,
            filter,
            hide_drawing: false,
        }
    }

    pub(crate) fn is_judged(&self) -> bool {
        self.condition == Condition::Judged
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deck {
    pub(crate) id: Id,
    pub(crate) name: Localized,
    pub(crate) about: Localized,
    /// The grid and the house rules that the deck suggests.
    pub(crate) grid: u8,
    pub(crate) rules: HouseRules,
    /// How many copies of each classic action card.
    pub(crate) actions: BTreeMap<Action, u32>,
    pub(crate) own_actions: Vec<ActionCard>,
    pub(crate) objectives: Vec<Objective>,
}

impl Deck {
    pub(crate) const MAX_CARDS: u32 = 500;

    /// The classic seven and then the deck's own, with or without copies.
    pub(crate) fn action_ids(&self) -> impl Iterator<Item = ActionId> + use<> {
        let own = (0..=u16::MAX).take(self.own_actions.len()).map(ActionId::Own);
        Action::ALL.into_iter().map(ActionId::from).chain(own)
    }

    pub(crate) fn action(&self, id: ActionId) -> Cow<'_, ActionCard> {
        match id {
            ActionId::Classic(action) => Cow::Owned(ActionCard { copies: self.copies(id), ..action.card() }),
            ActionId::Own(index) => Cow::Borrowed(&self.own_actions[usize::from(index)]),
        }
    }

    pub(crate) fn effect(&self, id: ActionId) -> Effect {
        match id {
            ActionId::Classic(action) => action.effect(),
            ActionId::Own(index) => self.own_actions[usize::from(index)].effect,
        }
    }

    pub(crate) fn copies(&self, id: ActionId) -> u32 {
        match id {
            ActionId::Classic(action) => self.actions.get(&action).copied().unwrap_or(0),
            ActionId::Own(index) => self.own_actions[usize::from(index)].copies,
        }
    }

    pub(crate) fn set_copies(&mut self, id: ActionId, copies: u32) {
        match id {
            ActionId::Classic(action) => _ = self.actions.insert(action, copies),
            ActionId::Own(index) => self.own_actions[usize::from(index)].copies = copies,
        }
    }

    /// The action cards and then the objectives, with or without copies.
    pub(crate) fn card_ids(&self) -> impl Iterator<Item = CardId> + use<> {
        self.action_ids().map(CardId::Action).chain((0..self.objectives.len()).map(CardId::Objective))
    }

    /// What names the card in its pile, however the deck is edited.
    pub(crate) fn id_of(&self, card: CardId) -> &str {
        match card {
            CardId::Action(ActionId::Classic(action)) => action.id(),
            CardId::Action(ActionId::Own(index)) => &self.own_actions[usize::from(index)].id,
            CardId::Objective(index) => &self.objectives[index].id,
        }
    }

    pub(crate) fn copies_of(&self, card: CardId) -> u32 {
        match card {
            CardId::Action(id) => self.copies(id),
            CardId::Objective(index) => self.objectives[index].copies,
        }
    }

    /// The deck with no copies of any other card.
    pub(crate) fn with_only(&self, is_kept: impl Fn(CardId) -> bool) -> Self {
        let mut deck = self.clone();
        for card in self.card_ids().filter(|&card| !is_kept(card)) {
            match card {
                CardId::Action(id) => deck.set_copies(id, 0),
                CardId::Objective(index) => deck.objectives[index].copies = 0,
            }
        }
        deck
    }

    /// The challenges with copies that have an answer.
    pub(crate) fn answered(&self) -> impl Iterator<Item = &ActionCard> {
        self.own_actions.iter().filter(|card| card.copies > 0 && card.effect.is_challenge() && !card.answer.is_empty())
    }

    /// Whether some card with copies has this effect.
    pub(crate) fn has_effect(&self, effect: Effect) -> bool {
        self.action_ids().any(|id| self.effect(id) == effect && self.copies(id) > 0)
    }

    /// Counting copies.
    pub(crate) fn card_count(&self) -> u64 {
        let actions = self.action_ids().map(|id| self.copies(id));
        actions.chain(self.objectives.iter().map(|card| card.copies)).map(u64::from).sum()
    }

    /// Whether it has no more cards than a deck may, with or without their copies.
    pub(crate) fn is_within_size(&self) -> bool {
        let written = self.objectives.len() + self.own_actions.len();
        self.card_count().max(written as u64) <= Self::MAX_CARDS.into()
    }

    /// The classic cards, without their words.
    #[cfg(test)]
    pub(crate) fn classic() -> Self {
        use super::{Areas, Grid, Place, Relation, Tilt};
        let any = Filter { areas: Areas::Any, tilt: Tilt::Either, place: Place::Anywhere };
        let objectives = [
            ("tilted", Condition::Own(1), Filter { tilt: Tilt::Tilted, ..any }),
            ("two-sizes", Condition::Pair(Relation::DifferentAreas), any),
            ("touching", Condition::Pair(Relation::Touching), any),
            ("centre", Condition::Lead, Filter { place: Place::Central, ..any }),
            ("two-at-once", Condition::CloseAtOnce(2), any),
        ];
        Self {
            id: Id::fixed(1),
            name: Localized::default(),
            about: Localized::default(),
            grid: Grid::DEFAULT_SIZE,
            rules: HouseRules::default(),
            actions: Action::ALL
                .into_iter()
                .filter(|&action| action != Action::Again)
                .map(|action| (action, 4))
                .collect(),
            own_actions: Vec::new(),
            objectives: objectives
                .map(|(id, condition, filter)| Objective {
                    id: id.into(),
                    copies: 2,
                    ..Objective::new(condition, filter)
                })
                .into(),
        }
    }
}
