//! Games and their timers.

use serde::Deserialize;

use super::plans::Plan;
use crate::{
    base::Id,
    game::{Level, squares::Action},
    store::v2::{self, each},
};

#[derive(Deserialize)]
pub(crate) struct LooseGame {
    id: Id,
    started: i64,
    plan: Plan,
    players: Vec<Player>,
    timer: Option<Timer>,
    record: Record,
}

impl From<LooseGame> for v2::LooseGame {
    fn from(LooseGame { id, started, plan, players, timer, record }: LooseGame) -> Self {
        Self {
            id,
            started,
            plan: plan.into(),
            players: each(players),
            timer: timer.map(Into::into),
            record: record.into(),
            ..Self::default()
        }
    }
}

#[derive(Deserialize)]
pub(crate) struct Player {
    name: String,
    computer: Option<Level>,
}

impl From<Player> for v2::Player {
    fn from(Player { name, computer }: Player) -> Self {
        Self { name, computer, ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Record {
    revision: u32,
    seats: usize,
    #[serde(default)]
    deal: Deal,
    acts: String,
    hints: Vec<u32>,
    summary: Option<Summary>,
}

impl From<Record> for v2::Record {
    fn from(Record { revision, seats, deal, acts, hints, summary }: Record) -> Self {
        Self { revision, seats, deal: deal.into(), acts, hints, summary: summary.map(Into::into), ..Self::default() }
    }
}

#[derive(Default, Deserialize)]
pub(crate) struct Deal {
    actions: Vec<Action>,
    objectives: Vec<usize>,
}

impl From<Deal> for v2::Deal {
    fn from(Deal { actions, objectives }: Deal) -> Self {
        Self { actions: each(actions), objectives, ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Summary {
    scores: Vec<u32>,
    #[serde(default)]
    finds: Vec<Finds>,
}

impl From<Summary> for v2::Summary {
    fn from(Summary { scores, finds }: Summary) -> Self {
        Self { scores, finds: each(finds), ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Finds {
    upright: Vec<u32>,
    tilted: Vec<u32>,
    objectives: u32,
    wrong_claims: u32,
}

impl From<Finds> for v2::Finds {
    fn from(Finds { upright, tilted, objectives, wrong_claims }: Finds) -> Self {
        Self { upright, tilted, objectives, wrong_claims, ..Self::default() }
    }
}

#[derive(Deserialize)]
pub(crate) struct Timer {
    length: i64,
    state: TimerState,
}

impl From<Timer> for v2::Timer {
    fn from(Timer { length, state }: Timer) -> Self {
        Self { length, state: state.into(), ..Self::default() }
    }
}

impl Default for Timer {
    fn default() -> Self {
        Self { length: 600_000, state: TimerState::Ready }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum TimerState {
    Ready,
    Running { deadline: i64, seen: i64 },
    Paused { left: i64 },
    Overdue { left: i64 },
    Ended,
}

impl From<TimerState> for v2::TimerState {
    fn from(old: TimerState) -> Self {
        match old {
            TimerState::Ready => Self::Ready,
            TimerState::Running { deadline, seen } => Self::Running { deadline, seen },
            TimerState::Paused { left } => Self::Paused { left },
            TimerState::Overdue { left } => Self::Overdue { left },
            TimerState::Ended => Self::Ended,
        }
    }
}
