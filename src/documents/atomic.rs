//! Writing that a crash or a full disk cannot leave half done.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
    thread,
    time::Duration,
};

use tempfile::{NamedTempFile, PersistError};

use super::cause;
use crate::i18n::{Message, msg};

/// How the names of unfinished writes begin, so that those left by a crash can be cleared.
pub(crate) const UNFINISHED: &str = ".tauler-";

/// On Windows a rename fails while an antivirus or an indexer has either file open, so it is tried for a second.
const RETRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(50);

/// Writes a file that the user asked for, such as an export. On failure the old one is untouched.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    stream_file(path, |file| file.write_all(bytes))
}

/// As [`write_file`], for contents that need not fit in memory.
pub(crate) fn stream_file(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), Message> {
    let failed = |error: io::Error| msg!("file-unwritable", file = path, cause = cause(&error));
    if path.is_dir() {
        return Err(failed(ErrorKind::IsADirectory.into()));
    }
    if is_open_in_office(path) {
        return Err(failed(ErrorKind::ResourceBusy.into()));
    }
    // A rename would replace a device or a pipe instead of writing to it.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return File::create(path).and_then(|mut file| write(&mut file)).map_err(failed);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    replace_with(&target, write).map_err(|error| {
        // Windows refuses to rename over an open file with "access denied"; opening it gives the true cause.
        let on_opening = File::options().append(true).open(path).err();
        failed(on_opening.filter(|error| error.kind() != ErrorKind::NotFound).unwrap_or(error))
    })
}

/// LibreOffice does not lock a file on Linux, but leaves a marker beside it.
fn is_open_in_office(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.exists() && path.with_file_name(format!(".~lock.{name}#")).exists()
}

/// Writes a temporary file, syncs it and renames it into place.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, |file| file.write_all(bytes))
}

fn replace_with(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file: NamedTempFile =
        tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
    write(file.as_file_mut())?;
    file.as_file().sync_all()?;
    persist(file, path, if cfg!(windows) { RETRIES } else { 0 }, || thread::sleep(PAUSE))?;
    // The rename lasts through a power cut only once the folder is synced, which Windows cannot do.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn persist(mut file: NamedTempFile, path: &Path, retries: u32, mut pause: impl FnMut()) -> io::Result<()> {
    for _ in 0..retries {
        match file.persist(path) {
            Ok(_) => return Ok(()),
            Err(PersistError { file: kept, .. }) => file = kept,
        }
        pause();
    }
    file.persist(path).map(drop).map_err(io::Error::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_is_tried_until_what_blocks_it_goes_and_no_longer_than_asked() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        let temporary = || NamedTempFile::new_in(folder.path()).unwrap();
        fs::create_dir(&path).unwrap();
        let mut pauses = 0;
        assert!(persist(temporary(), &path, 3, || pauses += 1).is_err());
        assert_eq!((pauses, fs::read_dir(folder.path()).unwrap().count()), (3, 1));
        persist(temporary(), &path, 3, || fs::remove_dir(&path).unwrap()).unwrap();
        assert!(path.is_file());
    }

    #[test]
    fn a_stream_that_fails_half_way_leaves_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        assert!(stream_file(&path, |file| file.write_all(b"new").and(Err(ErrorKind::StorageFull.into()))).is_err());
        assert_eq!((fs::read(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (b"old".into(), 1));
    }
}
