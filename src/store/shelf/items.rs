//! A shelf's items: held in memory, and saved as soon as one changes.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
};

use chrono::NaiveDate;

use super::files::Files;
use crate::{
    base::Id,
    store::{
        disk::{Change, previous_copy},
        erased::Erased,
        folder::DataFolder,
        merge::{Merge, Merged, Ties},
        writer::{Request, Writer},
    },
};

pub(crate) struct Shelf<T> {
    /// Shared, so that screens and the writer hold one without copying it.
    pub(super) items: Vec<Arc<T>>,
    places: HashMap<Id, usize>,
    /// The ID in use for each class and day.
    days: HashMap<(Id, NaiveDate), Id>,
    /// By class: the pupils who were erased, and `None` if the class was.
    pub(super) erased: HashMap<Id, HashSet<Option<Id>>>,
    /// What has been changed here since its file was last read.
    pub(super) changed: HashSet<Id>,
    pub(super) files: Files<T>,
    pub(super) writer: Option<Writer>,
    /// Sent together at the end of each change.
    pub(super) outbox: Vec<Request>,
    now: Arc<AtomicI64>,
}

impl<T: Merge> Shelf<T> {
    pub(super) fn empty(data: &DataFolder) -> Self {
        Self {
            items: Vec::new(),
            places: HashMap::new(),
            days: HashMap::new(),
            erased: HashMap::new(),
            changed: HashSet::new(),
            files: Files::new(data),
            writer: data.writer.clone(),
            outbox: Vec::new(),
            now: data.now.clone(),
        }
    }

    pub(crate) fn all(&self) -> &[Arc<T>] {
        &self.items
    }

    pub(crate) fn get(&self, id: Id) -> Option<Arc<T>> {
        self.places.get(&id).map(|&place| self.items[place].clone())
    }

    /// Adds the item, or replaces the one with its ID, and saves it. This is where every change is stamped.
    pub(crate) fn put(&mut self, mut item: T) {
        if self.is_erased(&item) {
            return;
        }
        self.clean(&mut item);
        let (id, before) = (item.id(), self.get(item.id()));
        item.stamp(before.as_deref(), self.now.load(Ordering::Relaxed));
        if self.hold(item) {
            self.changed.insert(id);
            self.save(id);
            self.commit();
        }
    }

    /// Changes an item and saves it, if it exists.
    pub(crate) fn edit<R>(&mut self, id: Id, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let mut item = T::clone(&*self.get(id)?);
        let result = change(&mut item);
        self.put(item);
        Some(result)
    }

    /// Merges a version from elsewhere, such as a backup, and gives whether that changed anything.
    pub(crate) fn absorb(&mut self, mut item: T) -> bool {
        if self.is_erased(&item) {
            return false;
        }
        self.clean(&mut item);
        let kept = match self.same_as(&item).map(|own| own.merge(&item, Ties::Own)) {
            None => item,
            Some(Merged::One(merged)) => merged,
            Some(Merged::Two(other)) => return self.get(other.id()).is_none() && self.absorb(other),
        };
        let id = kept.id();
        let is_changed = kept.is_valid() && self.hold(kept);
        if is_changed {
            self.changed.insert(id);
            self.save(id);
            self.commit();
        }
        is_changed
    }

    /// The item that this is a version of.
    pub(crate) fn same_as(&self, item: &T) -> Option<Arc<T>> {
        self.get(item.id()).or_else(|| self.get(*self.days.get(&item.class().zip(item.day())?)?))
    }

    /// Removes an item with all its copies.
    pub(crate) fn remove(&mut self, id: Id) {
        self.remove_all(&[id]);
        self.commit();
    }

    /// Leaves only the item's own file, with no previous copy.
    pub(crate) fn forget_previous(&mut self, id: Id) {
        self.forget_copies(&[id]);
        self.commit();
    }

