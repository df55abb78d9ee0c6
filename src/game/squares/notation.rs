//! Acts and turns as text, for the command line and saved games.

use std::{fmt, str::FromStr};

use super::Act;
use crate::game::{BadNotation, Point};

const WORDS: [(&str, Act); 9] = [
    ("challenge:yes", Act::Challenge { met: true }),
    ("challenge:no", Act::Challenge { met: false }),
    ("pass", Act::Pass),
    ("end", Act::EndTurn),
    ("accepted", Act::Ruling { accepted: true }),
    ("refused", Act::Ruling { accepted: false }),
    ("time", Act::TimeUp { lap: false }),
    ("last-lap", Act::TimeUp { lap: true }),
    ("stop", Act::Stop),
];

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Stroke(a, b) => write!(f, "{a}-{b}"),
            Self::Block(a, b) => write!(f, "block:{a}-{b}"),
            Self::Erase(a, b) => write!(f, "erase:{a}-{b}"),
            Self::Claim([a, b, c, d]) => write!(f, "claim:{a}-{b}-{c}-{d}"),
            Self::Swap([a, b, c, d]) => write!(f, "swap:{a}-{b}-{c}-{d}"),
            Self::ChangeObjective(seat) => write!(f, "change:{seat}"),
            _ => f.write_str(WORDS.iter().find(|(_, act)| act == self).map_or("", |(word, _)| word)),
        }
    }
}

impl FromStr for Act {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let text = text.trim();
        if let Some((_, act)) = WORDS.iter().find(|(word, _)| *word == text) {
            return Ok(*act);
        }
        match text.split_once(':') {
            None => Point::parse_list(text).map(|[a, b]| Self::Stroke(a, b)),
            Some(("block", step)) => Point::parse_list(step).map(|[a, b]| Self::Block(a, b)),
            Some(("erase", step)) => Point::parse_list(step).map(|[a, b]| Self::Erase(a, b)),
            Some(("claim", corners)) => Point::parse_list(corners).map(Self::Claim),
            Some(("swap", corners)) => Point::parse_list(corners).map(Self::Swap),
            Some(("change", seat)) => seat.parse().map(Self::ChangeObjective).map_err(|_| BadNotation),
            Some(_) => Err(BadNotation),
        }
    }
}

/// Reads a whole turn, such as `a2-b2,block:a1-a2`, and adds its end unless a ruling ends it.
pub(crate) fn parse_turn(text: &str) -> Result<Vec<Act>, BadNotation> {
    let mut acts: Vec<Act> = text.split(',').map(str::parse).collect::<Result<_, _>>()?;
    let end = acts.pop_if(|act| matches!(act, Act::Ruling { .. })).unwrap_or(Act::EndTurn);
    let is_part = |act: &Act| {
        !matches!(act, Act::EndTurn | Act::Ruling { .. } | Act::ChangeObjective(_) | Act::TimeUp { .. } | Act::Stop)
    };
    if !acts.iter().all(is_part) {
        return Err(BadNotation);
    }
    acts.push(end);
    Ok(acts)
}
