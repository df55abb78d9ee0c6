//! Positions from real games in which crosses can force a win, proven by search.

use std::ops::RangeInclusive;

use super::{
    best_move,
    search::{Search, WON},
};
use crate::{
    base::seeded,
    bot::Job,
    game::{
        Level,
        quixo::{Act, Board, Game, Move, Position, Setup, Symbol},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// Two players, with X to move.
    pub(crate) position: Position,
    /// X wins in this many of its own moves, and in no fewer.
    pub(crate) moves: u8,
}

impl Puzzle {
    pub(crate) const MOVES: RangeInclusive<u8> = 1..=3;

    /// One seed gives one puzzle. A size or a number of moves out of range gives the nearest.
    pub(crate) fn generate(size: u8, moves: u8, seed: u64) -> Self {
        let size = size.clamp(*Board::SIZES.start(), *Board::SIZES.end());
        let moves = moves.clamp(*Self::MOVES.start(), *Self::MOVES.end());
        let (job, random) = (Job::default(), &mut seeded(seed));
        // It asks for a single way in, and for less the longer it takes.
        let mut games = 0;
        loop {
            let mut game = Game::new(Position::start(Setup { size, ..Setup::default() }));
            while let Some(decision) = best_move(&game, Level::Easy, &job, random) {
                let position = *game.position();
                if position.symbol() == Symbol::X && winning_within(&position, 2 * moves - 2).is_empty() {
                    let mut ways: Vec<Position> = Vec::new();
                    for next in winning_moves(&position, moves).into_iter().map(|played| position.after(played)) {
                        ways.extend((!ways.contains(&next)).then_some(next));
                    }
                    if (1..=1 + games / 3).contains(&ways.len()) {
                        return Self { position, moves };
                    }
                }
                if game.play(Act::Move(decision.played)).is_err() {
                    break;
                }
            }
            games += 1;
        }
    }
}

/// The moves with which the side to move forces a win within `moves` of its own, at most three.
pub(crate) fn winning_moves(position: &Position, moves: u8) -> Vec<Move> {
    winning_within(position, (2 * moves.min(*Puzzle::MOVES.end())).saturating_sub(1))
}

fn winning_within(position: &Position, plies: u8) -> Vec<Move> {
    let (job, needed) = (Job::default(), WON - i32::from(plies));
    let mut search = Search::new(position, plies, &job);
    let mut moves = position.moves();
    moves.retain(|&played| search.score_within(played, plies, needed - 1, needed) >= needed);
    moves
}

/// Whether `solver` has won, or can force a win with `moves_left` more moves, whoever is to move.
pub(crate) fn still_wins(position: &Position, solver: Symbol, moves_left: u8) -> bool {
    match position.winner() {
        Some(winner) => winner == solver,
        None if position.symbol() == solver => !winning_moves(position, moves_left).is_empty(),
        None => position.moves().into_iter().all(|reply| still_wins(&position.after(reply), solver, moves_left)),
    }
}

/// The reply that escapes, or else holds out longest. None if the game is over.
pub(crate) fn best_defence(position: &Position) -> Option<Move> {
    let (job, depth) = (Job::default(), 2 * Puzzle::MOVES.end() - 2);
    let mut moves = Some(position.moves()).filter(|moves| !moves.is_empty())?;
    Search::new(position, depth, &job).deepen(&mut moves, depth, u64::MAX);
    Some(moves[0])
}
