//! `tauler-cli` as outside scripts call it.

mod calls;
mod classes;
mod computer;
mod decks;
mod folder;
mod games;
mod layers;
mod print;
mod serve;
mod skills;

use std::process::Command;

use serde_json::Value;

struct Outcome {
    status: i32,
    /// Null when nothing was printed.
    json: Value,
    stderr: String,
}

fn cli(arguments: &[&str]) -> Outcome {
    let output = Command::new(env!("CARGO_BIN_EXE_tauler-cli")).args(arguments).output().unwrap();
    let json = if output.stdout.is_empty() { Value::Null } else { serde_json::from_slice(&output.stdout).unwrap() };
    Outcome { status: output.status.code().unwrap(), json, stderr: String::from_utf8(output.stderr).unwrap() }
}

/// For a line with no spaces inside its arguments.
fn run(line: &str) -> Outcome {
    cli(&line.split_whitespace().collect::<Vec<_>>())
}
