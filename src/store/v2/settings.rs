//! The teacher's preferences. One that a file lacks has its usual value.

use serde::{Deserialize, Serialize};

use super::timer::Timer;
use crate::{
    base::{Id, Lang},
    classroom,
    store::settings,
};

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) lang: Option<Lang>,
    pub(crate) animation: bool,
    pub(crate) sound: bool,
    pub(crate) game_sounds: bool,
    pub(crate) text_size: u32,
    pub(crate) timer: Timer,
    pub(crate) class: Option<Id>,
    pub(crate) game: Option<GameRef>,
}

impl From<settings::Settings> for Settings {
    fn from(settings: settings::Settings) -> Self {
        let settings::Settings { lang, animation, sound, game_sounds, text_size, timer, class, game } = settings;
        Self { lang, animation, sound, game_sounds, text_size, timer: timer.into(), class, game: game.map(Into::into) }
    }
}

impl From<Settings> for settings::Settings {
    fn from(settings: Settings) -> Self {
        let Settings { lang, animation, sound, game_sounds, text_size, timer, class, game } = settings;
        Self { lang, animation, sound, game_sounds, text_size, timer: timer.into(), class, game: game.map(Into::into) }
    }
}

impl Default for Settings {
    fn default() -> Self {
        settings::Settings::default().into()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameRef {
    Loose(Id),
    Table { lesson: Id, round: Id, table: Id },
}

impl From<classroom::GameRef> for GameRef {
    fn from(at: classroom::GameRef) -> Self {
        match at {
            classroom::GameRef::Loose(id) => Self::Loose(id),
            classroom::GameRef::Table { lesson, round, table } => Self::Table { lesson, round, table },
        }
    }
}

impl From<GameRef> for classroom::GameRef {
    fn from(at: GameRef) -> Self {
        match at {
            GameRef::Loose(id) => Self::Loose(id),
            GameRef::Table { lesson, round, table } => Self::Table { lesson, round, table },
        }
    }
}
