//! The screens of classes, rounds and progress.

use std::path::PathBuf;

use chrono::NaiveDate;

use crate::{
    base::Id,
    classroom::{
        GameRef, RoundRef,
        skills::{SchoolYear, Term},
    },
};

#[derive(Clone)]
pub(in crate::ui) enum TeacherRoute {
    Classes,
    /// The classes, while this backup is restored.
    Restore(PathBuf),
    /// Pupils for a class or for a new one, from a file or to be typed.
    Import {
        class: Option<Id>,
        file: Option<PathBuf>,
    },
    Class(Id),
    NewRound {
        class: Id,
    },
    Round(RoundRef),
    /// A table of the round that pupils' devices follow.
    LiveTable(GameRef),
    Connection,
    Check {
        class: Id,
        check: Id,
    },
    Progress {
        class: Id,
        pupil: Id,
    },
    Export {
        class: Id,
        period: Period,
    },
}

/// A school year, a term, everything, one lesson, or from one lesson to another.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum Period {
    /// For an archived class, its last year.
    #[default]
    ThisYear,
    Year(SchoolYear),
    Term(Term),
    Everything,
    Lesson(NaiveDate),
    Between(NaiveDate, NaiveDate),
}
