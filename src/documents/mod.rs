//! What a teacher brings or takes away: class lists, deck files, exports and PDFs.

pub(crate) mod atomic;
pub(crate) mod deck;
pub(crate) mod export;
mod input;
pub(crate) mod print;
pub(crate) mod roster;
pub(crate) mod spreadsheet;

pub(crate) use atomic::write_file;
pub(crate) use input::{cause, decode, read_limited};
