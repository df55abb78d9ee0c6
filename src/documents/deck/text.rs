//! The deck format: RON that a person can read and edit. `docs/decks.md` describes it.

use std::{
    collections::{BTreeMap, HashSet},
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, Visitor, value::MapAccessDeserializer},
};

use super::{
    Mistake,
    mistake::shortened,
    outline::{MAX_NESTING, Outline},
};
use crate::{
    base::{Id, Lang, Localized},
    game::squares::{Action, Condition, Deck, Filter, Grid, HouseRules, Objective},
    i18n::{Message, msg},
};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Deck", deny_unknown_fields)]
struct DeckFile {
    format: u32,
    #[serde(default)]
    id: String,
    #[serde(default)]
    name: Words,
    #[serde(default, skip_serializing_if = "is_default")]
    about: Words,
    #[serde(default = "default_grid")]
    grid: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    rules: HouseRules,
    #[serde(default)]
    actions: BTreeMap<Action, u32>,
    #[serde(default)]
    objectives: Vec<CardFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Card", deny_unknown_fields)]
struct CardFile {
    #[serde(default)]
    id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    title: Words,
    #[serde(default, skip_serializing_if = "is_default")]
    text: Words,
    #[serde(default = "one")]
    points: u32,
    #[serde(default = "one")]
    copies: u32,
    condition: Condition,
    #[serde(default, skip_serializing_if = "is_default")]
    filter: Filter,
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

pub(super) fn write(deck: &Deck) -> Result<String, ron::Error> {
    let Deck { id, name, about, grid, rules, actions, objectives } = deck.clone();
    let card = |Objective { id, title, text, points, copies, condition, filter }| CardFile {
        id,
        title: Words(title),
        text: Words(text),
        points,
        copies,
        condition,
        filter,
    };
    let file = DeckFile {
        format: FORMAT,
        id: id.to_string(),
        name: Words(name),
        about: Words(about),
        grid: grid.into(),
        rules,
        actions,
        objectives: objectives.into_iter().map(card).collect(),
    };
    Ok(ron::ser::to_string_pretty(&file, ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n"))? + "\n")
}

/// Refuses only what no deck may hold. What merely plays badly is for [`super::check`].
pub(super) fn parse(text: &str) -> Result<Deck, Mistake> {
    // No-break spaces come with text that is copied from an email or a web page.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let outline = Outline::of(&text);
    check_outline(&outline, &text)?;
    let file: DeckFile = ron::from_str(&text).map_err(|error| Mistake::of_syntax(&error, &text, &outline))?;
    check_values(&file, &outline)?;
    let mut taken: HashSet<String> = file.objectives.iter().map(|card| card.id.clone()).collect();
    let mut spare_ids = (1..).map(|number| format!("card-{number}")).filter(|id| taken.insert(id.clone()));
    let card = |CardFile { id, title, text, points, copies, condition, filter }| Objective {
        id: if id.is_empty() { spare_ids.next().unwrap_or_default() } else { id },
        title: title.0,
        text: text.0,
        points,
        copies,
        condition,
        filter,
    };
    Ok(Deck {
        id: Id::try_from(file.id).unwrap_or_else(|_| id_from(&text)),
        name: file.name.0,
        about: file.about.0,
        grid: file.grid as u8,
        rules: file.rules,
        actions: file.actions,
        objectives: file.objectives.into_iter().map(card).collect(),
    })
}

/// For a deck with no ID of its own, so that opening one file twice gives one deck.
pub(super) fn id_from(contents: &impl Hash) -> Id {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    Id::fixed(hasher.finish())
}

fn refuse(line: usize, cause: Message) -> Result<(), Mistake> {
    Err(Mistake::At { line, cause })
}

fn too_many_cards() -> Message {
    msg!("deck-too-many-cards", limit = Deck::MAX_CARDS)
}

fn check_outline(outline: &Outline<'_>, text: &str) -> Result<(), Mistake> {
    if outline.version().is_some_and(|version| version > FORMAT.into()) {
        return Err(Mistake::Newer);
    }
    if let Some(line) = outline.too_deep {
        return refuse(line, msg!("deck-too-deep", limit = MAX_NESTING));
    }
    if text.trim().is_empty() {
        return refuse(1, msg!("deck-empty-file"));
    }
    if outline.field("format").is_none() && outline.open_quote.is_none() {
        return refuse(1, msg!("deck-not-a-deck"));
    }
    if let Some(&line) = outline.card_lines.get(Deck::MAX_CARDS as usize) {
        return refuse(line, too_many_cards());
    }
    // The parser would silently keep the last of two counts for one action card.
    let mut seen = HashSet::new();
    let mut actions = outline.fields.iter().filter(|field| field.parent == Some("actions"));
    match actions.find(|field| !seen.insert(field.name)) {
        Some(field) => refuse(field.line, msg!("deck-repeated-field", field = shortened(field.name))),
        None => Ok(()),
    }
}

fn check_values(file: &DeckFile, outline: &Outline<'_>) -> Result<(), Mistake> {
    let line_of = |name| outline.field(name).map_or(1, |field| field.line);
    if file.format != FORMAT {
        return refuse(line_of("format"), msg!("deck-not-a-deck"));
    }
    if !u8::try_from(file.grid).is_ok_and(|size| Grid::SIZES.contains(&size)) {
        return refuse(line_of("grid"), msg!("deck-bad-grid", low = *Grid::SIZES.start(), high = *Grid::SIZES.end()));
    }
    let mut count: u64 = file.actions.values().map(|&copies| u64::from(copies)).sum();
    if count > Deck::MAX_CARDS.into() {
        return refuse(line_of("actions"), too_many_cards());
    }
    let mut ids = HashSet::new();
    for (index, card) in file.objectives.iter().enumerate() {
        let line = outline.card_lines.get(index).copied().unwrap_or(1);
        count += u64::from(card.copies);
        if count > Deck::MAX_CARDS.into() {
            return refuse(line, too_many_cards());
        }
        if card.points > Objective::MAX_POINTS {
            return refuse(line, msg!("deck-too-many-points", limit = Objective::MAX_POINTS));
        }
        if !card.id.is_empty() && !ids.insert(&card.id) {
            return refuse(line, msg!("deck-repeated-id", id = shortened(&card.id)));
        }
    }
    Ok(())
}
