//! The polls that wait for one device's view to change. They need no lock on the session.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// A browser opens six connections to a host, and its acts need one.
const MOST_POLLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Woken {
    Changed,
    /// Newer polls of the same device, from other tabs or after lost connections, have taken its place.
    Crowded,
}

type Waker = Box<dyn FnOnce(Woken) + Send>;

#[derive(Default)]
struct Waiting {
    tickets: u64,
    polls: VecDeque<(u64, Waker)>,
}

#[derive(Clone, Default)]
pub(super) struct Line(Arc<Mutex<Waiting>>);

/// Dropping it ends the wait.
pub(crate) struct Poll {
    line: Line,
    ticket: u64,
}

impl Line {
    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn wait(&self, waker: Waker) -> Poll {
        let mut waiting = self.waiting();
        if waiting.polls.len() == MOST_POLLS
            && let Some((_, oldest)) = waiting.polls.pop_front()
        {
            oldest(Woken::Crowded);
        }
        waiting.tickets += 1;
        let ticket = waiting.tickets;
        waiting.polls.push_back((ticket, waker));
        Poll { line: self.clone(), ticket }
    }

    pub(super) fn has_poll(&self) -> bool {
        !self.waiting().polls.is_empty()
    }

    pub(super) fn wake(&self) {
        for (_, waker) in self.waiting().polls.drain(..) {
            waker(Woken::Changed);
        }
    }
}

impl Drop for Poll {
    fn drop(&mut self) {
        self.line.waiting().polls.retain(|(ticket, _)| *ticket != self.ticket);
    }
}
