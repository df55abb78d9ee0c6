//! The screens for learning.

use crate::{
    classroom::GameRef,
    game::{
        GameKind, Point, quixo,
        squares::{Grid, HouseRules, PuzzleLevel},
    },
};

#[derive(Clone)]
pub(in crate::ui) enum LearnRoute {
    Hub,
    Tutorial(GameKind),
    /// It ends by going back to the game's set-up, which waits beneath it.
    TutorialOverSetUp(GameKind),
    /// "Is it a square?", on a figure that a game has checked already.
    Shape {
        grid: &'static Grid,
        rules: HouseRules,
        corners: [Point; 4],
    },
    /// "Is it a square?", as questions.
    Naming,
    Hunt,
    QuixoPuzzles,
    PuzzleLevels,
    SquaresPuzzle(PuzzleLevel),
    /// A puzzle whose answer has this area.
    Sticker(u32),
    Album,
    QuixoEditor(quixo::Position),
    SquaresEditor,
    Review(GameRef),
}
