//! A game that belongs to no class.

use serde::{Deserialize, Serialize};

use super::{
    fields::{each, is_default},
    plan::Plan,
    record::Record,
    timer::Timer,
};
use crate::{base::Id, classroom, game::Level, table};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LooseGame {
    pub(crate) id: Id,
    pub(crate) started: i64,
    pub(crate) plan: Plan,
    pub(crate) players: Vec<Player>,
    pub(crate) timer: Option<Timer>,
    pub(crate) record: Record,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) earlier_wins: Vec<u32>,
}

impl From<classroom::LooseGame> for LooseGame {
    fn from(game: classroom::LooseGame) -> Self {
        let classroom::LooseGame { id, started, plan, players, timer, record, earlier_wins } = game;
        Self {
            id,
            started,
            plan: plan.into(),
            players: each(players),
            timer: timer.map(Into::into),
            record: record.into(),
            earlier_wins,
        }
    }
}

impl From<LooseGame> for classroom::LooseGame {
    fn from(game: LooseGame) -> Self {
        let LooseGame { id, started, plan, players, timer, record, earlier_wins } = game;
        Self {
            id,
            started,
            plan: plan.into(),
            players: each(players),
            timer: timer.map(Into::into),
            record: record.into(),
            earlier_wins,
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) computer: Option<Level>,
}

impl From<table::Player> for Player {
    fn from(player: table::Player) -> Self {
        let table::Player { name, computer } = player;
        Self { name, computer }
    }
}

impl From<Player> for table::Player {
    fn from(player: Player) -> Self {
        let Player { name, computer } = player;
        Self { name, computer }
    }
}
