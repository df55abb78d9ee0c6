//! Whole games of Squares between computer players, and what they show about a deck.

use super::{Job, squares::quick_turn};
use crate::{
    base::{Random, seeded},
    game::{
        Act, Play, Record, Spec, SquaresSpec,
        squares::{self, CardIndex, Ending, Event, Position, View},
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Met, more than four times in five, by the first squares that its holder gains.
    Trivial,
    Fine,
    /// Met less than one time in twenty.
    NearlyImpossible,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CardReport {
    pub(crate) card: CardIndex,
    /// How often a player held it for at least a turn.
    pub(crate) dealt: u32,
    pub(crate) met: u32,
    /// How often it was met in the first turn in which its holder gained a square.
    met_at_once: u32,
    /// For each time that it was met, how many of the holder's own turns that took.
    pub(crate) turns: Vec<u32>,
}

impl CardReport {
    /// From 0 to 1.
    pub(crate) fn share_met(&self) -> f64 {
        f64::from(self.met) / f64::from(self.dealt.max(1))
    }

    pub(crate) fn mean_turns(&self) -> Option<f64> {
        (self.met > 0).then(|| f64::from(self.turns.iter().sum::<u32>()) / f64::from(self.met))
    }

    /// A card that was never dealt has nothing against it.
    pub(crate) fn verdict(&self) -> Verdict {
        if self.dealt > 0 && self.share_met() < 0.05 {
            Verdict::NearlyImpossible
        } else if 5 * self.met_at_once > 4 * self.dealt {
            Verdict::Trivial
        } else {
            Verdict::Fine
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Playtest {
    /// The cards that set-up keeps, in the deck's order. Judged cards are not among them.
    pub(crate) cards: Vec<CardReport>,
    /// By game: its turns, the squares closed in it, and how it ended.
    pub(crate) turns: Vec<u32>,
    pub(crate) squares: Vec<u32>,
    pub(crate) endings: Vec<Ending>,
}

/// Plays `games` games, counting them in `job`. None if it is cancelled, or if the game cannot be set up.
pub(crate) fn playtest(spec: &SquaresSpec, players: usize, games: u32, seed: u64, job: &Job) -> Option<Playtest> {
    let mut random = seeded(seed);
    let mut in_play = spec.objectives_in_play(false);
    in_play.dedup();
    let cards = in_play.into_iter().map(|card| CardReport { card, ..CardReport::default() }).collect();
    let mut report = Playtest { cards, ..Playtest::default() };
    for _ in 0..games {
        if job.must_stop() {
            return None;
        }
        let mut held = Vec::new();
        let (_, end) = play_with(spec, players, &mut random, |view, random| {
            held.push((view.position.turn.seat, view.objective));
            quick_turn(view, random)
        });
        report.add(&end?, &held);
        job.advance();
    }
    Some(report)
}

impl Playtest {
    /// `held` gives each turn's seat and objective.
    fn add(&mut self, end: &Position, held: &[(usize, Option<CardIndex>)]) {
        let (mut turns_held, mut has_gained) = (vec![0; end.players], vec![false; end.players]);
        for (number, &(seat, card)) in (1..).zip(held) {
            let Some(report) = self.cards.iter_mut().find(|report| Some(report.card) == card) else { continue };
            turns_held[seat] += 1;
            report.dealt += u32::from(turns_held[seat] == 1);
            let events = || end.entries(seat).filter(|entry| entry.turn == number).map(|entry| &entry.event);
            if events().any(|event| matches!(event, Event::Met { .. })) {
                report.met += 1;
                report.met_at_once += u32::from(!std::mem::take(&mut has_gained[seat]));
                report.turns.push(std::mem::take(&mut turns_held[seat]));
            } else {
                has_gained[seat] |= events().any(|event| matches!(event, Event::Closed(_) | Event::Took(_)));
            }
        }
        self.turns.push(end.turn.number);
        self.squares.push(end.sheet.owned().count() as u32);
        self.endings.extend(end.ending);
    }
}
