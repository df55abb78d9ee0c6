//! What a screen may put before the class.

use crate::classroom::skills::{Example, Skill};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) enum Scene {
    #[default]
    Tables,
    Timer,
    Board,
    Podium,
    Pick,
    /// A figure to discuss, with its answer once it is settled.
    Mistake {
        skill: Skill,
        example: Example,
        is_settled: bool,
    },
}
