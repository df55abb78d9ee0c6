//! Rows of text from pasted cells, CSV, xlsx, xls and ods.

mod ods;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use std::path::Path;

pub(crate) use text::{separator, split};

use super::{decode, read_limited};
use crate::{
    base::tidy,
    i18n::{Message, msg},
};

const LIMIT_MIB: u64 = 10;
const UNPACKED_LIMIT_MIB: u64 = 50;
pub(crate) const MAX_ROWS: usize = 5_000;
/// Titles, a header and a footer do not count against the limit.
const SPARE_ROWS: usize = 20;
/// Cells further right are not read. The widest school exports have a few hundred columns.
const MAX_COLUMNS: usize = 512;
/// No spreadsheet has a longer cell: Excel stops at 32,767 characters.
const MAX_CELL_BYTES: usize = 1 << 17;

/// Cells are tidied. Empty rows are left out, and so are the empty cells that end a row.
pub(crate) type Rows = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) rows: Rows,
}

pub(crate) enum Source {
    Text(String),
    /// The visible sheets that hold something.
    Workbook(Vec<Sheet>),
}

/// Why a file or a text gives no rows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Trouble {
    /// Nothing could be read; the message says why.
    Unreadable(Message),
    TooBig,
    TooBigUnpacked,
    TooManyRows,
    LongCell,
    Password,
    Damaged,
    Pdf,
    WebPage,
    OtherKind,
}

impl Trouble {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Unreadable(message) => message,
            Self::TooBig => msg!("sheet-too-big", limit = LIMIT_MIB),
            Self::TooBigUnpacked => msg!("sheet-too-big-unpacked", limit = UNPACKED_LIMIT_MIB),
            Self::TooManyRows => msg!("sheet-too-many-rows", limit = MAX_ROWS),
            Self::LongCell => msg!("sheet-long-cell"),
            Self::Password => msg!("sheet-password"),
            Self::Damaged => msg!("sheet-damaged"),
            Self::Pdf => msg!("sheet-pdf"),
            Self::WebPage => msg!("sheet-web-page"),
            Self::OtherKind => msg!("sheet-other-kind"),
        }
    }

    /// The message, with the file's name.
    pub(crate) fn about(self, path: &Path) -> Message {
        match self {
            Self::Unreadable(message) => message,
            _ => msg!("sheet-refused", file = path, cause = self.message()),
        }
    }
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

/// Gathers rows within the limits, however often a file says that one is repeated.
#[derive(Default)]
struct Collector {
    rows: Rows,
    row: Vec<String>,
    bytes: usize,
}

impl Collector {
    fn set(&mut self, column: usize, text: &str) -> Result<(), Trouble> {
        if text.len() > MAX_CELL_BYTES {
            return Err(Trouble::LongCell);
        }
        let text = if column < MAX_COLUMNS && !text.is_empty() { tidy(text) } else { String::new() };
        if !text.is_empty() {
            self.spend(text.len() + 8 * (column + 1).saturating_sub(self.row.len()))?;
            self.row.resize(self.row.len().max(column + 1), String::new());
            self.row[column] = text;
        }
        Ok(())
    }

    fn end_row(&mut self, times: usize) -> Result<(), Trouble> {
        let row = std::mem::take(&mut self.row);
        if row.is_empty() {
            return Ok(());
        }
        if self.rows.len().saturating_add(times) > MAX_ROWS + SPARE_ROWS {
            return Err(Trouble::TooManyRows);
        }
        self.spend(times.saturating_sub(1) * row.iter().map(|cell| cell.len() + 8).sum::<usize>())?;
        self.rows.extend(std::iter::repeat_n(row, times));
        Ok(())
    }

    fn end_sheet(&mut self, name: &str) -> Result<Sheet, Trouble> {
        self.end_row(1)?;
        Ok(Sheet { name: tidy(name), rows: std::mem::take(&mut self.rows) })
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Trouble> {
        self.bytes += bytes;
        if self.bytes as u64 > UNPACKED_LIMIT_MIB << 20 { Err(Trouble::TooBigUnpacked) } else { Ok(()) }
    }
}
