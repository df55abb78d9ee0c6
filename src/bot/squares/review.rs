//! The squares that were there to be closed in a game, and were not.

use crate::game::{
    self, GameKind, Play, Point, Record, Seat, Spec,
    squares::{Act, Position, SquareId},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Miss {
    pub(crate) seat: Seat,
    /// Counted from 1.
    pub(crate) turn: u32,
    /// How many acts came before the chance: rewind the record to this to show it.
    pub(crate) acts: usize,
    /// The stroke that was open. None for complete squares that only had to be claimed.
    pub(crate) stroke: Option<(Point, Point)>,
    /// Never empty.
    pub(crate) squares: Vec<SquareId>,
}

/// In the order of play, with each square only the first time that a seat missed it.
/// Closing as many points with another stroke is no miss. Empty for a record that is not a game of Squares.
pub(crate) fn missed_squares(spec: &Spec, record: &Record) -> Vec<Miss> {
    let (Ok(Play::Squares(mut game)), Ok(acts)) = (record.start(spec), record.acts(GameKind::Squares)) else {
        return Vec::new();
    };
    let (mut misses, mut chances): (Vec<Miss>, Vec<Miss>) = (Vec::new(), Vec::new());
    for (index, act) in acts.into_iter().enumerate() {
        let (game::Act::Squares(act), position) = (act, game.position()) else { break };
        let (seat, turn) = (position.turn.seat, position.turn.number);
        let chance = |stroke, squares| Miss { seat, turn, acts: index, stroke, squares };
        let ends_turn = matches!(act, Act::EndTurn | Act::Ruling { .. });
        if ends_turn || matches!(act, Act::Stroke(..)) {
            chances.extend(
                better_stroke(position, act).map(|(a, b)| chance(Some((a, b)), position.sheet.completed_by(a, b))),
            );
        }
        if ends_turn {
            chances.push(chance(None, position.sheet.unclaimed().collect()));
        }
        // A turn that the teacher stops counts only for the strokes made in it.
        if ends_turn || act == Act::Stop {
            for mut miss in chances.drain(..) {
                let is_told = |id: &SquareId| misses.iter().any(|told| told.seat == seat && told.squares.contains(id));
                miss.squares.retain(|id| position.sheet.owner(*id).is_none() && !is_told(id));
                if !miss.squares.is_empty() {
                    misses.push(miss);
                }
            }
        }
        if game.play(act).is_err() {
            break;
        }
    }
    misses
}

/// The legal stroke that completes the most points, if that is more than `act` does.
fn better_stroke(position: &Position, act: Act) -> Option<(Point, Point)> {
    let points = |(a, b)| position.worth(a, b);
    let made = if let Act::Stroke(a, b) = act { points((a, b)) } else { 0 };
    let length = |&(a, b): &(Point, Point)| position.grid().steps_along(a, b).count();
    let better = position.legal_strokes().into_iter().filter(|&stroke| points(stroke) > made);
    better.max_by_key(|stroke| (points(*stroke), std::cmp::Reverse(length(stroke))))
}
