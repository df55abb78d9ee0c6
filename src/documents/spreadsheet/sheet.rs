//! The text of a sheet, row by row.

/// Cells are tidied. Empty rows are left out, and so are the empty cells that end a row.
pub(crate) type Rows = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    pub(crate) name: String,
    pub(crate) rows: Rows,
    /// By row.
    pub(crate) looks: Vec<Look>,
}

/// What the eye sees of a row, besides its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Look {
    /// Hidden by hand or by a filter.
    pub(crate) is_hidden: bool,
    /// There is an empty row above it.
    pub(crate) follows_gap: bool,
    /// The columns whose text comes from a merged cell that begins higher up.
    pub(crate) merged: Vec<usize>,
}

impl Sheet {
    /// Empty past the end of a row.
    pub(crate) fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", String::as_str)
    }

    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub(crate) fn push(&mut self, row: Vec<String>, look: Look) {
        self.rows.push(row);
        self.looks.push(look);
    }
}
