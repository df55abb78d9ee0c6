//! What a screen may put before the class.

use crate::classroom::{
    GameRef,
    skills::{Example, Skill},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) enum Scene {
    #[default]
    Tables,
    Timer,
    Board,
    Podium,
    Pick,
    /// The address and the code for devices, and who has joined.
    Join,
    Wall,
    Table(CloseUp),
    /// A figure to discuss, with its answer once it is settled.
    Mistake {
        skill: Skill,
        example: Example,
        is_settled: bool,
    },
}

/// One table of the wall, enlarged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) struct CloseUp {
    pub(in crate::ui) game: GameRef,
    /// How many of its acts are shown. None follows the game live.
    pub(in crate::ui) acts: Option<usize>,
    pub(in crate::ui) hides_names: bool,
}

impl CloseUp {
    pub(in crate::ui) fn of(game: GameRef) -> Self {
        Self { game, acts: None, hides_names: false }
    }
}
