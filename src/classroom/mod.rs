//! Classes, lessons, rounds and the timer.

mod album;
mod amendment;
mod class;
mod enrolment;
mod field;
mod lesson;
mod loose;
mod mentions;
mod offers;
mod pairing;
mod plan;
mod refs;
mod results;
mod round;
pub(crate) mod skills;
mod stamps;
mod starting;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod timer;

pub(crate) use album::{Album, Feat};
pub(crate) use amendment::{Amendment, Overtaken};
pub(crate) use class::{Class, NameOrder, Pupil};
pub(crate) use enrolment::{Alike, Enrolment, Listed};
pub(crate) use field::Field;
pub(crate) use lesson::{DeletedRound, Disputed, Lesson, Span};
pub(crate) use loose::LooseGame;
pub(crate) use pairing::{pair, shapes};
pub(crate) use plan::{Method, OddPupil, Plan, SavedPlan, Seating};
pub(crate) use refs::{GameRef, RoundRef, TimerRef};
pub(crate) use results::{Appearance, Progress, Standing, Tally, appearances, standings, tallies};
pub(crate) use round::{Place, Round};
pub(crate) use stamps::Stamps;
pub(crate) use starting::Obstacle;
pub(crate) use table::{Outcome, Side, SideResult, Table};
pub(crate) use timer::{Moment, Signal, Timer, TimerAct, TimerState};
