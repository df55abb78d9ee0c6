//! What passes between the game's screen and its parts.

use crate::{
    game::{Act, Refusal},
    session::LiveGame,
};

/// What one part of the screen needs to know and may ask for in a frame.
pub(super) struct Turn<'a> {
    pub(super) game: &'a LiveGame,
    /// The acts that a hint points out.
    pub(super) advice: Vec<Act>,
    pub(super) asked: Option<Result<Act, Refusal>>,
}
