//! The command line: the same library without a window. `docs/cli.md` is its manual.

mod call;
mod command;
mod computer;
mod decks;
mod demo;
mod export;
mod flag;
mod line;
mod print;
mod quixo;
mod reply;
mod roster;
mod serve;
mod squares;

use std::process::ExitCode;

#[cfg(feature = "window")]
pub(crate) use {
    call::Call,
    command::{Command, Operands},
    flag::Flag,
    line::run_line,
    reply::complain,
};

/// In the order of the help.
const GROUPS: &[&[command::Command<reply::Reply>]] = &[
    quixo::COMMANDS,
    squares::COMMANDS,
    computer::COMMANDS,
    decks::COMMANDS,
    roster::COMMANDS,
    demo::COMMANDS,
    serve::COMMANDS,
    export::COMMANDS,
    print::COMMANDS,
];

/// Runs `tauler-cli` on the process's arguments, and gives its exit status.
pub fn run_cli() -> ExitCode {
    let commands: Vec<_> = GROUPS.iter().copied().flatten().collect();
    match line::run_line("tauler-cli", &commands) {
        Ok((Ok(answer), _)) => reply::print(&answer.to_string(), 0),
        Ok((Err(reply::Failure::Refused(answer)), _)) => reply::print(&answer.to_string(), 1),
        Ok((Err(reply::Failure::Wrong(mistake)), lang)) => reply::complain(&mistake, lang),
        Err(status) => status,
    }
}
