//! Gathers rows within the limits, however often a file says that a cell is repeated or merged.

use std::ops::RangeInclusive;

use super::{
    limits::{MAX_CELL_BYTES, MAX_COLUMNS, MAX_ROWS, SPARE_ROWS, Trouble, UNPACKED_LIMIT_MIB},
    sheet::{Look, Sheet},
};
use crate::base::tidy;

#[derive(Default)]
pub(super) struct Collector {
    sheet: Sheet,
    /// For each row kept, its number in the source, where empty rows count too.
    numbers: Vec<usize>,
    merges: Vec<(RangeInclusive<usize>, usize)>,
    row: Vec<String>,
    /// The number of the row being gathered.
    pub(super) number: usize,
    pub(super) is_hidden: bool,
    bytes: usize,
}

impl Collector {
    pub(super) fn set(&mut self, column: usize, text: &str) -> Result<(), Trouble> {
        if text.len() > MAX_CELL_BYTES {
            return Err(Trouble::LongCell);
        }
        let text = if column < MAX_COLUMNS && !text.is_empty() { tidy(text) } else { String::new() };
        if !text.is_empty() {
            self.spend(text.len() + 8 * (column + 1).saturating_sub(self.row.len()))?;
            self.row.resize(self.row.len().max(column + 1), String::new());
            self.row[column] = text;
        }
        Ok(())
    }

    pub(super) fn end_row(&mut self, times: usize) -> Result<(), Trouble> {
        let (row, first) = (std::mem::take(&mut self.row), self.number);
        self.number = first.saturating_add(times);
        if row.is_empty() {
            return Ok(());
        }
        if self.sheet.rows.len().saturating_add(times) > MAX_ROWS + SPARE_ROWS {
            return Err(Trouble::TooManyRows);
        }
        self.spend(times.saturating_sub(1) * row.iter().map(|cell| cell.len() + 8).sum::<usize>())?;
        for (row, number) in std::iter::repeat_n(row, times).zip(first..self.number) {
            let follows_gap = self.numbers.last().is_some_and(|&last| last + 1 < number);
            self.sheet.push(row, Look { is_hidden: self.is_hidden, follows_gap, merged: Vec::new() });
            self.numbers.push(number);
        }
        Ok(())
    }

    /// A merged cell speaks for every row beside it. It is not copied sideways, which would say a name twice.
    pub(super) fn merge(&mut self, rows: RangeInclusive<usize>, column: usize) {
        if rows.start() < rows.end() {
            self.merges.push((rows, column));
        }
    }

    pub(super) fn end_sheet(&mut self, name: &str) -> Result<Sheet, Trouble> {
        self.end_row(1)?;
        for (rows, column) in std::mem::take(&mut self.merges) {
            self.fill(rows, column)?;
        }
        (self.numbers, self.number) = (Vec::new(), 0);
        Ok(Sheet { name: tidy(name), ..std::mem::take(&mut self.sheet) })
    }

    fn fill(&mut self, rows: RangeInclusive<usize>, column: usize) -> Result<(), Trouble> {
        let Ok(top) = self.numbers.binary_search(rows.start()) else { return Ok(()) };
        let text = self.sheet.cell(top, column).to_owned();
        if text.is_empty() {
            return Ok(());
        }
        for at in top + 1..self.numbers.partition_point(|number| number <= rows.end()) {
            self.spend(text.len() + 8 * (column + 1).saturating_sub(self.sheet.rows[at].len()).max(1))?;
            let row = &mut self.sheet.rows[at];
            row.resize(row.len().max(column + 1), String::new());
            row[column].clone_from(&text);
            self.sheet.looks[at].merged.push(column);
        }
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Trouble> {
        self.bytes += bytes;
        if self.bytes as u64 > UNPACKED_LIMIT_MIB << 20 { Err(Trouble::TooBigUnpacked) } else { Ok(()) }
    }
}
