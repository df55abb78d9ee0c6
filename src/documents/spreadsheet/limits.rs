//! What is too much to read, and why a file gives no rows.

use std::path::Path;

use crate::i18n::{Message, msg};

pub(super) const LIMIT_MIB: u64 = 10;
pub(super) const UNPACKED_LIMIT_MIB: u64 = 50;
pub(crate) const MAX_ROWS: usize = 5_000;
/// Titles, a header and a footer do not count against the limit.
pub(crate) const SPARE_ROWS: usize = 20;
/// Cells further right are not read. The widest school exports have a few hundred columns.
pub(super) const MAX_COLUMNS: usize = 512;
/// No spreadsheet has a longer cell: Excel stops at 32,767 characters.
pub(super) const MAX_CELL_BYTES: usize = 1 << 17;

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
