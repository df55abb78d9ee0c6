//! What the computer is working out for a table, on a thread of its own, and the pace at which it plays.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock},
    thread,
};

use crate::{
    base::{Random, Wake, seeded},
    bot::{Advice, Job},
    classroom::Moment,
    game::{Act, Level, squares},
    table::{Event, Table},
};

/// Milliseconds before a turn's first act, in which the last move settles and the card is read.
pub(super) const FIRST_PAUSE: u64 = 1_500;
/// Before each later act, and before the end of the turn.
const NEXT_PAUSE: u64 = 1_000;
const LAST_PAUSE: u64 = 400;
/// Added after a stroke that leaves a square hidden, so that the child has a look for it too.
const HIDDEN_PAUSE: u64 = 2_000;
/// Added while a claim is checked or an objective is shown.
const MOMENT_PAUSE: u64 = 3_500;

pub(super) const END_TURN: Act = Act::Squares(squares::Act::EndTurn);

pub(super) type Think = fn(&Table, Level, &Job, &mut Random) -> Option<Advice>;

/// What the computer is doing for one table.
#[derive(Default)]
pub(super) struct Computer {
    pub(super) turn: Option<Turn>,
    /// The step at which it failed to play. It tries again when asked to, or when the game changes.
    pub(super) failed_at: Option<u64>,
    /// With whether the second step has been asked for.
    pub(super) hint: Option<(Thought, bool)>,
    /// The laptop's screen is showing something that the game must not run ahead of.
    pub(super) is_held: bool,
    /// Milliseconds added to the next pause, for people to take in the last act.
    pub(super) linger: u64,
}

impl Computer {
    pub(super) fn linger_over(&mut self, events: &[Event], table: &Table) {
        if !events.iter().any(|event| matches!(event, Event::Played(_) | Event::TakenBack)) {
            return;
        }
        let pause = |event: &Event| match event {
            Event::Played(Act::Squares(squares::Act::Claim(_))) => MOMENT_PAUSE,
            Event::Scored(squares::Entry { event: squares::Event::Met { .. }, .. }) => MOMENT_PAUSE,
            Event::Played(Act::Squares(squares::Act::Stroke(..))) if table.has_hidden_square() => HIDDEN_PAUSE,
            _ => 0,
        };
        self.linger = events.iter().map(pause).sum();
    }
}

pub(super) struct Turn {
    pub(super) thought: Thought,
    /// How many of the thought's acts have been played.
    pub(super) played: usize,
    /// When the pause before the next act began.
    pub(super) since: Moment,
}

/// Advice that a thread is working out. Dropping it cancels the work.
pub(super) struct Thought {
    /// The step that it applies to.
    pub(super) step: u64,
    /// Set to none if the work failed.
    pub(super) advice: Arc<OnceLock<Option<Advice>>>,
    job: Job,
}

impl Thought {
    pub(super) fn start(table: &Table, think: Think, level: Level, seed: u64, wake: &Wake) -> Self {
        let thought = Self { step: table.step(), advice: Arc::default(), job: Job::default() };
        let (table, advice, job, wake) = (table.clone(), thought.advice.clone(), thought.job.clone(), wake.clone());
        let work = move || {
            let attempt = panic::catch_unwind(AssertUnwindSafe(|| think(&table, level, &job, &mut seeded(seed))));
            advice.get_or_init(|| attempt.unwrap_or(None));
            wake();
        };
        if thread::Builder::new().name("computer".into()).spawn(work).is_err() {
            thought.advice.get_or_init(|| None);
        }
        thought
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

pub(super) enum Next {
    Thinking,
    Failed,
    /// The act, and the milliseconds to wait for it.
    Act(Act, u64),
}

impl Turn {
    pub(super) fn next(&self, now: Moment, linger: u64) -> Next {
        let Some(advice) = self.thought.advice.get() else { return Next::Thinking };
        let Some(&act) = advice.as_ref().and_then(|advice| advice.acts.get(self.played)) else { return Next::Failed };
        let pause = match act {
            END_TURN => LAST_PAUSE,
            _ if self.played == 0 => FIRST_PAUSE,
            _ => NEXT_PAUSE,
        };
        // The distance either way, so that setting the clock back does not stop the game.
        Next::Act(act, (pause + linger).saturating_sub(now.abs_diff(self.since)))
    }
}
