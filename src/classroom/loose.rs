//! A game that belongs to no class.

use super::{Moment, Plan, Timer};
use crate::{base::Id, game::Record, table::Player};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LooseGame {
    pub(crate) id: Id,
    pub(crate) started: Moment,
    pub(crate) plan: Plan,
    /// By seat.
    pub(crate) players: Vec<Player>,
    /// None for a game with no time limit.
    pub(crate) timer: Option<Timer>,
    pub(crate) record: Record,
    /// By seat, the wins in the games of which this is the rematch. Empty in a first game.
    pub(crate) earlier_wins: Vec<u32>,
}
