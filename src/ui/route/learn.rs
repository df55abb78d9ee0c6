//! The screens for learning.

use crate::{
    classroom::GameRef,
    game::{
        GameKind, Point, quixo,
        squares::{Grid, HouseRules},
    },
};

#[derive(Clone)]
pub(in crate::ui) enum LearnRoute {
    Hub,
    Tutorial(GameKind),
    /// It ends by going back to the game's set-up, which waits beneath it.
    TutorialOverSetUp(GameKind),
    Shape {
        grid: &'static Grid,
        rules: HouseRules,
        corners: [Point; 4],
    },
    Hunt,
    Puzzles,
    QuixoEditor(quixo::Position),
    SquaresEditor,
    Review(GameRef),
}
