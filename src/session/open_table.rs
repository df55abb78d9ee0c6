//! A table that takes commands, with its views and its computer players.

use std::sync::{Arc, OnceLock};

use super::thinking::Computer;
use crate::{
    classroom::{Timer, TimerState},
    game::Seat,
    table::{Clock, Table, View},
};

pub(super) struct OpenTable {
    pub(super) table: Table,
    /// Each seat's and then the onlooker's, built when first asked for.
    views: Vec<OnceLock<Arc<View>>>,
    pub(super) computer: Computer,
}

impl OpenTable {
    pub(super) fn new(table: Table) -> Self {
        Self { views: vec![OnceLock::new(); table.players().len() + 1], table, computer: Computer::default() }
    }

    pub(super) fn view(&self, viewer: Option<Seat>) -> Arc<View> {
        let seats = self.table.players().len();
        let viewer = viewer.filter(|&seat| seat < seats);
        self.views[viewer.unwrap_or(seats)].get_or_init(|| Arc::new(self.table.view(viewer))).clone()
    }

    pub(super) fn forget_views(&mut self) {
        self.views.fill(OnceLock::new());
    }
}

pub(super) fn clock_of(timer: Option<Timer>) -> Clock {
    match timer.map(Timer::state) {
        None | Some(TimerState::Ready | TimerState::Running { .. }) => Clock::Running,
        Some(TimerState::Paused { .. } | TimerState::Overdue { .. }) => Clock::Paused,
        Some(TimerState::Stopped { .. } | TimerState::Ended) => Clock::Ended,
    }
}
