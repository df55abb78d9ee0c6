//! All stored things of one kind.

mod files;
mod intake;
mod items;
mod strays;

pub(crate) use intake::News;
pub(crate) use items::Shelf;
