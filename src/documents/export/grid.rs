//! One header row and then rows of equal length, written so that text stays text.

use std::io::{self, Write};

use chrono::NaiveDate;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Text(String),
    Number(f64),
    Date(NaiveDate),
}

/// Rows that are made as they are read, so that an export of any length takes little memory.
pub(crate) struct Sheet<'a> {
    pub(crate) headers: Vec<String>,
    /// How many rows there will be.
    pub(crate) len: usize,
    pub(crate) rows: Box<dyn Iterator<Item = Vec<Cell>> + 'a>,
}

/// A few rows, for the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) headers: Vec<String>,
    pub(crate) rows: Vec<Vec<Cell>>,
}

impl Cell {
    pub(crate) fn text(text: Option<impl Into<String>>) -> Self {
        text.map(Into::into).filter(|text| !text.is_empty()).map_or(Self::Empty, Self::Text)
    }

    /// To two decimals.
    pub(crate) fn number(number: Option<impl Into<f64>>) -> Self {
        number.map_or(Self::Empty, |number| Self::Number((number.into() * 100.0).round() / 100.0))
    }

    pub(crate) fn shown(&self, decimal_comma: bool) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Number(number) if decimal_comma => number.to_string().replace('.', ","),
            Self::Number(number) => number.to_string(),
            Self::Date(date) => date.to_string(),
        }
    }

    /// A leading `'` keeps a spreadsheet from running text as a formula.
    pub(super) fn guarded(&self, decimal_comma: bool) -> String {
        match self {
            Self::Text(text) if looks_like_formula(text) => format!("'{text}"),
            _ => self.shown(decimal_comma),
        }
    }
}

pub(super) fn looks_like_formula(text: &str) -> bool {
    text.starts_with(['=', '+', '-', '@', '\t', '\r'])
}

impl<'a> Sheet<'a> {
    /// A row for each item.
    pub(super) fn of_each<T: 'a>(headers: Vec<String>, items: Vec<T>, row: impl FnMut(T) -> Vec<Cell> + 'a) -> Self {
        Self { headers, len: items.len(), rows: Box::new(items.into_iter().map(row)) }
    }

    pub(super) fn write_plain(self, output: impl Write) -> io::Result<()> {
        self.write(&mut csv::WriterBuilder::new(), false, output)
    }

    /// As Excel expects it in Spain: a BOM, semicolons and decimal commas.
    pub(super) fn write_for_excel(self, mut output: impl Write) -> io::Result<()> {
        output.write_all("\u{feff}".as_bytes())?;
        // LibreOffice splits at commas too. The writer quotes any cell that holds the comment character.
        self.write(csv::WriterBuilder::new().delimiter(b';').comment(Some(b',')), true, output)
    }

    fn write(self, form: &mut csv::WriterBuilder, decimal_comma: bool, output: impl Write) -> io::Result<()> {
        let mut writer = form.terminator(csv::Terminator::CRLF).from_writer(output);
        writer.write_record(&self.headers)?;
        for row in self.rows {
            writer.write_record(row.iter().map(|cell| cell.guarded(decimal_comma)))?;
        }
        writer.flush()
    }
}

impl Grid {
    /// Cells with tabs between.
    pub(crate) fn tabbed(self, decimal_comma: bool) -> String {
        let (sheet, mut text) = (Sheet::of_each(self.headers, self.rows, |row| row), Vec::new());
        let written = sheet.write(csv::WriterBuilder::new().delimiter(b'\t').flexible(true), decimal_comma, &mut text);
        debug_assert!(written.is_ok(), "memory takes any row");
        String::from_utf8_lossy(&text).into_owned()
    }
}
