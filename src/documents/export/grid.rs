//! One header row and then rows of equal length, written so that text stays text.

use std::io;

use chrono::{Datelike, NaiveDate};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Text(String),
    Number(f64),
    Date(NaiveDate),
}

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
    fn guarded(&self, decimal_comma: bool) -> String {
        match self {
            Self::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => format!("'{text}"),
            _ => self.shown(decimal_comma),
        }
    }
}

impl Grid {
    /// `for_excel` is as Excel expects it in Spain: a BOM, semicolons and decimal commas.
    pub(super) fn csv(&self, for_excel: bool) -> io::Result<Vec<u8>> {
        match for_excel {
            true => self.separated("\u{feff}", b';', true),
            false => self.separated("", b',', false),
        }
    }

    /// Cells with tabs between, for the clipboard.
    pub(crate) fn tabbed(&self, decimal_comma: bool) -> String {
        String::from_utf8_lossy(&self.separated("", b'\t', decimal_comma).unwrap_or_default()).into_owned()
    }

    fn separated(&self, start: &str, separator: u8, decimal_comma: bool) -> io::Result<Vec<u8>> {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(start));
        writer.write_record(&self.headers)?;
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| cell.guarded(decimal_comma)))?;
        }
        writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

pub(super) fn workbook(sheets: &[(String, Grid)]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let (bold, day) = (Format::new().set_bold(), Format::new().set_num_format("dd/mm/yyyy"));
    for (name, grid) in sheets {
        let sheet = workbook.add_worksheet().set_name(name)?.set_freeze_panes(1, 0)?;
        sheet.write_row_with_format(0, 0, &grid.headers, &bold)?;
        for (row, cells) in (1..).zip(&grid.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Empty => continue,
                    Cell::Text(text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number) => sheet.write_number(row, column, *number)?,
                    Cell::Date(date) => {
                        let date = ExcelDateTime::from_ymd(date.year() as u16, date.month() as u8, date.day() as u8)?;
                        sheet.write_datetime_with_format(row, column, date, &day)?
                    }
                };
            }
        }
        sheet.autofilter(0, 0, grid.rows.len() as u32, grid.headers.len().saturating_sub(1) as u16)?.autofit();
    }
    workbook.save_to_buffer()
}
