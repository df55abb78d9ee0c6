//! Classes and their lessons.

use chrono::NaiveDate;
use serde::Deserialize;

use super::{
    games::{Record, Timer},
    plans::Plan,
};
use crate::{
    base::Id,
    game::Level,
    store::v2::{self, each},
};

#[derive(Deserialize)]
pub(crate) struct Class {
    id: Id,
    name: String,
    pupils: Vec<Pupil>,
    #[serde(default)]
    apart: Vec<[Id; 2]>,
    #[serde(default)]
    picked: Vec<Id>,
}

impl From<Class> for v2::Class {
    fn from(Class { id, name, pupils, apart, picked }: Class) -> Self {
        Self { id, name, pupils: each(pupils), apart, picked, ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Pupil {
    id: Id,
    name: String,
    school_id: Option<String>,
    email: Option<String>,
    group: Option<String>,
    #[serde(default)]
    has_left: bool,
}

impl From<Pupil> for v2::Pupil {
    fn from(Pupil { id, name, school_id, email, group, has_left }: Pupil) -> Self {
        Self { id, name, school_id, email, group, has_left, ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Lesson {
    id: Id,
    class: Id,
    date: NaiveDate,
    #[serde(default)]
    absent: Vec<Id>,
    rounds: Vec<Round>,
}

impl From<Lesson> for v2::Lesson {
    fn from(Lesson { id, class, date, absent, rounds }: Lesson) -> Self {
        Self { id, class, date, absent, rounds: each(rounds), ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Round {
    id: Id,
    plan: Plan,
    timer: Timer,
    tables: Vec<Table>,
    #[serde(default)]
    absent: Vec<Id>,
    #[serde(default)]
    is_single_game: bool,
}

impl From<Round> for v2::Round {
    fn from(Round { id, plan, timer, tables, absent, is_single_game }: Round) -> Self {
        Self {
            id,
            plan: plan.into(),
            timer: timer.into(),
            tables: each(tables),
            absent,
            is_single_game,
            ..Self::default()
        }
    }
}

#[derive(Deserialize)]
pub(crate) struct Table {
    id: Id,
    number: u32,
    sides: Vec<Side>,
    #[serde(default)]
    entered: Vec<Option<u32>>,
    game: Option<Record>,
}

impl From<Table> for v2::Table {
    fn from(Table { id, number, sides, entered, game }: Table) -> Self {
        Self { id, number, sides: each(sides), entered, game: game.map(Into::into), ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Side {
    pupils: Vec<Id>,
    computer: Option<Level>,
}

impl From<Side> for v2::Side {
    fn from(Side { pupils, computer }: Side) -> Self {
        Self { pupils, computer, ..Self::default() }
    }
}
