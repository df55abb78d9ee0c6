//! The session on the network, for pupils' devices. `docs/devices.md` is its manual.

mod addresses;
mod bind;
pub(crate) mod client;
mod connections;
mod files;
mod guard;
mod host;
mod page;
mod probe;
mod reply;
mod routes;
#[cfg(test)]
mod tests;
mod throttle;
mod wire;

pub(crate) use bind::Bind;
pub(crate) use files::page_paths;
pub(crate) use host::Server;
