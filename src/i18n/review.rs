//! The move at which a game of Quixo turned, in words. Each is a title, and what its move leads to.

use super::{Message, headline::move_message, msg};
use crate::{
    bot::{quixo::Outcome, review::TurningPoint},
    game::quixo::Game,
};

pub(crate) fn played(point: &TurningPoint) -> (Message, Message) {
    (msg!("review-played-title", played = move_message(point.played)), prospect(point.after_played))
}

pub(crate) fn better(point: &TurningPoint) -> (Message, Message) {
    (msg!("review-better-title", played = move_message(point.better)), prospect(point.after_better))
}

/// Of a move that a pupil has tried in place of the one played, with whether it is a good one.
pub(crate) fn tried(game: &Game, point: &TurningPoint, trial: &TurningPoint) -> (bool, (Message, Message)) {
    let before = game.positions()[point.index];
    let (is_good, title) = if before.after(trial.played) == before.after(point.played) {
        (false, msg!("review-same"))
    } else if trial.gives_away() {
        (false, msg!("review-not-best"))
    } else {
        (true, msg!("review-found"))
    };
    (is_good, (title, prospect(trial.after_played)))
}

fn prospect(outcome: Option<Outcome>) -> Message {
    match outcome {
        Some(Outcome::Win(plies)) => msg!("review-wins", moves = plies.div_ceil(2)),
        Some(Outcome::Draw) => msg!("review-draws"),
        Some(Outcome::Loss(_)) => msg!("review-loses"),
        None => msg!("review-unknown"),
    }
}
