//! The deal, the acts and the result of one game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::{each, is_default};
use crate::game::{
    self,
    squares::{self, ActionId},
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) revision: u32,
    pub(crate) seats: usize,
    #[serde(default)]
    pub(crate) deal: Deal,
    pub(crate) acts: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) skipped_steps: u64,
    pub(crate) hints: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) helped_from: BTreeMap<usize, usize>,
    pub(crate) summary: Option<Summary>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sightings: Vec<String>,
}

impl From<game::Record> for Record {
    fn from(record: game::Record) -> Self {
        let game::Record { revision, seats, deal, acts, skipped_steps, hints, helped_from, summary, sightings } =
            record;
        let (deal, summary) = (deal.into(), summary.map(Into::into));
        Self { revision, seats, deal, acts, skipped_steps, hints, helped_from, summary, sightings }
    }
}

impl From<Record> for game::Record {
    fn from(record: Record) -> Self {
        let Record { revision, seats, deal, acts, skipped_steps, hints, helped_from, summary, sightings } = record;
        let (deal, summary) = (deal.into(), summary.map(Into::into));
        Self { revision, seats, deal, acts, skipped_steps, hints, helped_from, summary, sightings }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub(crate) actions: Vec<ActionId>,
    pub(crate) objectives: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) drawn: Vec<squares::Step>,
}

impl From<squares::Deal> for Deal {
    fn from(deal: squares::Deal) -> Self {
        let squares::Deal { actions, objectives, drawn } = deal;
        Self { actions, objectives, drawn }
    }
}

impl From<Deal> for squares::Deal {
    fn from(deal: Deal) -> Self {
        let Deal { actions, objectives, drawn } = deal;
        Self { actions, objectives, drawn }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) scores: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) finds: Vec<Finds>,
}

impl From<game::Summary> for Summary {
    fn from(summary: game::Summary) -> Self {
        let game::Summary { scores, finds } = summary;
        Self { scores, finds: each(finds) }
    }
}

impl From<Summary> for game::Summary {
    fn from(summary: Summary) -> Self {
        let Summary { scores, finds } = summary;
        Self { scores, finds: each(finds) }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Finds {
    pub(crate) upright: Vec<u32>,
    pub(crate) tilted: Vec<u32>,
    pub(crate) objectives: u32,
    pub(crate) wrong_claims: u32,
}

impl From<game::Finds> for Finds {
    fn from(finds: game::Finds) -> Self {
        let game::Finds { upright, tilted, objectives, wrong_claims } = finds;
        Self { upright, tilted, objectives, wrong_claims }
    }
}

impl From<Finds> for game::Finds {
    fn from(finds: Finds) -> Self {
        let Finds { upright, tilted, objectives, wrong_claims } = finds;
        Self { upright, tilted, objectives, wrong_claims }
    }
}
