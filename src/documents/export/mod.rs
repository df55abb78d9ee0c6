//! Results for a gradebook: as CSV in three forms, or as a workbook.

mod grid;
mod sheets;

use std::sync::Arc;

pub(crate) use grid::{Cell, Grid};

use crate::{
    base::Lang,
    classroom::{Class, Lesson, Pupil},
    i18n::{Message, compare_names, msg},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Excel,
    Plain,
    Moodle,
    Xlsx,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum By {
    Pupil,
    Round,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        if self == Self::Xlsx { "xlsx" } else { "csv" }
    }
}

pub(crate) struct Export {
    pub(crate) class: Arc<Class>,
    /// Oldest first.
    pub(crate) lessons: Vec<Arc<Lesson>>,
    pub(crate) format: Format,
    /// Moodle is always by pupil. A workbook has both, and this one first.
    pub(crate) by: By,
    pub(crate) lang: Lang,
}

impl Export {
    /// What the file holds, or its first sheet.
    pub(crate) fn grid(&self) -> Grid {
        match (self.format, self.by) {
            (Format::Moodle, _) => sheets::moodle(self),
            (_, By::Pupil) => sheets::by_pupil(self),
            (_, By::Round) => sheets::by_round(self),
        }
    }

    /// The pupils left out because Moodle could not match them: it never goes by name.
    pub(crate) fn unmatched(&self) -> Vec<&Pupil> {
        let pupils = if self.format == Format::Moodle { self.pupils() } else { Vec::new() };
        pupils.into_iter().filter(|pupil| pupil.email.is_none() && pupil.school_id.is_none()).collect()
    }

    pub(crate) fn bytes(&self) -> Result<Vec<u8>, Message> {
        let failed = |detail: String| msg!("export-failed", detail = detail);
        if self.format != Format::Xlsx {
            return self.grid().csv(self.format == Format::Excel).map_err(|error| failed(error.to_string()));
        }
        let mut sheets =
            [(msg!("export-by-pupil"), sheets::by_pupil(self)), (msg!("export-by-round"), sheets::by_round(self))];
        sheets.rotate_left(usize::from(self.by == By::Round));
        grid::workbook(&sheets.map(|(name, grid)| (name.text(self.lang), grid)))
            .map_err(|error| failed(error.to_string()))
    }

    /// The current pupils, and leavers who played in these lessons, in alphabetical order.
    fn pupils(&self) -> Vec<&Pupil> {
        let rounds = self.lessons.iter().flat_map(|lesson| &lesson.rounds);
        let is_listed =
            |pupil: &&Pupil| !pupil.has_left || rounds.clone().any(|round| round.table_of(pupil.id).is_some());
        let mut pupils: Vec<&Pupil> = self.class.pupils.iter().filter(is_listed).collect();
        pupils.sort_by(|a, b| compare_names(self.lang, &a.name, &b.name));
        pupils
    }

    /// A word that scripts can rely on, or else the app's language.
    fn word(&self, fixed: &str, message: Message) -> String {
        if matches!(self.format, Format::Plain | Format::Moodle) { fixed.to_owned() } else { message.text(self.lang) }
    }
}

#[cfg(test)]
mod tests;
