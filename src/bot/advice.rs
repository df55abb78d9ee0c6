//! What the computer would do in a game of either kind, as a player or as a hint.

use super::{
    Job,
    quixo::{Outcome, best_move},
    squares::best_turn,
};
use crate::{
    base::Random,
    game::{
        Act, Level, Play, quixo,
        squares::{self, Position},
    },
};

/// The first step of a hint. It never speaks of the secret objective, since others may be looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nudge {
    /// In this many of the player's own moves.
    Win(u8),
    Defend,
    GrowLine,
    Close {
        tilted: bool,
    },
    CloseWithTwo,
    Claim,
    UseCard,
    Challenge,
    Build,
    /// A square could be closed, and is better left.
    Resist,
    Pass,
    EndTurn,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub(crate) nudge: Nudge,
    /// The move, or the rest of the turn with its end.
    pub(crate) acts: Vec<Act>,
}

/// For the seat to play, from what that seat can see. None if the game is over.
pub(crate) fn advise(play: &Play, level: Level, job: &Job, random: &mut Random) -> Option<Advice> {
    let seat = play.seat()?;
    match play {
        Play::Quixo(game) => {
            let decision = best_move(game, level, job, random)?;
            let nudge = quixo_nudge(game.position(), decision.played, decision.outcome);
            Some(Advice { nudge, acts: vec![Act::Quixo(quixo::Act::Move(decision.played))] })
        }
        Play::Squares(game) => {
            let acts = best_turn(&game.view(Some(seat)), level, job, random);
            let nudge = squares_nudge(game.position().clone(), &acts);
            Some(Advice { nudge, acts: acts.into_iter().map(Act::Squares).collect() })
        }
    }
}

fn quixo_nudge(position: &quixo::Position, played: quixo::Move, outcome: Option<Outcome>) -> Nudge {
    let rivals_turn = position.after(quixo::Move::Pass);
    let wins = |reply| rivals_turn.after(reply).winner() == Some(rivals_turn.symbol());
    match outcome {
        _ if played == quixo::Move::Pass => Nudge::Pass,
        Some(Outcome::Win(plies @ ..=5)) => Nudge::Win(plies.div_ceil(2)),
        _ if rivals_turn.moves().into_iter().any(wins) => Nudge::Defend,
        _ => Nudge::GrowLine,
    }
}

fn squares_nudge(mut position: Position, acts: &[squares::Act]) -> Nudge {
    use squares::Act;
    let before = position.sheet.clone();
    let is_tempted = position.can_complete();
    let mut nudge = if position.open_challenge().is_some() { Nudge::Challenge } else { Nudge::EndTurn };
    for &act in acts {
        nudge = match act {
            Act::Stroke(a, b) => {
                let grid = position.grid();
                let completed = position.sheet.completed_by(a, b);
                match completed.iter().max_by_key(|&&id| grid.square(id).points(position.rules.by_length)) {
                    Some(id) if !before.completed_by(a, b).contains(id) => return Nudge::CloseWithTwo,
                    Some(&id) => return Nudge::Close { tilted: grid.square(id).tilted },
                    None if is_tempted => Nudge::Resist,
                    None => Nudge::Build,
                }
            }
            Act::Claim(_) => return Nudge::Claim,
            Act::Pass => Nudge::Pass,
            Act::Block(..) | Act::Erase(..) | Act::Swap(_) => Nudge::UseCard,
            _ => nudge,
        };
        position.mark(act);
    }
    nudge
}
