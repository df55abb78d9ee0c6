//! A table of a round, with its sides and its result.

use serde::{Deserialize, Serialize};

use super::{
    fields::{each, is_default},
    record::Record,
};
use crate::{base::Id, classroom, game::Level};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) id: Id,
    pub(crate) number: u32,
    pub(crate) sides: Vec<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) entered: Vec<Option<u32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) game: Option<Record>,
}

impl From<classroom::Table> for Table {
    fn from(table: classroom::Table) -> Self {
        let classroom::Table { id, number, sides, entered, game } = table;
        Self { id, number, sides: each(sides), entered, game: game.map(Into::into) }
    }
}

impl From<Table> for classroom::Table {
    fn from(table: Table) -> Self {
        let Table { id, number, sides, entered, game } = table;
        Self { id, number, sides: each(sides), entered, game: game.map(Into::into) }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Side {
    pub(crate) pupils: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) computer: Option<Level>,
}

impl From<classroom::Side> for Side {
    fn from(side: classroom::Side) -> Self {
        let classroom::Side { pupils, computer } = side;
        Self { pupils, computer }
    }
}

impl From<Side> for classroom::Side {
    fn from(side: Side) -> Self {
        let Side { pupils, computer } = side;
        Self { pupils, computer }
    }
}
