//! Which files hold a shelf's items.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::mpsc,
};

use crate::{
    base::Id,
    store::{
        disk::Signature,
        folder::DataFolder,
        format::{Flaw, Stored},
    },
};

pub(super) struct Files<T> {
    pub(super) folder: PathBuf,
    pub(super) own: HashMap<Id, PathBuf>,
    /// Files in which another computer keeps the same lesson under another ID. They are read, and left to it.
    pub(super) twins: HashMap<PathBuf, (Id, Id)>,
    /// Damaged or newer files, which are never overwritten or removed.
    pub(super) untouchable: HashSet<PathBuf>,
    pub(super) arrivals: Option<mpsc::Receiver<Arrival<T>>>,
}

impl<T: Stored> Files<T> {
    pub(super) fn new(data: &DataFolder) -> Self {
        let (own, twins, untouchable) = Default::default();
        Self { folder: data.path().join(T::KIND), own, twins, untouchable, arrivals: None }
    }

    pub(super) fn path_of(&mut self, id: Id) -> PathBuf {
        if let Some(path) = self.own.get(&id) {
            return path.clone();
        }
        let mut path = self.folder.join(format!("{id}.{}", T::EXTENSION));
        for attempt in 2.. {
            if !self.untouchable.contains(&path) && !self.own.values().any(|used| *used == path) {
                break;
            }
            path = self.folder.join(format!("{id}_{attempt}.{}", T::EXTENSION));
        }
        self.own.insert(id, path.clone());
        path
    }
}

/// A file that changed from outside, read on the writer's thread; with no contents if it has gone.
pub(super) struct Arrival<T> {
    pub(super) path: PathBuf,
    pub(super) contents: Option<(Signature, Result<T, Flaw>)>,
}
