//! The computer's picture of a game: what its seat can see, and guesses for the rest.

use rand::seq::SliceRandom;

use super::{
    layout::{Slot, Span},
    odds::Odds,
    paper::Paper,
};
use crate::{
    base::Random,
    game::{
        Seat,
        squares::{CardIndex, Deck, Effect, Holdings, HouseRules, Objective, Sheet, SquareId, View},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Block(Slot),
    Erase(Slot),
    Swap(SquareId),
}

impl Choice {
    pub(super) fn taken(self) -> Option<SquareId> {
        if let Self::Swap(square) = self { Some(square) } else { None }
    }

    pub(super) fn blocked(self) -> Option<Slot> {
        if let Self::Block(slot) = self { Some(slot) } else { None }
    }
}

/// What is left of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Plan {
    pub(super) strokes: [Option<Span>; 2],
    pub(super) choice: Option<Choice>,
}

#[derive(Clone)]
pub(super) struct Model<'a> {
    /// Its completed squares are those closed in this turn.
    pub(super) paper: Paper,
    /// Only the owners are kept up to date.
    pub(super) owners: Sheet,
    deck: &'a Deck,
    pub(super) rules: HouseRules,
    pub(super) scores: Vec<f32>,
    hands: Vec<Option<CardIndex>>,
    /// The top card is the last.
    pile: Vec<CardIndex>,
    pub(super) seat: Seat,
    /// None once its choice is made.
    pub(super) card: Option<Effect>,
    pub(super) blocked: Option<Slot>,
    pub(super) forced: bool,
    pub(super) has_begun: bool,
    pub(super) strokes_left: u8,
    pub(super) is_last_turn: bool,
    pub(super) is_over: bool,
    pub(super) odds: Odds,
}

impl<'a> Model<'a> {
    /// `view` is that of the seat to play. Rivals hold no objectives until [`Self::guess_cards`].
    pub(super) fn of(view: &View<'a>) -> Self {
        let (position, turn) = (view.position, &view.position.turn);
        let mut paper = Paper::of(&position.sheet, position.rules.long);
        paper.completed.extend(&turn.closed);
        if !turn.claims_ended {
            paper.completed.extend(position.sheet.unclaimed());
        }
        let mut scores: Vec<f32> = (0..position.players).map(|seat| position.score(seat) as f32).collect();
        let mut hands = vec![None; position.players];
        hands[turn.seat] = view.objective;
        // The whole turn is scored when it ends, so what it has scored so far is taken out.
        let so_far = position.entries(turn.seat).filter(|entry| entry.turn == turn.number);
        scores[turn.seat] -= so_far.map(|entry| entry.points as f32).sum::<f32>();
        let ends_lap = turn.seat + 1 == position.players && position.next_seat() == 0;
        Self {
            blocked: turn.blocked.map(|step| paper.layout.slots[step]),
            paper,
            owners: position.sheet.clone(),
            deck: view.deck,
            rules: position.rules,
            scores,
            hands,
            pile: view.unseen_objectives.iter().copied().take(view.objectives_to_draw).collect(),
            seat: turn.seat,
            card: if turn.chosen { None } else { turn.effect() },
            forced: turn.forced && !turn.has_begun(),
            has_begun: turn.has_begun(),
            strokes_left: if position.has_stroke_left() { strokes_with(turn.effect()) - turn.strokes } else { 0 },
            is_last_turn: position.time_up.is_some_and(|lap| !lap || ends_lap),
            is_over: false,
            odds: Odds::of(view),
        }
    }

    /// Deals the unseen objectives at random to the rivals and the pile.
    pub(super) fn guess_cards(&mut self, unseen: &[CardIndex], random: &mut Random) {
        self.pile = unseen.to_vec();
        self.pile.shuffle(random);
        for seat in (0..self.hands.len()).filter(|&seat| seat != self.seat) {
            self.hands[seat] = self.pile.pop();
        }
    }

