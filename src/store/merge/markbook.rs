//! How checks, marks and comments merge: one by one, and of two for the same pupil the later stays.

use super::walk::{Part, Pass, Walk};
use crate::{
    base::Id,
    classroom::{
        Pupil,
        skills::{Check, Markbook, Noted},
    },
};

pub(super) fn markbook(walk: &mut Walk, part: Part, own: &mut Markbook, other: &Markbook, pupils: &[Pupil]) {
    let Markbook { checks, marks, comments, grading, term_dates } = own;
    all_checks(walk, part.of("checks"), checks, &other.checks, pupils);
    walk.each(part.of("marks"), marks, &other.marks, key, Walk::latest);
    walk.each(part.of("comments"), comments, &other.comments, key, Walk::latest);
    walk.latest(part.of("scale"), &mut grading.scale, &other.grading.scale);
    walk.latest(part.of("cuts"), &mut grading.cuts, &other.grading.cuts);
    walk.each(part.of("term_dates"), term_dates, &other.term_dates, |dates| dates.year().0, Walk::latest);
}

fn key<T>(note: &Noted<T>) -> String {
    format!("{}/{}/{}", note.pupil, note.term.year.0, note.term.number)
}

/// A deletion notes how new each pupil's result was, and holds only while none is newer. That is read from the merged
/// stamps alone, so the order of merging does not matter.
fn all_checks(walk: &mut Walk, list: Part, own: &mut Vec<Check>, other: &[Check], pupils: &[Pupil]) {
    let held = [&own[..], other].map(|side| side.iter().map(|check| check.id).collect::<Vec<Id>>());
    let result_and_seen =
        |id: Id| pupils.iter().map(move |pupil| ["results", "seen"].map(|name| list.of(id).of(name).of(pupil.id)));
    let only_on =
        |side: usize| held[side].iter().copied().filter(|id| !held[1 - side].contains(id)).collect::<Vec<_>>();
    walk.gather(list, own, other, |check| check.id, |walk, part, own, other| check(walk, part.ageless(), own, other));
    if let Pass::Stamp(now) = walk.pass {
        for id in only_on(1) {
            walk.set(list.of(id).of("deleted"), now);
            for [result, seen] in result_and_seen(id) {
                walk.set(seen, walk.get(result).max(walk.get(seen)));
            }
        }
        return;
    }
    own.retain(|check| {
        let is_deleted = walk.get(list.of(check.id).of("deleted")) >= walk.get(list.of(check.id)).max(1);
        !is_deleted || result_and_seen(check.id).any(|[result, seen]| walk.get(result) > walk.get(seen))
    });
    // The results of a check that one side kept must not pass for the newer ones that the other deleted.
    for side in [0, 1] {
        for id in only_on(side).into_iter().filter(|&id| own.iter().any(|check| check.id == id)) {
            for [result, _] in result_and_seen(id) {
                walk.set(result, walk.changed(result)[side]);
            }
        }
    }
}

fn check(walk: &mut Walk, part: Part, own: &mut Check, other: &Check) {
    // The questions never change.
    let Check { id: _, date, versions: _, handed, results, is_on_devices } = own;
    walk.latest(part.of("date"), date, &other.date);
    walk.each(part.of("handed"), handed, &other.handed, |(pupil, _)| *pupil, Walk::latest);
    walk.each(part.of("results"), results, &other.results, |marked| marked.pupil, Walk::latest);
    walk.latest(part.of("is_on_devices"), is_on_devices, &other.is_on_devices);
}
