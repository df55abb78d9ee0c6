//! Dominio de Cuadrados: squares on a dot grid, with action cards and secret objectives.

#[cfg(test)]
mod card_tests;
mod cards;
mod condition;
mod example;
mod filter;
mod game;
mod grid;
mod ledger;
mod notation;
mod position;
mod quadrilateral;
mod reach;
mod sheet;
mod square;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use cards::{Action, CardIndex, Deck, Objective};
pub(crate) use condition::{Condition, Holdings, Relation};
pub(crate) use filter::{Areas, Filter, Place, Tilt};
pub(crate) use game::{Deal, Game, View};
pub(crate) use grid::{Grid, SquareId, StepId};
pub(crate) use ledger::{Entry, Event};
pub(crate) use notation::parse_turn;
pub(crate) use position::{Act, Ending, HouseRules, Illegal, Position};
pub(crate) use quadrilateral::{Kind, Quadrilateral};
pub(crate) use sheet::Sheet;
pub(crate) use square::Square;

pub(crate) const PLAYERS: std::ops::RangeInclusive<usize> = 2..=6;
