//! All that touches the disk: the data folder, and the files that teachers bring and take away.

mod atomic;
pub(crate) mod deck;
pub(crate) mod export;
mod folder;
mod format;
mod input;
pub(crate) mod print;
mod records;
pub(crate) mod roster;
mod shelf;
pub(crate) mod spreadsheet;
mod writer;

pub(crate) use atomic::write_file;
pub(crate) use folder::{Access, DataFolder, default_data_folder};
pub(crate) use format::{Flaw, Stored};
pub(crate) use input::{cause, decode, read_limited};
pub(crate) use shelf::Shelf;
pub(crate) use writer::Wake;
