//! The app without a window. Screens and the command line change things only through here.

pub(crate) mod classes;
pub(crate) mod computer;
pub(crate) mod decks;
mod games;
mod live;
#[cfg(test)]
mod tests;
mod timers;
mod unfinished;

use std::{path::Path, sync::Arc};

pub(crate) use crate::{
    classroom::{GameRef, LooseGame, TimerRef},
    store::Settings,
    table::Player,
};
use chrono::{DateTime, Local, NaiveDate};
pub(crate) use live::{LiveGame, Undo};
pub(crate) use unfinished::Unfinished;

use crate::{
    base::{Lang, Random, seeded},
    classroom::{Class, Lesson, Moment, SavedPlan, Signal},
    game::squares::Deck,
    i18n::Message,
    store::{Access, DataFolder, Shelf},
};

pub(crate) struct Session {
    pub(crate) classes: Shelf<Class>,
    pub(crate) lessons: Shelf<Lesson>,
    pub(crate) loose_games: Shelf<LooseGame>,
    pub(crate) plans: Shelf<SavedPlan>,
    /// The teacher's own decks.
    pub(crate) decks: Shelf<Deck>,
    settings: Shelf<Settings>,
    pub(crate) folder: DataFolder,
    /// Things that the user has yet to see and dismiss, such as a damaged file.
    pub(crate) problems: Vec<Message>,
    pub(crate) random: Random,
    /// The game on the screen.
    live: Option<Arc<LiveGame>>,
    computer: computer::Computer,
    /// Bells that have yet to sound.
    signals: Vec<Signal>,
    now: Moment,
}

impl Session {
    pub(crate) fn open(folder: &Path, access: Access, now: Moment) -> Result<Self, Message> {
        let folder = DataFolder::open(folder, access)?;
        let mut problems = Vec::new();
        let mut session = Self {
            classes: Shelf::load(&folder, &mut problems),
            lessons: Shelf::load(&folder, &mut problems),
            loose_games: Shelf::load(&folder, &mut problems),
            plans: Shelf::load(&folder, &mut problems),
            decks: Shelf::load(&folder, &mut problems),
            settings: Shelf::load(&folder, &mut problems),
            folder,
            problems,
            random: seeded(rand::random()),
            live: None,
            computer: computer::Computer::default(),
            signals: Vec::new(),
            now,
        };
        session.reopen_timers();
        Ok(session)
    }

    /// The time of the last [`Self::tick`].
    pub(crate) fn now(&self) -> Moment {
        self.now
    }

    pub(crate) fn today(&self) -> NaiveDate {
        local_time(self.now).date_naive()
    }

    pub(crate) fn settings(&self) -> Arc<Settings> {
        self.settings.all().first().cloned().unwrap_or_default()
    }

    pub(crate) fn edit_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::clone(&self.settings());
        change(&mut settings);
        self.settings.put(settings);
    }

    pub(crate) fn lang(&self) -> Lang {
        self.settings().lang.unwrap_or_else(Lang::of_system)
    }
}

pub(crate) fn local_time(moment: Moment) -> DateTime<Local> {
    DateTime::from_timestamp_millis(moment).unwrap_or_default().with_timezone(&Local)
}

pub(crate) fn wall_clock() -> Moment {
    Local::now().timestamp_millis()
}
