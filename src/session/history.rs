//! The teacher's changes to results, seats and absences, for undo and redo. It lasts while the app is open.

use crate::{
    base::Id,
    classroom::{Amendment, GameRef, Place, RoundRef},
    game::Record,
    i18n::Message,
};

const LENGTH: usize = 500;

#[derive(Default)]
pub(super) struct History {
    /// Oldest first.
    done: Vec<Entry>,
    undone: Vec<Entry>,
    numbered: u64,
    pub(super) announcement: Option<Announcement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChangeId(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Undo,
    Redo,
}

pub(super) struct Entry {
    pub(super) id: ChangeId,
    /// The lesson, or the loose game.
    pub(super) subject: Id,
    pub(super) what: Message,
    pub(super) edit: Edit,
}

#[derive(Clone)]
pub(super) enum Edit {
    Lesson(Amendment),
    /// The teacher gave a game its result, or took that away.
    Game {
        at: GameRef,
        from: Box<Record>,
        to: Box<Record>,
    },
}

/// A change that the teacher must not miss, from whichever screen it was made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Announcement {
    pub(crate) text: Message,
    pub(crate) change: ChangeId,
    pub(crate) offer: Option<Offer>,
}

/// The obvious seat for somebody.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    /// Says where, for a button.
    pub(crate) text: Message,
    pub(crate) at: RoundRef,
    pub(crate) pupil: Id,
    pub(crate) place: Place,
}

impl Edit {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Lesson(amendment) => Self::Lesson(amendment.reversed()),
            Self::Game { at, from, to } => Self::Game { at, from: to, to: from },
        }
    }
}

impl History {
    pub(super) fn note(&mut self, subject: Id, what: Message, edit: Edit) -> ChangeId {
        self.numbered += 1;
        let id = ChangeId(self.numbered);
        self.undone.retain(|entry| entry.subject != subject);
        self.done.push(Entry { id, subject, what, edit });
        self.done.drain(..self.done.len().saturating_sub(LENGTH));
        id
    }

    pub(super) fn announce(&mut self, change: ChangeId, text: Message, offer: Option<Offer>) {
        self.announcement = Some(Announcement { text, change, offer });
    }

    /// Its words name pupils, so it goes when one is erased.
    pub(super) fn forget(&mut self) {
        *self = Self { numbered: self.numbered, ..Self::default() };
    }

    /// What can be undone or redone, the nearest first.
    pub(super) fn entries(&self, subject: Id, direction: Direction) -> impl Iterator<Item = &Entry> {
        let entries = match direction {
            Direction::Undo => &self.done,
            Direction::Redo => &self.undone,
        };
        entries.iter().rev().filter(move |entry| entry.subject == subject)
    }

    /// Takes an entry out, to be undone or redone.
    pub(super) fn take(&mut self, id: ChangeId, direction: Direction) -> Option<Entry> {
        let entries = match direction {
            Direction::Undo => &mut self.done,
            Direction::Redo => &mut self.undone,
        };
        Some(entries.remove(entries.iter().position(|entry| entry.id == id)?))
    }

    /// Keeps an entry that has just been undone or redone, for the other direction.
    pub(super) fn keep(&mut self, entry: Entry, direction: Direction) {
        match direction {
            Direction::Undo => self.undone.push(entry),
            Direction::Redo => self.done.push(entry),
        }
    }
}
