//! What a column holds, taken over its rows.

use std::{collections::HashSet, ops::Range};

use super::{
    cells::{self, Kind},
    names,
    wording::{self, Wording},
};
use crate::documents::spreadsheet::Sheet;

/// Enough rows to judge a column by.
const SAMPLE_ROWS: usize = 120;
/// Fewer rows are taken from a very wide sheet.
const SAMPLE_CELLS: usize = 10_000;

pub(super) struct Profile<'a> {
    /// The cells that hold something, each with its row.
    cells: Vec<(usize, &'a str, Kind)>,
}

impl<'a> Profile<'a> {
    pub(super) fn of(sheet: &'a Sheet, rows: impl IntoIterator<Item = usize>, column: usize) -> Self {
        let cells = rows.into_iter().map(|row| (row, sheet.cell(row, column))).filter(|(_, text)| *text != "0");
        let cells = cells.map(|(row, text)| (row, text, cells::kind(text)));
        Self { cells: cells.filter(|(.., kind)| *kind != Kind::Blank).collect() }
    }

    /// Every column's. Where rows have several cells, those with one are titles and have no say.
    pub(super) fn all(sheet: &'a Sheet, rows: Range<usize>) -> Vec<Self> {
        let mut rows: Vec<usize> = rows.take(SAMPLE_ROWS.min(SAMPLE_CELLS / sheet.width().max(1))).collect();
        let is_lone = |&row: &usize| sheet.rows[row].iter().filter(|cell| !cell.is_empty()).count() == 1;
        if 2 * rows.iter().filter(|row| is_lone(row)).count() < rows.len() {
            rows.retain(|row| !is_lone(row));
        }
        (0..sheet.width()).map(|column| Self::of(sheet, rows.iter().copied(), column)).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().map(|&(_, text, _)| text)
    }

    fn of_kind(&self, kind: Kind) -> impl Iterator<Item = (usize, &'a str)> {
        self.cells.iter().filter(move |cell| cell.2 == kind).map(|&(row, text, _)| (row, text))
    }

    pub(super) fn count(&self, kind: Kind) -> usize {
        self.of_kind(kind).count()
    }

    pub(super) fn is_mostly(&self, kind: Kind) -> bool {
        2 * self.count(kind) > self.len()
    }

    pub(super) fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.texts().filter(|text| test(text)).count() > self.len()
    }

    /// The first cell that is like most, or the usual one where few differ.
    pub(super) fn example(&self) -> &'a str {
        let is_varied = self.is_varied();
        let copies = |text| if is_varied { 1 } else { self.texts().filter(|other| *other == text).count() };
        let usual = self.cells.iter().take(12).rev().max_by_key(|&&(_, text, kind)| (self.count(kind), copies(text)));
        usual.map_or("", |&(_, text, _)| text)
    }

    /// Most of its values differ, as people's do and a level's or a town's do not.
    pub(super) fn is_varied(&self) -> bool {
        2 * self.texts().collect::<HashSet<_>>().len() > self.len()
    }

    /// 1, 2, 3…
    pub(super) fn counts_rows(&self) -> bool {
        let numbers: Vec<usize> = self.texts().filter_map(cells::row_number).collect();
        let steps = numbers.windows(2).filter(|pair| pair[1] == pair[0] + 1).count();
        let is_padded = self.texts().any(|text| text.len() > 2 && text.starts_with('0'));
        numbers.first().is_some_and(|&first| first < 100) && 2 * steps >= numbers.len() - 1 && !is_padded
    }

    /// What share of its names pass a test.
    pub(super) fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        let passed = self.of_kind(Kind::Name).filter(|(_, text)| test(text)).count();
        passed as f32 / self.count(Kind::Name).max(1) as f32
    }

    /// It could hold names, if a header said so. Totals under them do not count against it.
    pub(super) fn could_be_names(&self) -> bool {
        let notes = self.of_kind(Kind::Text).filter(|(_, text)| wording::of(text) >= Wording::Likely).count();
        let names = self.count(Kind::Name);
        names > 0 && 2 * names >= self.len() - notes - self.count(Kind::Group).min(names) && 5 * names >= self.len()
    }

    /// It holds names, with no header to say so: not levels, initials, user names or remarks.
    pub(super) fn is_names(&self) -> bool {
        let is_code = |text: &str| text.len() <= 2 && !text.contains(char::is_lowercase) && !names::has_given(text);
        let is_answer =
            |text: &str| ["sí", "si", "no", "yes", "true", "false", "ok"].contains(&text.to_lowercase().as_str());
        self.could_be_names()
            && (self.is_varied() || self.len() < 4 || self.share(names::has_given) > 0.5)
            && self.share(|text| is_code(text) || is_answer(text)) <= 0.5
            && self.share(|text| wording::is_sentence(text) && !names::has_given(text)) <= 0.5
    }

    pub(super) fn is_whole_names(&self) -> bool {
        self.share(names::is_whole) > 0.5
    }

    pub(super) fn is_given_names(&self) -> bool {
        !self.is_whole_names() && self.share(names::is_only_given) >= 0.4
    }

    pub(super) fn is_small_letters(&self) -> bool {
        self.share(|text| !text.contains(char::is_uppercase) && text.contains(char::is_lowercase)) > 0.5
    }

    /// Whether most rows that have both cells pass a test.
    pub(super) fn beside(&self, other: &Self, test: impl Fn(&str, &str) -> bool) -> bool {
        let partner = |row| other.cells.binary_search_by_key(&row, |cell| cell.0).ok().map(|at| other.cells[at].1);
        let pairs: Vec<_> = self.cells.iter().filter_map(|&(row, text, _)| Some((text, partner(row)?))).collect();
        2 * pairs.iter().filter(|(one, other)| test(one, other)).count() > pairs.len()
    }
}
