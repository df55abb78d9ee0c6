//! The data folder: where it is, and whether what has changed is on disk.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
        mpsc,
    },
};

use super::{
    lock::{self, Barred, Lock},
    writer::{Request, Writer, stopped},
};
use crate::{
    base::Wake,
    classroom::Moment,
    documents::atomic,
    i18n::{Message, msg},
};

const PORTABLE: &str = "tauler-data";

/// `tauler-data` beside the program if it is there, as on a USB stick; else the system's usual place.
pub(crate) fn default_data_folder() -> PathBuf {
    let portable = std::env::current_exe().map(|program| program.with_file_name(PORTABLE)).ok();
    // The local folder, because Windows copies the roaming one to a school's server.
    let usual = || directories::BaseDirs::new().map(|folders| folders.data_local_dir().join("tauler"));
    portable.filter(|folder| folder.is_dir()).or_else(usual).unwrap_or_else(|| PORTABLE.into())
}

pub(crate) enum Access {
    /// Works while the app is open. Changes stay in memory.
    ReadOnly,
    /// `Wake` is called when saving starts or stops failing, and when a file changes from outside.
    Write(Wake),
}

pub(crate) struct DataFolder {
    path: PathBuf,
    pub(super) writer: Option<Writer>,
    /// The time with which the shelves stamp changes.
    pub(super) now: Arc<AtomicI64>,
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

impl DataFolder {
    /// Fails only if another program is writing there. Any other trouble shows as a failed save,
    /// so that a lesson can go on.
    pub(crate) fn open(path: &Path, access: Access, now: Moment) -> Result<Self, Message> {
        let (path, now) = (absolute(path), Arc::new(now.into()));
        let Access::Write(wake) = access else { return Ok(Self { path, writer: None, now }) };
        let mut lock = Lock::new(path.clone());
        if let Err(barred @ Barred::InUse) = lock.hold() {
            return Err(lock.message(&barred));
        }
        Ok(Self { path, writer: Some(Writer::spawn(lock, wake)), now })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn set_time(&self, now: Moment) {
        self.now.store(now, Ordering::Relaxed);
    }

    /// Why saving is failing now, if it is. It is tried again until it works.
    pub(crate) fn failure(&self) -> Option<Message> {
        self.writer.as_ref()?.failure()
    }

    /// Returns at once. `tell` is called, on the writer's thread, when every change so far is on disk or one has
    /// failed. A change that failed stays in memory and is tried again.
    pub(crate) fn when_saved(&self, tell: impl FnOnce(Result<(), Message>) + Send + 'static) {
        match &self.writer {
            Some(writer) => writer.send(vec![Request::Tell(Box::new(tell))]),
            None => tell(Ok(())),
        }
    }

    /// Waits until every change so far has been tried.
    pub(crate) fn flush(&self) -> Result<(), Message> {
        let (done, wait) = mpsc::channel();
        self.when_saved(move |outcome| _ = done.send(outcome));
        wait.recv().unwrap_or_else(|_| Err(stopped()))
    }

    /// Like [`Self::flush`], and the shelves have then heard of every change from outside.
    pub(crate) fn look(&self) -> Result<(), Message> {
        if let Some(writer) = &self.writer {
            writer.send(vec![Request::Look]);
        }
        self.flush()
    }

    /// Saves in `chosen` from now on, or in a folder inside it if it holds other things. Every shelf must then move.
    pub(crate) fn move_to(&mut self, chosen: &Path) -> Result<(), Message> {
        let chosen = absolute(chosen);
        // A teacher may well have a folder of their own called "classes".
        let has = |name: &str| chosen.join(name).exists();
        let is_data = has(lock::NAME) || (has("classes") && has("settings"));
        let is_taken = !is_data && chosen.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        let mut lock = Lock::new(if is_taken { chosen.join(PORTABLE) } else { chosen });
        if lock.folder() == self.path {
            return Err(msg!("folder-same"));
        }
        // If it is this very folder under a new name, the writer lets go of its lock on finding the old name gone.
        // What it fails to save there, the shelves will save in the new folder.
        let _ = self.flush();
        lock.hold().map_err(|barred| lock.message(&barred))?;
        let probe = tempfile::Builder::new().prefix(atomic::UNFINISHED).tempfile_in(lock.folder());
        probe.map_err(|error| lock.message(&Barred::Unwritable(error)))?;
        self.path = lock.folder().to_owned();
        if let Some(writer) = &self.writer {
            writer.send(vec![Request::Move(lock)]);
        }
        Ok(())
    }
}

impl Drop for DataFolder {
    /// The lock is held until the last change has been tried. Whoever can report a failure flushes first.
    fn drop(&mut self) {
        if let Some(writer) = &self.writer {
            let (done, wait) = mpsc::channel();
            writer.send(vec![Request::Close(done)]);
            wait.iter().for_each(drop);
        }
    }
}
