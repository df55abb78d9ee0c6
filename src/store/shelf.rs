//! All stored things of one kind: held in memory, and saved as soon as one changes.

use std::{
    collections::{HashMap, HashSet},
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    DataFolder, Flaw, Stored,
    writer::{Change, Writer, previous_copy},
};
use crate::{
    base::Id,
    documents::{atomic, cause, read_limited},
    i18n::{Message, msg},
};

/// Far above any file that the app writes.
const LIMIT_MIB: u64 = 64;

pub(crate) struct Shelf<T> {
    folder: PathBuf,
    writer: Option<Writer>,
    /// Shared, so that screens and the writer hold one without copying it.
    items: Vec<Arc<T>>,
    paths: HashMap<Id, PathBuf>,
    /// Damaged or newer files, which are never overwritten or removed.
    untouchable: HashSet<PathBuf>,
}

impl<T: Stored> Shelf<T> {
    /// Reads what can be read, and adds a message to `problems` for each file that cannot.
    pub(crate) fn load(data: &DataFolder, problems: &mut Vec<Message>) -> Self {
        let mut shelf = Self {
            folder: data.path().join(T::KIND),
            writer: data.writer.clone(),
            items: Vec::new(),
            paths: HashMap::new(),
            untouchable: HashSet::new(),
        };
        let files = shelf.files().unwrap_or_else(|error| {
            if error.kind() != io::ErrorKind::NotFound {
                problems.push(msg!("file-unreadable", file = shelf.folder.as_path(), cause = cause(&error)));
            }
            Vec::new()
        });
        let mut flawed = Vec::new();
        for path in files {
            match read::<T>(&path) {
                // Of two files with one ID, the first is the one in use.
                Ok(item) if shelf.paths.contains_key(&item.id()) => {}
                Ok(item) => {
                    shelf.paths.insert(item.id(), path);
                    shelf.items.push(Arc::new(item));
                }
                Err(flaw) => flawed.push((path, flaw)),
            }
        }
        shelf.untouchable = flawed.iter().map(|(path, _)| path.clone()).collect();
        problems.extend(flawed.into_iter().map(|(path, flaw)| shelf.recover(&path, flaw)));
        shelf
    }

    fn files(&self) -> io::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with(atomic::UNFINISHED) {
                self.send(path, Change::Remove);
            } else if !name.starts_with('.') && path.extension().is_some_and(|extension| extension == T::EXTENSION) {
                files.push(path);
            }
        }
        files.sort();
        Ok(files)
    }

    /// Falls back on a damaged file's previous copy, which from then on is saved under another name.
    fn recover(&mut self, path: &Path, flaw: Flaw) -> Message {
        let previous =
            read::<T>(&previous_copy(path)).ok().filter(|item| flaw != Flaw::Newer && self.get(item.id()).is_none());
        let problem = flaw.message(path);
        let Some(item) = previous else { return msg!("file-left-alone", problem = problem) };
        self.put(item);
        msg!("file-recovered", problem = problem)
    }

    pub(crate) fn all(&self) -> &[Arc<T>] {
        &self.items
    }

    pub(crate) fn get(&self, id: Id) -> Option<Arc<T>> {
        self.items.iter().find(|item| item.id() == id).cloned()
    }

    /// Adds the item, or replaces the one with its ID, and saves it.
    pub(crate) fn put(&mut self, item: T) {
        let (id, item) = (item.id(), Arc::new(item));
        match self.items.iter_mut().find(|old| old.id() == id) {
            Some(old) if **old == *item => return,
            Some(old) => *old = item.clone(),
            None => self.items.push(item.clone()),
        }
        let path = self.path_of(id);
        self.send(path, Change::Write(Box::new(move || item.encode())));
    }

    /// Changes an item and saves it, if it exists.
    pub(crate) fn edit<R>(&mut self, id: Id, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let mut item = T::clone(&*self.get(id)?);
        let result = change(&mut item);
        self.put(item);
        Some(result)
    }

    /// Removes an item with its previous copies.
    pub(crate) fn remove(&mut self, id: Id) {
        self.forget_previous(id);
        self.items.retain(|item| item.id() != id);
        if let Some(path) = self.paths.remove(&id) {
            self.send(path, Change::Remove);
        }
    }

    /// Removes an item's previous copies, so that what was erased from it is gone for good.
    pub(crate) fn forget_previous(&self, id: Id) {
        let damaged = self.untouchable.iter().filter(|path| path.to_string_lossy().contains(&id.to_string()));
        for path in self.paths.get(&id).into_iter().chain(damaged) {
            self.send(previous_copy(path), Change::Remove);
        }
    }

    fn path_of(&mut self, id: Id) -> PathBuf {
        if let Some(path) = self.paths.get(&id) {
            return path.clone();
        }
        let mut path = self.folder.join(format!("{id}.{}", T::EXTENSION));
        for attempt in 2.. {
            if !self.untouchable.contains(&path) && !self.paths.values().any(|used| *used == path) {
                break;
            }
            path = self.folder.join(format!("{id}_{attempt}.{}", T::EXTENSION));
        }
        self.paths.insert(id, path.clone());
        path
    }

    fn send(&self, path: PathBuf, change: Change) {
        if let Some(writer) = &self.writer {
            writer.send(path, change);
        }
    }
}

