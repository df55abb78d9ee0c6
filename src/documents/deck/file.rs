//! The fields of a deck file. `docs/decks.md` describes them.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, Visitor, value::MapAccessDeserializer},
};

use super::Novelty;
use crate::{
    base::{Id, Lang, Localized},
    game::squares::{Action, ActionCard, Condition, Deck, Effect, Filter, Grid, HouseRules, Objective},
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Deck", deny_unknown_fields)]
pub(super) struct DeckFile {
    pub(super) format: u32,
    #[serde(default)]
    pub(super) id: String,
    #[serde(default)]
    name: Words,
    #[serde(default, skip_serializing_if = "is_default")]
    about: Words,
    #[serde(default = "default_grid")]
    pub(super) grid: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    rules: HouseRules,
    #[serde(default)]
    pub(super) actions: BTreeMap<Action, u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) own_actions: Vec<ActionFile>,
    #[serde(default)]
    pub(super) objectives: Vec<CardFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Card", deny_unknown_fields)]
pub(super) struct CardFile {
    #[serde(default)]
    pub(super) id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    title: Words,
    #[serde(default, skip_serializing_if = "is_default")]
    text: Words,
    #[serde(default = "one")]
    pub(super) points: u32,
    #[serde(default = "one")]
    pub(super) copies: u32,
    condition: Condition,
    #[serde(default, skip_serializing_if = "is_default")]
    filter: Filter,
    #[serde(default, skip_serializing_if = "is_default")]
    hide_drawing: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Action", deny_unknown_fields)]
pub(super) struct ActionFile {
    #[serde(default)]
    pub(super) id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    title: Words,
    #[serde(default, skip_serializing_if = "is_default")]
    text: Words,
    #[serde(default, skip_serializing_if = "is_default")]
    answer: Words,
    #[serde(default = "one")]
    pub(super) copies: u32,
    pub(super) effect: Effect,
    #[serde(default, skip_serializing_if = "is_default")]
    hide_drawing: bool,
}

impl DeckFile {
    pub(super) fn of(deck: Deck) -> Self {
        let format = if Novelty::of(&deck).next().is_some() { 2 } else { 1 };
        let Deck { id, name, about, grid, rules, actions, own_actions, objectives } = deck;
        let action = |ActionCard { id, title, text, answer, copies, effect, hide_drawing }| {
            let [title, text, answer] = [title, text, answer].map(Words);
            ActionFile { id, title, text, answer, copies, effect, hide_drawing }
        };
        let objective = |Objective { id, title, text, points, copies, condition, filter, hide_drawing }| {
            let [title, text] = [title, text].map(Words);
            CardFile { id, title, text, points, copies, condition, filter, hide_drawing }
        };
        Self {
            format,
            id: id.to_string(),
            name: Words(name),
            about: Words(about),
            grid: grid.into(),
            rules,
            actions,
            own_actions: own_actions.into_iter().map(action).collect(),
            objectives: objectives.into_iter().map(objective).collect(),
        }
    }

    /// Its values must have been checked.
    pub(super) fn into_deck(mut self, id: Id) -> Deck {
        fill_ids("card", self.objectives.iter_mut().map(|card| &mut card.id).collect());
        fill_ids("action", self.own_actions.iter_mut().map(|card| &mut card.id).collect());
        let action = |ActionFile { id, title, text, answer, copies, effect, hide_drawing }| {
            let [title, text, answer] = [title, text, answer].map(|words: Words| words.0);
            ActionCard { id, title, text, answer, copies, effect, hide_drawing }
        };
        let objective = |CardFile { id, title, text, points, copies, condition, filter, hide_drawing }| {
            let [title, text] = [title, text].map(|words: Words| words.0);
            Objective { id, title, text, points, copies, condition, filter, hide_drawing }
        };
        Deck {
            id,
            name: self.name.0,
            about: self.about.0,
            grid: self.grid as u8,
            rules: self.rules,
            actions: self.actions,
            own_actions: self.own_actions.into_iter().map(action).collect(),
            objectives: self.objectives.into_iter().map(objective).collect(),
        }
    }
}

/// Numbers the cards that have no ID, skipping the IDs that others have.
fn fill_ids(stem: &str, ids: Vec<&mut String>) {
    let taken: HashSet<String> = ids.iter().map(|id| id.to_string()).collect();
    let spare = (1..).map(|number| format!("{stem}-{number}")).filter(|id| !taken.contains(id));
    for (id, spare) in ids.into_iter().filter(|id| id.is_empty()).zip(spare) {
        *id = spare;
    }
}

fn default_grid() -> u32 {
    Grid::DEFAULT_SIZE.into()
}

fn one() -> u32 {
    1
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A text for each language, or one plain text that serves for all.
#[derive(Default, PartialEq, Serialize)]
#[serde(transparent)]
struct Words(Localized);

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Words {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self(Localized::only(Lang::default(), text)))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        Localized::deserialize(MapAccessDeserializer::new(map)).map(Self)
    }
}
