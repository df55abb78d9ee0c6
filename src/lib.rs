//! Tauler: board games for the maths classroom.
//!
//! The public interface is the two programs' entry points. `docs/architecture.md` describes the rest.

// Much of the library exists only for the screens.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
mod base;
mod bench;
mod bot;
mod classroom;
mod cli;
mod documents;
mod figure;
mod game;
mod i18n;
mod server;
mod session;
mod store;
mod table;
#[cfg(feature = "window")]
mod ui;

// Compiled with the library, so that driving the screens needs nothing public.
#[cfg(all(test, feature = "window"))]
#[path = "../tests/journeys/mod.rs"]
mod journeys;

#[cfg(feature = "window")]
pub use app::run_app;
#[doc(hidden)]
pub use bench::run_benchmarks;
pub use cli::run_cli;
