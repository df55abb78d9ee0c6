//! Results for a gradebook: as CSV in three forms, or as a workbook.

mod by_pupil;
mod by_round;
mod games;
mod grid;
mod learning;
mod moodle;
mod request;
mod saving;
mod workbook;

use std::path::Path;

pub(crate) use games::{FinishedGame, GamesExport};
pub(crate) use grid::{Cell, Grid, Sheet};
pub(crate) use learning::{Column, gradebook_column};
pub(crate) use moodle::Matching;
pub(crate) use request::{By, Export, Format, Key};

use crate::i18n::{Message, t};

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
        let sheets = match self.format {
            Format::Excel | Format::Plain | Format::Moodle => vec![(String::new(), self.sheet())],
            Format::Xlsx => self.workbook_sheets(),
        };
        saving::save(path, self.format, sheets)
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
