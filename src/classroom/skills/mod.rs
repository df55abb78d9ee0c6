//! Who has learned: five skills, the checks and games that show them, and the teacher's marks by term.

mod answers;
mod check;
mod evidence;
mod generate;
mod markbook;
mod marks;
mod questions;
mod skill;
mod spans;
mod terms;
#[cfg(test)]
mod tests;

pub(crate) use answers::Answers;
pub(crate) use check::{Check, Marked, PupilsCheck};
pub(crate) use evidence::{Attempt, ClassSkills, Example, Mistake, Reading, Source};
pub(crate) use markbook::{Markbook, Noted};
pub(crate) use marks::{Grading, Mark, Scale, TermMark};
pub(crate) use questions::Questions;
pub(crate) use skill::{Grasp, Skill};
pub(crate) use terms::{SchoolYear, Term, TermDates};
