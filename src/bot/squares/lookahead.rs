//! Chooses among good turns by playing each on through every order in which the next action cards may come.

use rand::RngExt;

use super::{
    model::{Model, Plan},
    planner::{Planner, VICTORY},
    style::Style,
};
use crate::{
    base::{Random, seeded},
    bot::Job,
    game::{Seat, squares::View},
};

/// No further round begins after this much work, in the planner's units. A round takes about thrice the one before.
const WORK: u64 = 500_000;
/// How many turns each round looks ahead. The short rounds are repeated, for other guesses of the objectives.
const DEPTHS: [u8; 6] = [1, 1, 1, 2, 3, 4];
/// How many turns stay in the running while there is time to fill.
const FINALISTS: usize = 3;

/// Looks further in each round, with half as many plans.
pub(super) fn best(view: &View<'_>, model: &Model<'_>, plans: &[(f32, Plan)], job: &Job, random: &mut Random) -> Plan {
    let [own, rival] =
        [Style::IMAGINED_SELF, Style::IMAGINED_RIVAL].map(|style| Planner::new(style, &mut model.clone(), random));
    let mut search = Search { seat: model.seat, own, rival, job, luck: 0 };
    // Each merit starts as the planner's own opinion, which steadies the choice and keeps play lively.
    let mut candidates = plans.to_vec();
    let mut rounds = DEPTHS.into_iter().chain(std::iter::repeat(DEPTHS[DEPTHS.len() - 1])).peekable();
    while candidates.len() > 1
        && (job.is_timed() || search.own.work + search.rival.work < WORK)
        && let Some(depth) = rounds.next()
    {
        let mut guess = model.clone();
        guess.guess_cards(&view.unseen_objectives, random);
        search.luck = random.random();
        let judged = candidates.iter().map(|&(merit, plan)| {
            let lead = search.lead_after(guess.clone(), plan, depth)?;
            Some((merit + f32::from(depth * depth) * lead, plan))
        });
        let Some(judged) = judged.collect() else { break };
        candidates = judged;
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        if rounds.peek() != Some(&1) {
            candidates.truncate(candidates.len().div_ceil(2).max(if job.is_timed() { FINALISTS } else { 1 }));
        }
    }
    candidates[0].1
}

struct Search<'a> {
    seat: Seat,
    own: Planner,
    rival: Planner,
    job: &'a Job,
    /// The same for every plan of a round, so that they meet the same replies.
    luck: u64,
}

impl Search<'_> {
    /// The lead to expect after `plan` and `depth` more turns. None if the job must stop.
    fn lead_after(&mut self, mut game: Model<'_>, plan: Plan, depth: u8) -> Option<f32> {
        if self.job.must_stop() {
            return None;
        }
        game.play(plan);
        let lead = game.lead(self.seat);
        if game.is_over {
            return Some(lead + VICTORY * lead.clamp(-1.0, 1.0));
        }
        let is_own = game.seat == self.seat;
        let share = if is_own { 1.0 } else { -1.0 / (game.scores.len() - 1) as f32 };
        let mut expected = 0.0;
        for (card, chance) in game.odds.next_cards() {
            let mut game = game.clone();
            game.turn_over(card);
            let planner = if is_own { &mut self.own } else { &mut self.rival };
            let (_, reply) = planner.plans(&mut game, &mut seeded(self.luck ^ u64::from(depth)))[0];
            // The last turn's value includes the exchange that it leaves, which its score would cut short.
            expected += chance
                * match depth {
                    1 => lead + share * self.own.value_of(game, reply),
                    _ => self.lead_after(game, reply, depth - 1)?,
                };
        }
        Some(expected)
    }
}
