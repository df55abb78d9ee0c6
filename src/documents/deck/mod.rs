//! Decks as files: the built-in ones, the library's, and those that teachers pass to one another.

#[cfg(test)]
mod action_tests;
mod check;
mod file;
mod filter_words;
mod identity;
mod mistake;
mod novelty;
mod outline;
mod rows;
#[cfg(test)]
mod rows_tests;
#[cfg(test)]
mod tests;
mod text;

use std::{
    io,
    path::Path,
    sync::{Arc, LazyLock},
};

pub(crate) use check::{Problem, check, check_action, check_card, check_pile, check_playtest};
pub(crate) use mistake::Mistake;
pub(crate) use novelty::Novelty;
pub(crate) use rows::CardRows;

use super::{cause, decode, read_limited};
use crate::{
    base::{Id, Lang, Localized, tidy},
    game::squares::{Deck, HouseRules},
    i18n::{Message, msg},
};

const LIMIT_MIB: u64 = 1;

/// The decks that come with the app, the classic one first.
pub(crate) fn built_in() -> &'static [Arc<Deck>] {
    static DECKS: LazyLock<Vec<Arc<Deck>>> = LazyLock::new(|| {
        let sources = [
            include_str!("../../../assets/decks/classic.ron"),
            include_str!("../../../assets/decks/first.ron"),
            include_str!("../../../assets/decks/area.ron"),
            include_str!("../../../assets/decks/pythagoras.ron"),
        ];
        sources.map(|source| Arc::new(text::parse(source).expect("a test reads every built-in deck"))).into()
    });
    &DECKS
}

pub(crate) fn classic() -> Arc<Deck> {
    built_in()[0].clone()
}

/// The classic deck with no house rule, as the command line takes it.
pub(crate) fn plain_classic() -> Arc<Deck> {
    Arc::new(Deck { rules: HouseRules::default(), ..Deck::clone(&built_in()[0]) })
}

pub(crate) fn is_built_in(id: Id) -> bool {
    built_in().iter().any(|deck| deck.id == id)
}

/// A file may have begun as a copy of a built-in deck, whose ID it must not keep.
pub(crate) fn parse_own(bytes: &[u8]) -> Result<Deck, Mistake> {
    let mut deck = text::parse(&decode(bytes))?;
    if is_built_in(deck.id) {
        deck.id = identity::of_contents(&deck);
    }
    Ok(deck)
}

/// Reads a teacher's file. The outer error is a file that cannot be read at all.
pub(crate) fn examine(path: &Path) -> Result<Result<Deck, Mistake>, Message> {
    Ok(parse_own(&read_limited(path, LIMIT_MIB)?).map(|mut deck| {
        if deck.name.is_empty() {
            deck.name = Localized::only(Lang::default(), path.file_stem().unwrap_or_default().to_string_lossy());
        }
        let cards = deck.objectives.iter_mut().flat_map(|card| [&mut card.title, &mut card.text]);
        let actions = deck.own_actions.iter_mut().flat_map(|card| [&mut card.title, &mut card.text, &mut card.answer]);
        for words in cards.chain(actions).chain([&mut deck.name, &mut deck.about]) {
            *words = Localized::from_fn(|lang| tidy(words.exact(lang)));
        }
        deck
    }))
}

/// Reads a teacher's file. An error names the file, the line and the cause.
pub(crate) fn read(path: &Path) -> Result<Deck, Message> {
    examine(path)?.map_err(|mistake| mistake.message(path))
}

pub(crate) fn encode(deck: &Deck) -> io::Result<Vec<u8>> {
    text::write(deck).map(String::into_bytes).map_err(io::Error::other)
}

/// One file to pass to a colleague, unless the colleague could not open it.
pub(crate) fn export(deck: &Deck) -> Result<Vec<u8>, Message> {
    let bytes = encode(deck).map_err(|error| cause(&error))?;
    if bytes.len() as u64 > LIMIT_MIB << 20 {
        Err(msg!("file-too-big", file = &deck.name, limit = LIMIT_MIB))
    } else {
        Ok(bytes)
    }
}

/// Whether the deck is within the limit of cards, as every stored deck must be in order to reopen.
pub(crate) fn check_size(deck: &Deck) -> Result<(), Message> {
    if deck.is_within_size() { Ok(()) } else { Err(msg!("deck-full", limit = Deck::MAX_CARDS)) }
}