    /// Takes pupils and classes out of every item and every copy, and out of all that comes later.
    pub(crate) fn erase(&mut self, erased: &[Arc<Erased>]) {
        let is_new = |each: &&Arc<Erased>| self.erased.entry(each.class).or_default().insert(each.pupil);
        let classes: HashSet<Id> = erased.iter().filter(is_new).map(|each| each.class).collect();
        let touched = self.items.iter().filter(|item| item.class().is_some_and(|class| classes.contains(&class)));
        let (gone, kept): (Vec<_>, Vec<_>) = touched.cloned().partition(|item| self.is_erased(item));
        for item in &kept {
            let mut cleaned = T::clone(item);
            self.clean(&mut cleaned);
            // With no stamp: every version is cleaned before it is merged, so this is no correction of a result.
            if self.hold(cleaned) || self.files.twins.values().any(|(own, _)| *own == item.id()) {
                self.save(item.id());
            }
        }
        self.forget_copies(&kept.iter().map(|item| item.id()).collect::<Vec<_>>());
        self.remove_all(&gone.iter().map(|item| item.id()).collect::<Vec<_>>());
        self.commit();
    }

    pub(super) fn is_erased(&self, item: &T) -> bool {
        item.class().and_then(|class| self.erased.get(&class)).is_some_and(|erased| erased.contains(&None))
    }

    /// Takes out the pupils who were erased, and gives whether there were any.
    pub(super) fn clean(&self, item: &mut T) -> bool {
        let Some(erased) = item.class().and_then(|class| self.erased.get(&class)) else { return false };
        let before = item.clone();
        erased.iter().flatten().for_each(|&pupil| item.erase_pupil(pupil));
        *item != before
    }

    /// Keeps the item in memory, and gives whether that changed anything.
    pub(super) fn hold(&mut self, item: T) -> bool {
        let id = item.id();
        if let Some(day) = item.class().zip(item.day()) {
            self.days.insert(day, id);
        }
        match self.places.get(&id) {
            Some(&place) if *self.items[place] == item => return false,
            Some(&place) => self.items[place] = Arc::new(item),
            None => {
                self.places.insert(id, self.items.len());
                self.items.push(Arc::new(item));
            }
        }
        true
    }

    fn remove_all(&mut self, ids: &[Id]) {
        if ids.is_empty() {
            return;
        }
        self.forget_copies(ids);
        self.items.retain(|item| !ids.contains(&item.id()));
        self.places = self.items.iter().enumerate().map(|(place, item)| (item.id(), place)).collect();
        for id in ids {
            if let Some(path) = self.files.own.remove(id) {
                self.queue(path, Change::Remove);
            }
        }
    }

    /// Leaves only the items' own files, so that what was erased from them is gone for good.
    pub(super) fn forget_copies(&mut self, ids: &[Id]) {
        if ids.is_empty() {
            return;
        }
        let mut names = ids.to_vec();
        for (path, (_, twin)) in self.files.twins.extract_if(|_, (own, _)| ids.contains(own)) {
            names.push(twin);
            self.outbox.push(Request::Change(path, Change::Remove));
        }
        for path in ids.iter().filter_map(|id| self.files.own.get(id)) {
            self.outbox.push(Request::Change(previous_copy(path), Change::Discard));
        }
        self.queue(self.files.folder.clone(), Change::Forget(names));
    }

    pub(super) fn save(&mut self, id: Id) {
        let Some(item) = self.get(id) else { return };
        let path = self.files.path_of(id);
        self.queue(path, Change::Write(Box::new(move || item.encode())));
    }

    pub(super) fn queue(&mut self, path: PathBuf, change: Change) {
        self.outbox.push(Request::Change(path, change));
    }

    pub(super) fn commit(&mut self) {
        let requests = std::mem::take(&mut self.outbox);
        if let Some(writer) = &self.writer
            && !requests.is_empty()
        {
            writer.send(requests);
        }
    }
}
