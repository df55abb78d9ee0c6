//! The right to write in a data folder, which is checked before every save.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use crate::{
    documents::cause,
    i18n::{Message, msg},
};

pub(super) const NAME: &str = "lock";

pub(super) struct Lock {
    folder: PathBuf,
    held: Option<File>,
    /// A folder that has been there is never made again, or the year would be split in two.
    has_existed: bool,
}

pub(super) enum Barred {
    Gone,
    InUse,
    Unwritable(io::Error),
}

impl Lock {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder, held: None, has_existed: false }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Takes the lock, unless it is held already.
    pub(super) fn hold(&mut self) -> Result<(), Barred> {
        let path = self.folder.join(NAME);
        if self.held.is_some() && path.exists() {
            return Ok(());
        }
        self.held = None;
        if self.has_existed && !self.folder.is_dir() {
            return Err(Barred::Gone);
        }
        if !self.has_existed {
            fs::create_dir_all(&self.folder).map_err(Barred::Unwritable)?;
            self.has_existed = true;
        }
        let for_writing = File::options().create(true).truncate(false).write(true).open(&path);
        // A file that can only be read can still be locked.
        let file = for_writing.or_else(|error| File::open(&path).map_err(|_| error)).map_err(Barred::Unwritable)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(Barred::InUse),
            // Some network drives have no locks, which must not stop a lesson.
            Ok(()) | Err(TryLockError::Error(_)) => self.held = Some(file),
        }
        Ok(())
    }

    pub(super) fn message(&self, barred: &Barred) -> Message {
        let folder = self.folder.as_path();
        match barred {
            Barred::Gone => msg!("folder-gone", folder = folder),
            Barred::InUse => msg!("folder-in-use", folder = folder),
            Barred::Unwritable(error) => msg!("file-unwritable", file = folder, cause = cause(error)),
        }
    }
}
