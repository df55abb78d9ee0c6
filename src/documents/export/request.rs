//! What an export covers, and in which form.

use std::sync::Arc;

use crate::{
    base::Lang,
    classroom::{
        Class, Lesson, NameOrder, Pupil,
        skills::{ClassSkills, Term},
    },
    i18n::{Message, in_order},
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

    /// A word that scripts can rely on, or else the app's language.
    pub(super) fn word(self, lang: Lang, fixed: &str, message: Message) -> String {
        match self {
            Self::Plain | Self::Moodle => fixed.to_owned(),
            Self::Excel | Self::Xlsx => message.text(lang),
        }
    }
}

pub(crate) struct Export {
    pub(crate) class: Arc<Class>,
    /// Oldest first.
    pub(crate) lessons: Vec<Arc<Lesson>>,
    pub(crate) skills: ClassSkills,
    /// Whose marks and comments it has.
    pub(crate) term: Term,
    pub(crate) format: Format,
    /// Moodle is always by pupil. A workbook has both, and this one first.
    pub(crate) by: By,
    /// For Moodle. With none, the key that matches the most pupils.
    pub(crate) key: Option<Key>,
    pub(crate) order: NameOrder,
    pub(crate) lang: Lang,
}

impl Export {
    /// The current pupils, and leavers who played in these lessons or have a mark, in order.
    pub(super) fn pupils(&self) -> Vec<&Pupil> {
        let rounds = self.lessons.iter().flat_map(|lesson| &lesson.rounds);
        let has_played = |pupil: &Pupil| rounds.clone().any(|round| round.table_of(pupil.id).is_some());
        let has_mark = |pupil: &Pupil| self.class.markbook.term_mark(pupil.id, self.term).mark().is_some();
        let listed = self.class.pupils.iter().filter(|pupil| !pupil.has_left || has_played(pupil) || has_mark(pupil));
        in_order(self.lang, self.order, listed)
    }

    pub(super) fn word(&self, fixed: &str, message: Message) -> String {
        self.format.word(self.lang, fixed, message)
    }
}