fn read<T: Stored>(path: &Path) -> Result<T, Flaw> {
    T::decode(&read_limited(path, LIMIT_MIB).map_err(Flaw::Damaged)?, path)
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::{
        base::Lang,
        store::{Access, format},
    };

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Note(u32);

    const ID: Id = Id::fixed(7);

    impl Stored for Note {
        const KIND: &'static str = "notes";

        fn id(&self) -> Id {
            ID
        }

        fn encode(&self) -> io::Result<Vec<u8>> {
            format::encode::<_, Self>(self)
        }

        fn decode(bytes: &[u8], path: &Path) -> Result<Self, Flaw> {
            format::decode::<_, Self, Self>(bytes, path)
        }
    }

    fn open(path: &Path) -> (Shelf<Note>, Vec<Message>, DataFolder) {
        let data = DataFolder::open(path, Access::Write(Arc::new(|| ()))).unwrap();
        let mut problems = Vec::new();
        (Shelf::load(&data, &mut problems), problems, data)
    }

    fn save(path: &Path, notes: &[u32]) -> PathBuf {
        let (mut shelf, _, data) = open(path);
        for &note in notes {
            shelf.put(Note(note));
            data.flush().unwrap();
        }
        shelf.path_of(ID)
    }

    #[test]
    fn a_damaged_file_is_named_kept_and_recovered_from_its_previous_copy() {
        let folder = tempfile::tempdir().unwrap();
        let file = save(folder.path(), &[1, 2]);
        fs::write(&file, "{\"format\":1,").unwrap();
        let (shelf, problems, data) = open(folder.path());
        assert_eq!(*shelf.get(ID).unwrap(), Note(1));
        assert!(problems[0].text(Lang::En).contains(file.to_str().unwrap()));
        drop(data);
        save(folder.path(), &[3]);
        assert_eq!(*open(folder.path()).0.get(ID).unwrap(), Note(3));
        assert_eq!(fs::read_to_string(&file).unwrap(), "{\"format\":1,");
    }

    #[test]
    fn a_file_opens_after_an_editor_has_saved_it() {
        let text = "\u{feff}{\r\n \"format\": 1, \"kind\": \"notes\", \"data\": 5 }\r\n";
        for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
            assert_eq!(Note::decode(&bytes, Path::new("note.json")), Ok(Note(5)));
        }
    }

    #[test]
    fn a_newer_file_is_named_and_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let file = save(folder.path(), &[1, 2]);
        let newer = r#"{"format":3,"kind":"notes","data":5}"#;
        fs::write(&file, newer).unwrap();
        let (shelf, problems, data) = open(folder.path());
        assert!(shelf.all().is_empty() && problems[0].text(Lang::En).contains("newer"));
        drop(data);
        save(folder.path(), &[3]);
        assert_eq!(fs::read_to_string(&file).unwrap(), newer);
    }

    #[test]
    fn a_failed_save_is_reported_until_it_works() {
        let folder = tempfile::tempdir().unwrap();
        let (mut shelf, _, data) = open(folder.path());
        let obstacle = folder.path().join("notes");
        fs::write(&obstacle, "").unwrap();
        shelf.put(Note(1));
        assert!(data.flush().is_err() && data.failure().is_some());
        fs::remove_file(&obstacle).unwrap();
        assert_eq!(data.flush(), Ok(()));
        drop(data);
        assert_eq!(*open(folder.path()).0.get(ID).unwrap(), Note(1));
    }

    #[test]
    fn removing_leaves_no_copy_and_a_second_writer_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        save(folder.path(), &[1, 2]);
        let (mut shelf, _, data) = open(folder.path());
        assert!(DataFolder::open(folder.path(), Access::Write(Arc::new(|| ()))).is_err());
        assert!(DataFolder::open(folder.path(), Access::ReadOnly).is_ok());
        shelf.remove(ID);
        data.flush().unwrap();
        assert_eq!(fs::read_dir(folder.path().join("notes")).unwrap().count(), 0);
    }
}
