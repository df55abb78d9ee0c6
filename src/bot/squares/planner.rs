//! Ranks whole turns by what they score, what they leave to be closed, and what they build.

use rand::RngExt;

use super::{
    layout::{Slot, Span},
    model::{Choice, Model, Plan},
    style::Style,
};
use crate::{
    base::Random,
    game::{
        Seat,
        squares::{Action, Effect, SquareId},
    },
};

/// Cards upset an exchange, so each later closing counts for less.
const DISCOUNT: f32 = 0.75;
/// What winning on the spot is worth, in points.
pub(super) const VICTORY: f32 = 6.0;
/// What a square left to a rival may add by meeting their objective.
const OBJECTIVE_RISK: f32 = 0.3;
/// How often `block` wins a square that lacks two strokes, by drawing one and barring the other. `double` always does.
const BLOCK_RISK: f32 = 0.3;

pub(super) struct Planner {
    style: Style,
    uses_card: bool,
    /// By square: its points, or 0 if it is overlooked.
    worth: Vec<f32>,
    /// By square: how much the player likes to build it.
    appeal: Vec<f32>,
    /// By slot; all 0 between uses.
    tally: Vec<f32>,
    /// How many squares' counts its strokes have changed, which is what takes the time.
    pub(super) work: u64,
}

impl Planner {
    pub(super) fn new(mut style: Style, model: &mut Model<'_>, random: &mut Random) -> Self {
        if random.random_bool(style.rashness) {
            style.foresight = 0;
        }
        let uses_card = !happens(style.neglects, random);
        let (mut worth, mut appeal) = (Vec::new(), Vec::new());
        for (id, square) in model.owners.grid().squares().iter().enumerate() {
            let serves = style.aim > 0.0 && model.objective().is_some_and(|card| card.filter.passes(square));
            let meets = serves && model.paper.need(id) > 0 && model.objective_met(Some(id)).is_some();
            let is_seen = !random.random_bool(style.chance_to_overlook(square) * if meets { 0.5 } else { 1.0 });
            worth.push(if is_seen { model.points(id) } else { 0.0 });
            appeal.push(worth[id] + style.aim * (0.25 * f32::from(serves) + f32::from(meets)));
        }
        Self { style, uses_card, worth, appeal, tally: vec![0.0; model.paper.layout.steps.len()], work: 0 }
    }

    /// Whether the player points out a complete square.
    pub(super) fn claims(&self, square: SquareId, random: &mut Random) -> bool {
        self.worth[square] > 0.0 && !happens(self.style.forgets, random)
    }

    /// The best way to finish the turn after each of the most promising first strokes, best first. Never empty.
    pub(super) fn plans(&mut self, model: &mut Model<'_>, random: &mut Random) -> Vec<(f32, Plan)> {
        let strokes = if model.strokes_left > 0 { model.strokes(self.style.breadth, random) } else { Vec::new() };
        let mut firsts: Vec<(f32, f32, Span)> = Vec::with_capacity(strokes.len());
        for stroke in strokes {
            let mark = model.paper.mark();
            let built = self.draw(model, stroke, random);
            firsts.push((self.promise(model) + built, built, stroke));
            model.paper.back_to(mark);
        }
        if firsts.len() > self.style.beam {
            firsts.select_nth_unstable_by(self.style.beam, |a, b| b.0.total_cmp(&a.0));
            firsts.truncate(self.style.beam);
        }
        let mut plans = Vec::new();
        if model.has_begun || firsts.is_empty() {
            plans.push(self.follow_up(model, None, random));
        }
        for (_, built, stroke) in firsts {
            let mark = model.paper.mark();
            model.paper.draw(stroke);
            let (value, plan) = self.follow_up(model, Some(stroke), random);
            plans.push((value + built, plan));
            model.paper.back_to(mark);
        }
        plans.sort_by(|a, b| b.0.total_cmp(&a.0));
        plans
    }

    /// Draws the stroke and says how well it builds, with a little chance mixed in for variety.
    fn draw(&mut self, model: &mut Model<'_>, stroke: Span, random: &mut Random) -> f32 {
        let mut built = 0.0;
        for slot in stroke.slots() {
            if !model.paper.is_drawn(slot) {
                model.paper.flip(slot);
                let squares = &model.paper.layout.squares_on[slot];
                self.work += 4 + squares.len() as u64;
                for square in squares.iter().map(|&(square, _)| SquareId::from(square)) {
                    built += self.appeal[square] / f32::from(model.paper.need(square).max(2)).powi(3);
                }
            }
        }
        built *= random.random_range(0.7..1.3);
        self.style.building * built / (1.0 + built)
    }

    /// A guess at what the turn is worth after its first stroke, before the card is used.
    fn promise(&mut self, model: &mut Model<'_>) -> f32 {
        match model.card.filter(|card| self.style.combines.contains(card)) {
            Some(Effect::Double) if model.strokes_left == 2 => {
                let next = self.exchange(model, model.seat, model.blocked, false, self.style.foresight);
                self.value(model, None).max(self.gain(model, None).0 + next)
            }
            Some(Effect::Block) => {
                let threat = self.best_closing(model, None);
                self.value(model, threat.map(|(_, stroke)| Choice::Block(stroke.first)))
            }
            Some(Effect::Erase) => 0.5 * (self.value(model, None) + self.gain(model, None).0),
            _ => self.value(model, None),
        }
    }

