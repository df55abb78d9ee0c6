//! What has happened to the score, so that every point can be explained.

use super::{CardIndex, SquareId};
use crate::game::{Point, Seat};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) seat: Seat,
    /// Counted from 1.
    pub(crate) turn: u32,
    /// A seat's score is the sum of these.
    pub(crate) points: i32,
    pub(crate) event: Event,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Closed(SquareId),
    Bonus,
    Took(SquareId),
    Lost(SquareId),
    Met {
        card: CardIndex,
        squares: Vec<SquareId>,
    },
    /// A judged card that was shown and not accepted.
    Refused(CardIndex),
    WrongClaim([Point; 4]),
}
