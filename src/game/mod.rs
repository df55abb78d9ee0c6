//! The rules of both games. No input, output, clock or wording.

mod codes;
mod left_out;
mod point;
pub(crate) mod quixo;
mod record;
mod spec;
pub(crate) mod squares;

pub(crate) use left_out::LeftOut;
pub(crate) use point::{BadNotation, Point};
pub(crate) use record::{Act, Declined, Finds, Laid, OpenTurn, Play, Record, Refusal, Summary};
pub(crate) use spec::{GameKind, Level, Secrecy, Spec, SquaresSpec};

/// A place in the order of play, from 0.
pub(crate) type Seat = usize;
