//! A command line being read, with its mistakes put in the user's language.

use std::{
    convert::Infallible,
    ffi::{OsStr, OsString},
    fmt::Display,
    ops::RangeInclusive,
    path::PathBuf,
    str::FromStr,
};

use pico_args::Arguments;

use crate::{
    base::Lang,
    i18n::{Message, msg},
};

pub(crate) struct Call {
    arguments: Arguments,
    pub(crate) lang: Lang,
}

impl Call {
    pub(crate) fn new(arguments: impl Iterator<Item = OsString>) -> Self {
        // `--grid=5` becomes `--grid 5` here, because pico-args does that for text but not for paths.
        let split = arguments.flat_map(|argument| match argument.to_str().and_then(|text| text.split_once('=')) {
            Some((flag, value)) if flag.starts_with("--") => vec![flag.into(), value.into()],
            _ => vec![argument],
        });
        Self { arguments: Arguments::from_vec(split.collect()), lang: Lang::of_system() }
    }

    /// Takes `--lang`, which then sets the language of messages.
    pub(crate) fn read_lang(&mut self) -> Result<Option<Lang>, Message> {
        let lang = self.choice("--lang", &Lang::ALL.map(|lang| (lang.code(), lang)))?;
        self.lang = lang.unwrap_or(self.lang);
        Ok(lang)
    }

    /// The next word of the command's name.
    pub(crate) fn word(&mut self) -> Option<String> {
        self.arguments.subcommand().ok().flatten()
    }

    pub(crate) fn flag(&mut self, flag: &'static str) -> bool {
        self.arguments.contains(flag)
    }

    pub(crate) fn path(&mut self, flag: &'static str) -> Result<Option<PathBuf>, Message> {
        let path =
            self.arguments.opt_value_from_os_str(flag, |value: &OsStr| Ok::<_, Infallible>(PathBuf::from(value)));
        path.map_err(|_| msg!("cli-no-value", flag = flag))
    }

    pub(crate) fn text(&mut self, flag: &'static str) -> Result<Option<String>, Message> {
        Ok(self.path(flag)?.map(|value| value.to_string_lossy().into_owned()))
    }

    pub(crate) fn number<T>(&mut self, flag: &'static str, range: RangeInclusive<T>) -> Result<Option<T>, Message>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(value) = self.text(flag)? else { return Ok(None) };
        let (low, high) = (range.start().to_string(), range.end().to_string());
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.map(Some).ok_or_else(|| msg!("cli-not-in-range", flag = flag, low = low, high = high, value = value))
    }

    pub(crate) fn choice<T: Copy>(&mut self, flag: &'static str, choices: &[(&str, T)]) -> Result<Option<T>, Message> {
        self.text(flag)?.map(|value| pick(flag, &value, choices)).transpose()
    }

    /// A comma-separated list of choices; empty when the flag is left out.
    pub(crate) fn choices<T: Copy>(&mut self, flag: &'static str, choices: &[(&str, T)]) -> Result<Vec<T>, Message> {
        let list = self.text(flag)?.unwrap_or_default();
        list.split(',')
            .map(str::trim)
            .filter(|value| !value.is_empty())
            .map(|value| pick(flag, value, choices))
            .collect()
    }

    /// What is left once every flag has been taken: at most `most` operands.
    pub(crate) fn operands(self, most: usize) -> Result<Vec<OsString>, Message> {
        let rest = self.arguments.finish();
        match rest.iter().find(|argument| argument.as_encoded_bytes().starts_with(b"--")).or(rest.get(most)) {
            Some(argument) => Err(msg!("cli-unexpected", argument = argument.to_string_lossy().as_ref())),
            None => Ok(rest),
        }
    }

    /// The one FILE operand.
    pub(crate) fn file(self) -> Result<PathBuf, Message> {
        required("FILE", self.operands(1)?.pop().map(PathBuf::from))
    }
}

pub(crate) fn required<T>(what: &str, value: Option<T>) -> Result<T, Message> {
    value.ok_or_else(|| msg!("cli-missing", what = what))
}

fn pick<T: Copy>(flag: &str, value: &str, choices: &[(&str, T)]) -> Result<T, Message> {
    choices.iter().find(|(name, _)| *name == value).map(|(_, choice)| *choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        msg!("cli-not-a-choice", flag = flag, choices = names.join(", "), value = value)
    })
}
