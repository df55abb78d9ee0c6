//! What the app remembers about how the teacher likes it.

use crate::{
    base::{Id, Lang},
    classroom::{GameRef, Timer},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// The system's language until one is chosen.
    pub(crate) lang: Option<Lang>,
    pub(crate) animation: bool,
    pub(crate) sound: bool,
    /// Whether games make sounds too, or only timers do.
    pub(crate) game_sounds: bool,
    /// The size of text and controls, in per cent.
    pub(crate) text_size: u32,
    /// The timer that runs alone, for tables that play on paper.
    pub(crate) timer: Timer,
    /// The class last worked with.
    pub(crate) class: Option<Id>,
    /// The game last on the screen.
    pub(crate) game: Option<GameRef>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            animation: true,
            sound: true,
            game_sounds: true,
            text_size: 100,
            timer: Timer::default(),
            class: None,
            game: None,
        }
    }
}
