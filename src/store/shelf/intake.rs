//! Taking files in: those that are there at the start, and those that others change while the app is open.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
};

use super::{
    files::{Arrival, Files},
    items::Shelf,
};
use crate::{
    base::Id,
    documents::{atomic, cause, read_limited},
    i18n::{Message, msg},
    store::{
        disk::{Change, Signature, Watch, files_in, is_stored, name_of, previous_copy},
        erased::Erased,
        folder::DataFolder,
        format::{Flaw, Stored},
        merge::{Merge, Merged, Ties},
        writer::Request,
    },
};

/// Far above any file that the app writes.
const LIMIT_MIB: u64 = 64;

/// What the teacher is told of the data folder.
#[derive(Debug, Default)]
pub(crate) struct News {
    /// Files that cannot be used.
    pub(crate) problems: Vec<Message>,
    /// What was merged or recovered.
    pub(crate) notices: Vec<Message>,
}

pub(super) fn read<T: Stored>(path: &Path) -> Result<T, Flaw> {
    T::decode(&read_limited(path, LIMIT_MIB).map_err(Flaw::Damaged)?, path)
}

/// Whether the file has the name that the app gives it.
fn is_named_for(path: &Path, id: Id) -> bool {
    path.file_stem().is_some_and(|stem| *stem == *id.to_string())
}

impl<T: Merge> Shelf<T> {
    /// Reads what can be read, merging copies and leaving out what was erased.
    pub(crate) fn load(data: &DataFolder, erased: &[Arc<Erased>], news: &mut News) -> Self {
        let mut shelf = Self::empty(data);
        shelf.erase(erased);
        shelf.read_folder(news);
        shelf.commit();
        shelf
    }

    /// Follows [`DataFolder::move_to`]: merges what is there already, and saves everything there.
    pub(crate) fn move_to(&mut self, data: &DataFolder, news: &mut News) {
        self.files = Files::new(data);
        self.changed = self.items.iter().map(|item| item.id()).collect();
        self.read_folder(news);
        let unsaved: Vec<Id> =
            self.items.iter().map(|item| item.id()).filter(|id| !self.files.own.contains_key(id)).collect();
        unsaved.into_iter().for_each(|id| self.save(id));
        self.commit();
    }

    fn read_folder(&mut self, news: &mut News) {
        let folder = self.files.folder.clone();
        let listed = files_in(&folder).unwrap_or_else(|error| {
            news.problems.push(msg!("file-unreadable", file = folder.as_path(), cause = cause(&error)));
            Vec::new()
        });
        let (mut stored, others): (Vec<_>, Vec<_>) = listed.into_iter().partition(|path| is_stored(path, T::EXTENSION));
        // A copy's name is longer than its original's.
        stored.sort_by(|a, b| (a.as_os_str().len(), a.as_os_str()).cmp(&(b.as_os_str().len(), b.as_os_str())));
        let mut flawed = Vec::new();
        for path in &stored {
            let signature = self.writer.as_ref().and_then(|_| Signature::of(path));
            if let Err(flaw) = self.take_file(path, signature, read(path), news) {
                flawed.push((path, flaw));
            }
        }
        for (path, flaw) in flawed {
            news.problems.push(self.recover(path, flaw));
        }
        let stored: HashSet<&Path> = stored.iter().map(PathBuf::as_path).collect();
        let mut renamed = Vec::new();
        for path in others {
            let original = path.with_extension("");
            if name_of(&path).starts_with(atomic::UNFINISHED) {
                self.queue(path, Change::Discard);
            } else if is_stored(&path, "bak") && is_stored(&original, T::EXTENSION) && !stored.contains(&*original) {
                self.recover_missing(&original, news);
            } else if is_stored(&path, "bak") && !is_stored(&original, T::EXTENSION) {
                renamed.push(path);
            }
        }
        renamed.iter().for_each(|path| self.recover_renamed(path, news));

        self.forget_late_copies(news);
        self.mention_copied_folders(news);

        let (sender, arrivals) = mpsc::channel();
        let tell = move |path: PathBuf, signature: Option<Signature>| {
            // This fails only when the shelf has gone.
            let _ = sender.send(Arrival { contents: signature.map(|signature| (signature, read(&path))), path });
        };
        self.files.arrivals = Some(arrivals);
        self.outbox.push(Request::Watch(Watch { folder, extension: T::EXTENSION, tell: Box::new(tell) }));
    }

    /// Merges what has changed on disk since the last call, and gives the items as they were, if anything has.
    pub(crate) fn take_in(&mut self, news: &mut News) -> Option<Vec<Arc<T>>> {
        let mut arrivals: Vec<Arrival<T>> = self.files.arrivals.iter().flat_map(mpsc::Receiver::try_iter).collect();
        if arrivals.is_empty() {
            return None;
        }
        let before = self.items.clone();
        arrivals.sort_by_key(|arrival| arrival.path.as_os_str().len());
        for Arrival { path, contents } in arrivals {
            // Stale news is followed by fresh.
            if Signature::of(&path) != contents.as_ref().map(|(signature, _)| *signature) {
                continue;
            }
            let owner = self.files.own.iter().find(|(_, own)| **own == path).map(|(&id, _)| id);
            self.files.untouchable.remove(&path);
            if let (None, Some((lesson, _))) = (&contents, self.files.twins.remove(&path)) {
                // What that file held is now in memory only.
                self.save(lesson);
            }
            let is_lost = match contents {
                None if owner.is_some() && T::MATTERS => {
                    news.notices.push(msg!("file-saved-again", file = path.as_path()));
                    true
                }
                None => true,
                Some((signature, read)) => {
                    let is_another = read.as_ref().map(|item| Some(item.id())) != Ok(owner);
                    if let Some(owner) = owner
                        && is_another
                    {
                        self.files.own.remove(&owner);
                    }
                    if let Err(flaw) = self.take_file(&path, Some(signature), read, news) {
                        news.problems.push(msg!("file-left-alone", problem = flaw.message(&path)));
                    }
                    is_another
                }
            };
            if let Some(owner) = owner
                && is_lost
            {
                self.save(owner);
            }
        }
        self.commit();
        Some(before)
    }

