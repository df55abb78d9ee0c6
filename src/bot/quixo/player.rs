//! The levels, and their rule against going round in circles.

use rand::{RngExt, seq::SliceRandom};

use super::{
    Outcome, Solution,
    search::{MAX_DEPTH, Score, Search, proven},
};
use crate::{
    base::Random,
    bot::Job,
    game::{
        Level,
        quixo::{Game, Move, Position},
    },
};

const HARD_DEPTH: u8 = 4;
const EXPERT_NODES: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decision {
    pub(crate) played: Move,
    /// The mover's win or loss, if the player has seen one.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
}

enum Method {
    /// Looks this many plies ahead, and misjudges each quiet move by up to this much.
    Glance(u8, Score),
    /// To this depth, or this many nodes.
    Deepen(u8, u64),
    LookUp(&'static Solution),
}

impl Method {
    fn of(level: Level, position: &Position, job: &Job, random: &mut Random) -> Self {
        match level {
            Level::Hard | Level::Expert if job.is_timed() => Self::Deepen(MAX_DEPTH, u64::MAX),
            // It takes a win that is there, and otherwise plays almost by chance.
            Level::Beginner => Self::Glance(1, 100),
            // It builds its own lines and often forgets to look at the rival's.
            Level::Easy => Self::Glance(if random.random_bool(0.3) { 2 } else { 1 }, 10),
            Level::Medium => Self::Glance(2, 5),
            Level::Hard => Self::Deepen(HARD_DEPTH, u64::MAX),
            Level::Expert => {
                Solution::shared(position.setup).map_or(Self::Deepen(MAX_DEPTH, EXPERT_NODES), Self::LookUp)
            }
        }
    }

    /// The best of `moves` with its score, and the depth reached. None if there are no moves.
    fn choose(
        &self,
        position: &Position,
        moves: &mut [Move],
        search: &mut Search<'_>,
        random: &mut Random,
    ) -> Option<(Score, Move, u8)> {
        let scores: Vec<Score> = match *self {
            _ if moves.is_empty() => return None,
            Self::Deepen(depth, nodes) => {
                let (score, depth) = search.deepen(moves, depth, nodes);
                return Some((score, moves[0], depth));
            }
            Self::Glance(depth, error) => {
                let scores = moves.iter().map(|&played| search.score(played, depth));
                scores
                    .map(
                        |score| {
                            if proven(score).is_some() { score } else { score + random.random_range(-error..=error) }
                        },
                    )
                    .collect()
            }
            Self::LookUp(solution) => {
                let outcomes =
                    moves.iter().map(|&played| (played, solution.outcome(&position.after(played)).for_mover()));
                // Among draws, the strongest-looking gives the rival most chance to go wrong.
                outcomes
                    .map(
                        |(played, outcome)| {
                            if outcome == Outcome::Draw { search.score(played, HARD_DEPTH) } else { outcome.score() }
                        },
                    )
                    .collect()
            }
        };
        let (score, &played) = scores.into_iter().zip(&*moves).max_by_key(|&(score, _)| score)?;
        let depth = match (self, proven(score)) {
            (Self::Glance(depth, _), _) => *depth,
            (_, Some(Outcome::Win(plies) | Outcome::Loss(plies))) => plies,
            _ => HARD_DEPTH,
        };
        Some((score, played, depth))
    }
}

/// None if the game is over. A cancelled job still gives a legal move.
pub(crate) fn best_move(game: &Game, level: Level, job: &Job, random: &mut Random) -> Option<Decision> {
    let position = game.position();
    let mut moves = Some(game.legal_moves()).filter(|moves| !moves.is_empty())?;
    moves.shuffle(random);
    let method = Method::of(level, position, job, random);
    let mut search = Search::new(position, if let Method::Deepen(depth, _) = method { depth } else { 2 }, job);
    let seen = |times: usize| -> Vec<Move> {
        let times_seen = |next: Position| game.positions().iter().filter(|&&earlier| earlier == next).count();
        moves.iter().copied().filter(|&played| times_seen(position.after(played)) == times).collect()
    };
    let mut best = method.choose(position, &mut seen(0), &mut search, random);
    if best.is_none_or(|(score, ..)| matches!(proven(score), Some(Outcome::Loss(_)))) {
        let repeat = method.choose(position, &mut seen(1), &mut search, random);
        let draw = seen(2).first().map(|&played| (0, played, 1));
        best = [draw, repeat, best].into_iter().flatten().max_by_key(|&(score, ..)| score);
    }
    best.map(|(score, played, depth)| Decision { played, outcome: proven(score), depth, nodes: search.nodes })
}
