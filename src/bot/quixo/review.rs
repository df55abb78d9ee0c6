//! The move at which a game of Quixo turned.

use super::{
    Outcome, Solution,
    search::{MAX_DEPTH, Search, proven},
};
use crate::{
    bot::Job,
    game::{
        Seat,
        quixo::{Ending, Game, Move, Position},
    },
};

/// For each move, on a board that is not solved.
const NODES: u64 = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    /// How many moves came before it: its position is `game.positions()[index]`.
    pub(crate) index: usize,
    pub(crate) seat: Seat,
    pub(crate) played: Move,
    pub(crate) better: Move,
    /// What each move leads to for the mover, counting plies from before it. None where that is not proven.
    pub(crate) after_played: Option<Outcome>,
    pub(crate) after_better: Option<Outcome>,
}

impl TurningPoint {
    /// Whether the better move is certain to have had a better result. Otherwise it only looks better.
    pub(crate) fn is_proven(&self) -> bool {
        self.after_played.is_some() && self.after_better.is_some()
    }

    /// Whether the move played leads to a worse result than the better one.
    pub(crate) fn gives_away(&self) -> bool {
        let rank = |outcome: Option<Outcome>| outcome.map_or(0, |outcome| outcome.score().signum());
        rank(self.after_played) < rank(self.after_better)
    }

    /// The same moment of the game, had this move been played.
    pub(crate) fn trying(&self, game: &Game, tried: Move, job: &Job) -> Option<Self> {
        compare(self.index, &game.positions()[self.index], tried, job)
    }
}

/// The last move that gave away a win or a draw, by a side that did not go on to win.
/// None if there is none to be found, or if the job is cancelled. The job counts the moves looked at.
pub(crate) fn turning_point(game: &Game, job: &Job) -> Option<TurningPoint> {
    let moves = game.positions().iter().zip(game.moves_played()).enumerate().rev();
    for (index, (position, &played)) in moves {
        if game.ending() != Some(Ending::Line(position.symbol())) {
            let point = compare(index, position, played, job)?;
            if job.must_stop() {
                return None;
            }
            if point.gives_away() {
                return Some(point);
            }
        }
        job.advance();
    }
    None
}

fn compare(index: usize, position: &Position, played: Move, job: &Job) -> Option<TurningPoint> {
    let mut moves = Some(position.moves()).filter(|moves| !moves.is_empty())?;
    let (better, after_better, after_played) = if let Some(solution) = Solution::shared(position.setup) {
        let outcome = |played: Move| solution.outcome(&position.after(played)).for_mover();
        let better = moves.into_iter().max_by_key(|&each| outcome(each).score())?;
        (better, Some(outcome(better)), Some(outcome(played)))
    } else {
        let mut search = Search::new(position, MAX_DEPTH, job);
        let (score, depth) = search.deepen(&mut moves, MAX_DEPTH, NODES);
        // A short win stops the search early, and the move played may win too, only later.
        let after_played = match proven(score) {
            Some(Outcome::Win(_)) => search.deepen(&mut [played], MAX_DEPTH, NODES).0,
            _ if moves[0] == played => score,
            _ => search.score(played, depth),
        };
        (moves[0], proven(score), proven(after_played))
    };
    Some(TurningPoint { index, seat: position.seat, played, better, after_played, after_better })
}
