//! A game as anybody may see it: what the table, the replay and the projector all show.

pub(super) mod banner;
pub(super) mod faces;
mod following;
pub(super) mod live;
pub(super) mod moment;
pub(super) mod players;
pub(super) mod quixo;
mod spectate;
pub(super) mod squares;

pub(super) use spectate::{show, spectate};
