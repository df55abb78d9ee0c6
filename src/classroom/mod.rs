//! Classes, lessons, rounds and the timer. These types are also the stored format.

mod class;
mod lesson;
mod timer;

pub(crate) use class::{Class, Pupil};
pub(crate) use lesson::{Lesson, Plan, Round, SavedPlan, Side, Table};
pub(crate) use timer::{Moment, Signal, Timer, TimerAct, TimerState};
