//! What a teacher chooses before a game. Stored with every game, so that later edits change nothing.

use std::sync::Arc;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{
    quixo,
    squares::{self, ActionId, CardIndex, Deal, Deck, Effect, Grid, HouseRules, Objective},
};
use crate::base::{Localized, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameKind {
    Quixo,
    Squares,
}

impl GameKind {
    /// Whose symbol and colour a seat has: in Quixo, partners share theirs.
    pub(crate) fn side_of(self, seat: super::Seat) -> super::Seat {
        match self {
            Self::Quixo => seat % 2,
            Self::Squares => seat,
        }
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// How objectives are kept secret on one screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Secrecy {
    #[default]
    Peek,
    Numbered,
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Spec {
    Quixo(quixo::Setup),
    Squares(SquaresSpec),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SquaresSpec {
    pub(crate) grid: u8,
    pub(crate) rules: HouseRules,
    pub(crate) secrecy: Secrecy,
    /// When time is up, play on until all have had their turn.
    pub(crate) finish_lap: bool,
    /// A copy, with the numbers of cards chosen at set-up.
    pub(crate) deck: Arc<Deck>,
}

impl Spec {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Quixo(_) => GameKind::Quixo,
            Self::Squares(_) => GameKind::Squares,
        }
    }

    /// Guards against stored values that no set-up would give.
    pub(crate) fn is_valid(&self) -> bool {
        match self {
            Self::Quixo(setup) => setup.is_valid(),
            Self::Squares(SquaresSpec { grid, deck, .. }) => {
                Grid::SIZES.contains(grid)
                    && deck.is_within_size()
                    && deck.own_actions.iter().all(|card| card.effect.points().unwrap_or(0) <= Objective::MAX_POINTS)
                    && deck.objectives.iter().all(|card| card.points <= Objective::MAX_POINTS)
            }
        }
    }

    /// Codes are to stand for the secret objectives, if there are any.
    pub(crate) fn number_objectives(&mut self) {
        match self {
            Self::Quixo(_) => {}
            Self::Squares(spec) => spec.secrecy = Secrecy::Numbered,
        }
    }

    /// For those who may not know the answers to challenges.
    pub(crate) fn without_answers(&self) -> Self {
        let mut spec = self.clone();
        if let Self::Squares(SquaresSpec { deck, .. }) = &mut spec
            && deck.own_actions.iter().any(|card| !card.answer.is_empty())
        {
            for card in &mut Arc::make_mut(deck).own_actions {
                card.answer = Localized::default();
            }
        }
        spec
    }

    pub(crate) fn allows_seats(&self, seats: usize) -> bool {
        match self {
            Self::Quixo(setup) => seats == usize::from(setup.players),
            Self::Squares(_) => squares::PLAYERS.contains(&seats),
        }
    }
}

impl SquaresSpec {
    /// The deck on the grid and with the house rules that it suggests.
    pub(crate) fn suggested_by(deck: Arc<Deck>) -> Self {
        Self { grid: deck.grid, rules: deck.rules, secrecy: Secrecy::default(), finish_lap: false, deck }
    }

    /// What set-up starts from when the deck is chosen.
    pub(crate) fn for_new_game(deck: Arc<Deck>) -> Self {
        Self { rules: deck.rules.for_new_game(), ..Self::suggested_by(deck) }
    }

    /// Every copy of the objectives that set-up keeps. The computer cannot play judged cards.
    pub(crate) fn objectives_in_play(&self, with_judged: bool) -> Vec<CardIndex> {
        let kept = self.deck.objectives.iter().enumerate().filter(|(_, card)| {
            if card.is_judged() { with_judged } else { card.suits(Grid::of(self.grid), self.rules) }
        });
        kept.flat_map(|(index, card)| std::iter::repeat_n(index, card.copies as usize)).collect()
    }

    /// Every copy of the action cards that set-up keeps. Challenges are judged, so the computer cannot play them.
    pub(crate) fn actions_in_play(&self, with_judged: bool) -> Vec<ActionId> {
        let is_kept = |effect: Effect| effect.suits(Grid::of(self.grid)) && (with_judged || !effect.is_challenge());
        let kept = self.deck.action_ids().filter(|&id| is_kept(self.deck.effect(id)));
        kept.flat_map(|id| std::iter::repeat_n(id, self.deck.copies(id) as usize)).collect()
    }

    pub(crate) fn shuffled_actions(&self, with_judged: bool, random: &mut Random) -> Vec<ActionId> {
        let mut actions = self.actions_in_play(with_judged);
        actions.shuffle(random);
        actions
    }

    pub(crate) fn deal(&self, with_judged: bool, random: &mut Random) -> Deal {
        let mut objectives = self.objectives_in_play(with_judged);
        objectives.shuffle(random);
        let actions = self.shuffled_actions(with_judged, random);
        let drawn = if self.rules.head_start { Grid::of(self.grid).deal_head_start(random) } else { Vec::new() };
        Deal { actions, objectives, drawn }
    }

    /// Guards against a stored deal that this set-up could not have made.
    pub(super) fn allows(&self, deal: &Deal) -> bool {
        let is_in_deck =
            |id: &ActionId| !matches!(*id, ActionId::Own(at) if usize::from(at) >= self.deck.own_actions.len());
        deal.objectives.iter().all(|&card| card < self.deck.objectives.len())
            && deal.actions.iter().all(is_in_deck)
            && (deal.drawn.is_empty() || Grid::of(self.grid).check_head_start(&deal.drawn).is_ok())
    }

    pub(crate) fn start(&self, players: usize, deal: &Deal) -> squares::Game {
        squares::Game::new(squares::Position::start(Grid::of(self.grid), self.rules, players), self.deck.clone(), deal)
    }
}
