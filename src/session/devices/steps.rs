//! The step that a device is told. Each game, review and puzzle counts its own from 0, so each gets a range of its
//! own: an act that arrives late is then refused as stale, and never lands in whatever has come since.

use std::hash::{Hash, Hasher};

use super::view::Activity;
use crate::classroom::Table;

/// More steps than any game takes.
const RANGE: u64 = 1_000_000;
/// Few enough for JavaScript to hold every step exactly.
const RANGES: u64 = 1_000_000_000;

/// It is the same for all of a table's devices and after a restart, and follows from no secret.
pub(super) fn first_step(table: &Table, activity: Activity) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    (table.id, activity).hash(&mut hasher);
    // A game that has not begun is dealt again when its sides change.
    table.sides.iter().for_each(|side| side.pupils.hash(&mut hasher));
    (1 + hasher.finish() % RANGES) * RANGE
}
