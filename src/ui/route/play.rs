//! The screens of one game.

use crate::{
    classroom::GameRef,
    game::{GameKind, Spec},
};

#[derive(Clone)]
pub(in crate::ui) enum PlayRoute {
    /// Starts from the last game of this kind.
    SetUp(GameKind),
    SetUpWith(Spec),
    Rules(Spec),
    Game(GameRef),
    Replay(GameRef),
    SavedGames,
}
