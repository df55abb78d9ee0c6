//! The copy of a deck that a game or a backup holds. The library's decks are deck files instead.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::{each, is_default};
use crate::{
    base::{Id, Localized},
    game::squares::{self, Action, Condition, Effect, Filter, HouseRules},
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Deck {
    pub(crate) id: Id,
    pub(crate) name: Localized,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) about: Localized,
    pub(crate) grid: u8,
    #[serde(default)]
    pub(crate) rules: HouseRules,
    pub(crate) actions: BTreeMap<Action, u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) own_actions: Vec<ActionCard>,
    pub(crate) objectives: Vec<Objective>,
}

impl From<squares::Deck> for Deck {
    fn from(deck: squares::Deck) -> Self {
        let squares::Deck { id, name, about, grid, rules, actions, own_actions, objectives } = deck;
        Self { id, name, about, grid, rules, actions, own_actions: each(own_actions), objectives: each(objectives) }
    }
}

impl From<Deck> for squares::Deck {
    fn from(deck: Deck) -> Self {
        let Deck { id, name, about, grid, rules, actions, own_actions, objectives } = deck;
        Self { id, name, about, grid, rules, actions, own_actions: each(own_actions), objectives: each(objectives) }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Objective {
    pub(crate) id: String,
    pub(crate) title: Localized,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) text: Localized,
    pub(crate) points: u32,
    pub(crate) copies: u32,
    pub(crate) condition: Condition,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) filter: Filter,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) hide_drawing: bool,
}

impl From<squares::Objective> for Objective {
    fn from(objective: squares::Objective) -> Self {
        let squares::Objective { id, title, text, points, copies, condition, filter, hide_drawing } = objective;
        Self { id, title, text, points, copies, condition, filter, hide_drawing }
    }
}

impl From<Objective> for squares::Objective {
    fn from(objective: Objective) -> Self {
        let Objective { id, title, text, points, copies, condition, filter, hide_drawing } = objective;
        Self { id, title, text, points, copies, condition, filter, hide_drawing }
    }
}

impl Default for Objective {
    fn default() -> Self {
        Self {
            id: String::new(),
            title: Localized::default(),
            text: Localized::default(),
            points: 1,
            copies: 1,
            condition: Condition::Judged,
            filter: Filter::default(),
            hide_drawing: false,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ActionCard {
    id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    title: Localized,
    #[serde(default, skip_serializing_if = "is_default")]
    text: Localized,
    #[serde(default, skip_serializing_if = "is_default")]
    answer: Localized,
    copies: u32,
    effect: Effect,
    #[serde(default, skip_serializing_if = "is_default")]
    hide_drawing: bool,
}

impl From<squares::ActionCard> for ActionCard {
    fn from(card: squares::ActionCard) -> Self {
        let squares::ActionCard { id, title, text, answer, copies, effect, hide_drawing } = card;
        Self { id, title, text, answer, copies, effect, hide_drawing }
    }
}

impl From<ActionCard> for squares::ActionCard {
    fn from(card: ActionCard) -> Self {
        let ActionCard { id, title, text, answer, copies, effect, hide_drawing } = card;
        Self { id, title, text, answer, copies, effect, hide_drawing }
    }
}
