//! Writing sheets to a file in one of the formats.

use std::path::Path;

use super::{grid::Sheet, request::Format, workbook};
use crate::{
    documents::atomic::stream_file,
    i18n::{Message, msg},
};

/// Each sheet has its name, and a CSV holds the first alone. On failure, a file that was there is untouched.
pub(super) fn save(path: &Path, format: Format, sheets: Vec<(String, Sheet<'_>)>) -> Result<(), Message> {
    let longest = sheets.iter().map(|(_, sheet)| sheet.len).max().unwrap_or(0);
    if format == Format::Xlsx && longest > workbook::MOST_ROWS {
        return Err(msg!("export-too-many-rows", rows = longest, most = workbook::MOST_ROWS));
    }
    let first = |sheets: Vec<_>| sheets.into_iter().take(1).map(|(_, sheet): (String, _)| sheet);
    stream_file(path, |file| match format {
        Format::Excel => first(sheets).try_for_each(|sheet: Sheet| sheet.write_for_excel(&mut *file)),
        Format::Plain | Format::Moodle => first(sheets).try_for_each(|sheet: Sheet| sheet.write_plain(&mut *file)),
        Format::Xlsx => workbook::write(sheets, file),
    })
}
