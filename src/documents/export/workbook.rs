//! Sheets as an xlsx workbook, with one row in memory at a time.

use std::{
    fs::File,
    io::{self, BufWriter, ErrorKind, Write},
    panic::{self, AssertUnwindSafe},
};

use chrono::Datelike;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError, cell_autofit_width};

use super::grid::{Cell, Sheet};

/// Excel's limit, less the header.
pub(super) const MOST_ROWS: usize = 1_048_575;
/// Excel's limit for a cell. It counts UTF-16 units, of which a text has no more than bytes.
const LONGEST_TEXT: usize = 32_767;

/// The library cannot fit columns to rows that it no longer holds, so they are fitted to the first ones here.
const MEASURED_ROWS: u32 = 1_000;
/// In pixels.
const FILTER_BUTTON: u32 = 20;
const WIDEST_COLUMN: u32 = 420;

pub(super) fn write(sheets: Vec<(String, Sheet<'_>)>, file: &mut File) -> io::Result<()> {
    let mut output = BufWriter::new(file);
    let write_all = || {
        let mut workbook = Workbook::new();
        for (name, sheet) in sheets {
            fill(workbook.add_worksheet_with_constant_memory()?.set_name(name)?, sheet)?;
        }
        workbook.save_to_writer(&mut output)
    };
    // Rows wait in a temporary file, and the library panics if there is no room for it.
    match panic::catch_unwind(AssertUnwindSafe(write_all)) {
        Ok(Ok(())) => output.flush(),
        Ok(Err(XlsxError::IoError(error))) => Err(error),
        Ok(Err(error)) => Err(io::Error::other(error.to_string())),
        Err(_) => Err(ErrorKind::StorageFull.into()),
    }
}

fn fill(worksheet: &mut Worksheet, Sheet { headers, len, rows }: Sheet<'_>) -> Result<(), XlsxError> {
    let (bold, day) = (Format::new().set_bold(), Format::new().set_num_format("dd/mm/yyyy"));
    worksheet.set_freeze_panes(1, 0)?.write_row_with_format(0, 0, &headers, &bold)?;
    worksheet.autofilter(0, 0, len as u32, headers.len().saturating_sub(1) as u16)?;
    let mut widths: Vec<u32> = headers.iter().map(|header| cell_autofit_width(header) + FILTER_BUTTON).collect();
    for (row, cells) in (1..).zip(rows) {
        for ((column, cell), width) in (0..).zip(cells).zip(&mut widths) {
            if row <= MEASURED_ROWS {
                *width = cell_autofit_width(&cell.shown(false)).max(*width);
            }
            match cell {
                Cell::Empty => continue,
                Cell::Text(mut text) => {
                    text.truncate(text.floor_char_boundary(LONGEST_TEXT));
                    worksheet.write_string(row, column, text)?
                }
                Cell::Number(number) => worksheet.write_number(row, column, number)?,
                Cell::Date(date) => {
                    let date = ExcelDateTime::from_ymd(date.year() as u16, date.month() as u8, date.day() as u8)?;
                    worksheet.write_datetime_with_format(row, column, date, &day)?
                }
            };
        }
    }
    for (column, width) in (0..).zip(widths) {
        // A tenth more, since bold and other programs' fonts are wider than the one measured.
        worksheet.set_column_width_pixels(column, (width + width / 10).min(WIDEST_COLUMN))?;
    }
    Ok(())
}
