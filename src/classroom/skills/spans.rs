//! Terms and school years as spans of lessons.

use chrono::NaiveDate;

use super::{Markbook, SchoolYear, Term};
use crate::classroom::Span;

impl Span {
    pub(crate) fn of_year(year: SchoolYear) -> Self {
        let [first, last] = year.days();
        Self::Dates(first, last)
    }

    pub(crate) fn of_term(markbook: &Markbook, term: Term) -> Self {
        let [first, last] = markbook.days(term);
        Self::Dates(first, last)
    }

    /// Back to the start of its school year. A skill shown in an earlier term is not lost in a later one.
    pub(crate) fn with_year_so_far(self) -> Self {
        match self {
            Self::Everything => self,
            Self::Dates(a, b) => Self::Dates(SchoolYear::of(a.min(b)).days()[0], a.max(b)),
        }
    }

    /// The last term of `in_use` that these lessons touch, or else the nearest to today.
    pub(crate) fn term(self, markbook: &Markbook, in_use: impl IntoIterator<Item = Term>, today: NaiveDate) -> Term {
        let (first, last) = match self {
            Self::Everything => (NaiveDate::MIN, NaiveDate::MAX),
            Self::Dates(a, b) => (a.min(b), a.max(b)),
        };
        let overlaps = |&term: &Term| markbook.days(term)[0] <= last && first <= markbook.days(term)[1];
        in_use.into_iter().filter(overlaps).max().unwrap_or_else(|| markbook.term_of(today.clamp(first, last)))
    }
}
