//! What the session knows of devices only while it runs.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{
    line::Line,
    network::{Check, Network},
    puzzles::Puzzles,
    review::{Reading, Review},
    view::{Activity, Shown},
    work::Work,
};
use crate::{
    base::{Id, Wake},
    classroom::{Class, GameRef, Lesson, Moment, RoundRef, Side},
    game::{Act, Seat},
    session::open_table::OpenTable,
    store::{DataFolder, Friendly, Hosting, News, Shelf},
};

/// How long a device may have no poll waiting, between two of them or over a reload, and still count as connected.
const GRACE: u64 = 6_000;

pub(in crate::session) struct Devices {
    /// Every computer's that has used this folder.
    pub(super) shelf: Shelf<Hosting>,
    pub(super) computer: Id,
    pub(super) guests: HashMap<Id, Guest>,
    /// By pupil.
    pub(super) names: HashMap<Id, String>,
    pub(super) seen: Seen,
    /// Every view must be built again, or those of these tables.
    pub(super) is_stale: bool,
    pub(super) stale_tables: HashSet<Id>,
    /// When each table last changed, and when the round or its clock did.
    pub(super) moved: HashMap<Id, Moment>,
    pub(super) round_changed: Moment,
    pub(super) last_sweep: Moment,
    /// The round that "eyes on me" paused, with the last one drawn by then, which may be a later one.
    pub(super) interrupted: Option<(RoundRef, RoundRef)>,
    /// The games that were ended because nobody finished the last turn.
    pub(super) abandoned: HashSet<GameRef>,
    pub(super) early_deals: HashMap<GameRef, EarlyDeal>,
    /// By table, each with the step at which its game ended.
    pub(super) reviews: HashMap<Id, (u64, Work<Review>)>,
    pub(super) rematches: HashMap<Id, Rematch>,
    pub(super) network: Network,
    pub(super) check: Check,
    /// The teacher has asked for the check, which listens even with no lesson open.
    pub(super) is_checking: bool,
    /// Tells the server that what is wanted of it has changed.
    pub(super) server: Option<Wake>,
}

/// What the views were last built from.
#[derive(Default)]
pub(super) struct Seen {
    pub(super) class: Option<Arc<Class>>,
    pub(super) lesson: Option<Arc<Lesson>>,
    pub(super) on_screen: Option<GameRef>,
}

#[derive(Default)]
pub(super) struct Guest {
    pub(super) line: Line,
    /// When it last sent a request or had a poll waiting.
    pub(super) heard: Option<Moment>,
    /// As the teacher's screens were last told.
    pub(super) is_connected: bool,
    pub(super) shown: Option<Shown>,
    /// What it chose once its table had a result.
    pub(super) activity: Activity,
    pub(super) reading: Reading,
    pub(super) puzzles: Option<Puzzles>,
    /// How many times its review or its puzzle has changed.
    pub(super) steps: u64,
}

/// A table's cards before the clock starts.
pub(super) struct EarlyDeal {
    /// It holds only for these.
    pub(super) sides: Vec<Side>,
    pub(super) open: OpenTable,
}

pub(super) struct Rematch {
    /// The table's seat that starts.
    pub(super) first: Seat,
    pub(super) open: OpenTable,
    /// By the table's seat, the rematches won before this one.
    pub(super) earlier_wins: Vec<u32>,
    /// The computer's next act, with the step that it is for.
    pub(super) thought: Option<(u64, Work<Act>)>,
}

impl Guest {
    /// Gives whether it has come or gone.
    pub(super) fn follow_line(&mut self, now: Moment) -> bool {
        if self.line.has_poll() {
            self.heard = Some(now);
        }
        let is_connected = self.heard.is_some_and(|heard| heard.abs_diff(now) < GRACE);
        std::mem::replace(&mut self.is_connected, is_connected) != is_connected
    }
}

/// Its polls learn at once that it has been released.
impl Drop for Guest {
    fn drop(&mut self) {
        self.line.wake();
    }
}

impl Devices {
    pub(in crate::session) fn load(folder: &DataFolder, news: &mut News) -> Self {
        Self {
            shelf: Shelf::load(folder, &[], news),
            computer: Hosting::id_of_this_computer(),
            guests: HashMap::new(),
            names: HashMap::new(),
            seen: Seen::default(),
            is_stale: true,
            stale_tables: HashSet::new(),
            moved: HashMap::new(),
            round_changed: 0,
            last_sweep: 0,
            interrupted: None,
            abandoned: HashSet::new(),
            early_deals: HashMap::new(),
            reviews: HashMap::new(),
            rematches: HashMap::new(),
            network: Network::Closed,
            check: Check::default(),
            is_checking: false,
            server: None,
        }
    }

    pub(in crate::session) fn take_in(&mut self, news: &mut News) {
        self.is_stale |= self.shelf.take_in(news).is_some();
    }

    pub(in crate::session) fn move_to(&mut self, folder: &DataFolder, news: &mut News) {
        self.shelf.move_to(folder, news);
    }

    pub(super) fn hosting(&self) -> Arc<Hosting> {
        self.shelf.get(self.computer).unwrap_or_else(|| Arc::new(Hosting { id: self.computer, ..Hosting::default() }))
    }

    /// For a change that any device may see.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Hosting)) {
        let mut hosting = Arc::unwrap_or_clone(self.hosting());
        change(&mut hosting);
        self.shelf.put(hosting);
        self.is_stale = true;
    }

    pub(super) fn name(&self, pupil: Id) -> String {
        self.names.get(&pupil).cloned().unwrap_or_default()
    }

    pub(super) fn names_of(&self, pupils: &[Id]) -> String {
        pupils.iter().map(|&pupil| self.name(pupil)).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn save_rematch(&mut self, table: Id) {
        let Some(Rematch { first, open, earlier_wins, .. }) = self.rematches.get(&table) else { return };
        self.shelf.edit(self.computer, |hosting| {
            hosting.friendlies.retain(|friendly| friendly.table != table);
            let (record, wins) = (open.table.record().clone(), earlier_wins.clone());
            hosting.friendlies.push(Friendly { table, first: *first, record, wins });
        });
        self.stale_tables.insert(table);
    }

    pub(super) fn is_connected(&self, device: Id) -> bool {
        self.guests.get(&device).is_some_and(|guest| guest.is_connected)
    }

    /// Milliseconds in which the table has not changed, counted from no earlier than the clock's last start.
    pub(super) fn stillness(&self, table: Id, now: Moment) -> i64 {
        now - self.moved.get(&table).map_or(self.round_changed, |&moved| moved.max(self.round_changed))
    }

    pub(super) fn call_server(&self) {
        if let Some(server) = &self.server {
            server();
        }
    }
}
