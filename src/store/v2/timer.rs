//! A countdown.

use serde::{Deserialize, Serialize};

use crate::classroom;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Timer {
    pub(crate) length: i64,
    pub(crate) state: TimerState,
}

impl From<classroom::Timer> for Timer {
    fn from(timer: classroom::Timer) -> Self {
        let classroom::Timer { length, state } = timer;
        Self { length, state: state.into() }
    }
}

impl From<Timer> for classroom::Timer {
    fn from(timer: Timer) -> Self {
        let Timer { length, state } = timer;
        Self { length, state: state.into() }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TimerState {
    #[default]
    Ready,
    Running {
        deadline: i64,
        seen: i64,
    },
    Paused {
        left: i64,
    },
    Overdue {
        left: i64,
    },
    Stopped {
        left: i64,
    },
    Ended,
}

impl From<classroom::TimerState> for TimerState {
    fn from(state: classroom::TimerState) -> Self {
        match state {
            classroom::TimerState::Ready => Self::Ready,
            classroom::TimerState::Running { deadline, seen } => Self::Running { deadline, seen },
            classroom::TimerState::Paused { left } => Self::Paused { left },
            classroom::TimerState::Overdue { left } => Self::Overdue { left },
            classroom::TimerState::Stopped { left } => Self::Stopped { left },
            classroom::TimerState::Ended => Self::Ended,
        }
    }
}

impl From<TimerState> for classroom::TimerState {
    fn from(state: TimerState) -> Self {
        match state {
            TimerState::Ready => Self::Ready,
            TimerState::Running { deadline, seen } => Self::Running { deadline, seen },
            TimerState::Paused { left } => Self::Paused { left },
            TimerState::Overdue { left } => Self::Overdue { left },
            TimerState::Stopped { left } => Self::Stopped { left },
            TimerState::Ended => Self::Ended,
        }
    }
}
