//! Why a deck's text is refused, in the user's language.

use std::path::Path;

use ron::error::{Error, SpannedError};

use super::outline::{MAX_NESTING, Outline};
use crate::i18n::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mistake {
    /// A later release wrote it.
    Newer,
    At {
        line: usize,
        cause: Message,
    },
}

impl Mistake {
    /// Names the file, the line and the cause.
    pub(crate) fn message(&self, path: &Path) -> Message {
        match self {
            Self::Newer => msg!("file-newer", file = path),
            Self::At { line, cause } => msg!("deck-mistake", file = path, line = *line, cause = cause.clone()),
        }
    }

    pub(super) fn of_syntax(error: &SpannedError, text: &str, outline: &Outline<'_>) -> Self {
        let (start, end) = (error.span.start.line, error.span.end.line);
        let line_start: usize = text.split_inclusive('\n').take(end.saturating_sub(1)).map(str::len).sum();
        let column = text[line_start..].chars().take(error.span.end.col.saturating_sub(1)).map(char::len_utf8);
        let (before, after) = text.split_at(line_start + column.sum::<usize>());
        let last_line_read = before.trim_end().lines().count();
        let expected = |sign: &str| msg!("deck-expected", sign = sign);
        let (line, cause) = match &error.code {
            Error::NoSuchStructField { expected, found, .. } | Error::NoSuchEnumVariant { expected, found, .. } => {
                (end, msg!("deck-unknown-word", word = shortened(found), choices = expected.join(", ")))
            }
            Error::MissingStructField { field, .. } => (end, msg!("deck-missing-field", field = *field)),
            Error::DuplicateStructField { field, .. } => (end, msg!("deck-repeated-field", field = *field)),
            Error::ExceededRecursionLimit => (end, msg!("deck-too-deep", limit = MAX_NESTING)),
            Error::InvalidEscape(_) => (end, msg!("deck-bad-escape")),
            Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } | Error::UnderscoreAtBeginning => {
                (end, msg!("deck-expected-number"))
            }
            Error::IntegerOutOfBounds => (end, msg!("deck-number-out-of-range")),
            Error::ExpectedBoolean => (end, msg!("deck-expected-boolean")),
            Error::ExpectedString | Error::UnexpectedChar('“' | '”' | '«' | '‘') | Error::ExpectedChar => {
                (end, msg!("deck-expected-text"))
            }
            // With a quote left open, the parser stumbles only lines later.
            _ if let Some(line) = outline.open_quote.filter(|&line| line <= end) => (line, msg!("deck-open-quote")),
            Error::ExpectedStringEnd => (start, msg!("deck-open-quote")),
            _ if after.trim().is_empty() => (last_line_read, msg!("deck-cut-short")),
            Error::ExpectedComma if after.starts_with('.') => (end, msg!("deck-expected-number")),
            Error::ExpectedComma => (last_line_read, expected(",")),
            Error::ExpectedMapColon => (end, expected(":")),
            Error::ExpectedArray => (end, expected("[")),
            Error::ExpectedArrayEnd => (end, expected("]")),
            Error::ExpectedMap => (end, expected("{")),
            Error::ExpectedMapEnd => (end, expected("}")),
            Error::ExpectedStructLike
            | Error::ExpectedNamedStructLike(_)
            | Error::ExpectedDifferentStructName { .. } => (end, expected("(")),
            Error::ExpectedStructLikeEnd => (end, expected(")")),
            Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => (end, msg!("deck-expected-word")),
            Error::TrailingCharacters => (end, msg!("deck-trailing")),
            _ => (end, msg!("deck-bad-value")),
        };
        Self::At { line, cause }
    }
}

/// A user's word, cut to a length that a message can hold.
pub(super) fn shortened(word: &str) -> String {
    word.char_indices().nth(40).map_or_else(|| word.to_owned(), |(at, _)| format!("{}…", &word[..at]))
}
