//! A class's checks, marks, comments and term dates. Questions, answers and marks are in their notation.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::fields::{each, is_default};
use crate::{
    base::Id,
    classroom::skills::{self, SchoolYear, Term},
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Markbook {
    #[serde(skip_serializing_if = "is_default")]
    checks: Vec<Check>,
    #[serde(skip_serializing_if = "is_default")]
    marks: Vec<Noted<Mark>>,
    #[serde(skip_serializing_if = "is_default")]
    comments: Vec<Noted<String>>,
    #[serde(skip_serializing_if = "is_default")]
    scale: Scale,
    /// Left out while they are the usual ones.
    #[serde(skip_serializing_if = "is_default")]
    cuts: Option<[u8; 3]>,
    /// The first days of the second and third terms, for each year that has them.
    #[serde(skip_serializing_if = "is_default")]
    term_starts: Vec<[NaiveDate; 2]>,
}

impl From<skills::Markbook> for Markbook {
    fn from(markbook: skills::Markbook) -> Self {
        let skills::Markbook { checks, marks, comments, grading, term_dates } = markbook;
        let skills::Grading { scale, cuts } = grading;
        Self {
            checks: each(checks),
            marks: marks.into_iter().map(|note| Noted::of(note, Mark)).collect(),
            comments: comments.into_iter().map(|note| Noted::of(note, |text| text)).collect(),
            scale: match scale {
                skills::Scale::Ten => Scale::Ten,
                skills::Scale::Spain => Scale::Spain,
                skills::Scale::Catalonia => Scale::Catalonia,
            },
            cuts: (cuts != skills::Grading::default().cuts).then_some(cuts),
            term_starts: term_dates.into_iter().map(skills::TermDates::starts).collect(),
        }
    }
}

impl From<Markbook> for skills::Markbook {
    fn from(markbook: Markbook) -> Self {
        let Markbook { checks, marks, comments, scale, cuts, term_starts } = markbook;
        let scale = match scale {
            Scale::Ten => skills::Scale::Ten,
            Scale::Spain => skills::Scale::Spain,
            Scale::Catalonia => skills::Scale::Catalonia,
        };
        let dates = |starts: [NaiveDate; 2]| skills::TermDates::new(SchoolYear::of(starts[0]), starts);
        Self {
            checks: each(checks),
            marks: marks.into_iter().map(|note| note.working(|mark| mark.0)).collect(),
            comments: comments.into_iter().map(|note| note.working(|text| text)).collect(),
            grading: skills::Grading { scale, cuts: cuts.unwrap_or(skills::Grading::default().cuts) },
            term_dates: term_starts.into_iter().filter_map(dates).collect(),
        }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Scale {
    #[default]
    Ten,
    Spain,
    Catalonia,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Noted<T> {
    pupil: Id,
    /// The year in which the school year starts.
    year: i32,
    term: u8,
    value: T,
}

impl<T> Noted<T> {
    fn of<U>(note: skills::Noted<U>, convert: fn(U) -> T) -> Self {
        let skills::Noted { pupil, term: Term { year, number }, value } = note;
        Self { pupil, year: year.0, term: number, value: convert(value) }
    }

    fn working<U>(self, convert: fn(T) -> U) -> skills::Noted<U> {
        let Self { pupil, year, term, value } = self;
        skills::Noted { pupil, term: Term { year: SchoolYear(year), number: term }, value: convert(value) }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Mark(skills::Mark);

impl TryFrom<String> for Mark {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        skills::Mark::read(&text).map(Self).ok_or("not a mark")
    }
}

impl From<Mark> for String {
    fn from(mark: Mark) -> Self {
        mark.0.to_string()
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Check {
    id: Id,
    date: NaiveDate,
    versions: Versions,
    handed: Vec<(Id, usize)>,
    #[serde(default, skip_serializing_if = "is_default")]
    results: Vec<Marked>,
    #[serde(default, skip_serializing_if = "is_default")]
    is_on_devices: bool,
}

impl From<skills::Check> for Check {
    fn from(check: skills::Check) -> Self {
        let skills::Check { id, date, versions, handed, results, is_on_devices } = check;
        Self { id, date, versions: Versions(versions), handed, results: each(results), is_on_devices }
    }
}

impl From<Check> for skills::Check {
    fn from(check: Check) -> Self {
        let Check { id, date, versions, handed, results, is_on_devices } = check;
        Self { id, date, versions: versions.0, handed, results: each(results), is_on_devices }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<[String; 5]>", into = "Vec<[String; 5]>")]
struct Versions(Vec<skills::Questions>);

impl TryFrom<Vec<[String; 5]>> for Versions {
    type Error = &'static str;

    fn try_from(texts: Vec<[String; 5]>) -> Result<Self, Self::Error> {
        let read = |texts: &[String; 5]| skills::Questions::read(texts.each_ref().map(String::as_str)).ok();
        let versions: Option<Vec<_>> = texts.iter().map(read).collect();
        versions.filter(|versions| !versions.is_empty()).map(Self).ok_or("not the questions of a check")
    }
}

impl From<Versions> for Vec<[String; 5]> {
    fn from(versions: Versions) -> Self {
        versions.0.iter().map(skills::Questions::notation).collect()
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Marked {
    pupil: Id,
    /// The numbers of the wrong answers, from 1.
    wrong: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    answers: Option<Answers>,
}

impl From<skills::Marked> for Marked {
    fn from(marked: skills::Marked) -> Self {
        let skills::Marked { pupil, right, answers } = marked;
        let wrong = (1..).zip(right).filter(|(_, is_right)| !is_right).map(|(number, _)| number).collect();
        Self { pupil, wrong, answers: answers.map(Answers) }
    }
}

impl From<Marked> for skills::Marked {
    fn from(marked: Marked) -> Self {
        let Marked { pupil, wrong, answers } = marked;
        let right = skills::Skill::ALL.map(|skill| !wrong.contains(&skill.number()));
        Self { pupil, right, answers: answers.map(|answers| answers.0) }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[String; 5]", into = "[String; 5]")]
struct Answers(skills::Answers);

impl TryFrom<[String; 5]> for Answers {
    type Error = &'static str;

    fn try_from(texts: [String; 5]) -> Result<Self, Self::Error> {
        let answers = skills::Answers::read(texts.each_ref().map(String::as_str)).ok();
        answers.filter(skills::Questions::allow).map(Self).ok_or("not the answers of a check")
    }
}

impl From<Answers> for [String; 5] {
    fn from(answers: Answers) -> Self {
        answers.0.notation()
    }
}
