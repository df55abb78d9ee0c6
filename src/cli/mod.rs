//! The command line: the same library without a window. `docs/cli.md` is its manual.

mod call;
mod classes;
mod computer;
mod decks;
mod print;
mod quixo;
mod squares;

use std::{
    io::{self, Write},
    process::ExitCode,
};

pub(crate) use call::Call;
use serde_json::{Value, json};

use crate::{
    base::Lang,
    game::Refusal,
    i18n::{self, Message, msg, t},
};

/// How a command can fall short of its job.
enum Failure {
    /// The input was read and is refused: exit status 1, with this JSON.
    Refused(Value),
    /// A wrong call or an unreadable file: exit status 2, with one line on standard error.
    Wrong(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Wrong(message)
    }
}

impl Failure {
    /// `index` counts moves or turns from 0.
    fn illegal(lang: Lang, index: usize, refusal: Refusal) -> Self {
        Self::Refused(json!({ "illegal": index + 1, "why": i18n::refusal(refusal).text(lang) }))
    }
}

type Reply = Result<Value, Failure>;

struct Command {
    words: &'static [&'static str],
    usage: &'static str,
    run: fn(Call) -> Reply,
}

const GAME_COMMANDS: &[Command] = &[
    Command { words: &["quixo", "replay"], usage: "QUIXO MOVE…", run: quixo::replay },
    Command { words: &["quixo", "perft"], usage: "QUIXO --depth D", run: quixo::perft },
    Command { words: &["squares", "replay"], usage: "SQUARES TURN…", run: squares::replay },
];

fn commands() -> impl Iterator<Item = &'static Command> {
    [GAME_COMMANDS, computer::COMMANDS, decks::COMMANDS, classes::COMMANDS, print::COMMANDS].into_iter().flatten()
}

const PLACEHOLDERS: &str = "
QUIXO    [--size 3|4|5] [--players 2|4] [--no-dots] [--position P]
SQUARES  [--grid N] [--players N] [--actions ID,…] [--objectives ID,…] [--deck FILE]
         [--long] [--spot] [--useful] [--by-length]
BOT      --level easy|medium|hard|expert [--seed S] [--ms MS]";

/// Runs `tauler-cli` on the process's arguments, and gives its exit status.
pub fn run_cli() -> ExitCode {
    let mut call = Call::new(std::env::args_os().skip(1));
    let chosen = call.read_lang();
    let lang = call.lang;
    let reply = match chosen {
        Err(message) => Err(message.into()),
        Ok(_) if call.flag("--help") || call.flag("-h") => return print(&help(lang), 0),
        Ok(_) if call.flag("--version") => return print(concat!("tauler-cli ", env!("CARGO_PKG_VERSION")), 0),
        Ok(_) => dispatch(call),
    };
    match reply {
        Ok(answer) => print(&answer.to_string(), 0),
        Err(Failure::Refused(answer)) => print(&answer.to_string(), 1),
        Err(Failure::Wrong(message)) => complain(&message, lang),
    }
}

fn dispatch(mut call: Call) -> Reply {
    let mut words: Vec<String> = Vec::new();
    while let Some(word) = call.word() {
        words.push(word);
        if let Some(command) = commands().find(|command| command.words == words) {
            return (command.run)(call);
        }
        if words.len() == 2 {
            break;
        }
    }
    Err(if words.is_empty() { msg!("cli-no-command") } else { msg!("cli-unknown-command", command = words.join(" ")) }
        .into())
}

fn help(lang: Lang) -> String {
    let commands = commands().map(|command| format!("  {} {}\n", command.words.join(" "), command.usage));
    let commands: String = commands.collect();
    format!(
        "{} tauler-cli [--lang ca|es|en] …\n{commands}{PLACEHOLDERS}\n\n{}",
        t!(lang, "cli-usage"),
        t!(lang, "cli-usage-note")
    )
}

/// `println!` would panic on a closed pipe.
pub(crate) fn print(text: &str, status: u8) -> ExitCode {
    ExitCode::from(if writeln!(io::stdout(), "{text}").is_ok() { status } else { 2 })
}

/// One line on standard error, and exit status 2.
pub(crate) fn complain(message: &Message, lang: Lang) -> ExitCode {
    let _ = writeln!(io::stderr(), "{}", message.text(lang).replace(char::is_control, " "));
    ExitCode::from(2)
}
