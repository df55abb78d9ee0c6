//! Where a round, a game or a timer is kept.

use crate::base::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoundRef {
    pub(crate) lesson: Id,
    pub(crate) round: Id,
}

impl RoundRef {
    pub(crate) fn timer(self) -> TimerRef {
        TimerRef::Round { lesson: self.lesson, round: self.round }
    }

    pub(crate) fn game(self, table: Id) -> GameRef {
        GameRef::Table { lesson: self.lesson, round: self.round, table }
    }
}

/// Where a game is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum GameRef {
    Loose(Id),
    Table { lesson: Id, round: Id, table: Id },
}

impl GameRef {
    pub(crate) fn timer(self) -> TimerRef {
        match self {
            Self::Loose(id) => TimerRef::Game(id),
            Self::Table { lesson, round, .. } => TimerRef::Round { lesson, round },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TimerRef {
    Alone,
    Game(Id),
    Round { lesson: Id, round: Id },
}
