//! Whole games of Squares between computer players.

use super::squares::quick_turn;
use crate::{
    base::Random,
    game::{
        Act, Play, Record, Spec, SquaresSpec,
        squares::{self, Position, View},
    },
};

/// About ten minutes of play.
const TURNS: u32 = 44;

/// A finished game by the quick level. If the spec or the seats are not valid, nothing is played.
pub(crate) fn play_out(spec: &SquaresSpec, seats: usize, random: &mut Random) -> Record {
    play_with(spec, seats, random, quick_turn).0
}

/// Plays until the game ends or [`TURNS`] are up, asking `player` for each turn.
pub(crate) fn play_with(
    spec: &SquaresSpec,
    seats: usize,
    random: &mut Random,
    mut player: impl FnMut(&View<'_>, &mut Random) -> Vec<squares::Act>,
) -> (Record, Option<Position>) {
    let spec = Spec::Squares(spec.clone());
    let mut record = Record::new(&spec, seats, false, random);
    let Ok(mut play) = record.start(&spec) else { return (record, None) };
    while let Play::Squares(game) = &play {
        let turn = &game.position().turn;
        if game.position().ending.is_some() {
            return (record, Some(game.position().clone()));
        }
        let mut acts = player(&game.view(Some(turn.seat)), random);
        if turn.number == TURNS {
            acts.pop();
            acts.push(squares::Act::Stop);
        }
        if acts.into_iter().any(|act| record.play(&spec, &mut play, Act::Squares(act), random).is_err()) {
            break;
        }
    }
    (record, None)
}
