//! Every word that a user sees: messages from `translations/`, dates, numbers and sorting.

pub(crate) mod actions;
pub(crate) mod cards;
mod catalogue;
pub(crate) mod computer;
mod headline;
pub(crate) mod ledger;
mod locale;
mod message;
mod order;
pub(crate) mod puzzles;
pub(crate) mod review;
mod rules;
pub(crate) mod shapes;
pub(crate) mod skills;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use headline::{Headline, cube_name, move_words};
pub(crate) use locale::{compare_names, date, decimal, side_length};
pub(crate) use message::{Argument, Message, msg, t};
pub(crate) use order::in_order;
pub(crate) use rules::{action_name, action_text, game_name, refusal};
pub(crate) use table::{obstacle, table_refusal};