    fn take_file(
        &mut self,
        path: &Path,
        signature: Option<Signature>,
        read: Result<T, Flaw>,
        news: &mut News,
    ) -> Result<(), Flaw> {
        let outcome = read.and_then(|item| self.adopt(path, item, news));
        if outcome.is_err() {
            self.files.untouchable.insert(path.to_owned());
        }
        if let Some(signature) = signature {
            self.outbox.push(Request::Read { path: path.to_owned(), signature, is_merged: outcome.is_ok() });
        }
        outcome
    }

    fn adopt(&mut self, path: &Path, mut item: T, news: &mut News) -> Result<(), Flaw> {
        let file_id = item.id();
        if self.is_erased(&item) {
            news.notices.push(msg!("file-of-erased-class", file = path));
            self.queue(path.to_owned(), Change::Remove);
            self.queue(self.files.folder.clone(), Change::Forget(vec![file_id]));
            return Ok(());
        }
        let had_erased = self.clean(&mut item);
        let id = match self.same_as(&item) {
            Some(own) => {
                self.merge_file(path, &own, item, had_erased, news)?;
                own.id()
            }
            None => {
                self.files.own.insert(file_id, path.to_owned());
                self.hold(item);
                file_id
            }
        };
        if had_erased {
            self.save(id);
            self.forget_copies(&[id]);
        }
        Ok(())
    }

    /// Merges a file into the item that it is a version of, and settles which file keeps the item.
    fn merge_file(&mut self, path: &Path, own: &T, item: T, had_erased: bool, news: &mut News) -> Result<(), Flaw> {
        let (id, own_path) = (own.id(), self.files.own.get(&own.id()).cloned());
        let is_own_file = own_path.as_deref() == Some(path);
        // Between two mere copies, their names must not decide.
        let is_original = own_path.as_ref().is_none_or(|own| is_named_for(own, id)) || self.changed.contains(&id);
        let merged = if is_own_file && !self.changed.remove(&id) {
            own.follow(&item)
        } else {
            own.merge(&item, if is_original || is_own_file { Ties::Own } else { Ties::Fuller })
        };
        let (merged, other) = match merged {
            Merged::One(merged) if merged.is_valid() => (merged, None),
            Merged::One(_) => return Err(Flaw::Damaged(msg!("file-damaged", file = path))),
            Merged::Two(other) => (own.clone(), Some(other)),
        };
        let is_file_behind = merged != item;
        let is_changed = self.hold(merged);
        if let Some(other) = other
            && self.get(other.id()).is_none()
        {
            let other_id = other.id();
            self.hold(other);
            self.save(other_id);
        }

        if item.id() != id {
            self.files.twins.insert(path.to_owned(), (id, item.id()));
            // Each file holds its own part, so there is nothing to save until the lesson is next changed.
            return Ok(());
        }
        let (keeps_it, spare) = match own_path {
            Some(_) if is_own_file => (true, None),
            Some(own_path) if is_named_for(path, id) => (true, Some(own_path)),
            Some(_) => (false, Some(path.to_owned())),
            None => (true, None),
        };
        if keeps_it {
            self.files.own.insert(id, path.to_owned());
        }
        let needs_saving = if keeps_it { is_file_behind && (T::MATTERS || !is_own_file) } else { is_changed };
        if needs_saving {
            self.save(id);
        }
        match spare {
            Some(spare) => {
                news.notices.extend(T::MATTERS.then(|| msg!("file-copy-merged", file = spare.as_path())));
                self.queue(spare, if had_erased { Change::Remove } else { Change::SetAside(id) });
            }
            None if is_own_file && T::MATTERS && (is_changed || is_file_behind) => {
                news.notices.push(msg!("file-change-merged", file = path));
            }
            None => {}
        }
        Ok(())
    }

    /// Falls back on a damaged file's previous copy, which from then on is saved under another name.
    fn recover(&mut self, path: &Path, flaw: Flaw) -> Message {
        let is_recovered = match read::<T>(&previous_copy(path)) {
            Ok(previous) if flaw != Flaw::Newer && self.get(previous.id()).is_none() => self.absorb(previous),
            _ => false,
        };
        let problem = flaw.message(path);
        if is_recovered {
            msg!("file-recovered", problem = problem)
        } else {
            msg!("file-left-alone", problem = problem)
        }
    }

    /// The app removes a previous copy before its file, so one that is alone means that the file was lost.
    fn recover_missing(&mut self, path: &Path, news: &mut News) {
        let recovered = read::<T>(&previous_copy(path)).and_then(|item| {
            let (id, is_erased) = (item.id(), self.is_erased(&item));
            self.adopt(path, item, news)?;
            self.save(id);
            Ok(!is_erased)
        });
        match recovered {
            Ok(true) if T::MATTERS => news.problems.push(msg!("file-missing-recovered", file = path)),
            Ok(_) => {}
            Err(flaw) => {
                let problem = msg!("file-left-alone", problem = flaw.message(&previous_copy(path)));
                news.problems.push(msg!("file-missing", file = path, problem = problem));
            }
        }
    }
}
