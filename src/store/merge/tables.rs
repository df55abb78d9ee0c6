//! How tables merge. A table is taken whole, since its seats, game and scores make sense only together.
//!
//! A result stays unless the teacher replaced those very scores after it was given. Of several that stay, the latest
//! counts and the rest are disputed.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    seats,
    walk::{Part, Ties, Walk, fullness},
};
use crate::{
    base::Id,
    classroom::{Disputed, Lesson, Moment, Round, Table},
};

fn part_of(table: Id) -> Part {
    Part::default().of(table)
}

/// None until every side has one.
fn scores(table: &Table) -> Option<Vec<u32>> {
    (0..table.sides.len()).map(|side| table.score(side)).collect()
}

fn is_same_result(a: &Table, b: &Table) -> bool {
    a.sides == b.sides && scores(a) == scores(b)
}

/// How far a table with no result has come.
fn progress(table: &Table) -> (usize, u64) {
    (table.entered.iter().flatten().count(), table.game.as_ref().map_or(0, |game| game.step().saturating_add(1)))
}

fn round_of(lesson: &Lesson, id: Id) -> Option<&Round> {
    lesson.round(id).or_else(|| lesson.deleted.iter().map(|deleted| &deleted.round).find(|round| round.id == id))
}

/// What one version of a lesson has of one round's tables.
struct Tables<'a> {
    counting: &'a [Table],
    disputed: Vec<&'a Disputed>,
}

impl<'a> Tables<'a> {
    fn of(lesson: &'a Lesson, round: Id) -> Self {
        let counting = round_of(lesson, round).map_or(&[][..], |round| &round.tables);
        Self { counting, disputed: lesson.disputed.iter().filter(|each| each.round == round).collect() }
    }

    fn all(&self) -> impl Iterator<Item = &'a Table> + '_ {
        self.counting.iter().chain(self.disputed.iter().map(|each| &each.table))
    }

    fn counting(&self, id: Id) -> Option<&'a Table> {
        self.counting.iter().find(|table| table.id == id)
    }

    fn disputed(&self, id: Id) -> impl Iterator<Item = &'a Disputed> + '_ {
        self.disputed.iter().copied().filter(move |each| each.table.id == id)
    }

    fn versions(&self, id: Id) -> impl Iterator<Item = &'a Table> + '_ {
        self.counting(id).into_iter().chain(self.disputed(id).map(|each| &each.table))
    }
}

fn ids(sides: &[Tables; 2]) -> BTreeSet<Id> {
    sides.iter().flat_map(Tables::all).map(|table| table.id).collect()
}

/// Stamps the tables that have changed, notes the results that have gone, and gives the rounds with a new result.
pub(super) fn stamp(walk: &mut Walk, lesson: &mut Lesson, before: &Lesson, now: Moment) -> Vec<Id> {
    let mut disputed = std::mem::take(&mut lesson.disputed);
    disputed.retain(|each| {
        let agrees = |round: &Round| round.table(each.table.id).is_some_and(|table| is_same_result(table, &each.table));
        round_of(lesson, each.round).is_some_and(|round| !agrees(round))
    });
    lesson.disputed = disputed;

    let rounds = [&*lesson, before].into_iter().flat_map(Lesson::all_rounds);
    let (mut scored, mut reopened) = (Vec::new(), Vec::new());
    for round in rounds.map(|(round, _)| round.id).collect::<BTreeSet<Id>>() {
        let sides = [Tables::of(lesson, round), Tables::of(before, round)];
        let [new, old] = &sides;
        if new.counting == old.counting && new.disputed == old.disputed {
            continue;
        }
        for id in ids(&sides).into_iter().filter(|&id| !new.versions(id).eq(old.versions(id))) {
            let gone = old.versions(id).filter(|old| !new.versions(id).any(|new| is_same_result(new, old)));
            walk.stamps.replaced.extend(gone.filter_map(scores).map(|scores| ((id, scores), now)));
            let result = new.counting(id).and_then(scores);
            if result.is_some() && result != old.counting(id).and_then(scores) && round_of(before, round).is_some() {
                scored.push(round);
            }
            if new.disputed(id).next().is_some() {
                // The one that counts stays the latest.
                reopened.push(id);
                walk.set(part_of(id), now.saturating_add(1));
            } else if result.is_some() || old.counting(id).is_some() || walk.get(part_of(id)) > 0 {
                // A table that has just been drawn needs no stamp.
                walk.set(part_of(id), now);
            }
        }
    }
    for each in lesson.disputed.iter_mut().filter(|each| reopened.contains(&each.table.id)) {
        each.changed = now;
    }
    scored
}