    /// The best use of the card after `first`, which is drawn already.
    fn follow_up(&mut self, model: &mut Model<'_>, first: Option<Span>, random: &mut Random) -> (f32, Plan) {
        let plain = Plan { strokes: [first, None], choice: None };
        let mut best = (self.value(model, None), plain);
        if !self.uses_card {
            return best;
        }
        let mut consider = |value: f32, plan: Plan| {
            if value > best.0 {
                best = (value, plan);
            }
        };
        if first.is_some() && model.strokes_left == 2 {
            let forced = std::mem::take(&mut model.forced);
            for second in model.strokes(self.style.breadth, random) {
                let mark = model.paper.mark();
                let built = self.draw(model, second, random);
                consider(self.value(model, None) + built, Plan { strokes: [first, Some(second)], choice: None });
                model.paper.back_to(mark);
            }
            model.forced = forced;
        }
        for choice in model.choices(self.style.is_wary) {
            let mark = model.paper.mark();
            // A block costs nothing, while erasing undoes what has been built.
            let leaning = match choice {
                Choice::Erase(slot) => {
                    model.paper.flip(slot);
                    -self.style.building
                }
                _ => 0.001,
            };
            consider(self.value(model, Some(choice)) + leaning, Plan { choice: Some(choice), ..plain });
            model.paper.back_to(mark);
        }
        best
    }

    /// What the turn scores if it ends now, and whether the game ends with it.
    fn gain(&mut self, model: &mut Model<'_>, taken: Option<SquareId>) -> (f32, bool) {
        let closed: f32 = model.paper.completed.iter().map(|&square| self.worth[square]).sum();
        if closed == 0.0 && taken.is_none() {
            return (0.0, model.is_last_turn);
        }
        let mut gain = closed + model.bonus();
        if let Some(rival) = taken.and_then(|square| model.owners.owner(square)) {
            gain += if model.lead(rival) >= 0.0 || model.scores.len() == 2 { 2.0 } else { 1.5 };
        }
        self.work += 20;
        match model.objective_met(taken) {
            Some(points) if model.is_pile_empty() => {
                (gain + points + VICTORY * (model.lead(model.seat) + gain + points).clamp(-1.0, 1.0), true)
            }
            points => (gain + points.unwrap_or(0.0), model.is_last_turn),
        }
    }

    /// What the turn is worth to the mover if it ends now.
    fn value(&mut self, model: &mut Model<'_>, choice: Option<Choice>) -> f32 {
        let (taken, blocked) = (choice.and_then(Choice::taken), choice.and_then(Choice::blocked));
        let (gain, ends) = self.gain(model, taken);
        if ends {
            return gain;
        }
        let forced = model.card == Some(Effect::Force);
        gain + self.exchange(model, model.next_seat(), blocked, forced, self.style.foresight)
            + self.luck(model, blocked)
    }

    /// What `plan` is worth to the mover.
    pub(super) fn value_of(&mut self, mut model: Model<'_>, plan: Plan) -> f32 {
        model.ink(plan);
        self.value(&mut model, plan.choice)
    }

    /// What the mover stands to gain or lose if the next card wins a square that lacks two strokes.
    fn luck(&self, model: &Model<'_>, blocked: Option<Slot>) -> f32 {
        if !self.style.is_wary {
            return 0.0;
        }
        let is_open =
            |&square: &SquareId| blocked.is_none() || model.paper.gaps(square).all(|gap| !gap.crosses(blocked));
        let prize = model.paper.needing(2).filter(is_open).map(|square| self.worth[square]).fold(0.0, f32::max);
        let chance = model.odds.chance(Action::Double) + BLOCK_RISK * model.odds.chance(Action::Block);
        prize * chance * if model.next_seat() == model.seat { 1.0 } else { -1.0 }
    }

    /// What the mover gains or loses if, from `seat` on, each player closes the most that they can.
    fn exchange(&mut self, model: &mut Model<'_>, seat: Seat, blocked: Option<Slot>, forced: bool, depth: u8) -> f32 {
        if depth == 0 {
            return 0.0;
        }
        let next = model.seat_after(seat);
        let Some((points, stroke)) = self.best_closing(model, blocked) else {
            return blocked.map_or(0.0, |_| DISCOUNT * self.exchange(model, next, None, false, depth - 1));
        };
        let rivals = (model.scores.len() - 1) as f32;
        let mut value = (points + OBJECTIVE_RISK) * if seat == model.seat { 1.0 } else { -1.0 / rivals.sqrt() };
        if depth > 1 {
            let mark = model.paper.mark();
            model.paper.draw(stroke);
            self.work += 4 + model.paper.layout.squares_on[stroke.first].len() as u64;
            let trust = if forced { DISCOUNT } else { self.style.trust };
            value += trust * self.exchange(model, next, None, false, depth - 1);
            model.paper.back_to(mark);
        }
        // Only `force` makes a player take a square that costs more than it gives.
        if !forced && (value > 0.0) != (seat == model.seat) { 0.0 } else { value }
    }

    /// The stroke that closes the most points.
    fn best_closing(&mut self, model: &Model<'_>, blocked: Option<Slot>) -> Option<(f32, Span)> {
        let paper = &model.paper;
        let closings = || paper.needing(1).filter_map(|square| Some((square, paper.gaps(square).next()?)));
        let mut best: Option<(f32, Span)> = None;
        closings().filter(|(_, gap)| !gap.crosses(blocked)).for_each(|(square, gap)| {
            self.work += 2;
            self.tally[gap.first] += self.worth[square];
            if self.tally[gap.first] > best.map_or(0.0, |(points, _)| points) {
                best = Some((self.tally[gap.first], gap));
            }
        });
        if best.is_some() {
            closings().for_each(|(_, gap)| self.tally[gap.first] = 0.0);
        }
        best
    }
}

/// What never happens draws no lot, which keeps the searches quick.
fn happens(chance: f64, random: &mut Random) -> bool {
    chance > 0.0 && random.random_bool(chance)
}
