//! When the parts of a class or a lesson last changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::is_default;
use crate::{base::Id, classroom};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stamps {
    changed: BTreeMap<Id, i64>,
    /// A table, its scores, and when they were replaced.
    #[serde(skip_serializing_if = "is_default")]
    replaced: Vec<(Id, Vec<u32>, i64)>,
}

impl From<classroom::Stamps> for Stamps {
    fn from(stamps: classroom::Stamps) -> Self {
        let classroom::Stamps { changed, replaced } = stamps;
        Self { changed, replaced: replaced.into_iter().map(|((table, scores), at)| (table, scores, at)).collect() }
    }
}

impl From<Stamps> for classroom::Stamps {
    fn from(stamps: Stamps) -> Self {
        let Stamps { changed, replaced } = stamps;
        Self { changed, replaced: replaced.into_iter().map(|(table, scores, at)| ((table, scores), at)).collect() }
    }
}
