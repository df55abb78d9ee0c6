//! All stored things of one kind.

mod files;
mod intake;
mod items;

pub(crate) use intake::News;
pub(crate) use items::Shelf;
