//! The switches that a teacher sets. This type is also the deck format.

use serde::{Deserialize, Serialize};

use super::{Square, filter::is_default};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct HouseRules {
    /// Only upright 1×1 squares are given, and all see how many others are hidden. `spot` overrides it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) find: bool,
    /// The deal draws some steps before the first turn.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) head_start: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) long: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) spot: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) useful: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) by_length: bool,
}

impl HouseRules {
    /// Every switch, in the order in which they are listed to a teacher.
    pub(crate) fn switches(&mut self) -> [&mut bool; 6] {
        let Self { find, head_start, long, spot, useful, by_length } = self;
        [find, head_start, long, spot, useful, by_length]
    }

    /// A new game starts with `find`, unless these rules have `spot`. So a deck need not ask for it.
    pub(crate) fn for_new_game(self) -> Self {
        Self { find: self.find || !self.spot, ..self }
    }

    pub(crate) fn has_claims(self) -> bool {
        self.spot || self.find
    }

    /// Whether `find` is in force.
    pub(crate) fn counts_hidden(self) -> bool {
        self.find && !self.spot
    }

    /// Whether the stroke that completes the square also closes it. If not, only a player's claim does.
    pub(crate) fn gives(self, square: &Square) -> bool {
        !self.spot && (!self.find || square.is_unit())
    }
}
