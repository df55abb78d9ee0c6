//! Reading a user's file: within a limit, and in whatever encoding it was saved.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::i18n::{Message, msg};

/// The whole file, refused without reading it if it is over `limit_mib`.
pub(crate) fn read_limited(path: &Path, limit_mib: u64) -> Result<Vec<u8>, Message> {
    let unreadable = |error: io::Error| msg!("file-unreadable", file = path, cause = cause(&error));
    let too_big = || msg!("file-too-big", file = path, limit = limit_mib);
    let limit = limit_mib << 20;
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(unreadable(ErrorKind::IsADirectory.into()));
    }
    if metadata.len() > limit {
        return Err(too_big());
    }
    // A device or a pipe has no length, so the read is bounded too.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    if bytes.len() as u64 > limit { Err(too_big()) } else { Ok(bytes) }
}

/// Text in the encoding that its BOM names, or else in the likeliest one.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without the hint that the file is from Spain, `Aïna` is read as the Baltic `Aīna`.
    detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// What went wrong with a file, with the way out where there is one.
pub(crate) fn cause(error: &io::Error) -> Message {
    // Windows' sharing and lock violations.
    let in_use = cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33));
    match error.kind() {
        _ if in_use => msg!("cause-in-use"),
        ErrorKind::ResourceBusy => msg!("cause-in-use"),
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("cause-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("cause-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => msg!("cause-full"),
        ErrorKind::IsADirectory => msg!("cause-folder"),
        _ => msg!("cause-other", detail = error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn text_opens_however_it_was_saved() {
        let text = "Aïna Gal·la\r\n";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
        let saved: [Vec<u8>; 5] = [
            text.into(),
            format!("\u{feff}{text}").into(),
            b"A\xefna Gal\xb7la\r\n".into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), text);
        }
    }
}
