//! Slow work for devices, on threads that take turns so that a class at its puzzles cannot slow the games.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, OnceLock, PoisonError},
    thread,
    time::Duration,
};

use crate::{base::Wake, bot::Job};

/// A review may take seconds, and a puzzle's reply must not wait behind it.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Quick,
    Slow,
}

/// Dropping it cancels the work.
pub(super) struct Work<T> {
    /// Set to none if the work failed.
    outcome: Arc<OnceLock<Option<T>>>,
    job: Job,
}

impl<T: Send + Sync + 'static> Work<T> {
    /// It begins after `pause`, in which a pupil sees the last move.
    pub(super) fn start(
        lane: Lane,
        pause: Duration,
        wake: &Wake,
        work: impl FnOnce(&Job) -> Option<T> + Send + 'static,
    ) -> Self {
        static LANES: [Mutex<()>; 2] = [const { Mutex::new(()) }; 2];
        let started = Self { outcome: Arc::default(), job: Job::default() };
        let (wanted, job, wake) = (Arc::downgrade(&started.outcome), started.job.clone(), wake.clone());
        let run = move || {
            thread::sleep(pause);
            let _turn = LANES[lane as usize].lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(outcome) = wanted.upgrade() {
                outcome.get_or_init(|| panic::catch_unwind(AssertUnwindSafe(|| work(&job))).unwrap_or(None));
                wake();
            }
        };
        if thread::Builder::new().name("computer".into()).spawn(run).is_err() {
            started.outcome.get_or_init(|| None);
        }
        started
    }

    /// None while it is under way.
    pub(super) fn outcome(&self) -> Option<&Option<T>> {
        self.outcome.get()
    }
}

impl<T> Drop for Work<T> {
    fn drop(&mut self) {
        self.job.cancel();
    }
}
