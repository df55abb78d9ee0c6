//! A class and its pupils, kept over the year.

use serde::{Deserialize, Serialize};

use crate::base::Id;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Class {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) pupils: Vec<Pupil>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pupil {
    pub(crate) id: Id,
    /// Given name, then family names.
    pub(crate) name: String,
}

impl Class {
    pub(crate) fn pupil(&self, id: Id) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }
}
