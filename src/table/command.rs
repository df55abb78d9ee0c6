//! What a table is asked, and what it answers.

use super::Status;
use crate::game::{self, Act, Seat, squares::Entry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    Seat(Seat),
    Teacher,
    Clock,
}

/// What a table knows of the time. A game with no time limit is always running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clock {
    Running,
    Paused,
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// A move or a part of a turn by the seat to play, or one of the teacher's acts.
    Play(Act),
    /// The seat to play lets its present task go: a hidden square, a second stroke or a card's choice.
    /// The turn ends when no task is left.
    Decline,
    /// A seat has looked at its new objective. It needs neither the turn nor a running clock.
    SeeObjective,
    /// Play begins, though some have not looked at their first objective.
    SkipDeal,
    /// Takes back a person's last choice, and the computer's replies with it.
    Undo,
    /// The seat to play lays its judged card on the table, for the others or the teacher to rule on.
    ShowCard,
    /// The seat to play takes up the turn's challenge, and lays it on the table in the same way.
    TakeChallenge,
    PutCardBack,
    /// Counts a hint for the seat to play.
    TakeHint,
    SetClock(Clock),
    /// Takes back the end of time even from a game that it has ended.
    Reopen,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Played(Act),
    Scored(Entry),
    TakenBack,
    CardShown,
    CardPutBack,
    Declined,
    ObjectiveSeen,
    HintTaken,
    ClockSet(Clock),
    StatusChanged { from: Status, to: Status },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// The game has changed since the command was made.
    Stale,
    /// That is for another kind of actor: the teacher, the clock or a seat.
    NotAllowed,
    NotYourTurn,
    Paused,
    Over,
    /// Nobody has played, so there is no result to end with.
    NotBegun,
    NothingToUndo,
    AwaitingRuling,
    NoCardShown,
    Rules(game::Refusal),
}

impl From<game::Refusal> for Refusal {
    fn from(refusal: game::Refusal) -> Self {
        Self::Rules(refusal)
    }
}
