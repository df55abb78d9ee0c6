//! Alpha-beta with iterative deepening and a transposition table. Nothing is pruned by guess, so a win is a proof.

use super::{
    Outcome,
    bitboard::{FAR_DOT, MoveId, Rules, State},
};
use crate::{
    bot::{Job, bits},
    game::quixo::{Move, Position},
};

/// For the side to move. A win in n plies is `WON - n`.
pub(super) type Score = i32;
pub(super) const WON: Score = 30_000;
pub(super) const MAX_DEPTH: u8 = 60;
const PROVEN: Score = WON - 100;
/// How many nodes pass between looks at the budget and the job.
const CHECK_EVERY: u64 = 1 << 14;

pub(super) fn proven(score: Score) -> Option<Outcome> {
    let plies = (WON - score.abs()) as u8;
    (score.abs() >= PROVEN).then_some(if score > 0 { Outcome::Win(plies) } else { Outcome::Loss(plies) })
}

#[derive(Clone, Copy, Default)]
struct Entry {
    cubes: u64,
    dots: u32,
    score: i16,
    /// The depth times four, plus [`AT_LEAST`] and [`AT_MOST`].
    quality: u8,
    best: MoveId,
}

const AT_LEAST: u8 = 1;
const AT_MOST: u8 = 2;

pub(super) struct Search<'a> {
    rules: &'static Rules,
    root: State,
    has_dots: bool,
    table: Vec<Entry>,
    /// By ply: the move that last refuted a position there.
    killers: [MoveId; 64],
    job: &'a Job,
    /// Every position that a move has led to.
    pub(super) nodes: u64,
    budget: u64,
    next_check: u64,
    stopped: bool,
}

impl<'a> Search<'a> {
    /// The table is sized for searches to `depth`.
    pub(super) fn new(position: &Position, depth: u8, job: &'a Job) -> Self {
        Self {
            rules: Rules::of(position.setup.size),
            root: State::of(position),
            has_dots: position.setup.uses_dots(),
            table: vec![Entry::default(); 1 << (2 + 2 * depth).min(if job.is_timed() { 20 } else { 18 })],
            killers: [0; 64],
            job,
            nodes: 0,
            budget: u64::MAX,
            next_check: CHECK_EVERY,
            stopped: false,
        }
    }

    /// What a move at the root is worth, looking `depth` plies ahead. Exact only above `alpha` and below `beta`.
    pub(super) fn score_within(&mut self, played: Move, depth: u8, alpha: Score, beta: Score) -> Score {
        let id = self.rules.id(played);
        if self.has_dots {
            self.try_move::<true>(self.root, id, depth, 0, alpha, beta)
        } else {
            self.try_move::<false>(self.root, id, depth, 0, alpha, beta)
        }
    }

    pub(super) fn score(&mut self, played: Move, depth: u8) -> Score {
        self.score_within(played, depth, -WON, WON)
    }

