//! What each kind of stored thing says about merging.

use chrono::NaiveDate;

use super::walk::Ties;
use crate::{base::Id, classroom::Moment, store::format::Stored};

pub(crate) enum Merged<T> {
    One(T),
    /// They cannot be made one. This is the other version, to be kept under an ID of its own.
    Two(T),
}

pub(crate) trait Merge: Stored {
    /// Whether a merge is worth telling the teacher of, and worth a save.
    const MATTERS: bool = true;

    /// Notes what has changed since `before`, which is `None` for something new.
    fn stamp(&mut self, _before: Option<&Self>, _now: Moment) {}

    /// The outcome keeps this one's ID.
    fn merge(&self, other: &Self, ties: Ties) -> Merged<Self>;

    /// What to make of its own file, changed from outside while nothing was changed here.
    fn follow(&self, file: &Self) -> Merged<Self> {
        self.merge(file, Ties::Own)
    }

    /// The class with which it is erased.
    fn class(&self) -> Option<Id> {
        None
    }

    /// Things of one class and day are one, whatever their IDs.
    fn day(&self) -> Option<NaiveDate> {
        None
    }

    fn erase_pupil(&mut self, _pupil: Id) {}
}
