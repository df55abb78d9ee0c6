//! The benchmarks. They live in the library so that what they measure need not be public.

mod classes;
mod computer;
mod decks;
mod devices;
mod export;
mod harness;
mod matches;
mod print;
mod rivals;
#[cfg(feature = "window")]
mod screens;
mod served;
#[cfg(feature = "window")]
mod set_up;
mod skills;
#[cfg(feature = "window")]
mod wall;

use harness::{Benchmark, measure};

/// Runs the benchmarks whose names contain one of the process's arguments, or else all the quick ones.
pub fn run_benchmarks() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups = [
        classes::ALL,
        computer::ALL,
        decks::ALL,
        devices::ALL,
        matches::ALL,
        export::ALL,
        print::ALL,
        skills::ALL,
        #[cfg(feature = "window")]
        screens::ALL,
        #[cfg(feature = "window")]
        set_up::ALL,
        #[cfg(feature = "window")]
        wall::ALL,
    ];
    for benchmark in groups.into_iter().flatten() {
        if wanted.iter().any(|part| benchmark.name.contains(part)) || (wanted.is_empty() && !benchmark.slow) {
            println!("{}", benchmark.name);
            (benchmark.run)();
        }
    }
}
