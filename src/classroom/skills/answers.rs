//! What a pupil answers in a check, and its notation.

use std::{collections::BTreeSet, str::FromStr};

use crate::game::{BadNotation, Point};

/// More than any drawing holds.
const MOST_SQUARES: usize = 12;

/// The default is a sheet handed in blank. Dots may come in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answers {
    /// 1: the corners of each square marked in the drawing.
    pub(crate) squares: Vec<[Point; 4]>,
    /// 2 and 3: the dots that complete the square, with or without the two that are given.
    pub(crate) from_diagonal: Vec<Point>,
    pub(crate) from_side: Vec<Point>,
    /// 4: the figures picked, from 0.
    pub(crate) picked: BTreeSet<usize>,
    /// 5.
    pub(crate) area: Option<u32>,
}

pub(super) fn words<T>(
    text: &str,
    most: usize,
    read: fn(&str) -> Result<T, BadNotation>,
) -> Result<Vec<T>, BadNotation> {
    let items: Vec<T> = text.split_whitespace().take(most + 1).map(read).collect::<Result<_, _>>()?;
    if items.len() > most { Err(BadNotation) } else { Ok(items) }
}

pub(super) fn spaced<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(" ")
}

fn number<T: FromStr>(text: &str) -> Result<T, BadNotation> {
    text.parse().map_err(|_| BadNotation)
}

impl Answers {
    /// One text for each question, such as `["a1-c1-c3-a3 b2-e2-e5-b5", "c1 c5", "d4 b3", "0 4", "13"]`.
    pub(crate) fn read([squares, diagonal, side, picked, area]: [&str; 5]) -> Result<Self, BadNotation> {
        Ok(Self {
            squares: words(squares, MOST_SQUARES, Point::parse_list)?,
            from_diagonal: words(diagonal, 4, str::parse)?,
            from_side: words(side, 4, str::parse)?,
            picked: words(picked, 6, number)?.into_iter().collect(),
            area: words(area, 1, number)?.pop(),
        })
    }

    pub(crate) fn notation(&self) -> [String; 5] {
        [
            spaced(&self.squares, |corners| Point::write_list(corners)),
            spaced(&self.from_diagonal, Point::to_string),
            spaced(&self.from_side, Point::to_string),
            spaced(&self.picked, usize::to_string),
            spaced(&self.area, u32::to_string),
        ]
    }
}
