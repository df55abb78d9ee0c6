//! What sets the levels apart: what they notice, and how far they think.

use crate::game::{Level, squares::Square};

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The chance, in each turn, of overlooking a 1×1 square, and any other.
    pub(super) overlooks: [f64; 2],
    /// The chance of a turn played with no thought for what it leaves.
    pub(super) rashness: f64,
    /// How many closings in a row it foresees after its turn.
    pub(super) foresight: u8,
    /// Whether it picks its stroke with the card's follow-up in mind.
    pub(super) combines: bool,
    /// How many first strokes it follows up.
    pub(super) beam: usize,
    /// How many quiet strokes it looks at.
    pub(super) breadth: usize,
    /// How much more it likes building a square that serves its objective.
    pub(super) aim: f32,
}

impl Style {
    const HARD: Self =
        Self { overlooks: [0.0; 2], rashness: 0.0, foresight: 2, combines: true, beam: 6, breadth: 300, aim: 4.0 };
    /// For the games that `expert` imagines.
    pub(super) const IMAGINED: Self = Self { beam: 2, breadth: 4, aim: 0.0, ..Self::HARD };
    /// For playtests: a keen pupil, who goes for the objective and misses a square now and then.
    pub(super) const QUICK: Self = Self { overlooks: [0.05, 0.3], rashness: 0.1, beam: 2, aim: 30.0, ..Self::HARD };

    pub(super) fn of(level: Level) -> Self {
        let simple = Self { foresight: 1, combines: false, beam: 1, ..Self::HARD };
        match level {
            Level::Easy => Self { overlooks: [0.15, 0.6], rashness: 0.4, ..simple },
            Level::Medium => Self { overlooks: [0.0, 0.15], ..simple },
            Level::Hard => Self::HARD,
            Level::Expert => Self { foresight: 4, beam: 24, ..Self::HARD },
        }
    }

    pub(super) fn chance_to_overlook(&self, square: &Square) -> f64 {
        self.overlooks[usize::from(!square.is_unit())]
    }
}
