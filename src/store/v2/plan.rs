//! A round's settings, and those that a teacher has saved under a name.

use serde::{Deserialize, Serialize};

use super::{fields::is_default, spec::Spec};
use crate::{base::Id, classroom, game::Level};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SavedPlan {
    pub(crate) id: Id,
    pub(crate) name: String,
    pub(crate) plan: Plan,
}

impl From<classroom::SavedPlan> for SavedPlan {
    fn from(saved: classroom::SavedPlan) -> Self {
        let classroom::SavedPlan { id, name, plan } = saved;
        Self { id, name, plan: plan.into() }
    }
}

impl From<SavedPlan> for classroom::SavedPlan {
    fn from(saved: SavedPlan) -> Self {
        let SavedPlan { id, name, plan } = saved;
        Self { id, name, plan: plan.into() }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) spec: Spec,
    pub(crate) minutes: u32,
    pub(crate) hints: bool,
    #[serde(default)]
    pub(crate) seating: Seating,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) deck_edition: Option<u64>,
}

impl From<classroom::Plan> for Plan {
    fn from(plan: classroom::Plan) -> Self {
        let classroom::Plan { spec, minutes, hints, seating, deck_edition } = plan;
        Self { spec: spec.into(), minutes, hints, seating: seating.into(), deck_edition }
    }
}

impl From<Plan> for classroom::Plan {
    fn from(plan: Plan) -> Self {
        let Plan { spec, minutes, hints, seating, deck_edition } = plan;
        Self { spec: spec.into(), minutes, hints, seating: seating.into(), deck_edition }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Seating {
    pub(crate) method: Method,
    pub(crate) team: u32,
    pub(crate) sides: u32,
    pub(crate) odd: OddPupil,
    pub(crate) sets: Option<u32>,
}

impl From<classroom::Seating> for Seating {
    fn from(seating: classroom::Seating) -> Self {
        let classroom::Seating { method, team, sides, odd, sets } = seating;
        Self { method: method.into(), team, sides, odd: odd.into(), sets }
    }
}

impl From<Seating> for classroom::Seating {
    fn from(seating: Seating) -> Self {
        let Seating { method, team, sides, odd, sets } = seating;
        Self { method: method.into(), team, sides, odd: odd.into(), sets }
    }
}

impl Default for Seating {
    fn default() -> Self {
        classroom::Seating::default().into()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Method {
    Random,
    Similar,
    Hand,
    Mixed,
}

impl From<classroom::Method> for Method {
    fn from(method: classroom::Method) -> Self {
        match method {
            classroom::Method::Random => Self::Random,
            classroom::Method::Similar => Self::Similar,
            classroom::Method::Hand => Self::Hand,
            classroom::Method::Mixed => Self::Mixed,
        }
    }
}

impl From<Method> for classroom::Method {
    fn from(method: Method) -> Self {
        match method {
            Method::Random => Self::Random,
            Method::Similar => Self::Similar,
            Method::Hand => Self::Hand,
            Method::Mixed => Self::Mixed,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum OddPupil {
    Shares,
    Third,
    Computer(Level),
}

impl From<classroom::OddPupil> for OddPupil {
    fn from(odd: classroom::OddPupil) -> Self {
        match odd {
            classroom::OddPupil::Shares => Self::Shares,
            classroom::OddPupil::Third => Self::Third,
            classroom::OddPupil::Computer(level) => Self::Computer(level),
        }
    }
}

impl From<OddPupil> for classroom::OddPupil {
    fn from(odd: OddPupil) -> Self {
        match odd {
            OddPupil::Shares => Self::Shares,
            OddPupil::Third => Self::Third,
            OddPupil::Computer(level) => Self::Computer(level),
        }
    }
}
