//! Chooses among good turns by playing each on for a while, with the hidden cards guessed.

use rand::{RngExt, seq::SliceRandom};

use super::{
    model::{Model, Plan},
    planner::{Planner, VICTORY},
    style::Style,
};
use crate::{
    base::{Random, seeded},
    bot::Job,
    game::{
        Seat,
        squares::{Action, View},
    },
};

/// In the planner's units.
const WORK: u64 = 3_000_000;
/// How many turns each imagined game goes on.
const HORIZON: usize = 8;
/// How much the planner's own opinion counts. It steadies the choice, and keeps play lively.
const PRIOR: f32 = 0.4;

struct Candidate {
    plan: Plan,
    prior: f32,
    total: f32,
}

/// Tries all the plans in the same imagined deals, and drops the worse half, until one is left.
pub(super) fn best(view: &View<'_>, model: &Model<'_>, plans: &[(f32, Plan)], job: &Job, random: &mut Random) -> Plan {
    let mut planner = Planner::new(Style::IMAGINED, &mut model.clone(), random);
    let mut candidates: Vec<_> = plans.iter().map(|&(prior, plan)| Candidate { plan, prior, total: 0.0 }).collect();
    let share = WORK / u64::from(candidates.len().next_power_of_two().ilog2().max(1));
    let mut deals = 0.0_f32;
    while candidates.len() > 1 && !job.must_stop() {
        let until = planner.work + share;
        while planner.work < until && !job.must_stop() {
            let mut deal = seeded(random.random());
            let mut guess = model.clone();
            guess.guess_cards(&view.unseen_objectives, &mut deal);
            let turned = guess_actions(view, &mut deal);
            let luck = deal.random();
            for candidate in &mut candidates {
                let (mut game, mut chance) = (guess.clone(), seeded(luck));
                game.play(candidate.plan, turned[0]);
                candidate.total += play_on(game, &turned[1..], model.seat, &mut planner, &mut chance);
            }
            deals += 1.0;
        }
        let merit = |candidate: &Candidate| candidate.total / deals.max(1.0) + PRIOR * candidate.prior;
        candidates.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        // With time to fill, the last few go on being tried.
        candidates.truncate(candidates.len().div_ceil(2).max(if job.is_timed() { 4 } else { 1 }));
    }
    candidates[0].plan
}

/// The next turns' cards, counting those that have been seen since the last reshuffle.
fn guess_actions(view: &View<'_>, random: &mut Random) -> Vec<Option<Action>> {
    let mut whole = if view.position.turn.card.is_some() { view.deck.action_cards() } else { Vec::new() };
    let mut left = whole.clone();
    for seen in view.seen_actions.iter().rev().take(view.seen_actions.len() % whole.len().max(1)) {
        if let Some(place) = left.iter().position(|card| card == seen) {
            left.swap_remove(place);
        }
    }
    left.shuffle(random);
    whole.shuffle(random);
    let pile = left.into_iter().chain(whole.into_iter().cycle()).map(Some);
    pile.chain(std::iter::repeat(None)).take(HORIZON + 1).collect()
}

/// The lead that `seat` has after one more turn for each of `cards`.
fn play_on(
    mut game: Model<'_>,
    cards: &[Option<Action>],
    seat: Seat,
    planner: &mut Planner,
    random: &mut Random,
) -> f32 {
    planner.work += 50;
    for (turn, &card) in cards.iter().enumerate() {
        if game.is_over {
            let lead = game.lead(seat);
            return lead + VICTORY * lead.clamp(-1.0, 1.0);
        }
        let (value, plan) = planner.plans(&mut game, random)[0];
        if turn + 1 == cards.len() {
            // The last turn's value includes the exchange that it leaves, which its score would cut short.
            let rivals = (game.scores.len() - 1) as f32;
            return game.lead(seat) + if game.seat == seat { value } else { -value / rivals };
        }
        game.play(plan, card);
    }
    game.lead(seat)
}
