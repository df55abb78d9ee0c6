//! One game among people: who may do what, its status, and a view for each viewer. No input, output or wording.

mod command;
mod objectives;
mod player;
mod referee;
mod replay;
mod state;
mod status;
mod task;
#[cfg(test)]
mod tests;
mod view;
mod wire;

pub(crate) use command::{Actor, Clock, Command, Event, Refusal};
pub(crate) use player::Player;
pub(crate) use replay::Replay;
pub(crate) use state::Table;
pub(crate) use status::{Status, Undo, Why};
pub(crate) use task::Task;
pub(crate) use view::{Board, Paper, View};
