//! The position with its hidden cards, and what each seat may know of them.

use std::{collections::VecDeque, sync::Arc};

use super::{Act, Action, ActionId, CardIndex, Deck, Ending, Event, Illegal, Position, Step, TurnCard, act::require};
use crate::game::Seat;

/// Both piles in dealt order, top first. The first objectives go to the seats in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deal {
    /// One for each turn; a reshuffle adds to the end. Turns past the end have no card.
    pub(crate) actions: Vec<ActionId>,
    pub(crate) objectives: Vec<CardIndex>,
    /// The head start, which all see.
    pub(crate) drawn: Vec<Step>,
}

impl Deal {
    /// These piles of classic action cards and of objectives, on blank paper.
    pub(crate) fn of(actions: &[Action], objectives: &[CardIndex]) -> Self {
        Self {
            actions: actions.iter().copied().map(ActionId::from).collect(),
            objectives: objectives.to_vec(),
            drawn: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    position: Position,
    deck: Arc<Deck>,
    actions: Vec<ActionId>,
    hands: Vec<Option<CardIndex>>,
    pile: VecDeque<CardIndex>,
    /// Counts cards that have come to light, so that undo knows when it would unsee one.
    reveals: u32,
}

/// What one seat, or an onlooker, may know.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View<'a> {
    pub(crate) position: &'a Position,
    pub(crate) deck: &'a Deck,
    /// The viewer's own objective. An onlooker has none.
    pub(crate) objective: Option<CardIndex>,
    /// The objectives in other hands and in the pile together, sorted so that the order tells nothing.
    pub(crate) unseen_objectives: Vec<CardIndex>,
    pub(crate) objectives_to_draw: usize,
    /// The action cards turned over so far, this turn's included.
    pub(crate) seen_actions: &'a [ActionId],
}

impl Game {
    /// `deal` must name cards of `deck`, and hold a head start that the grid accepts.
    pub(crate) fn new(mut position: Position, deck: Arc<Deck>, deal: &Deal) -> Self {
        let mut pile: VecDeque<CardIndex> = deal.objectives.iter().copied().collect();
        let hands = (0..position.players).map(|_| pile.pop_front()).collect();
        let grid = position.grid();
        for step in deal.drawn.iter().filter_map(|&Step(a, b)| grid.step_between(a, b)) {
            position.sheet.set_drawn(step, true);
        }
        position.turn.card = deal.actions.first().map(|&id| TurnCard { id, effect: deck.effect(id) });
        Self { position, deck, actions: deal.actions.clone(), hands, pile, reveals: 0 }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn view(&self, viewer: Option<Seat>) -> View<'_> {
        let others =
            self.hands.iter().enumerate().filter(|(seat, _)| Some(*seat) != viewer).filter_map(|(_, card)| *card);
        let mut unseen_objectives: Vec<CardIndex> = others.chain(self.pile.iter().copied()).collect();
        unseen_objectives.sort_unstable();
        View {
            position: &self.position,
            deck: &self.deck,
            objective: viewer.and_then(|seat| *self.hands.get(seat)?),
            unseen_objectives,
            objectives_to_draw: self.pile.len(),
            seen_actions: &self.actions[..self.actions.len().min(self.position.turn.number as usize)],
        }
    }

    pub(crate) fn reveals(&self) -> u32 {
        self.reveals
    }

    /// Whether the next turn would find the action pile empty.
    pub(crate) fn is_out_of_actions(&self) -> bool {
        self.actions.len() <= self.position.turn.number as usize
    }

    /// Puts reshuffled action cards under the pile.
    pub(crate) fn add_actions(&mut self, cards: &[ActionId]) {
        self.actions.extend(cards);
    }

    pub(crate) fn play(&mut self, act: Act) -> Result<(), Illegal> {
        self.position.check(act)?;
        let seat = self.position.turn.seat;
        match act {
            Act::EndTurn => {
                let out_of_objectives = self.settle_objective();
                self.end_turn(out_of_objectives);
            }
            Act::Ruling { accepted } => {
                let card = self.hands[seat]
                    .filter(|&card| self.deck.objectives[card].is_judged())
                    .ok_or(Illegal::NotJudged)?;
                let out_of_objectives = accepted && self.award(card, Vec::new());
                if !accepted {
                    self.position.note(seat, 0, Event::Refused(card));
                    self.exchange(seat);
                }
                self.end_turn(out_of_objectives);
            }
            Act::ChangeObjective(seat) => {
                require(seat < self.hands.len() && !self.pile.is_empty(), Illegal::NoOtherObjective)?;
                self.exchange(seat);
            }
            Act::TimeUp { lap } => self.position.time_up = Some(lap),
            Act::Stop => {
                let out_of_objectives = self.settle_objective();
                self.position.ending = self.natural_ending(out_of_objectives).or(Some(Ending::Time));
            }
            _ => self.position.mark(act),
        }
        Ok(())
    }

    /// Checks the mover's objective. True when it was met and there is none left to draw.
    fn settle_objective(&mut self) -> bool {
        let Some(card) = self.hands[self.position.turn.seat] else { return false };
        let objective = &self.deck.objectives[card];
        let met = objective.condition.met_by(objective.filter, self.position.holdings());
        met.is_some_and(|squares| self.award(card, squares))
    }

    fn award(&mut self, card: CardIndex, squares: Vec<super::SquareId>) -> bool {
        let seat = self.position.turn.seat;
        self.position.note(seat, self.deck.objectives[card].points as i32, Event::Met { card, squares });
        self.hands[seat] = self.pile.pop_front();
        self.reveals += 1;
        self.hands[seat].is_none()
    }

    /// The seat's card goes under the pile, and it draws the next.
    fn exchange(&mut self, seat: Seat) {
        self.pile.extend(self.hands[seat]);
        self.hands[seat] = self.pile.pop_front();
        self.reveals += 1;
    }

    fn natural_ending(&self, out_of_objectives: bool) -> Option<Ending> {
        if out_of_objectives { Some(Ending::Objectives) } else { self.position.sheet.is_full().then_some(Ending::Grid) }
    }

    fn end_turn(&mut self, out_of_objectives: bool) {
        self.position.note_overlooked();
        let position = &self.position;
        let last_of_lap = position.turn.seat + 1 == position.players && position.next_seat() == 0;
        let time_is_up = position.time_up.is_some_and(|lap| !lap || last_of_lap);
        self.position.ending = self.natural_ending(out_of_objectives).or(time_is_up.then_some(Ending::Time));
        if self.position.ending.is_none() {
            let card = self.actions.get(self.position.turn.number as usize);
            let card = card.map(|&id| TurnCard { id, effect: self.deck.effect(id) });
            self.reveals += u32::from(card.is_some());
            self.position.begin_next_turn(card);
        }
    }
}
