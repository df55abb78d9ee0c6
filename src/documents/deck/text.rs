//! A deck as RON that a person can read and edit, and what such a text is refused for.

use std::collections::HashSet;

use super::{
    Mistake,
    file::DeckFile,
    identity,
    mistake::shortened,
    outline::{MAX_NESTING, Outline},
};
use crate::{
    base::Id,
    game::squares::{Action, Deck, Grid, Objective},
    i18n::{Message, msg},
};

const NEWEST_FORMAT: u32 = 2;

pub(super) fn write(deck: &Deck) -> Result<String, ron::Error> {
    let file = DeckFile::of(deck.clone());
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
    let id = Id::try_from(file.id.clone()).unwrap_or_else(|_| identity::of_text(&text));
    Ok(file.into_deck(id))
}

fn refuse(line: usize, cause: Message) -> Result<(), Mistake> {
    Err(Mistake::At { line, cause })
}

fn too_many_cards() -> Message {
    msg!("deck-too-many-cards", limit = Deck::MAX_CARDS)
}

fn check_outline(outline: &Outline<'_>, text: &str) -> Result<(), Mistake> {
    if outline.version().is_some_and(|version| version > NEWEST_FORMAT.into()) {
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
    if let Some(&line) = outline.action_lines.iter().chain(&outline.card_lines).nth(Deck::MAX_CARDS as usize) {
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
    if !(1..=NEWEST_FORMAT).contains(&file.format) {
        return refuse(line_of("format"), msg!("deck-not-a-deck"));
    }
    if !u8::try_from(file.grid).is_ok_and(|size| Grid::SIZES.contains(&size)) {
        return refuse(line_of("grid"), msg!("deck-bad-grid", low = *Grid::SIZES.start(), high = *Grid::SIZES.end()));
    }
    let mut count: u64 = file.actions.values().map(|&copies| u64::from(copies)).sum();
    if count > Deck::MAX_CARDS.into() {
        return refuse(line_of("actions"), too_many_cards());
    }
    let line_in = |lines: &[usize], index: usize| lines.get(index).copied().unwrap_or(1);
    let mut check_card = |line, id: &str, is_repeated: bool, copies: u32, points: u32| {
        count += u64::from(copies);
        if count > Deck::MAX_CARDS.into() {
            refuse(line, too_many_cards())
        } else if points > Objective::MAX_POINTS {
            refuse(line, msg!("deck-too-many-points", limit = Objective::MAX_POINTS))
        } else if is_repeated && !id.is_empty() {
            refuse(line, msg!("deck-repeated-id", id = shortened(id)))
        } else {
            Ok(())
        }
    };
    let mut ids = HashSet::new();
    for (index, card) in file.own_actions.iter().enumerate() {
        let line = line_in(&outline.action_lines, index);
        if Action::ALL.iter().any(|action| action.id() == card.id) {
            return refuse(line, msg!("deck-classic-id", id = &card.id));
        }
        check_card(line, &card.id, !ids.insert(&card.id), card.copies, card.effect.points().unwrap_or(0))?;
    }
    ids.clear();
    for (index, card) in file.objectives.iter().enumerate() {
        check_card(line_in(&outline.card_lines, index), &card.id, !ids.insert(&card.id), card.copies, card.points)?;
    }
    Ok(())
}
