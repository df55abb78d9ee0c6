//! The files of a data folder as they were last seen, so that none is replaced or removed before it has been merged.

use std::{
    collections::HashMap,
    fs,
    hash::{DefaultHasher, Hasher},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::{base::Id, documents::atomic};

/// Where copies go once they have been merged, inside the folder of their kind.
pub(super) const MERGED: &str = "merged";

/// Tells that a file has changed, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Signature(u64, Option<SystemTime>);

impl Signature {
    pub(super) fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|metadata| Self(metadata.len(), metadata.modified().ok()))
    }
}

pub(super) enum Change {
    /// Encoding is put off until here, to keep it from the UI thread.
    Write(Box<dyn Fn() -> io::Result<Vec<u8>> + Send>),
    /// Removes a stored file and its previous copy.
    Remove,
    /// Moves a copy of the thing with this ID out of the way.
    SetAside(Id),
    /// Removes a previous copy or an unfinished write.
    Discard,
    /// Removes the previous and the merged copies of the things with these IDs from a kind's folder.
    Forget(Vec<Id>),
}

/// The folder of one kind, and who hears of a file in it that is new, changed or (with no signature) missing.
pub(super) struct Watch {
    pub(super) folder: PathBuf,
    pub(super) extension: &'static str,
    pub(super) tell: Box<dyn Fn(PathBuf, Option<Signature>) + Send>,
}

struct Seen {
    signature: Signature,
    /// The shelf has all that it holds.
    is_merged: bool,
    /// A hash of what we wrote. Some synced folders change a file's date after it is written.
    written: Option<u64>,
}

#[derive(Default)]
pub(super) struct Disk {
    pub(super) watches: Vec<Watch>,
    seen: HashMap<PathBuf, Seen>,
}

pub(super) fn previous_copy(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// Empty for a folder that is not there.
pub(super) fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Ok(entries) => entries.map(|entry| Ok(entry?.path())).collect(),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

pub(super) fn name_of(path: &Path) -> std::borrow::Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// Hidden files are those of the system and of editors.
pub(super) fn is_stored(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) && !name_of(path).starts_with('.')
}

impl Disk {
    pub(super) fn note(&mut self, path: PathBuf, signature: Signature, is_merged: bool) {
        // A later write of ours has overtaken the news.
        if self.seen.get(&path).is_none_or(|seen| seen.signature == signature) {
            self.seen.insert(path, Seen { signature, is_merged, written: None });
        }
    }

    /// Tells the shelves what others have done to their files, and gives whether there was anything.
    pub(super) fn look(&mut self) -> bool {
        let mut has_news = false;
        for Watch { folder, extension, tell } in &self.watches {
            // A folder that cannot be listed shows as a failed save.
            let Ok(files) = files_in(folder) else { continue };
            let files = files.into_iter().filter(|path| is_stored(path, extension));
            let files: HashMap<PathBuf, _> =
                files.filter_map(|path| Signature::of(&path).map(|is| (path, is))).collect();
            for (path, _) in self.seen.extract_if(|path, _| path.parent() == Some(folder) && !files.contains_key(path))
            {
                tell(path, None);
                has_news = true;
            }
            for (path, signature) in files {
                if !is_unchanged(&mut self.seen, &path, signature) {
                    self.seen.insert(path.clone(), Seen { signature, is_merged: false, written: None });
                    tell(path, Some(signature));
                    has_news = true;
                }
            }
        }
        has_news
    }

    /// Whether the file holds something that no shelf has.
    fn is_foreign(&mut self, path: &Path) -> bool {
        let Some(signature) = Signature::of(path) else { return false };
        !(is_unchanged(&mut self.seen, path, signature) && self.seen[path].is_merged)
    }

    pub(super) fn carry_out(&mut self, path: &Path, change: &Change) -> io::Result<()> {
        match change {
            Change::Write(encode) => self.write(path, &encode()?),
            // It has changed again, and so will be merged again.
            Change::Remove | Change::SetAside(_) if self.is_foreign(path) => Ok(()),
            Change::Remove => {
                remove(&previous_copy(path))?;
                remove(path)?;
                self.seen.remove(path);
                Ok(())
            }
            Change::SetAside(id) => {
                remove(&previous_copy(path))?;
                if path.exists() {
                    let folder = path.with_file_name(MERGED);
                    make_folder(&folder)?;
                    fs::rename(path, unused(|number| folder.join(format!("{id} {number} {}", name_of(path)))))?;
                }
                self.seen.remove(path);
                Ok(())
            }
            Change::Discard => remove(path),
            Change::Forget(ids) => {
                let ids: Vec<String> = ids.iter().map(Id::to_string).collect();
                let previous = files_in(path)?.into_iter().filter(|file| is_stored(file, "bak"));
                let copies = previous.chain(files_in(&path.join(MERGED))?);
                copies.filter(|file| ids.iter().any(|id| name_of(file).contains(id))).try_for_each(|file| remove(&file))
            }
        }
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map(make_folder).transpose()?;
        if self.is_foreign(path) {
            // Under another name it is a copy like any other, and the next look finds it.
            let (stem, extension) = (path.file_stem().unwrap_or_default(), path.extension().unwrap_or_default());
            let name = |number| format!("{} ({number}).{}", stem.display(), extension.display());
            fs::rename(path, unused(|number| path.with_file_name(name(number))))?;
        } else if path.exists() {
            // The file itself stays in place throughout, so failing to keep a copy loses nothing.
            // USB sticks have no hard links.
            let previous = previous_copy(path);
            let _ = remove(&previous)
                .and_then(|()| fs::hard_link(path, &previous).or_else(|_| fs::copy(path, &previous).map(drop)));
        }
        atomic::replace(path, bytes)?;
        let signature = Signature::of(path).ok_or(ErrorKind::NotFound)?;
        self.seen.insert(path.to_owned(), Seen { signature, is_merged: true, written: Some(hash(bytes)) });
        Ok(())
    }
}

fn is_unchanged(seen: &mut HashMap<PathBuf, Seen>, path: &Path, signature: Signature) -> bool {
    let Some(seen) = seen.get_mut(path) else { return false };
    let is_ours =
        |written| signature.0 == seen.signature.0 && fs::read(path).is_ok_and(|bytes| hash(&bytes) == written);
    if seen.signature != signature && seen.written.is_some_and(is_ours) {
        seen.signature = signature;
    }
    seen.signature == signature
}

/// Never stored.
fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

fn unused(path: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(path).find(|path| !path.exists()).unwrap_or_default()
}

/// Not the folders above it: a data folder that has gone must not be made again.
fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() { Ok(()) } else { fs::create_dir(folder) }
}

fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
