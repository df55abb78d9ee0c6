//! What has happened to the score, so that every point can be explained.

use super::{ActionId, CardIndex, SquareId, StepId};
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
    /// By a claim, unless [`super::HouseRules::gives`] it.
    Closed(SquareId),
    Bonus(ActionId),
    Challenge {
        card: ActionId,
        met: bool,
    },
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

/// A change to the paper that scores nothing, and that the other players could miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) seat: Seat,
    pub(crate) step: StepId,
    pub(crate) change: StepChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepChange {
    Blocked,
    Erased,
}
