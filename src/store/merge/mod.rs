//! The one merge, which serves copies of a file, changes from outside and restored backups.
//!
//! Every change to a class or a lesson is stamped as it is put on its shelf. Of two versions of a part, the one with
//! the later stamp stays; but a result goes only if it was itself corrected or taken back.

mod class;
mod kind;
mod lesson;
mod markbook;
mod seats;
mod tables;
#[cfg(test)]
mod tests;
mod walk;
mod whole;

pub(crate) use kind::{Merge, Merged};
pub(crate) use walk::Ties;
