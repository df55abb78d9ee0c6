//! What sets the levels apart: what they notice, and how far they think.

use crate::game::{
    Level,
    squares::{Effect, Square},
};

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The chance, in each turn, of overlooking a 1×1 square, and any other.
    pub(super) overlooks: [f64; 2],
    /// The chance of not claiming a square that it has seen, which leaves it for a rival to find.
    pub(super) forgets: f64,
    /// The chance of a turn in which it declines its card's choice or second stroke.
    pub(super) neglects: f64,
    /// The chance of a turn played with no thought for what it leaves.
    pub(super) rashness: f64,
    /// How many closings in a row it foresees after its turn.
    pub(super) foresight: u8,
    /// How much it counts on the square that it gets in return for one that a rival may decline.
    pub(super) trust: f32,
    /// The cards whose follow-up it has in mind when it picks its stroke.
    pub(super) combines: &'static [Effect],
    /// How many first strokes it follows up.
    pub(super) beam: usize,
    /// How many quiet strokes it looks at.
    pub(super) breadth: usize,
    /// How much more it likes building a square that serves its objective.
    pub(super) aim: f32,
    /// The most points that building counts for. It settles the choice between equal strokes, so it stays well under 1.
    pub(super) building: f32,
    /// Whether it counts the cards, and minds the squares that the next one may win.
    pub(super) is_wary: bool,
}

impl Style {
    const FULL: Self = Self {
        overlooks: [0.0; 2],
        forgets: 0.0,
        neglects: 0.0,
        rashness: 0.0,
        foresight: 2,
        trust: 0.75,
        combines: &[Effect::Double, Effect::Erase, Effect::Block],
        beam: 2,
        breadth: 300,
        aim: 4.0,
        building: 0.3,
        is_wary: false,
    };
    /// It is keen to trade squares, and blocks only to defend: it never draws a third side so as to block the fourth.
    const HARD: Self = Self { trust: 0.92, combines: &[Effect::Double, Effect::Erase], ..Self::FULL };
    const EXPERT: Self = Self { foresight: 3, trust: 0.3, beam: 12, building: 0.15, is_wary: true, ..Self::FULL };
    /// For the turns that the lookahead imagines.
    pub(super) const IMAGINED_SELF: Self = Self { beam: 2, breadth: 4, aim: 0.0, building: 0.05, ..Self::EXPERT };
    pub(super) const IMAGINED_RIVAL: Self = Self { breadth: 4, aim: 0.0, ..Self::HARD };
    /// For playtests: a keen pupil, who goes for the objective and misses a square now and then.
    pub(super) const QUICK: Self = Self { overlooks: [0.05, 0.3], rashness: 0.1, aim: 30.0, ..Self::FULL };

    pub(super) fn of(level: Level) -> Self {
        let simple = Self { foresight: 1, combines: &[], beam: 1, ..Self::FULL };
        match level {
            Level::Beginner => Self { overlooks: [0.5, 0.85], forgets: 0.9, neglects: 0.65, rashness: 0.8, ..simple },
            Level::Easy => Self { overlooks: [0.15, 0.6], forgets: 0.25, rashness: 0.4, ..simple },
            Level::Medium => Self { overlooks: [0.0, 0.15], ..simple },
            Level::Hard => Self::HARD,
            Level::Expert => Self::EXPERT,
        }
    }

    pub(super) fn chance_to_overlook(&self, square: &Square) -> f64 {
        self.overlooks[usize::from(!square.is_unit())]
    }
}
