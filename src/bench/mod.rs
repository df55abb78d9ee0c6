//! The benchmarks. They live in the library so that what they measure need not be public.

mod classes;
mod computer;
mod decks;
mod print;
#[cfg(feature = "window")]
mod screens;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

struct Benchmark {
    name: &'static str,
    /// Prints its own figures.
    run: fn(),
    /// Takes minutes, so it runs only when named.
    slow: bool,
}

/// Runs the benchmarks whose names contain one of the process's arguments, or else all the quick ones.
pub fn run_benchmarks() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let groups = [
        classes::ALL,
        computer::ALL,
        decks::ALL,
        print::ALL,
        #[cfg(feature = "window")]
        screens::ALL,
    ];
    for benchmark in groups.into_iter().flatten() {
        if wanted.iter().any(|part| benchmark.name.contains(part)) || (wanted.is_empty() && !benchmark.slow) {
            println!("{}", benchmark.name);
            (benchmark.run)();
        }
    }
}

/// Prints and returns the median time of `runs` runs.
fn measure<T>(label: &str, runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    println!("  {label}: median {:.2?} of {runs} runs, slowest {:.2?}", times[runs / 2], times[runs - 1]);
    times[runs / 2]
}
