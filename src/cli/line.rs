//! From a program's arguments to one of its commands.

use std::{ffi::OsString, process::ExitCode};

use super::{
    call::pick,
    command::{Command, overview},
    flag::{HELP, LANG, VERSION},
    reply::{complain, print},
};
use crate::{
    base::Lang,
    i18n::{Message, msg},
};

/// Runs the command that the process's arguments name, and gives its answer with the language of messages. After
/// printing the help, the version or a mistake in the call, it gives the exit status instead.
pub(crate) fn run_line<T>(program: &str, commands: &[&Command<T>]) -> Result<(T, Lang), ExitCode> {
    let mut arguments: Vec<OsString> = std::env::args_os().skip(1).flat_map(split_at_equals).collect();
    let chosen_lang = take_lang(&mut arguments).map_err(|mistake| complain(&mistake, Lang::of_system()))?;
    let lang = chosen_lang.unwrap_or_else(Lang::of_system);
    let words = arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| !word.starts_with('-'));
    let words: Vec<_> = words.take(2).collect();
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    let command = commands.iter().find(|command| words.starts_with(command.words));

    // These two answer whatever else is on the line.
    let has = |flag: &str| arguments.iter().any(|argument| argument == flag);
    if has(HELP.name) || has("-h") {
        let help = command.map_or_else(|| overview(program, commands, lang), |command| command.help(program, lang));
        return Err(print(&help, 0));
    }
    if has(VERSION.name) {
        return Err(print(&format!("{program} {}", env!("CARGO_PKG_VERSION")), 0));
    }
    let answer = match command {
        Some(command) => {
            command.parse(&arguments[command.words.len()..], lang, chosen_lang).map(|call| (command.run)(&call))
        }
        None if words.is_empty() => Err(msg!("cli-no-command")),
        None => Err(msg!("cli-unknown-command", command = words.join(" "))),
    };
    answer.map(|answer| (answer, lang)).map_err(|mistake| complain(&mistake, lang))
}

/// `--lang=es` becomes `--lang es`.
fn split_at_equals(argument: OsString) -> Vec<OsString> {
    match argument.to_str().and_then(|text| text.split_once('=')) {
        Some((flag, value)) if flag.starts_with("--") => vec![flag.into(), value.into()],
        _ => vec![argument],
    }
}

/// `--lang` is read before clap's turn, since the help and the mistakes are worded in it.
fn take_lang(arguments: &mut Vec<OsString>) -> Result<Option<Lang>, Message> {
    let Some(at) = arguments.iter().position(|argument| argument == LANG.name) else { return Ok(None) };
    let code = arguments.get(at + 1).ok_or_else(|| msg!("cli-no-value", flag = LANG.name))?;
    let lang = pick(LANG.name, &code.to_string_lossy(), &Lang::ALL.map(|lang| (lang.code(), lang)))?;
    arguments.drain(at..=at + 1);
    Ok(Some(lang))
}
