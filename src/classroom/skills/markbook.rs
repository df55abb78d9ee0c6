//! What a class keeps of its learning: checks, the teacher's marks and comments, and the dates of its terms.

use chrono::NaiveDate;

use super::{Check, Grading, Mark, SchoolYear, Term, TermDates, TermMark};
use crate::base::Id;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Markbook {
    pub(crate) checks: Vec<Check>,
    /// Marks and comments are apart, so that two computers may each add one of them.
    pub(crate) marks: Vec<Noted<Mark>>,
    pub(crate) comments: Vec<Noted<String>>,
    pub(crate) grading: Grading,
    /// For the years in which the teacher has set them.
    pub(crate) term_dates: Vec<TermDates>,
}

/// Something that the teacher has written about a pupil's term.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Noted<T> {
    pub(crate) pupil: Id,
    pub(crate) term: Term,
    pub(crate) value: T,
}

fn noted<T>(notes: &[Noted<T>], pupil: Id, term: Term) -> Option<&T> {
    notes.iter().find(|note| (note.pupil, note.term) == (pupil, term)).map(|note| &note.value)
}

fn note<T>(notes: &mut Vec<Noted<T>>, pupil: Id, term: Term, value: Option<T>) {
    match (notes.iter().position(|note| (note.pupil, note.term) == (pupil, term)), value) {
        (Some(at), Some(value)) => notes[at].value = value,
        (Some(at), None) => _ = notes.remove(at),
        (None, value) => notes.extend(value.map(|value| Noted { pupil, term, value })),
    }
}

impl Markbook {
    /// In letters. So much still fits the family's sheet.
    pub(crate) const LONGEST_COMMENT: usize = 1_000;

    pub(crate) fn check(&self, id: Id) -> Option<&Check> {
        self.checks.iter().find(|check| check.id == id)
    }

    pub(crate) fn check_mut(&mut self, id: Id) -> Option<&mut Check> {
        self.checks.iter_mut().find(|check| check.id == id)
    }

    pub(crate) fn dates(&self, year: SchoolYear) -> TermDates {
        self.term_dates.iter().copied().find(|dates| dates.year() == year).unwrap_or(TermDates::usual(year))
    }

    pub(crate) fn set_dates(&mut self, dates: TermDates) {
        self.term_dates.retain(|other| other.year() != dates.year());
        self.term_dates.push(dates);
    }

    pub(crate) fn term_of(&self, day: NaiveDate) -> Term {
        self.dates(SchoolYear::of(day)).term_of(day)
    }

    /// A term's first and last days.
    pub(crate) fn days(&self, term: Term) -> [NaiveDate; 2] {
        self.dates(term.year).days(term.number)
    }

    /// The terms that have a marked check, a mark or a comment, in no order and with repeats.
    pub(crate) fn terms_in_use(&self) -> impl Iterator<Item = Term> {
        let checked =
            self.checks.iter().filter(|check| !check.results.is_empty()).map(|check| self.term_of(check.date));
        checked.chain(self.marks.iter().map(|note| note.term)).chain(self.comments.iter().map(|note| note.term))
    }

    /// The suggestion comes from the term's checks alone, at two marks a question. A missed check does not count.
    pub(crate) fn term_mark(&self, pupil: Id, term: Term) -> TermMark {
        let in_term = self.checks.iter().filter(|check| self.term_of(check.date) == term);
        let counts: Vec<usize> = in_term.filter_map(|check| Some(check.result(pupil)?.count())).collect();
        let (checks, right) = (counts.len(), counts.iter().sum::<usize>());
        let mean = (20 * right + checks / 2).checked_div(checks).map(|tenths| tenths as u8);
        TermMark {
            checks,
            mean,
            suggested: mean.map(|tenths| self.grading.on_scale(Mark::Tenths(tenths))),
            own: noted(&self.marks, pupil, term).map(|&mark| self.grading.on_scale(mark)),
            comment: noted(&self.comments, pupil, term).cloned().unwrap_or_default(),
        }
    }

    /// `None` goes back to the suggestion.
    pub(crate) fn set_mark(&mut self, pupil: Id, term: Term, mark: Option<Mark>) {
        note(&mut self.marks, pupil, term, mark);
    }

    pub(crate) fn set_comment(&mut self, pupil: Id, term: Term, comment: String) {
        note(&mut self.comments, pupil, term, (!comment.is_empty()).then_some(comment));
    }

    pub(crate) fn erase(&mut self, pupil: Id) {
        self.checks.iter_mut().for_each(|check| check.erase(pupil));
        self.marks.retain(|note| note.pupil != pupil);
        self.comments.retain(|note| note.pupil != pupil);
    }
}