    /// Deepens until `depth`, a proof, or `budget` more nodes. It moves the best of `moves`, which must not be empty,
    /// to the front, and gives its score and the depth that was finished. Of equal moves the first wins.
    pub(super) fn deepen(&mut self, moves: &mut [Move], depth: u8, budget: u64) -> (Score, u8) {
        (self.budget, self.stopped) = (self.nodes.saturating_add(budget), false);
        let mut found = (0, 0);
        'deeper: for depth in 1..=depth {
            let (mut best, earlier) = (-WON, found);
            for index in 0..moves.len() {
                let may_be_better = index == 0 || self.score_within(moves[index], depth, best, best + 1) > best;
                let score = if may_be_better { self.score_within(moves[index], depth, best, WON) } else { best };
                if self.stopped {
                    // If every move tried at this depth loses, the next one is the better bet.
                    if best <= -PROVEN {
                        found = earlier;
                        moves[..=index].rotate_right(1);
                    }
                    break 'deeper;
                }
                if score > best {
                    (best, found.0) = (score, score);
                    moves[..=index].rotate_right(1);
                }
            }
            found.1 = depth;
            // The table can prove a win beyond the depth, and then there may still be a shorter one.
            if WON - best.abs() <= depth.into() {
                break;
            }
        }
        (self.budget, self.stopped) = (u64::MAX, false);
        found
    }

    /// The score of a position that has just been moved into, for the side that moved, and whether it ends the game.
    #[inline(always)]
    fn glance(&mut self, next: State, ply: usize) -> (Score, bool) {
        self.nodes += 1;
        let (mover, rival) = (self.rules.tally(next.theirs()), self.rules.tally(next.mine()));
        if mover.has_line() | rival.has_line() {
            let won = WON - 1 - ply as Score;
            return (if rival.has_line() { -won } else { won }, true);
        }
        (mover.strength() - rival.strength(), false)
    }

    #[inline(always)]
    fn try_move<const DOTS: bool>(
        &mut self,
        state: State,
        id: MoveId,
        depth: u8,
        ply: usize,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let next = self.rules.after::<DOTS>(state, id);
        match (self.glance(next, ply), depth) {
            ((score, true), _) | ((score, _), ..=1) => score,
            (_, 2) => -self.last_ply::<DOTS>(next, ply + 1, -alpha),
            _ => -self.node::<DOTS>(next, depth - 1, ply + 1, -beta, -alpha),
        }
    }

    /// Most nodes are made here, so it does without the table and without sorting.
    fn last_ply<const DOTS: bool>(&mut self, state: State, ply: usize, beta: Score) -> Score {
        let open = self.rules.open::<DOTS>(state);
        let killer = self.killers[ply] % FAR_DOT;
        let mut best = -WON;
        // Dots change no score, so one way of turning them is enough. The killer is rotated to the front.
        for push in bits(open.rotate_right(killer.into())).map(|bit| (bit as MoveId + killer) % FAR_DOT) {
            best = best.max(self.glance(self.rules.after::<false>(state, push), ply).0);
            if best >= beta {
                self.killers[ply] = push;
                break;
            }
        }
        best
    }

    fn node<const DOTS: bool>(&mut self, state: State, depth: u8, ply: usize, mut alpha: Score, beta: Score) -> Score {
        if self.nodes >= self.next_check {
            self.next_check = self.nodes + CHECK_EVERY;
            self.stopped |= self.nodes >= self.budget || self.job.must_stop();
        }
        let soonest_win = WON - 1 - ply as Score;
        if self.stopped || alpha >= soonest_win {
            return alpha;
        }
        let hash = (state.cubes ^ u64::from(state.dots) << 19).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - self.table.len().ilog2())) as usize;
        let entry = self.table[slot];
        let is_known = entry.quality > 0 && (entry.cubes, entry.dots) == (state.cubes, state.dots);
        if is_known && entry.quality / 4 >= depth {
            let score = shifted(entry.score.into(), -(ply as Score));
            let (at_least, at_most) = (entry.quality & AT_LEAST != 0, entry.quality & AT_MOST != 0);
            if (at_least && (at_most || score >= beta)) || (at_most && score <= alpha) {
                return score;
            }
        }

        let open = self.rules.open::<DOTS>(state);
        let first =
            Some(if is_known { entry.best } else { self.killers[ply] }).filter(|id| open >> (id % FAR_DOT) & 1 != 0);
        let (floor, mut best) = (alpha, (-WON, 0));
        // The remembered move often settles it, so the others are only sorted once it has failed to.
        let (mut others, mut count, mut is_sorted) = ([0; 96], 0, false);
        let mut pending = first;
        while alpha < beta {
            let id = match pending.take() {
                Some(id) => id,
                None => {
                    if !std::mem::replace(&mut is_sorted, true) {
                        count = self.sort_moves::<DOTS>(state, open, first, ply, &mut others);
                    }
                    let Some(left) = count.checked_sub(1) else { break };
                    count = left;
                    others[count] as MoveId
                }
            };
            let is_scout = best.0 > -WON && beta > alpha + 1 && depth > 2;
            let mut score =
                self.try_move::<DOTS>(state, id, depth, ply, alpha, if is_scout { alpha + 1 } else { beta });
            if is_scout && score > alpha && score < beta {
                score = self.try_move::<DOTS>(state, id, depth, ply, alpha, beta);
            }
            if score > best.0 {
                (best, alpha) = ((score, id), alpha.max(score));
            }
        }
        if best.0 >= beta {
            self.killers[ply] = best.1;
        }
        if !self.stopped {
            let bounds = if best.0 > floor { AT_LEAST } else { 0 } | if best.0 < beta { AT_MOST } else { 0 };
            let score = shifted(best.0, ply as Score) as i16;
            self.table[slot] =
                Entry { cubes: state.cubes, dots: state.dots, score, quality: depth * 4 + bounds, best: best.1 };
        }
        best.0
    }

    /// Lists the open moves but `tried`, the best at a glance last, each as its score above its number.
    fn sort_moves<const DOTS: bool>(
        &mut self,
        state: State,
        open: u64,
        tried: Option<MoveId>,
        ply: usize,
        list: &mut [i32; 96],
    ) -> usize {
        // These positions are counted when they are tried.
        let (nodes, mut count) = (self.nodes, 0);
        for push in bits(open) {
            let score = self.glance(self.rules.after::<false>(state, push as MoveId), ply).0;
            for id in [push as MoveId, push as MoveId + FAR_DOT].into_iter().take(1 + usize::from(DOTS)) {
                list[count] = score << 8 | i32::from(id);
                count += usize::from(Some(id) != tried);
            }
        }
        self.nodes = nodes;
        list[..count].sort_unstable();
        count
    }
}

/// The table counts a win's plies from its own position, and the search counts them from the root.
fn shifted(score: Score, plies: Score) -> Score {
    if score.abs() >= PROVEN { score + score.signum() * plies } else { score }
}

impl Outcome {
    pub(super) fn score(self) -> Score {
        match self {
            Self::Win(plies) => WON - i32::from(plies),
            Self::Draw => 0,
            Self::Loss(plies) => i32::from(plies) - WON,
        }
    }
}
