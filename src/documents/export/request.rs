//! What an export covers, and in which form.

use std::sync::Arc;

use crate::{
    base::Lang,
    classroom::{Class, Lesson, Pupil},
    i18n::{Message, compare_names},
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

/// The column that Moodle matches its users on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Email,
    Id,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Excel | Self::Plain | Self::Moodle => "csv",
            Self::Xlsx => "xlsx",
        }
    }
}

pub(crate) struct Export {
    pub(crate) class: Arc<Class>,
    /// Oldest first.
    pub(crate) lessons: Vec<Arc<Lesson>>,
    pub(crate) format: Format,
    /// Moodle is always by pupil. A workbook has both, and this one first.
    pub(crate) by: By,
    /// For Moodle. With none, the key that matches the most pupils.
    pub(crate) key: Option<Key>,
    pub(crate) lang: Lang,
}

impl Export {
    /// The current pupils, and leavers who played in these lessons, in alphabetical order.
    pub(super) fn pupils(&self) -> Vec<&Pupil> {
        let rounds = self.lessons.iter().flat_map(|lesson| &lesson.rounds);
        let is_listed =
            |pupil: &&Pupil| !pupil.has_left || rounds.clone().any(|round| round.table_of(pupil.id).is_some());
        let mut pupils: Vec<&Pupil> = self.class.pupils.iter().filter(is_listed).collect();
        pupils.sort_by(|a, b| compare_names(self.lang, &a.name, &b.name));
        pupils
    }

    /// A word that scripts can rely on, or else the app's language.
    pub(super) fn word(&self, fixed: &str, message: Message) -> String {
        match self.format {
            Format::Plain | Format::Moodle => fixed.to_owned(),
            Format::Excel | Format::Xlsx => message.text(self.lang),
        }
    }
}
