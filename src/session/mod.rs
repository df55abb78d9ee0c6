//! The app without a window. Screens and the command line read from here, and change things by named commands.

mod album;
pub(crate) mod classes;
pub(crate) mod computer;
pub(crate) mod decks;
pub(crate) mod devices;
mod disputes;
mod folder;
mod games;
mod history;
mod lock;
mod locking;
mod news;
mod open_table;
mod plans;
mod preferences;
mod runner;
mod skills;
mod tables;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod thinking;
mod timers;
mod undo;
mod unfinished;

use std::{collections::BTreeMap, path::Path, sync::Arc};

use chrono::{DateTime, Local, NaiveDate};
pub(crate) use disputes::Dispute;
pub(crate) use history::{Announcement, ChangeId, Direction, Offer};
pub(crate) use lock::{Lock, StillLocked};
pub(crate) use plans::default_spec;
pub(crate) use preferences::Preference;
use rand::RngExt;
pub(crate) use runner::{Runner, SharedSession};
pub(crate) use unfinished::Unfinished;

use crate::{
    base::{Random, Wake, seeded},
    classroom::{Album, Class, GameRef, Lesson, LooseGame, Moment, SavedPlan, Signal},
    game::squares::Deck,
    i18n::Message,
    store::{Access, DataFolder, Erased, News, Settings, Shelf},
    table::Table,
};

pub(crate) struct Session {
    classes: Shelf<Class>,
    lessons: Shelf<Lesson>,
    loose_games: Shelf<LooseGame>,
    plans: Shelf<SavedPlan>,
    /// The teacher's own decks.
    decks: Shelf<Deck>,
    settings: Shelf<Settings>,
    /// One at most.
    albums: Shelf<Album>,
    devices: devices::Devices,
    erased: Shelf<Erased>,
    folder: DataFolder,
    news: news::FolderNews,
    problems: Vec<Message>,
    random: Random,
    tables: BTreeMap<GameRef, open_table::OpenTable>,
    /// The game that is being played on the laptop.
    on_screen: Option<GameRef>,
    lock: Lock,
    history: history::History,
    /// How the computer chooses. Tests put in one that fails.
    think: thinking::Think,
    /// Bells that have yet to sound.
    signals: Vec<Signal>,
    /// Called when a table or a clock changes, and when the computer has thought.
    wake: Wake,
    now: Moment,
}

impl Session {
    pub(crate) fn open(folder: &Path, access: Access, now: Moment) -> Result<Self, Message> {
        let wake: Wake = match &access {
            Access::Write(wake) => wake.clone(),
            Access::ReadOnly => Arc::new(|| ()),
        };
        let folder = DataFolder::open(folder, access, now)?;
        let mut news = News::default();
        let erased = Shelf::load(&folder, &[], &mut news);
        let mut session = Self {
            classes: Shelf::load(&folder, erased.all(), &mut news),
            lessons: Shelf::load(&folder, erased.all(), &mut news),
            loose_games: Shelf::load(&folder, erased.all(), &mut news),
            plans: Shelf::load(&folder, erased.all(), &mut news),
            decks: Shelf::load(&folder, erased.all(), &mut news),
            settings: Shelf::load(&folder, erased.all(), &mut news),
            albums: Shelf::load(&folder, erased.all(), &mut news),
            devices: devices::Devices::load(&folder, &mut news),
            erased,
            folder,
            news: news::FolderNews::default(),
            problems: Vec::new(),
            random: seeded(rand::random()),
            tables: BTreeMap::new(),
            on_screen: None,
            lock: Lock::default(),
            history: history::History::default(),
            think: Table::advise,
            signals: Vec::new(),
            wake,
            now,
        };
        session.news.is_unread = !session.disputes().is_empty();
        session.announce(news);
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

    pub(crate) fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// What the user has yet to see and dismiss, such as a damaged file. The latest comes first.
    pub(crate) fn problems(&self) -> &[Message] {
        &self.problems
    }

    pub(crate) fn report(&mut self, problem: Message) {
        if !self.problems.contains(&problem) {
            self.problems.insert(0, problem);
            (self.wake)();
        }
    }

    pub(crate) fn dismiss(&mut self, problem: &Message) {
        self.problems.retain(|each| each != problem);
    }

    /// Makes every later deal, pairing and computer's move follow from `seed`.
    pub(crate) fn set_seed(&mut self, seed: u64) {
        self.random = seeded(seed);
    }

    /// A seed for something that is not stored, such as a puzzle.
    pub(crate) fn draw_seed(&mut self) -> u64 {
        self.random.random()
    }
}

pub(crate) fn local_time(moment: Moment) -> DateTime<Local> {
    DateTime::from_timestamp_millis(moment).unwrap_or_default().with_timezone(&Local)
}

pub(crate) fn wall_clock() -> Moment {
    Local::now().timestamp_millis()
}
