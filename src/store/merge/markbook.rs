//! How checks, marks and comments merge: one by one, and of two for the same pupil the later stays.

use super::walk::{Part, Walk};
use crate::classroom::skills::{Check, Markbook, Noted};

pub(super) fn markbook(walk: &mut Walk, part: Part, own: &mut Markbook, other: &Markbook) {
    let Markbook { checks, marks, comments, grading, term_dates } = own;
    let list = part.of("checks");
    let deleted = walk.gather(list, checks, &other.checks, |check| check.id, check);
    // Results typed after it was deleted elsewhere keep a check.
    let is_marked_since = |id| walk.get(list.of(id).of("results")) > walk.get(list.of(id));
    checks.retain(|check| !deleted.contains(&check.id) || is_marked_since(check.id));
    walk.each(part.of("marks"), marks, &other.marks, key, Walk::latest);
    walk.each(part.of("comments"), comments, &other.comments, key, Walk::latest);
    walk.latest(part.of("scale"), &mut grading.scale, &other.grading.scale);
    walk.latest(part.of("cuts"), &mut grading.cuts, &other.grading.cuts);
    walk.each(part.of("term_dates"), term_dates, &other.term_dates, |dates| dates.year().0, Walk::latest);
}

fn key<T>(note: &Noted<T>) -> String {
    format!("{}/{}/{}", note.pupil, note.term.year.0, note.term.number)
}

fn check(walk: &mut Walk, part: Part, own: &mut Check, other: &Check) {
    // The questions never change.
    let Check { id: _, date, versions: _, handed, results, is_on_devices } = own;
    walk.latest(part.of("date"), date, &other.date);
    walk.each(part.of("handed"), handed, &other.handed, |(pupil, _)| *pupil, Walk::latest);
    walk.each(part.of("results"), results, &other.results, |marked| marked.pupil, Walk::latest);
    walk.latest(part.of("is_on_devices"), is_on_devices, &other.is_on_devices);
}
