//! How far a game has come.

use serde::Serialize;

use crate::game::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    /// No person has played yet.
    Dealt,
    Playing,
    Over(Why),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Why {
    Line,
    Repetition,
    Objectives,
    Grid,
    Time,
    Stopped,
    /// Time ran out before anybody played. There is no result.
    Unplayed,
}

/// Who may take back the last choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Undo {
    Nobody,
    /// The seat that made it, or the teacher.
    Seat(Seat),
    /// A card has come to light since, or the game has a result.
    Teacher,
}

impl Status {
    pub(crate) fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }
}
