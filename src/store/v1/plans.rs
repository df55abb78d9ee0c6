//! A round's settings, with their copy of a deck.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    base::{Id, Localized},
    game::{
        Level, Secrecy,
        squares::{Action, Condition, Filter, HouseRules},
    },
    store::v2::{self, each},
};

#[derive(Deserialize)]
pub(crate) struct SavedPlan {
    id: Id,
    name: String,
    plan: Plan,
}

impl From<SavedPlan> for v2::SavedPlan {
    fn from(SavedPlan { id, name, plan }: SavedPlan) -> Self {
        Self { id, name, plan: plan.into(), ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Plan {
    spec: Spec,
    minutes: u32,
    hints: bool,
    #[serde(default)]
    seating: Seating,
}

impl From<Plan> for v2::Plan {
    fn from(Plan { spec, minutes, hints, seating }: Plan) -> Self {
        Self { spec: spec.into(), minutes, hints, seating: seating.into(), ..Self::default() }
    }
}

#[derive(Deserialize)]
#[serde(default)]
pub(crate) struct Seating {
    method: Method,
    team: u32,
    sides: u32,
    odd: OddPupil,
    sets: Option<u32>,
}

impl From<Seating> for v2::Seating {
    fn from(Seating { method, team, sides, odd, sets }: Seating) -> Self {
        Self { method: method.into(), team, sides, odd: odd.into(), sets, ..Self::default() }
    }
}

impl Default for Seating {
    fn default() -> Self {
        Self { method: Method::Random, team: 1, sides: 2, odd: OddPupil::Shares, sets: None }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Method {
    Random,
    Similar,
    Hand,
}

impl From<Method> for v2::Method {
    fn from(old: Method) -> Self {
        match old {
            Method::Random => Self::Random,
            Method::Similar => Self::Similar,
            Method::Hand => Self::Hand,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OddPupil {
    Shares,
    Third,
    Computer(Level),
}

impl From<OddPupil> for v2::OddPupil {
    fn from(old: OddPupil) -> Self {
        match old {
            OddPupil::Shares => Self::Shares,
            OddPupil::Third => Self::Third,
            OddPupil::Computer(level) => Self::Computer(level),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Spec {
    Quixo(QuixoSetup),
    Squares(SquaresSpec),
}

impl From<Spec> for v2::Spec {
    fn from(old: Spec) -> Self {
        match old {
            Spec::Quixo(setup) => Self::Quixo(setup.into()),
            Spec::Squares(spec) => Self::Squares(spec.into()),
        }
    }
}

#[derive(Deserialize)]
pub(crate) struct QuixoSetup {
    size: u8,
    players: u8,
    dots: bool,
}

impl From<QuixoSetup> for v2::QuixoSetup {
    fn from(QuixoSetup { size, players, dots }: QuixoSetup) -> Self {
        Self { size, players, dots, ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct SquaresSpec {
    grid: u8,
    rules: HouseRules,
    secrecy: Secrecy,
    finish_lap: bool,
    deck: Box<Deck>,
}

impl From<SquaresSpec> for v2::SquaresSpec {
    fn from(SquaresSpec { grid, rules, secrecy, finish_lap, deck }: SquaresSpec) -> Self {
        Self { grid, rules, secrecy, finish_lap, deck: Box::new((*deck).into()), ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Deck {
    id: Id,
    name: Localized,
    #[serde(default)]
    about: Localized,
    grid: u8,
    #[serde(default)]
    rules: HouseRules,
    actions: BTreeMap<Action, u32>,
    objectives: Vec<Objective>,
}

impl From<Deck> for v2::Deck {
    fn from(Deck { id, name, about, grid, rules, actions, objectives }: Deck) -> Self {
        Self { id, name, about, grid, rules, actions, objectives: each(objectives), ..Self::default() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Objective {
    #[serde(default)]
    id: String,
    #[serde(default)]
    title: Localized,
    #[serde(default)]
    text: Localized,
    #[serde(default = "one")]
    points: u32,
    #[serde(default = "one")]
    copies: u32,
    condition: Condition,
    #[serde(default)]
    filter: Filter,
}

impl From<Objective> for v2::Objective {
    fn from(Objective { id, title, text, points, copies, condition, filter }: Objective) -> Self {
        Self { id, title, text, points, copies, condition, filter, ..Self::default() }
    }
}

fn one() -> u32 {
    1
}
