//! The computer's turns and hints, off the UI thread.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use rand::RngExt;

use super::{LiveGame, Session};
use crate::{
    base::{Wake, seeded},
    bot::{Advice, Job, advise},
    classroom::{Moment, TimerState},
    game::{Act, Level, Play, squares},
    i18n::{Message, computer::nudge},
};

/// Milliseconds before a turn's first act, in which the last move settles and the card is read.
const FIRST_PAUSE: u64 = 1_200;
/// Before each later act, and before the end of the turn.
const NEXT_PAUSE: u64 = 900;
const LAST_PAUSE: u64 = 400;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hint {
    Thinking,
    Nudge(Message),
    /// The nudge again, with the move or the rest of the turn. A turn's end is among the acts.
    Acts(Message, Vec<Act>),
}

#[derive(Default)]
pub(super) struct Computer {
    turn: Option<Turn>,
    /// With whether the second step has been asked for.
    hint: Option<(Thought, bool)>,
}

struct Turn {
    thought: Thought,
    /// How many of the thought's acts have been played.
    played: usize,
    /// When the pause before the next act began.
    since: Moment,
}

/// Advice that a thread is working out. Dropping it cancels the work.
struct Thought {
    /// The game that it applies to.
    game: Arc<LiveGame>,
    advice: Arc<OnceLock<Option<Advice>>>,
    job: Job,
}

impl Thought {
    fn start(game: Arc<LiveGame>, level: Level, seed: u64, wake: &Wake) -> Self {
        let thought = Self { game, advice: Arc::default(), job: Job::default() };
        let (game, advice, job, wake) =
            (thought.game.clone(), thought.advice.clone(), thought.job.clone(), wake.clone());
        let think = move || {
            advice.get_or_init(|| advise(game.play(), level, &job, &mut seeded(seed)));
            wake();
        };
        // With no thread to be had, a short freeze is better than a game that never goes on.
        if thread::Builder::new().name("computer".into()).spawn(think.clone()).is_err() {
            think();
        }
        thought
    }

    /// Compares the games themselves: after an undo, another move gives the same number of acts.
    fn applies_to(&self, game: &Arc<LiveGame>) -> bool {
        Arc::ptr_eq(&self.game, game)
            || (self.game.at == game.at && self.game.players == game.players && self.game.play() == game.play())
    }

    fn advice(&self) -> Option<&Advice> {
        self.advice.get()?.as_ref()
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

impl Session {
    /// Plays the computer's seats in the game on the screen. Call it every frame, after [`Self::tick`].
    /// It gives the milliseconds until it should be called again; while it thinks it gives none, and calls `wake`.
    pub(crate) fn drive_computer(&mut self, wake: &Wake) -> Option<u64> {
        let live = self.live();
        let is_stale = |thought: &Thought| !live.as_ref().is_some_and(|game| thought.applies_to(game));
        self.computer.hint.take_if(|(thought, _)| is_stale(thought));
        self.computer.turn.take_if(|turn| is_stale(&turn.thought));
        let game = live?;
        let level = game.players[game.play().seat()?].computer?;
        let timer = self.timer(game.at.timer()).map(|timer| timer.state());
        if matches!(timer, Some(TimerState::Paused { .. } | TimerState::Overdue { .. })) {
            self.computer.turn = None;
            return None;
        }
        let turn = self.computer.turn.get_or_insert_with(|| Turn {
            thought: Thought::start(game.clone(), level, self.random.random(), wake),
            played: 0,
            since: self.now,
        });
        let act = *turn.thought.advice()?.acts.get(turn.played)?;
        let pause = match act {
            Act::Squares(squares::Act::EndTurn) => LAST_PAUSE,
            _ if turn.played == 0 => FIRST_PAUSE,
            _ => NEXT_PAUSE,
        };
        // The distance either way, so that setting the clock back does not stop the game.
        let waited = self.now.abs_diff(turn.since);
        if waited < pause {
            return Some(pause - waited);
        }
        let mut turn = self.computer.turn.take()?;
        let after = self.act(act).ok().and(self.live());
        // The game ends a turn by itself when nothing is left in it.
        if let Some(after) = after.filter(|after| is_mid_turn(after.play())) {
            (turn.thought.game, turn.played, turn.since) = (after, turn.played + 1, self.now);
            self.computer.turn = Some(turn);
        }
        Some(0)
    }

    /// The first call asks for a nudge and counts as a hint; the second asks for the move.
    /// It does nothing unless the game allows hints and a person is to play.
    pub(crate) fn ask_hint(&mut self, wake: &Wake) {
        let Some(game) = self.live().filter(|game| game.plan.hints) else { return };
        let Some(seat) = game.human_to_play() else { return };
        match &mut self.computer.hint {
            // A double tap while it is still thinking does not skip the nudge.
            Some((thought, wants_acts)) if thought.applies_to(&game) => *wants_acts = thought.advice().is_some(),
            hint => {
                *hint = Some((Thought::start(game, Level::Expert, self.random.random(), wake), false));
                self.count_hint(seat);
            }
        }
    }

    /// The hint that was asked for, until the game changes.
    pub(crate) fn hint(&self) -> Option<Hint> {
        let game = self.live.as_ref()?;
        let (thought, wants_acts) = self.computer.hint.as_ref().filter(|(thought, _)| thought.applies_to(game))?;
        Some(match thought.advice() {
            None => Hint::Thinking,
            Some(advice) if *wants_acts => Hint::Acts(nudge(advice.nudge), advice.acts.clone()),
            Some(advice) => Hint::Nudge(nudge(advice.nudge)),
        })
    }
}

fn is_mid_turn(play: &Play) -> bool {
    matches!(play, Play::Squares(game) if game.position().ending.is_none() && game.position().turn.has_begun())
}

#[cfg(test)]
mod tests;
