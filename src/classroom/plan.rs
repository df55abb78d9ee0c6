//! A round's settings.

use std::ops::RangeInclusive;

use super::Timer;
use crate::{
    base::Id,
    game::{Level, Spec, squares},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) spec: Spec,
    pub(crate) minutes: u32,
    /// Whether tables on the screen may ask for hints.
    pub(crate) hints: bool,
    pub(crate) seating: Seating,
    /// A fingerprint of the library's deck when this plan copied it, which tells whether it has been edited since.
    pub(crate) deck_edition: Option<u64>,
}

/// How a class is shared out among tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    pub(crate) method: Method,
    /// Pupils to a side.
    pub(crate) team: u32,
    /// Sides to a table of Squares.
    pub(crate) sides: u32,
    pub(crate) odd: OddPupil,
    /// How many wooden Quixo sets the school has, if they are too few.
    pub(crate) sets: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Random,
    Similar,
    /// A pupil who is secure in the skills with one who is not yet.
    Mixed,
    Hand,
}

/// What becomes of the pupil left over when the rest play one against one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OddPupil {
    Shares,
    /// A table of three. In Quixo, which has two sides, the pupil shares one instead.
    Third,
    Computer(Level),
}

/// A round's settings under a name, to be used again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedPlan {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) plan: Plan,
}

impl Default for Seating {
    fn default() -> Self {
        Self { method: Method::Random, team: 1, sides: 2, odd: OddPupil::Shares, sets: None }
    }
}

impl Seating {
    pub(crate) const TEAM: RangeInclusive<u32> = 1..=20;
}

impl Plan {
    pub(crate) fn new(spec: Spec) -> Self {
        Self { spec, minutes: Timer::DEFAULT_MINUTES, hints: false, seating: Seating::default(), deck_edition: None }
    }

    pub(crate) fn is_four_player_quixo(&self) -> bool {
        match self.spec {
            Spec::Quixo(setup) => setup.players == 4,
            Spec::Squares(_) => false,
        }
    }

    /// The most sides that the game allows at a table.
    pub(crate) fn most_sides(&self) -> usize {
        match self.spec {
            Spec::Quixo(_) => 2,
            Spec::Squares(_) => *squares::PLAYERS.end(),
        }
    }

    /// Pupils to a side and sides to a table, as far as the game allows what was asked.
    pub(crate) fn shape(&self) -> (usize, usize) {
        let least = if self.is_four_player_quixo() { 2 } else { 1 };
        let team = self.seating.team.clamp(least, *Seating::TEAM.end());
        (team as usize, (self.seating.sides as usize).clamp(2, self.most_sides()))
    }

    /// The seats of a game at a table with this many sides.
    pub(crate) fn seats(&self, sides: usize) -> usize {
        if self.is_four_player_quixo() { 4 } else { sides }
    }
}
