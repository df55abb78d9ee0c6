//! The data folder: what is stored in it, and how it is read, merged and saved.

mod backup;
mod deck;
mod disk;
mod erased;
mod folder;
mod format;
mod hosting;
mod lock;
mod merge;
mod records;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;
mod trail;
mod v1;
mod v2;
mod writer;

pub(crate) use backup::Backup;
pub(crate) use erased::Erased;
pub(crate) use folder::{Access, DataFolder, default_data_folder};
pub(crate) use format::{Flaw, Stored};
pub(crate) use hosting::{Device, Friendly, Hosting, Token, Venue};
pub(crate) use merge::Merge;
pub(crate) use settings::Settings;
pub(crate) use shelf::{News, Shelf};
pub(crate) use trail::Trail;
