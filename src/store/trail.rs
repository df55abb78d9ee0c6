//! A note, on this computer, of where a data folder's work went when it could not be saved there.

use std::{
    fs,
    hash::Hasher,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use fnv::FnvHasher;

use crate::documents::atomic;

#[derive(Clone)]
pub(crate) struct Trail {
    /// The folder that the app was asked to open.
    home: PathBuf,
    /// This folder's own place on the computer's disk. It is made only when needed.
    place: PathBuf,
}

impl Trail {
    pub(crate) fn of(home: &Path) -> Self {
        let local = directories::BaseDirs::new().map_or_else(std::env::temp_dir, |dirs| dirs.data_local_dir().into());
        Self::kept_in(&local.join("tauler-rescue"), home)
    }

    pub(crate) fn kept_in(folder: &Path, home: &Path) -> Self {
        let (home, mut hasher) = (std::path::absolute(home).unwrap_or_else(|_| home.into()), FnvHasher::default());
        hasher.write(home.as_os_str().as_encoded_bytes());
        Self { place: folder.join(format!("{:016x}", hasher.finish())), home }
    }

    pub(crate) fn home(&self) -> &Path {
        &self.home
    }

    /// Where to save when the app has to end and nobody can be asked.
    pub(crate) fn rescue(&self) -> PathBuf {
        self.place.join("data")
    }

    fn note(&self) -> PathBuf {
        self.place.join("elsewhere.json")
    }

    /// The folders that have work which the home folder may lack, oldest first.
    pub(crate) fn elsewhere(&self) -> io::Result<Vec<PathBuf>> {
        match fs::read(self.note()) {
            Ok(bytes) => Ok(serde_json::from_slice(&bytes)?),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    /// The home folder; or, while that is missing, the last one used instead. A note that cannot be read is reported
    /// when the trail is followed.
    pub(crate) fn folder_to_open(&self) -> PathBuf {
        let instead = self.elsewhere().unwrap_or_default().into_iter().rev();
        [self.home.clone()].into_iter().chain(instead).find(|folder| folder.is_dir()).unwrap_or(self.home.clone())
    }

    pub(crate) fn add(&self, folder: &Path) -> io::Result<()> {
        let mut folders = self.elsewhere()?;
        folders.retain(|known| known != folder);
        folders.push(folder.to_owned());
        fs::create_dir_all(&self.place)?;
        atomic::replace(&self.note(), &serde_json::to_vec(&folders)?)
    }

    /// The folder's work is safe in the one in use. A rescue folder goes; one that the teacher chose stays.
    pub(crate) fn forget(&self, folder: &Path) -> io::Result<()> {
        let mut folders = self.elsewhere()?;
        folders.retain(|known| known != folder);
        if folders.is_empty() {
            return fs::remove_dir_all(&self.place);
        }
        atomic::replace(&self.note(), &serde_json::to_vec(&folders)?)?;
        if folder == self.rescue() { fs::remove_dir_all(folder) } else { Ok(()) }
    }
}