#[derive(Clone, Copy)]
struct Version<'a> {
    table: &'a Table,
    changed: Moment,
    /// It is the one in use here, and that settles a tie.
    is_favoured: bool,
}

/// Gives the round its merged tables, and returns the results that are in dispute.
pub(super) fn merge(walk: &mut Walk, round: &mut Round, lessons: [&Lesson; 2], ties: Ties) -> Vec<Disputed> {
    let sides = lessons.map(|lesson| Tables::of(lesson, round.id));
    let (mut tables, mut disputed) = (Vec::new(), Vec::new());
    for id in ids(&sides) {
        let changed = walk.changed(part_of(id));
        let counting = [0, 1].map(|side| {
            let is_favoured = side == 0 && ties == Ties::Own;
            sides[side].counting(id).map(|table| Version { table, changed: changed[side], is_favoured })
        });
        let waiting = sides.iter().flat_map(|side| side.disputed(id));
        let waiting = waiting.map(|each| Version { table: &each.table, changed: each.changed, is_favoured: false });
        let results = standing_results(walk, counting.into_iter().flatten().chain(waiting));
        let chosen = match &results[..] {
            [] => without_result(counting, changed),
            [first, second, ..] if first.is_favoured && first.changed == second.changed => {
                Some(Version { changed: first.changed.saturating_add(1), ..*first })
            }
            [first, ..] => Some(*first),
        };
        if let Some(Version { table, changed, .. }) = chosen {
            walk.set(part_of(id), changed);
            tables.push(table.clone());
        }
        let rest = results.iter().skip(1);
        disputed.extend(rest.map(|each| Disputed {
            round: round.id,
            table: each.table.clone(),
            changed: each.changed,
        }));
    }
    round.tables = tables;
    if sides[0].counting != sides[1].counting {
        let earlier = sides.iter().flat_map(|side| side.counting).flat_map(Table::pupils).collect();
        for table in seats::mend(round, earlier, |table| walk.get(part_of(table))) {
            walk.set(part_of(table), walk.get(part_of(table)).saturating_add(1));
        }
    }
    round.tables.sort_by_key(|table| (table.number, table.id));
    let seated: BTreeSet<Id> = round.tables.iter().flat_map(Table::pupils).collect();
    round.absent.retain(|pupil| !seated.contains(pupil));
    disputed
}

/// The different results that nobody has replaced, the one that counts first.
fn standing_results<'a>(walk: &Walk, versions: impl Iterator<Item = Version<'a>>) -> Vec<Version<'a>> {
    let stands = |version: &Version| {
        let replaced = |scores| walk.stamps.replaced.get(&(version.table.id, scores));
        scores(version.table).is_some_and(|scores| replaced(scores).is_none_or(|&at| at <= version.changed))
    };
    let mut results: Vec<Version> = Vec::new();
    for version in versions.filter(stands) {
        let Some(same) = results.iter_mut().find(|same| is_same_result(same.table, version.table)) else {
            results.push(version);
            continue;
        };
        // The moves of a game are worth more than the same scores typed.
        let rank = |each: &Version| (each.table.has_begun(), each.changed, fullness(each.table));
        if same.table != version.table && rank(&version) > rank(same) {
            same.table = version.table;
        }
        same.changed = same.changed.max(version.changed);
        same.is_favoured |= version.is_favoured;
    }
    results.sort_by_cached_key(|each| Reverse((each.changed, each.is_favoured, fullness(each.table))));
    results
}

/// The later version of a table for which no result stands, or none if it has been removed.
fn without_result(counting: [Option<Version>; 2], changed: [Moment; 2]) -> Option<Version> {
    match counting {
        [None, None] => None,
        [Some(only), None] | [None, Some(only)] => {
            (only.changed >= changed[0].max(changed[1]) && !only.table.has_result()).then_some(only)
        }
        [Some(own), Some(other)] => {
            let rank = |each: Version| (!each.table.has_result(), each.changed, progress(each.table));
            let order = rank(other).cmp(&rank(own));
            Some(if order.is_eq() && own.is_favoured && own.table != other.table {
                Version { changed: own.changed.saturating_add(1), ..own }
            } else if order.then_with(|| fullness(other.table).cmp(&fullness(own.table))).is_gt() {
                other
            } else {
                own
            })
        }
    }
}
