//! Writing that a crash or a full disk cannot leave half done.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
};

use tempfile::NamedTempFile;

use super::cause;
use crate::i18n::{Message, msg};

/// How the names of unfinished writes begin, so that those left by a crash can be cleared.
pub(crate) const UNFINISHED: &str = ".tauler-";

/// Writes a file that the user asked for, such as an export. On failure the old one is untouched.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let failed = |error: io::Error| msg!("file-unwritable", file = path, cause = cause(&error));
    if path.is_dir() {
        return Err(failed(ErrorKind::IsADirectory.into()));
    }
    if is_open_in_office(path) {
        return Err(failed(ErrorKind::ResourceBusy.into()));
    }
    // A rename would replace a device or a pipe instead of writing to it.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes).map_err(failed);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    replace(&target, bytes).map_err(|error| {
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
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file: NamedTempFile =
        tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    // The rename lasts through a power cut only once the folder is synced, which Windows cannot do.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
