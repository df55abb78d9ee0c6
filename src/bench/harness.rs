//! What a benchmark is, and how it times its work.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

pub(super) struct Benchmark {
    pub(super) name: &'static str,
    /// Prints its own figures.
    pub(super) run: fn(),
    /// Takes minutes, so it runs only when named.
    pub(super) slow: bool,
}

/// Prints and returns the median time of `runs` runs.
pub(super) fn measure<T>(label: &str, runs: usize, mut work: impl FnMut() -> T) -> Duration {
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
