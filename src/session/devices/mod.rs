//! A lesson that is open to pupils' devices: who holds which name, where each table plays, and what each device sees.
//! Nothing here knows a socket. `server` carries it to the network.

mod acts;
mod ask;
mod checks;
mod dealing;
mod follow;
mod joining;
mod line;
mod live;
mod names;
mod network;
mod opening;
mod overview;
mod pastimes;
mod puzzles;
mod quixo_puzzle;
mod quixo_review;
mod rematch;
mod review;
mod seats;
mod squares_puzzle;
mod squares_review;
mod steps;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod venues;
mod view;
mod viewing;
mod work;

pub(crate) use ask::{Ask, Denial};
pub(crate) use line::Woken;
pub(super) use live::Devices;
pub(crate) use network::{Address, AddressKind, Check, Listening, Network};
pub(crate) use opening::Opener;
pub(crate) use overview::{Attendee, Hosted, HostedSeat, HostedTable, Link};
pub(crate) use view::{Activity, DeviceView, Holder, Mood, Note, SeatView, Shown, State, Wait};

pub(crate) use crate::store::{Token, Venue};
