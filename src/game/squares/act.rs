//! What a player or the teacher may do, and why it may be refused.

use crate::game::{Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Stroke(Point, Point),
    Pass,
    Claim([Point; 4]),
    Block(Point, Point),
    Erase(Point, Point),
    Swap([Point; 4]),
    /// The ruling on the turn's challenge. Like a card's choice it comes last, and none means that it was not met.
    Challenge {
        met: bool,
    },
    EndTurn,
    /// Shows a judged card, which is accepted or not, and ends the turn.
    Ruling {
        accepted: bool,
    },
    /// The teacher gives a stuck seat its next objective.
    ChangeObjective(Seat),
    /// The game ends with this turn or, with `lap`, once all have had theirs.
    TimeUp {
        lap: bool,
    },
    /// The teacher ends the game without waiting for the turn.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegal {
    GameOver,
    OffGrid,
    SameDot,
    TooLong,
    AlreadyDrawn,
    Blocked,
    Useless,
    MustComplete,
    NoMoreStrokes,
    StrokeFirst,
    CannotPass,
    NoClaimsHere,
    NothingHidden,
    ClaimsEnded,
    RepeatedCorner,
    WrongCard,
    ChoiceMade,
    NotAStep,
    NotDrawn,
    OnOwnedSquare,
    NotAUnitSquare,
    NotARivals,
    NotJudged,
    NoOtherObjective,
}

pub(super) fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
