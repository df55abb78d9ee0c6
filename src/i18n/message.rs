use std::path::Path;

use fluent_bundle::FluentArgs;

use super::catalogue::bundle;
use crate::base::{Lang, Localized};

/// Words that are not in a language yet, so that an error on screen follows a change of language.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub(crate) key: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Text(String),
    /// Chooses the plural form.
    Number(i64),
    Localized(Localized),
    Message(Message),
}

impl Message {
    pub(crate) fn text(&self, lang: Lang) -> String {
        let bundle = bundle(lang);
        let pattern = bundle.get_message(self.key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{}` in {lang:?}", self.key);
        let Some(pattern) = pattern else { return self.key.to_owned() };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Localized(text) => arguments.set(*name, text.get(lang)),
                Argument::Message(message) => arguments.set(*name, message.text(lang)),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message `{}` in {lang:?}: {errors:?}", self.key);
        text
    }
}

macro_rules! arguments_from {
    ($($source:ty),* => |$value:ident| $argument:expr) => {
        $(impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        })*
    };
}

arguments_from!(String => |text| Self::Text(text));
arguments_from!(&str, &String => |text| Self::Text(text.into()));
arguments_from!(u8, u32, i32 => |number| Self::Number(number.into()));
arguments_from!(u64, usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX)));
arguments_from!(&Path => |path| Self::Text(path.display().to_string()));
arguments_from!(&Localized => |text| Self::Localized(text.clone()));
arguments_from!(Message => |message| Self::Message(message));

/// A [`Message`] from its key and named arguments.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Message {
            key: $key,
            arguments: vec![$((stringify!($name), $crate::i18n::Argument::from($value))),*],
        }
    };
}

/// The text of a message in a language.
macro_rules! t {
    ($lang:expr, $($message:tt)*) => {
        $crate::i18n::msg!($($message)*).text($lang)
    };
}

pub(crate) use {msg, t};
