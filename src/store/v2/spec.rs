//! What was chosen before a game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use crate::game::{self, Secrecy, quixo, squares::HouseRules};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Spec {
    Quixo(QuixoSetup),
    Squares(SquaresSpec),
}

impl From<game::Spec> for Spec {
    fn from(spec: game::Spec) -> Self {
        match spec {
            game::Spec::Quixo(setup) => Self::Quixo(setup.into()),
            game::Spec::Squares(spec) => Self::Squares(spec.into()),
        }
    }
}

impl From<Spec> for game::Spec {
    fn from(spec: Spec) -> Self {
        match spec {
            Spec::Quixo(setup) => Self::Quixo(setup.into()),
            Spec::Squares(spec) => Self::Squares(spec.into()),
        }
    }
}

impl Default for Spec {
    fn default() -> Self {
        Self::Quixo(QuixoSetup::default())
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct QuixoSetup {
    pub(crate) size: u8,
    pub(crate) players: u8,
    pub(crate) dots: bool,
}

impl From<quixo::Setup> for QuixoSetup {
    fn from(setup: quixo::Setup) -> Self {
        let quixo::Setup { size, players, dots } = setup;
        Self { size, players, dots }
    }
}

impl From<QuixoSetup> for quixo::Setup {
    fn from(setup: QuixoSetup) -> Self {
        let QuixoSetup { size, players, dots } = setup;
        Self { size, players, dots }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SquaresSpec {
    pub(crate) grid: u8,
    pub(crate) rules: HouseRules,
    pub(crate) secrecy: Secrecy,
    pub(crate) finish_lap: bool,
    pub(crate) deck: Box<Deck>,
}

impl From<game::SquaresSpec> for SquaresSpec {
    fn from(spec: game::SquaresSpec) -> Self {
        let game::SquaresSpec { grid, rules, secrecy, finish_lap, deck } = spec;
        Self { grid, rules, secrecy, finish_lap, deck: Box::new(Arc::unwrap_or_clone(deck).into()) }
    }
}

impl From<SquaresSpec> for game::SquaresSpec {
    fn from(spec: SquaresSpec) -> Self {
        let SquaresSpec { grid, rules, secrecy, finish_lap, deck } = spec;
        Self { grid, rules, secrecy, finish_lap, deck: Arc::new((*deck).into()) }
    }
}
