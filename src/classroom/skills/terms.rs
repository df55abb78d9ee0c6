//! School years and their three terms.

use std::fmt;

use chrono::{Datelike, NaiveDate};

/// From September of this year to August of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct SchoolYear(pub(crate) i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Term {
    pub(crate) year: SchoolYear,
    /// From 1 to 3.
    pub(crate) number: u8,
}

/// Every day of the year belongs to a term, holidays too, so that no lesson is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TermDates {
    year: SchoolYear,
    /// The first days of the second and third terms.
    starts: [NaiveDate; 2],
}

fn first_of(year: i32, month: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(year, month, 1).unwrap_or(if year < 0 { NaiveDate::MIN } else { NaiveDate::MAX })
}

fn eve(day: NaiveDate) -> NaiveDate {
    day.pred_opt().unwrap_or(day)
}

impl SchoolYear {
    pub(crate) fn of(day: NaiveDate) -> Self {
        Self(day.year() - i32::from(day.month() < 9))
    }

    /// Its first and last days.
    pub(crate) fn days(self) -> [NaiveDate; 2] {
        [first_of(self.0, 9), eve(first_of(self.0.saturating_add(1), 9))]
    }

    pub(crate) fn terms(self) -> [Term; 3] {
        [1, 2, 3].map(|number| Term { year: self, number })
    }
}

impl fmt::Display for SchoolYear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}–{:02}", self.0, self.0.saturating_add(1).rem_euclid(100))
    }
}

impl TermDates {
    /// Until the teacher says otherwise, terms start in September, January and April.
    pub(crate) fn usual(year: SchoolYear) -> Self {
        Self { year, starts: [1, 4].map(|month| first_of(year.0.saturating_add(1), month)) }
    }

    /// None unless each term gets a day at least, in order.
    pub(crate) fn new(year: SchoolYear, starts: [NaiveDate; 2]) -> Option<Self> {
        let [first, last] = year.days();
        (first < starts[0] && starts[0] < starts[1] && starts[1] <= last).then_some(Self { year, starts })
    }

    pub(crate) fn year(self) -> SchoolYear {
        self.year
    }

    pub(crate) fn starts(self) -> [NaiveDate; 2] {
        self.starts
    }

    pub(super) fn term_of(self, day: NaiveDate) -> Term {
        Term { year: self.year, number: 1 + self.starts.iter().filter(|&&start| start <= day).count() as u8 }
    }

    /// A term's first and last days.
    pub(crate) fn days(self, number: u8) -> [NaiveDate; 2] {
        let ([first, last], [second, third]) = (self.year.days(), self.starts);
        match number {
            ..=1 => [first, eve(second)],
            2 => [second, eve(third)],
            3.. => [third, last],
        }
    }
}
