//! Classes, lessons, rounds and the timer. These types are also the stored format.

mod class;
mod enrolment;
mod lesson;
mod loose;
mod pairing;
mod plan;
mod refs;
mod results;
mod round;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod timer;

pub(crate) use class::{Class, Pupil};
pub(crate) use enrolment::{Enrolment, Listed};
pub(crate) use lesson::{Lesson, Span};
pub(crate) use loose::LooseGame;
pub(crate) use pairing::{pair, shapes};
pub(crate) use plan::{Method, OddPupil, Plan, SavedPlan, Seating};
pub(crate) use refs::{GameRef, RoundRef, TimerRef};
pub(crate) use results::{Appearance, Progress, Standing, Tally, appearances, standings, tallies};
pub(crate) use round::{Place, Round};
pub(crate) use table::{Outcome, Side, SideResult, Table};
pub(crate) use timer::{Moment, Signal, Timer, TimerAct, TimerState};
