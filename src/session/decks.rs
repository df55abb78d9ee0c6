//! The library of decks.
