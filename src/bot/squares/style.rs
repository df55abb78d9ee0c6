//! What sets the levels apart: what they notice, and how far they think.

use crate::game::{
    Level,
    squares::{Action, Square},
};

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The chance, in each turn, of overlooking a 1×1 square, and any other.
    pub(super) overlooks: [f64; 2],
    /// The chance of a turn played with no thought for what it leaves.
    pub(super) rashness: f64,
    /// How many closings in a row it foresees after its turn.
    pub(super) foresight: u8,
    /// How much it counts on the square that it gets in return for one that a rival may decline.
    pub(super) trust: f32,
    /// The cards whose follow-up it has in mind when it picks its stroke.
    pub(super) combines: &'static [Action],
    /// How many first strokes it follows up.
    pub(super) beam: usize,
    /// How many quiet strokes it looks at.
    pub(super) breadth: usize,
    /// How much more it likes building a square that serves its objective.
    pub(super) aim: f32,
}

impl Style {
    const FULL: Self = Self {
        overlooks: [0.0; 2],
        rashness: 0.0,
        foresight: 2,
        trust: 0.75,
        combines: &[Action::Double, Action::Erase, Action::Block],
        beam: 2,
        breadth: 300,
        aim: 4.0,
    };
    /// For the games that `expert` imagines.
    pub(super) const IMAGINED: Self = Self { foresight: 1, breadth: 4, aim: 0.0, ..Self::FULL };
    /// For playtests: a keen pupil, who goes for the objective and misses a square now and then.
    pub(super) const QUICK: Self = Self { overlooks: [0.05, 0.3], rashness: 0.1, aim: 30.0, ..Self::FULL };

    pub(super) fn of(level: Level) -> Self {
        let simple = Self { foresight: 1, combines: &[], beam: 1, ..Self::FULL };
        match level {
            Level::Easy => Self { overlooks: [0.15, 0.6], rashness: 0.4, ..simple },
            Level::Medium => Self { overlooks: [0.0, 0.15], ..simple },
            // It is keen to trade squares, and blocks only to defend. Drawing a third side so as to block the fourth is left to `expert`.
            Level::Hard => Self { trust: 0.92, combines: &[Action::Double, Action::Erase], ..Self::FULL },
            Level::Expert => Self { foresight: 3, trust: 0.3, beam: 12, ..Self::FULL },
        }
    }

    pub(super) fn chance_to_overlook(&self, square: &Square) -> f64 {
        self.overlooks[usize::from(!square.is_unit())]
    }
}