    pub(super) fn objective(&self) -> Option<&'a Objective> {
        self.hands[self.seat].map(|card| &self.deck.objectives[card]).filter(|card| !card.is_judged())
    }

    pub(super) fn points(&self, square: SquareId) -> f32 {
        self.owners.grid().square(square).points(self.rules.by_length) as f32
    }

    pub(super) fn seat_after(&self, seat: Seat) -> Seat {
        if seat + 1 == self.scores.len() { 0 } else { seat + 1 }
    }

    pub(super) fn next_seat(&self) -> Seat {
        if self.card == Some(Effect::Again) { self.seat } else { self.seat_after(self.seat) }
    }

    /// The points of the mover's objective, if the turn's squares and `taken` meet it.
    pub(super) fn objective_met(&mut self, taken: Option<SquareId>) -> Option<f32> {
        let (card, closed) = (self.objective()?, &self.paper.completed);
        let grid = self.owners.grid();
        if !closed.iter().chain(&taken).any(|&square| card.filter.passes(grid.square(square))) {
            return None;
        }
        let gained: Vec<_> = closed.iter().chain(&taken).map(|&square| (square, self.owners.owner(square))).collect();
        gained.iter().for_each(|&(square, _)| self.owners.set_owner(square, Some(self.seat)));
        let holdings = Holdings { sheet: &self.owners, seat: self.seat, closed, swapped: taken };
        let is_met = card.condition.met_by(card.filter, holdings).is_some();
        gained.iter().for_each(|&(square, owner)| self.owners.set_owner(square, owner));
        is_met.then_some(card.points as f32)
    }

    /// Whether meeting an objective would end the game.
    pub(super) fn is_pile_empty(&self) -> bool {
        self.pile.is_empty()
    }

    pub(super) fn bonus(&self) -> f32 {
        let Some(Effect::Bonus { points, filter }) = self.card else { return 0.0 };
        let is_earned = self.paper.completed.iter().any(|&square| filter.passes(self.owners.grid().square(square)));
        if is_earned { points as f32 } else { 0.0 }
    }

    /// How far `seat` is ahead of its best rival.
    pub(super) fn lead(&self, seat: Seat) -> f32 {
        let rivals = self.scores.iter().enumerate().filter(|&(rival, _)| rival != seat);
        self.scores[seat] - rivals.map(|(_, &score)| score).fold(f32::MIN, f32::max)
    }

    /// Begins the turn with `card`.
    pub(super) fn turn_over(&mut self, card: Option<Effect>) {
        (self.card, self.strokes_left) = (card, strokes_with(card));
        if let Some(card) = card {
            self.odds.see(card);
        }
    }

    /// Draws and erases what the plan does.
    pub(super) fn ink(&mut self, plan: Plan) {
        plan.strokes.into_iter().flatten().for_each(|stroke| self.paper.draw(stroke));
        if let Some(Choice::Erase(slot)) = plan.choice {
            self.paper.flip(slot);
        }
    }

    /// Finishes the turn. The next waits for [`Self::turn_over`].
    pub(super) fn play(&mut self, plan: Plan) {
        self.ink(plan);
        let (taken, blocked) = (plan.choice.and_then(Choice::taken), plan.choice.and_then(Choice::blocked));
        if let Some(points) = self.objective_met(taken) {
            self.scores[self.seat] += points;
            self.is_over = self.pile.is_empty();
            self.hands[self.seat] = self.pile.pop();
        }
        if let Some(rival) = taken.and_then(|square| self.owners.owner(square)) {
            self.scores[rival] -= 1.0;
        }
        self.scores[self.seat] += self.bonus();
        for &square in self.paper.completed.iter().chain(&taken) {
            self.scores[self.seat] += self.points(square);
            self.owners.set_owner(square, Some(self.seat));
        }
        self.paper.settle();
        self.is_over |= self.is_last_turn;
        (self.seat, self.forced) = (self.next_seat(), self.card == Some(Effect::Force));
        (self.blocked, self.has_begun) = (blocked, false);
    }
}

fn strokes_with(card: Option<Effect>) -> u8 {
    1 + u8::from(card == Some(Effect::Double))
}
