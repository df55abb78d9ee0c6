//! What a teacher chooses before a game. Stored with every game, so that later edits change nothing.

use std::sync::Arc;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{
    quixo,
    squares::{self, Action, CardIndex, Deal, Deck, Grid, HouseRules, Objective},
};
use crate::base::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameKind {
    Quixo,
    Squares,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Spec {
    Quixo(quixo::Setup),
    Squares(SquaresSpec),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
                    && deck.card_count() <= Deck::MAX_CARDS.into()
                    && deck.objectives.iter().all(|card| card.points <= Objective::MAX_POINTS)
            }
        }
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

    /// Every copy of the objectives that set-up keeps. The computer cannot play judged cards.
    pub(crate) fn objectives_in_play(&self, with_judged: bool) -> Vec<CardIndex> {
        let kept = self.deck.objectives.iter().enumerate().filter(|(_, card)| {
            if card.is_judged() { with_judged } else { card.suits(Grid::of(self.grid), self.rules) }
        });
        kept.flat_map(|(index, card)| std::iter::repeat_n(index, card.copies as usize)).collect()
    }

    pub(crate) fn shuffled_actions(&self, random: &mut Random) -> Vec<Action> {
        let mut actions = self.deck.action_cards();
        actions.shuffle(random);
        actions
    }

    pub(crate) fn deal(&self, with_judged: bool, random: &mut Random) -> Deal {
        let mut objectives = self.objectives_in_play(with_judged);
        objectives.shuffle(random);
        Deal { actions: self.shuffled_actions(random), objectives }
    }

    pub(crate) fn start(&self, players: usize, deal: &Deal) -> squares::Game {
        squares::Game::new(squares::Position::start(Grid::of(self.grid), self.rules, players), self.deck.clone(), deal)
    }
}
