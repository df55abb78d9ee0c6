//! What the app remembers about how the teacher likes it.

use std::sync::Arc;

use super::Session;
use crate::{
    base::{Id, Lang},
    store::Settings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    Lang(Lang),
    /// In per cent.
    TextSize(u32),
    Animation(bool),
    Sound(bool),
    GameSounds(bool),
}

impl Session {
    pub(crate) fn settings(&self) -> Arc<Settings> {
        self.settings.all().first().cloned().unwrap_or_default()
    }

    pub(crate) fn lang(&self) -> Lang {
        self.settings().lang.unwrap_or_else(Lang::of_system)
    }

    pub(crate) fn prefer(&mut self, preference: Preference) {
        self.edit_settings(|settings| match preference {
            Preference::Lang(lang) => settings.lang = Some(lang),
            Preference::TextSize(size) => settings.text_size = size,
            Preference::Animation(is_on) => settings.animation = is_on,
            Preference::Sound(is_on) => settings.sound = is_on,
            Preference::GameSounds(is_on) => settings.game_sounds = is_on,
        });
    }

    /// Names the class that the projector shows.
    pub(crate) fn work_with(&mut self, class: Id) {
        if self.settings().class != Some(class) {
            self.edit_settings(|settings| settings.class = Some(class));
        }
    }

    pub(super) fn edit_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::clone(&self.settings());
        change(&mut settings);
        self.settings.put(settings);
    }
}
