//! The teacher's side of a lesson on pupils' devices.

pub(super) mod connection;
pub(super) mod lobby;
pub(super) mod opening;
pub(super) mod table;
pub(super) mod wall;
