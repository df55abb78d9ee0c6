//! Results for a gradebook: as CSV in three forms, or as a workbook.

mod by_pupil;
mod by_round;
mod grid;
mod moodle;
mod request;
mod workbook;

use std::path::Path;

pub(crate) use grid::{Cell, Grid, Sheet};
pub(crate) use moodle::Matching;
pub(crate) use request::{By, Export, Format, Key};

use super::atomic::stream_file;
use crate::i18n::{Message, msg, t};

impl Export {
    /// What the file holds, or its first sheet.
    pub(crate) fn sheet(&self) -> Sheet<'_> {
        match (self.format, self.by) {
            (Format::Moodle, _) => moodle::sheet(self),
            (_, By::Pupil) => by_pupil::sheet(self),
            (_, By::Round) => by_round::sheet(self),
        }
    }

    /// Whom Moodle can match. The other formats leave nobody out.
    pub(crate) fn matching(&self) -> Option<Matching<'_>> {
        (self.format == Format::Moodle).then(|| Matching::of(self))
    }

    /// On failure, a file that was there is untouched.
    pub(crate) fn save(&self, path: &Path) -> Result<(), Message> {
        match self.format {
            Format::Excel => stream_file(path, |file| self.sheet().write_for_excel(file)),
            Format::Plain | Format::Moodle => stream_file(path, |file| self.sheet().write_plain(file)),
            Format::Xlsx => {
                let sheets = self.workbook_sheets();
                if let Some((_, sheet)) = sheets.iter().find(|(_, sheet)| sheet.len > workbook::MOST_ROWS) {
                    return Err(msg!("export-too-many-rows", rows = sheet.len, most = workbook::MOST_ROWS));
                }
                stream_file(path, |file| workbook::write(sheets, file))
            }
        }
    }

    /// Each with its name.
    fn workbook_sheets(&self) -> Vec<(String, Sheet<'_>)> {
        let by_pupil = (t!(self.lang, "export-by-pupil"), by_pupil::sheet(self));
        let by_round = (t!(self.lang, "export-by-round"), by_round::sheet(self));
        match self.by {
            By::Pupil => vec![by_pupil, by_round],
            By::Round => vec![by_round, by_pupil],
        }
    }

    /// The saved file.
    #[cfg(test)]
    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Message> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("export");
        self.save(&path).map(|()| std::fs::read(&path).unwrap())
    }
}

#[cfg(test)]
mod tests;
