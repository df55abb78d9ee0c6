//! Rows of text from pasted cells, CSV, xlsx, xls and ods.

mod collector;
mod hidden;
mod limits;
mod ods;
mod sheet;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use std::path::Path;

pub(crate) use limits::{MAX_ROWS, SPARE_ROWS, Trouble};
pub(crate) use sheet::{Look, Rows, Sheet};
pub(crate) use text::{cells, separator, split};

use self::limits::LIMIT_MIB;
use super::{decode, read_limited};

pub(crate) enum Source {
    Text(String),
    /// The visible sheets that hold something.
    Workbook(Vec<Sheet>),
}

/// Goes by the contents, since extensions often lie.
pub(crate) fn read(path: &Path) -> Result<Source, Trouble> {
    let is_too_big = path.metadata().is_ok_and(|file| file.len() > LIMIT_MIB << 20);
    let unread = |message| if is_too_big { Trouble::TooBig } else { Trouble::Unreadable(message) };
    from_bytes(&read_limited(path, LIMIT_MIB).map_err(unread)?)
}

fn from_bytes(bytes: &[u8]) -> Result<Source, Trouble> {
    let workbook = |mut sheets: Vec<Sheet>| {
        sheets.retain(|sheet| !sheet.rows.is_empty());
        Source::Workbook(sheets)
    };
    match bytes {
        [b'P', b'K', 3 | 5, 4 | 6, ..] => workbook::zipped(bytes).map(workbook),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => workbook::xls(bytes).map(workbook),
        [b'%', b'P', b'D', b'F', ..] => Err(Trouble::Pdf),
        _ => plain_text(bytes).map(Source::Text),
    }
}

fn plain_text(bytes: &[u8]) -> Result<String, Trouble> {
    let text = decode(bytes);
    let start: String = text.trim_start().chars().take(4_000).collect::<String>().to_lowercase();
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    if ["<!doctype", "<html", "<table", "<?xml", "<meta", "<head"].iter().any(|tag| start.starts_with(tag)) {
        Err(Trouble::WebPage)
    } else if controls > 1 + start.len() / 50 || start.starts_with("{\\rtf") {
        Err(Trouble::OtherKind)
    } else {
        Ok(text)
    }
}
