//! What a command answers, and how that reaches the terminal.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde_json::{Value, json};

use crate::{
    base::Lang,
    game::Refusal,
    i18n::{self, Message},
};

pub(super) type Reply = Result<Value, Failure>;

/// How a command can fall short of its job.
pub(super) enum Failure {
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
    pub(super) fn refused(why: &Message, lang: Lang) -> Self {
        Self::Refused(json!({ "why": why.text(lang) }))
    }

    /// `index` counts moves or turns from 0.
    pub(super) fn illegal(lang: Lang, index: usize, refusal: Refusal) -> Self {
        Self::Refused(json!({ "illegal": index + 1, "why": i18n::refusal(refusal).text(lang) }))
    }
}

/// `println!` would panic on a closed pipe.
pub(super) fn print(text: &str, status: u8) -> ExitCode {
    ExitCode::from(if writeln!(io::stdout(), "{text}").is_ok() { status } else { 2 })
}

/// One line on standard error, and exit status 2.
pub(crate) fn complain(message: &Message, lang: Lang) -> ExitCode {
    // With standard error closed, only the status is left to tell.
    let _ = writeln!(io::stderr(), "{}", message.text(lang).replace(char::is_control, " "));
    ExitCode::from(2)
}
