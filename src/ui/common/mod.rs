//! Parts that several areas of screens share.

mod card_counts;
pub(super) mod clock;
mod deck_tiles;
pub(super) mod form;
pub(super) mod history;
pub(super) mod plan_form;
pub(super) mod shape;
pub(super) mod stage;
pub(super) mod words;
