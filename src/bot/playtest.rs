//! What games between computer players show about a deck.

use std::collections::BTreeMap;

use super::{Job, play_out::play_with, squares::quick_turn};
use crate::{
    base::seeded,
    game::{
        LeftOut, Seat, SquaresSpec,
        squares::{Act, ActionId, CardId, CardIndex, Effect, Ending, Event, Grid, Position, StepId, TurnCard},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Met more than nine times in ten or, more than four times in five, by the first squares that its holder gains.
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
        } else if self.share_met() > 0.9 || 5 * self.met_at_once > 4 * self.dealt {
            Verdict::Trivial
        } else {
            Verdict::Fine
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ActionReport {
    pub(crate) card: ActionId,
    pub(crate) drawn: u32,
    /// How often it changed the game: see [`Played::mattered`].
    pub(crate) mattered: u32,
}

impl ActionReport {
    /// From 0 to 1.
    pub(crate) fn share_mattered(&self) -> f64 {
        f64::from(self.mattered) / f64::from(self.drawn.max(1))
    }

    /// Whether it does nothing in most draws. So does any bonus, since most turns close no square.
    pub(crate) fn is_occasional(&self) -> bool {
        2 * self.mattered < self.drawn
    }

    /// Whether it matters in less than one draw in ten, and so in hardly any game.
    pub(crate) fn is_idle(&self) -> bool {
        10 * self.mattered < self.drawn
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Playtest {
    /// The objectives and the action cards that were played with, in the deck's order.
    pub(crate) cards: Vec<CardReport>,
    pub(crate) actions: Vec<ActionReport>,
    pub(crate) left_out: Vec<(CardId, LeftOut)>,
    /// By game: its turns, the squares closed in it, and how it ended.
    pub(crate) turns: Vec<u32>,
    pub(crate) squares: Vec<u32>,
    pub(crate) endings: Vec<Ending>,
    /// For each area that the grid has: in how many games a square of that area was closed.
    pub(crate) games_with_area: BTreeMap<u32, u32>,
    /// By seat: the games that it won alone.
    wins: Vec<u32>,
}

/// Plays `games` games, counting them in `job`. None if it is cancelled, or if the game cannot be set up.
pub(crate) fn playtest(spec: &SquaresSpec, players: usize, games: u32, seed: u64, job: &Job) -> Option<Playtest> {
    let mut random = seeded(seed);
    let (mut objectives, mut actions) = (spec.objectives_in_play(false), spec.actions_in_play(false));
    objectives.dedup();
    actions.dedup();
    let mut report = Playtest {
        cards: objectives.into_iter().map(|card| CardReport { card, ..CardReport::default() }).collect(),
        actions: actions.into_iter().map(|card| ActionReport { card, drawn: 0, mattered: 0 }).collect(),
        left_out: spec.left_out(false),
        games_with_area: Grid::of(spec.grid).squares().iter().map(|square| (square.area, 0)).collect(),
        wins: vec![0; players],
        ..Playtest::default()
    };
    for _ in 0..games {
        if job.must_stop() {
            return None;
        }
        let mut turns = Vec::new();
        let (_, end) = play_with(spec, players, &mut random, |view, random| {
            let acts = quick_turn(view, random);
            turns.push(Played::of(view.position, view.objective, &acts));
            acts
        });
        let end = end?;
        report.add_objectives(&end, &turns);
        report.add_actions(&end, &turns);
        report.add_result(&end);
        job.advance();
    }
    Some(report)
}

/// What is kept of one turn.
struct Played {
    number: u32,
    seat: Seat,
    objective: Option<CardIndex>,
    card: Option<TurnCard>,
    /// It held a second stroke or a card's choice.
    used_card: bool,
    /// The card of the turn before barred a closing stroke, or forced one.
    was_bound: bool,
}

impl Played {
    /// `position` is at the start of the turn that `acts` play.
    fn of(position: &Position, objective: Option<CardIndex>, acts: &[Act]) -> Self {
        let turn = &position.turn;
        let completes = |act: &Act| matches!(*act, Act::Stroke(a, b) if !position.sheet.completed_by(a, b).is_empty());
        Self {
            number: turn.number,
            seat: turn.seat,
            objective,
            card: turn.card,
            used_card: acts.iter().skip(1).any(|act| !matches!(act, Act::Claim(_) | Act::EndTurn)),
            was_bound: (turn.forced && acts.first().is_some_and(completes))
                || turn.blocked.is_some_and(|step| bars_a_closing(position, step)),
        }
    }

    fn events<'a>(&self, end: &'a Position) -> impl Iterator<Item = &'a Event> {
        end.entries(self.seat).filter(|entry| entry.turn == self.number).map(|entry| &entry.event)
    }

    /// Whether its card gave points, was used, or took a choice from the next turn.
    fn mattered(&self, effect: Effect, next: Option<&Self>, end: &Position) -> bool {
        match effect {
            Effect::Double | Effect::Erase | Effect::Swap | Effect::Challenge { .. } => self.used_card,
            Effect::Block | Effect::Force => next.is_some_and(|next| next.was_bound),
            Effect::Bonus { .. } => self.events(end).any(|event| matches!(event, Event::Bonus(_))),
            Effect::Again => next.is_some(),
        }
    }
}

/// Whether one stroke through the step would complete a square.
fn bars_a_closing(position: &Position, step: StepId) -> bool {
    let (grid, sheet) = (position.grid(), &position.sheet);
    let is_open = |side: &&[StepId]| side.iter().any(|&step| !sheet.is_drawn(step));
    grid.squares_on(step).iter().any(|&id| {
        sheet.missing(id) == 1 || (position.rules.long && grid.square(id).side_steps().filter(is_open).count() == 1)
    })
}

impl Playtest {
    /// Of the games with one winner, the share that the first player won.
    pub(crate) fn first_player_wins(&self) -> Option<f64> {
        let decided: u32 = self.wins.iter().sum();
        (decided > 0).then(|| f64::from(self.wins[0]) / f64::from(decided))
    }

    fn add_objectives(&mut self, end: &Position, turns: &[Played]) {
        let (mut turns_held, mut has_gained) = (vec![0; end.players], vec![false; end.players]);
        for turn in turns {
            let Some(report) = self.cards.iter_mut().find(|report| Some(report.card) == turn.objective) else {
                continue;
            };
            let seat = turn.seat;
            turns_held[seat] += 1;
            report.dealt += u32::from(turns_held[seat] == 1);
            if turn.events(end).any(|event| matches!(event, Event::Met { .. })) {
                report.met += 1;
                report.met_at_once += u32::from(!std::mem::take(&mut has_gained[seat]));
                report.turns.push(std::mem::take(&mut turns_held[seat]));
            } else {
                has_gained[seat] |= turn.events(end).any(|event| matches!(event, Event::Closed(_) | Event::Took(_)));
            }
        }
    }

    fn add_actions(&mut self, end: &Position, turns: &[Played]) {
        for (index, turn) in turns.iter().enumerate() {
            if let Some(card) = turn.card
                && let Some(report) = self.actions.iter_mut().find(|report| report.card == card.id)
            {
                report.drawn += 1;
                report.mattered += u32::from(turn.mattered(card.effect, turns.get(index + 1), end));
            }
        }
    }

    fn add_result(&mut self, end: &Position) {
        self.turns.push(end.turn.number);
        self.squares.push(end.sheet.owned().count() as u32);
        self.endings.extend(end.ending);
        let mut areas: Vec<u32> = end.sheet.owned().map(|(id, _)| end.grid().square(id).area).collect();
        areas.dedup();
        for area in areas {
            *self.games_with_area.entry(area).or_default() += 1;
        }
        let scores: Vec<u32> = (0..end.players).map(|seat| end.score(seat)).collect();
        let leaders: Vec<Seat> = (0..end.players).filter(|&seat| Some(&scores[seat]) == scores.iter().max()).collect();
        if let [winner] = leaders[..] {
            self.wins[winner] += 1;
        }
    }
}
