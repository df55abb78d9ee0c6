//! Dominio de Cuadrados: squares on a dot grid, with action cards and secret objectives.

mod act;
mod action;
#[cfg(test)]
mod action_tests;
#[cfg(test)]
mod card_tests;
mod cards;
mod condition;
mod example;
mod filter;
#[cfg(test)]
mod find_tests;
mod game;
mod grid;
mod head_start;
mod house_rules;
mod ledger;
mod look_alike;
mod notation;
mod position;
mod puzzle_level;
mod quadrilateral;
mod reach;
mod sheet;
mod sighting;
mod square;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use act::{Act, Illegal};
pub(crate) use action::{Action, ActionCard, ActionId, Effect};
pub(crate) use cards::{CardId, CardIndex, Deck, Objective};
pub(crate) use condition::{Condition, Holdings, Relation};
pub(crate) use filter::{Areas, Filter, Place, Tilt};
pub(crate) use game::{Deal, Game, View};
pub(crate) use grid::{Grid, SquareId};
pub(crate) use head_start::{BadHeadStart, Step};
pub(crate) use house_rules::HouseRules;
pub(crate) use ledger::{Entry, Event, Notice, StepChange};
pub(crate) use notation::parse_turn;
pub(crate) use position::{Ending, Position, TurnCard};
pub(crate) use puzzle_level::{PuzzleKind, PuzzleLevel};
pub(crate) use quadrilateral::{Kind, Quadrilateral};
pub(crate) use sheet::Sheet;
pub(crate) use sighting::{Seen, Sighting};
pub(crate) use square::{Square, StepId};

pub(crate) const PLAYERS: std::ops::RangeInclusive<usize> = 2..=6;
