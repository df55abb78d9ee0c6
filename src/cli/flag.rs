//! A flag's name and help, written once for both the parser and the code that reads it.

use clap::{Arg, ArgAction, builder::ValueParser};

use crate::{
    base::Lang,
    i18n::{Message, msg, t},
};

#[derive(Clone, Copy)]
pub(crate) struct Flag {
    /// With its dashes.
    pub(super) name: &'static str,
    /// What the help calls the flag's value. A switch has none.
    value: Option<&'static str>,
    help: fn() -> Message,
    pub(super) is_required: bool,
}

pub(super) const LANG: Flag = Flag::with_value("--lang", "ca|es|en", || msg!("help-lang"));
pub(super) const HELP: Flag = Flag::switch("--help", || msg!("help-help"));
pub(super) const VERSION: Flag = Flag::switch("--version", || msg!("help-version"));

impl Flag {
    pub(crate) const fn switch(name: &'static str, help: fn() -> Message) -> Self {
        Self { name, value: None, help, is_required: false }
    }

    pub(crate) const fn with_value(name: &'static str, value: &'static str, help: fn() -> Message) -> Self {
        Self { name, value: Some(value), help, is_required: false }
    }

    /// Shown in the usage line. Read it through [`Self::needed`].
    pub(super) const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// The value that was read, or the complaint that this flag is missing.
    pub(super) fn needed<T>(self, value: Option<T>) -> Result<T, Message> {
        value.ok_or_else(|| msg!("cli-missing", what = self.name))
    }

    pub(super) fn usage(self) -> String {
        self.value.map_or_else(|| self.name.to_owned(), |value| format!("{} <{value}>", self.name))
    }

    pub(super) fn arg(self, lang: Lang) -> Arg {
        let arg = Arg::new(self.name)
            .long(self.name.trim_start_matches('-'))
            .help((self.help)().text(lang))
            .help_heading(t!(lang, "help-heading-flags"));
        match self.value {
            // Values are judged as they are read, since a range may depend on another flag.
            Some(value) => arg.value_name(value).value_parser(ValueParser::os_string()).allow_hyphen_values(true),
            None => arg.action(ArgAction::SetTrue),
        }
    }
}
