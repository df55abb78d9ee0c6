//! Tauler: board games for the maths classroom.
//!
//! The public interface is the two programs' entry points. `docs/architecture.md` describes the rest.

#![allow(dead_code, unused_imports)]

mod base;
mod bench;
mod bot;
mod classroom;
mod cli;
mod figure;
mod files;
mod game;
mod i18n;
mod session;

#[doc(hidden)]
pub use bench::run_benchmarks;
pub use cli::run_cli;
