//! Format 1, which is only read: its types as they were released, and their migration to format 2.
//!
//! Each migration ends in `..Self::default()`, which fills the fields that format 2 has gained.
#![allow(clippy::needless_update)]

mod backup;
mod classes;
mod games;
mod plans;
mod settings;

pub(super) use backup::Backup;
pub(super) use classes::{Class, Lesson};
pub(super) use games::LooseGame;
pub(super) use plans::SavedPlan;
pub(super) use settings::Settings;
