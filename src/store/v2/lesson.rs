//! One day's rounds with one class.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    fields::{each, is_default},
    round::Round,
    stamps::Stamps,
    table::Table,
};
use crate::{base::Id, classroom};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) id: Id,
    pub(crate) class: Id,
    pub(crate) date: NaiveDate,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) absent: Vec<Id>,
    pub(crate) rounds: Vec<Round>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) deleted: Vec<DeletedRound>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) disputed: Vec<Disputed>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stamps: Stamps,
}

impl From<classroom::Lesson> for Lesson {
    fn from(lesson: classroom::Lesson) -> Self {
        let classroom::Lesson { id, class, date, absent, rounds, deleted, disputed, stamps } = lesson;
        Self {
            id,
            class,
            date,
            absent,
            rounds: each(rounds),
            deleted: each(deleted),
            disputed: each(disputed),
            stamps: stamps.into(),
        }
    }
}

impl From<Lesson> for classroom::Lesson {
    fn from(lesson: Lesson) -> Self {
        let Lesson { id, class, date, absent, rounds, deleted, disputed, stamps } = lesson;
        Self {
            id,
            class,
            date,
            absent,
            rounds: each(rounds),
            deleted: each(deleted),
            disputed: each(disputed),
            stamps: stamps.into(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DeletedRound {
    place: usize,
    round: Round,
}

impl From<classroom::DeletedRound> for DeletedRound {
    fn from(deleted: classroom::DeletedRound) -> Self {
        let classroom::DeletedRound { place, round } = deleted;
        Self { place, round: round.into() }
    }
}

impl From<DeletedRound> for classroom::DeletedRound {
    fn from(deleted: DeletedRound) -> Self {
        let DeletedRound { place, round } = deleted;
        Self { place, round: round.into() }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Disputed {
    round: Id,
    table: Table,
    changed: i64,
}

impl From<classroom::Disputed> for Disputed {
    fn from(disputed: classroom::Disputed) -> Self {
        let classroom::Disputed { round, table, changed } = disputed;
        Self { round, table: table.into(), changed }
    }
}

impl From<Disputed> for classroom::Disputed {
    fn from(disputed: Disputed) -> Self {
        let Disputed { round, table, changed } = disputed;
        Self { round, table: table.into(), changed }
    }
}
