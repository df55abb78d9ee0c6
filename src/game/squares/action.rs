//! Action cards: the classic seven and a teacher's own. Each has one effect from a closed set.

use serde::{Deserialize, Serialize};

use super::{Filter, Grid, filter::is_default};
use crate::base::{Id, Localized};

/// What an action card does. This type is also the deck format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Effect {
    Block,
    Double,
    Erase,
    Force,
    /// These points, once, for closing a square that passes the filter in this turn.
    Bonus {
        #[serde(default = "one")]
        points: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        filter: Filter,
    },
    Swap,
    Again,
    /// A question or a task after the stroke, on which a person rules.
    Challenge {
        #[serde(default = "one")]
        points: u32,
    },
}

fn one() -> u32 {
    1
}

impl Effect {
    /// The classic card of the same kind.
    pub(crate) fn kind(self) -> Option<Action> {
        Some(match self {
            Self::Block => Action::Block,
            Self::Double => Action::Double,
            Self::Erase => Action::Erase,
            Self::Force => Action::Force,
            Self::Bonus { .. } => Action::Bonus,
            Self::Swap => Action::Swap,
            Self::Again => Action::Again,
            Self::Challenge { .. } => return None,
        })
    }

    pub(crate) fn points(self) -> Option<u32> {
        if let Self::Bonus { points, .. } | Self::Challenge { points } = self { Some(points) } else { None }
    }

    pub(crate) fn is_challenge(self) -> bool {
        matches!(self, Self::Challenge { .. })
    }

    /// False for a bonus that no square of the grid earns, which set-up leaves out.
    pub(crate) fn suits(self, grid: &Grid) -> bool {
        let Self::Bonus { filter, .. } = self else { return true };
        grid.squares().iter().any(|square| filter.passes(square))
    }
}

/// The names of the seven cards that every deck may hold without writing them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Action {
    Block,
    Double,
    Erase,
    Force,
    Bonus,
    Swap,
    Again,
}

impl Action {
    pub(crate) const ALL: [Self; 7] =
        [Self::Block, Self::Double, Self::Erase, Self::Force, Self::Bonus, Self::Swap, Self::Again];

    pub(crate) fn id(self) -> &'static str {
        ["block", "double", "erase", "force", "bonus", "swap", "again"][self as usize]
    }

    pub(crate) fn effect(self) -> Effect {
        match self {
            Self::Block => Effect::Block,
            Self::Double => Effect::Double,
            Self::Erase => Effect::Erase,
            Self::Force => Effect::Force,
            Self::Bonus => Effect::Bonus { points: 1, filter: Filter::default() },
            Self::Swap => Effect::Swap,
            Self::Again => Effect::Again,
        }
    }

    /// One copy. Its words are those that are written from its effect.
    pub(crate) fn card(self) -> ActionCard {
        ActionCard::named(self.id().to_owned(), self.effect())
    }
}

/// One of a deck's action cards. It is stored as a classic card's name, or as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum ActionId {
    Classic(Action),
    /// A place in the deck's list of its own action cards.
    Own(u16),
}

impl From<Action> for ActionId {
    fn from(action: Action) -> Self {
        Self::Classic(action)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ActionCard {
    /// Unique among its deck's action cards, and kept when the card is edited.
    pub(crate) id: String,
    /// When empty, the title and the text are written from the effect.
    pub(crate) title: Localized,
    pub(crate) text: Localized,
    /// A challenge's answer, which only whoever rules may see.
    pub(crate) answer: Localized,
    /// 0 keeps the card in the deck but out of play.
    pub(crate) copies: u32,
    pub(crate) effect: Effect,
    /// For a riddle, whose drawing would give it away.
    pub(crate) hide_drawing: bool,
}

impl ActionCard {
    /// One copy, with no words yet.
    pub(crate) fn new(effect: Effect) -> Self {
        Self::named(Id::fresh().to_string(), effect)
    }

    fn named(id: String, effect: Effect) -> Self {
        let [title, text, answer] = Default::default();
        Self { id, title, text, answer, copies: 1, effect, hide_drawing: false }
    }
}
