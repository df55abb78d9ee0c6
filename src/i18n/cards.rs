//! Objective cards in words.
