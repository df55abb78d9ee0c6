//! The teacher's preferences.

use serde::Deserialize;

use super::games::Timer;
use crate::{
    base::{Id, Lang},
    store::v2,
};

#[derive(Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    lang: Option<Lang>,
    animation: bool,
    sound: bool,
    text_size: u32,
    timer: Timer,
    class: Option<Id>,
    game: Option<GameRef>,
}

impl From<Settings> for v2::Settings {
    fn from(Settings { lang, animation, sound, text_size, timer, class, game }: Settings) -> Self {
        Self {
            lang,
            animation,
            sound,
            text_size,
            timer: timer.into(),
            class,
            game: game.map(Into::into),
            ..Self::default()
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            animation: true,
            sound: true,
            text_size: 100,
            timer: Timer::default(),
            class: None,
            game: None,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum GameRef {
    Loose(Id),
    Table { lesson: Id, round: Id, table: Id },
}

impl From<GameRef> for v2::GameRef {
    fn from(old: GameRef) -> Self {
        match old {
            GameRef::Loose(id) => Self::Loose(id),
            GameRef::Table { lesson, round, table } => Self::Table { lesson, round, table },
        }
    }
}
