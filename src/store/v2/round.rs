//! A round of a lesson.

use serde::{Deserialize, Serialize};

use super::{
    fields::{each, is_default},
    plan::Plan,
    table::Table,
    timer::Timer,
};
use crate::{base::Id, classroom};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Round {
    pub(crate) id: Id,
    pub(crate) plan: Plan,
    pub(crate) timer: Timer,
    pub(crate) tables: Vec<Table>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) absent: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_single_game: bool,
}

impl From<classroom::Round> for Round {
    fn from(round: classroom::Round) -> Self {
        let classroom::Round { id, plan, timer, tables, absent, is_single_game } = round;
        Self { id, plan: plan.into(), timer: timer.into(), tables: each(tables), absent, is_single_game }
    }
}

impl From<Round> for classroom::Round {
    fn from(round: Round) -> Self {
        let Round { id, plan, timer, tables, absent, is_single_game } = round;
        Self { id, plan: plan.into(), timer: timer.into(), tables: each(tables), absent, is_single_game }
    }
}
