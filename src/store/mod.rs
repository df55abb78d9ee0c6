//! The data folder: what is stored in it, and how it is read and saved.

mod backup;
mod deck;
mod folder;
mod format;
mod records;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;
mod v1;
mod v2;
mod writer;

pub(crate) use backup::Backup;
pub(crate) use folder::{Access, DataFolder, default_data_folder};
pub(crate) use format::{Flaw, Stored};
pub(crate) use settings::Settings;
pub(crate) use shelf::Shelf;
