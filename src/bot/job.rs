//! A handle on long work, shared by the thread that does it and the one that waits.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

/// Clones share their progress and their cancellation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Job {
    cancelled: Arc<AtomicBool>,
    done: Arc<AtomicU32>,
    deadline: Option<Instant>,
}

impl Job {
    /// Makes `hard` or `expert` search for this long from now, instead of doing its fixed work.
    pub(crate) fn lasting(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..Self::default() }
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// How many games a playtest has finished, or how many moves a review has looked at.
    pub(crate) fn done(&self) -> u32 {
        self.done.load(Relaxed)
    }

    pub(super) fn advance(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    pub(super) fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }

    pub(super) fn must_stop(&self) -> bool {
        self.cancelled.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
