//! What a command takes, as clap parses it and explains it.

use std::{collections::HashMap, ffi::OsString};

use clap::{
    Arg, ArgAction,
    builder::ValueParser,
    error::{ContextKind, ErrorKind},
    parser::ValueSource,
};

use super::{
    call::Call,
    flag::{Flag, HELP, LANG, VERSION},
};
use crate::{
    base::Lang,
    i18n::{Message, msg, t},
};

pub(crate) struct Command<T> {
    /// Such as `["quixo", "best"]`. A program with only one command gives it none.
    pub(crate) words: &'static [&'static str],
    pub(crate) about: fn() -> Message,
    /// In sets, so that commands can share them.
    pub(crate) flags: &'static [&'static [Flag]],
    pub(crate) operands: Operands,
    pub(crate) run: fn(&Call) -> T,
}

/// What stands on the line besides flags, with its name and its help.
#[derive(Clone, Copy)]
pub(crate) enum Operands {
    None,
    Optional(&'static str, fn() -> Message),
    One(&'static str, fn() -> Message),
    Many(&'static str, fn() -> Message),
}

const OPERANDS: &str = "operands";

impl<T> Command<T> {
    fn all_flags(&self) -> impl Iterator<Item = Flag> {
        self.flags.iter().copied().flatten().copied()
    }

    fn parser(&self, lang: Lang) -> clap::Command {
        let parser = clap::Command::new(self.words.join(" ")).no_binary_name(true).disable_help_flag(true);
        let operand = |name: &'static str, help: fn() -> Message| {
            let arg = Arg::new(OPERANDS).value_name(name).value_parser(ValueParser::os_string());
            arg.help(help().text(lang)).help_heading(t!(lang, "help-heading-operands"))
        };
        let operands = match self.operands {
            Operands::None => None,
            Operands::Optional(name, help) | Operands::One(name, help) => Some(operand(name, help)),
            Operands::Many(name, help) => Some(operand(name, help).action(ArgAction::Append)),
        };
        parser.about((self.about)().text(lang)).args(operands).args(self.all_flags().map(|flag| flag.arg(lang)))
    }

    pub(super) fn help(&self, program: &str, lang: Lang) -> String {
        let mut usage: Vec<String> = [program].iter().chain(self.words).map(|&word| word.to_owned()).collect();
        usage.extend(self.all_flags().filter(|flag| flag.is_required).map(Flag::usage));
        usage.push(t!(lang, "help-any-flags"));
        usage.extend(match self.operands {
            Operands::None => None,
            Operands::Optional(name, _) => Some(format!("[{name}]")),
            Operands::One(name, _) => Some(format!("<{name}>")),
            Operands::Many(name, _) => Some(format!("[{name}]...")),
        });
        let parser = self.parser(lang).mut_args(|arg| {
            let is_required = arg.is_positional() && matches!(self.operands, Operands::One(..));
            arg.required(is_required)
        });
        render(parser, &usage.join(" "), lang)
    }

    /// `arguments` are those after the command's words.
    pub(super) fn parse(&self, arguments: &[OsString], lang: Lang, chosen_lang: Option<Lang>) -> Result<Call, Message> {
        // clap would take a move or a file such as `-a1` for short flags, of which there are none. Allowing hyphens in
        // operands would swallow the flags after them, so it sees a stand-in, with a NUL that no argument can hold.
        let mut stand_ins = HashMap::new();
        let shown = arguments.iter().enumerate().map(|(index, argument)| match argument.as_encoded_bytes() {
            [b'-', b'-', _, ..] => argument.clone(),
            [b'-', ..] => {
                let stand_in = OsString::from(format!("\0{index}"));
                stand_ins.insert(stand_in.clone(), argument.clone());
                stand_in
            }
            _ => argument.clone(),
        });
        let parsed = self.parser(lang).try_get_matches_from(shown.collect::<Vec<_>>());
        let real = |shown: OsString| stand_ins.get(&shown).cloned().unwrap_or(shown);
        let matches = parsed.map_err(|error| {
            let named = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
            // clap names a flag together with its value's placeholder.
            let flag = named.split(' ').next().unwrap_or_default();
            match error.kind() {
                ErrorKind::InvalidValue => msg!("cli-no-value", flag = flag),
                ErrorKind::ArgumentConflict => unexpected(&flag.into()),
                _ => unexpected(&real(named.into())),
            }
        })?;
        let given = |id: &str| matches.try_get_raw(id).ok().flatten().into_iter().flatten().map(|raw| real(raw.into()));
        let operands: Vec<OsString> = given(OPERANDS).collect();
        if let Some(dashes) = operands.iter().find(|operand| *operand == "--") {
            return Err(unexpected(dashes));
        }
        let flags = self.all_flags().filter(|flag| matches.value_source(flag.name) == Some(ValueSource::CommandLine));
        let values = flags.map(|flag| (flag.name, given(flag.name).next().unwrap_or_default())).collect();
        Ok(Call { lang, chosen_lang, values, operands })
    }
}

fn unexpected(argument: &OsString) -> Message {
    msg!("cli-unexpected", argument = argument.to_string_lossy().as_ref())
}

/// The help of a program that has several commands.
pub(super) fn overview<T>(program: &str, commands: &[&Command<T>], lang: Lang) -> String {
    let parser = clap::Command::new(program.to_owned())
        .about(t!(lang, "help-cli"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .subcommand_help_heading(t!(lang, "help-heading-commands"))
        .subcommands(commands.iter().map(|command| command.parser(lang)));
    let usage = format!("{program} {} {}", t!(lang, "help-a-command"), t!(lang, "help-any-flags"));
    format!("{}\n\n{}", render(parser, &usage, lang), t!(lang, "cli-usage-note"))
}

/// clap's own headings and usage line are in English, so they are replaced.
fn render(parser: clap::Command, usage: &str, lang: Lang) -> String {
    let mut parser = parser
        .args([LANG.arg(lang), HELP.arg(lang).short('h'), VERSION.arg(lang)])
        .help_template(format!("{{about}}\n\n{} {usage}\n\n{{all-args}}", t!(lang, "cli-usage")));
    parser.render_help().to_string().trim_end().to_owned()
}
