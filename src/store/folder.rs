//! The data folder: where it is, and who may write to it.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use super::writer::Writer;
use crate::{
    base::Wake,
    i18n::{Message, msg},
};

/// `tauler-data` beside the program if it is there, as on a USB stick; else the system's usual place.
pub(crate) fn default_data_folder() -> PathBuf {
    let portable = std::env::current_exe().map(|program| program.with_file_name("tauler-data")).ok();
    // The local folder, because Windows copies the roaming one to a school's server.
    let usual = || directories::BaseDirs::new().map(|folders| folders.data_local_dir().join("tauler"));
    portable.filter(|folder| folder.is_dir()).or_else(usual).unwrap_or_else(|| "tauler-data".into())
}

pub(crate) enum Access {
    /// Works while the app is open. Changes stay in memory.
    ReadOnly,
    /// `Wake` is called when saving starts or stops failing.
    Write(Wake),
}

pub(crate) struct DataFolder {
    path: PathBuf,
    pub(super) writer: Option<Writer>,
    /// Held until the last change is on disk.
    _lock: Option<File>,
}

impl DataFolder {
    /// Fails only if another program is writing there. Any other trouble shows as a failed save,
    /// so that a lesson can go on.
    pub(crate) fn open(path: &Path, access: Access) -> Result<Self, Message> {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let Access::Write(wake) = access else { return Ok(Self { path, writer: None, _lock: None }) };
        let _ = fs::create_dir_all(&path);
        let lock = File::options().create(true).truncate(false).write(true).open(path.join("lock")).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return Err(msg!("folder-in-use", folder = path.as_path()));
        }
        Ok(Self { path, writer: Some(Writer::spawn(wake)), _lock: lock })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The save that is failing now, if any. It is tried again until it works.
    pub(crate) fn failure(&self) -> Option<Message> {
        self.writer.as_ref()?.failure()
    }

    /// Waits until every change so far has been tried.
    pub(crate) fn flush(&self) -> Result<(), Message> {
        self.writer.iter().for_each(Writer::flush);
        self.failure().map_or(Ok(()), Err)
    }
}

impl Drop for DataFolder {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
