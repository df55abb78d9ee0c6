//! The kinds of JSON file: for each, its folder, its checks and its stored types.

use std::{io, path::Path, sync::Arc};

use super::{
    backup::Backup,
    erased::Erased,
    format::{Flaw, Stored, decode, encode},
    hosting::Hosting,
    settings::Settings,
    v1, v2,
};
use crate::{
    base::Id,
    classroom::{Album, Class, Lesson, LooseGame, SavedPlan},
    documents::{cause, read_limited},
    i18n::{Message, msg},
};

const BACKUP_LIMIT_MIB: u64 = 512;

impl Stored for Class {
    const KIND: &'static str = "classes";

    fn id(&self) -> Id {
        self.id
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::Class>(self)
    }

    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v1::Class, v2::Class>(bytes, path)
    }
}

impl Stored for Lesson {
    const KIND: &'static str = "lessons";

    fn id(&self) -> Id {
        self.id
    }

    fn is_valid(&self) -> bool {
        self.rounds.iter().chain(self.deleted.iter().map(|deleted| &deleted.round)).all(|round| {
            let disputed = self.disputed.iter().filter(|each| each.round == round.id).map(|each| &each.table);
            let (mut tables, sides) = (round.tables.iter().chain(disputed), 2..=round.plan.most_sides());
            round.plan.spec.is_valid() && tables.all(|table| sides.contains(&table.sides.len()))
        })
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::Lesson>(self)
    }

    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v1::Lesson, v2::Lesson>(bytes, path)
    }
}

impl Stored for SavedPlan {
    const KIND: &'static str = "plans";

    fn id(&self) -> Id {
        self.id
    }

    fn is_valid(&self) -> bool {
        self.plan.spec.is_valid()
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::SavedPlan>(self)
    }

    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v1::SavedPlan, v2::SavedPlan>(bytes, path)
    }
}

impl Stored for LooseGame {
    const KIND: &'static str = "games";

    fn id(&self) -> Id {
        self.id
    }

    fn is_valid(&self) -> bool {
        self.players.len() == self.record.seats && self.record.start(&self.plan.spec).is_ok()
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::LooseGame>(self)
    }

    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v1::LooseGame, v2::LooseGame>(bytes, path)
    }
}

impl Stored for Settings {
    const KIND: &'static str = "settings";

    fn id(&self) -> Id {
        Id::fixed(0)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::Settings>(self)
    }

    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v1::Settings, v2::Settings>(bytes, path)
    }
}

impl Stored for Album {
    const KIND: &'static str = "album";

    fn id(&self) -> Id {
        Id::fixed(0)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::Album>(self)
    }

    /// Format 1 had none.
    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v2::Album, v2::Album>(bytes, path)
    }
}

impl Stored for Hosting {
    const KIND: &'static str = "devices";

    fn id(&self) -> Id {
        self.id
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::Hosting>(self)
    }

    /// Format 1 had no such file.
    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v2::Hosting, v2::Hosting>(bytes, path)
    }
}

impl Stored for Erased {
    const KIND: &'static str = "erased";

    fn id(&self) -> Id {
        self.pupil.unwrap_or(self.class)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::Erased>(self)
    }

    /// Format 1 had none.
    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v2::Erased, v2::Erased>(bytes, path)
    }
}

impl Stored for Backup {
    const KIND: &'static str = "backup";
    const EXTENSION: &'static str = "tauler";

    fn id(&self) -> Id {
        Id::fixed(0)
    }

    fn is_valid(&self) -> bool {
        fn all<T: Stored>(items: &[Arc<T>]) -> bool {
            items.iter().all(|item| item.is_valid())
        }
        all(&self.classes) && all(&self.lessons) && all(&self.plans) && all(&self.decks) && all(&self.games)
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        encode::<_, v2::Backup>(self)
    }

    fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
        decode::<_, v1::Backup, v2::Backup>(bytes, path)
    }
}

impl Backup {
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Message> {
        self.encode().map_err(|error| cause(&error))
    }

    pub(crate) fn read(path: &Path) -> Result<Self, Message> {
        Self::decode(&read_limited(path, BACKUP_LIMIT_MIB)?, path).map_err(|flaw| match flaw {
            Flaw::Newer => flaw.message(path),
            Flaw::Damaged(_) => msg!("backup-not-one", file = path),
        })
    }
}
