//! A parsed call of one command, whose values are judged in the user's language.

use std::{collections::HashMap, ffi::OsString, fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr};

use super::flag::Flag;
use crate::{
    base::Lang,
    i18n::{Message, msg},
};

pub(crate) struct Call {
    /// The language of messages.
    pub(crate) lang: Lang,
    /// That of `--lang`, if it was given.
    pub(crate) chosen_lang: Option<Lang>,
    /// The flags that were given, by name.
    pub(super) values: HashMap<&'static str, OsString>,
    pub(crate) operands: Vec<OsString>,
}

impl Call {
    pub(super) fn has(&self, flag: Flag) -> bool {
        self.values.contains_key(flag.name)
    }

    pub(crate) fn path(&self, flag: Flag) -> Option<PathBuf> {
        self.values.get(flag.name).map(PathBuf::from)
    }

    pub(super) fn text(&self, flag: Flag) -> Option<String> {
        self.values.get(flag.name).map(|value| value.to_string_lossy().into_owned())
    }

    pub(super) fn number<T>(&self, flag: Flag, range: RangeInclusive<T>) -> Result<Option<T>, Message>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(value) = self.text(flag) else { return Ok(None) };
        match value.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let (low, high) = (range.start().to_string(), range.end().to_string());
                Err(msg!("cli-not-in-range", flag = flag.name, low = low, high = high, value = value))
            }
        }
    }

    pub(super) fn choice<T: Copy>(&self, flag: Flag, choices: &[(&str, T)]) -> Result<Option<T>, Message> {
        self.text(flag).map(|value| pick(flag.name, &value, choices)).transpose()
    }

    /// A comma-separated list of choices; empty when the flag is left out.
    pub(super) fn choices<T: Copy>(&self, flag: Flag, choices: &[(&str, T)]) -> Result<Vec<T>, Message> {
        let list = self.text(flag).unwrap_or_default();
        let values = list.split(',').map(str::trim).filter(|value| !value.is_empty());
        values.map(|value| pick(flag.name, value, choices)).collect()
    }

    /// The one FILE operand.
    pub(super) fn file(&self) -> Result<PathBuf, Message> {
        self.operands.first().map(PathBuf::from).ok_or_else(|| msg!("cli-missing", what = "FILE"))
    }
}

pub(super) fn pick<T: Copy>(flag: &str, value: &str, choices: &[(&str, T)]) -> Result<T, Message> {
    choices.iter().find(|(name, _)| *name == value).map(|(_, choice)| *choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        msg!("cli-not-a-choice", flag = flag, choices = names.join(", "), value = value)
    })
}
