//! Format 2, which the app writes: a stored type for each working type, and the conversions between them.
//!
//! Both conversions name every field, so one that is forgotten does not compile. A new field takes
//! `#[serde(default)]`, and files of an earlier format get its default.

mod album;
mod backup;
mod class;
mod deck;
mod erased;
mod fields;
mod hosting;
mod lesson;
mod loose;
mod markbook;
mod plan;
mod record;
mod round;
mod settings;
mod spec;
mod stamps;
mod table;
mod timer;

pub(super) use album::Album;
pub(super) use backup::Backup;
pub(super) use class::{Class, Pupil};
pub(super) use deck::{Deck, Objective};
pub(super) use erased::Erased;
pub(super) use fields::each;
pub(super) use hosting::Hosting;
pub(super) use lesson::Lesson;
pub(super) use loose::{LooseGame, Player};
pub(super) use plan::{Method, OddPupil, Plan, SavedPlan, Seating};
pub(super) use record::{Deal, Finds, Record, Summary};
pub(super) use round::Round;
pub(super) use settings::{GameRef, Settings};
pub(super) use spec::{QuixoSetup, Spec, SquaresSpec};
pub(super) use table::{Side, Table};
pub(super) use timer::{Timer, TimerState};
