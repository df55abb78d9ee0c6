//! A class and its pupils.

use serde::{Deserialize, Serialize};

use super::{
    fields::{each, is_default},
    markbook::Markbook,
    stamps::Stamps,
};
use crate::{
    base::Id,
    classroom::{self, NameOrder},
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Class {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) pupils: Vec<Pupil>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) apart: Vec<[Id; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) picked: Vec<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_by_family_name: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) markbook: Markbook,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_archived: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stamps: Stamps,
}

impl From<classroom::Class> for Class {
    fn from(class: classroom::Class) -> Self {
        let classroom::Class { id, name, pupils, apart, picked, name_order, markbook, is_archived, stamps } = class;
        Self {
            id,
            name,
            pupils: each(pupils),
            apart,
            picked,
            is_by_family_name: name_order == NameOrder::Family,
            markbook: markbook.into(),
            is_archived,
            stamps: stamps.into(),
        }
    }
}

impl From<Class> for classroom::Class {
    fn from(class: Class) -> Self {
        let Class { id, name, pupils, apart, picked, is_by_family_name, markbook, is_archived, stamps } = class;
        Self {
            id,
            name,
            pupils: each(pupils),
            apart,
            picked,
            name_order: if is_by_family_name { NameOrder::Family } else { NameOrder::Given },
            markbook: markbook.into(),
            is_archived,
            stamps: stamps.into(),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Pupil {
    pub(crate) id: Id,
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) given_name: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) family_name: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) school_id: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) email: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) group: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) has_left: bool,
}

impl From<classroom::Pupil> for Pupil {
    fn from(pupil: classroom::Pupil) -> Self {
        let classroom::Pupil { id, name, given_name, family_name, school_id, email, group, has_left } = pupil;
        Self { id, name, given_name, family_name, school_id, email, group, has_left }
    }
}

impl From<Pupil> for classroom::Pupil {
    fn from(pupil: Pupil) -> Self {
        let Pupil { id, name, given_name, family_name, school_id, email, group, has_left } = pupil;
        Self { id, name, given_name, family_name, school_id, email, group, has_left }
    }
}
