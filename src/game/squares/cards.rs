//! Action cards, objective cards and decks. These types are also the deck format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Condition, Filter, HouseRules, filter::is_default};
use crate::base::{Id, Localized};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Action {
    Block,
    Double,
    Erase,
    Force,
    Bonus,
    Swap,
    Again,
}

impl Action {
    pub(crate) const ALL: [Self; 7] =
        [Self::Block, Self::Double, Self::Erase, Self::Force, Self::Bonus, Self::Swap, Self::Again];

    pub(crate) fn id(self) -> &'static str {
        ["block", "double", "erase", "force", "bonus", "swap", "again"][self as usize]
    }
}

/// A place in a deck's list of objectives.
pub(crate) type CardIndex = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Objective {
    /// Unique in its deck, and kept when the card is edited.
    #[serde(default)]
    pub(crate) id: String,
    #[serde(default)]
    pub(crate) title: Localized,
    /// When empty, it is written from the condition.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) text: Localized,
    #[serde(default = "one")]
    pub(crate) points: u32,
    /// 0 keeps the card in the deck but out of play.
    #[serde(default = "one")]
    pub(crate) copies: u32,
    pub(crate) condition: Condition,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) filter: Filter,
}

fn one() -> u32 {
    1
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
        }
    }

    pub(crate) fn is_judged(&self) -> bool {
        self.condition == Condition::Judged
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Deck {
    pub(crate) id: Id,
    pub(crate) name: Localized,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) about: Localized,
    /// The grid and the house rules that the deck suggests.
    pub(crate) grid: u8,
    #[serde(default)]
    pub(crate) rules: HouseRules,
    /// How many copies of each.
    pub(crate) actions: BTreeMap<Action, u32>,
    pub(crate) objectives: Vec<Objective>,
}

impl Deck {
    pub(crate) const MAX_CARDS: u32 = 500;

    /// Every copy of every action card, unshuffled.
    pub(crate) fn action_cards(&self) -> Vec<Action> {
        self.actions.iter().flat_map(|(&action, &copies)| std::iter::repeat_n(action, copies as usize)).collect()
    }

    pub(crate) fn card_count(&self) -> u64 {
        self.actions.values().copied().chain(self.objectives.iter().map(|card| card.copies)).map(u64::from).sum()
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
