//! The teacher's marks and comments, and the order in which a gradebook wants them.

use crate::{
    base::{Id, tidy},
    classroom::{
        NameOrder,
        skills::{Grading, Mark, Markbook, Term},
    },
    session::Session,
};

impl Session {
    fn edit_markbook(&mut self, class: Id, pupil: Id, change: impl FnOnce(&mut Markbook)) {
        self.classes.edit(class, |class| {
            if class.pupil(pupil).is_some() {
                change(&mut class.markbook);
            }
        });
    }

    /// `None` goes back to the suggestion.
    pub(crate) fn set_mark(&mut self, class: Id, pupil: Id, term: Term, mark: Option<Mark>) {
        self.edit_markbook(class, pupil, |markbook| markbook.set_mark(pupil, term, mark));
    }

    /// It is kept as one paragraph, so that it fills one cell of a gradebook.
    pub(crate) fn set_comment(&mut self, class: Id, pupil: Id, term: Term, comment: &str) {
        self.edit_markbook(class, pupil, |markbook| markbook.set_comment(pupil, term, tidy(comment)));
    }

    /// Each pupil with the word at which their family names start, which puts them in a gradebook's order.
    pub(crate) fn split_names(&mut self, class: Id, starts: &[(Id, usize)]) {
        self.classes.edit(class, |class| {
            for &(pupil, word) in starts {
                if let Some(pupil) = class.pupil_mut(pupil) {
                    pupil.split_name(word);
                }
            }
        });
    }

    pub(crate) fn set_name_order(&mut self, class: Id, order: NameOrder) {
        self.classes.edit(class, |class| class.name_order = order);
    }

    pub(crate) fn set_grading(&mut self, class: Id, grading: Grading) {
        self.classes.edit(class, |class| class.markbook.grading = grading);
    }
}
