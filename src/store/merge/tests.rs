//! The laws of the merge, over histories that several laptops make, and what a teacher expects of it.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use super::{Merge, Merged, Ties};
use crate::{
    base::Id,
    classroom::{Class, Lesson, Moment, Place, Pupil, Round, Side, Stamps, Table, TimerAct, tests::quixo_plan},
};

const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 10, 12).unwrap();
const PUPILS: u64 = 6;

fn merged<T: Merge>(own: &T, other: &T, ties: Ties) -> T {
    match own.merge(other, ties) {
        Merged::One(merged) => merged,
        Merged::Two(_) => panic!("classes and lessons always become one"),
    }
}

fn merge<T: Merge>(own: &T, other: &T) -> T {
    merged(own, other, Ties::Fuller)
}

/// As a shelf does it.
fn changed<T: Merge>(before: &T, now: Moment, change: impl FnOnce(&mut T)) -> T {
    let mut after = before.clone();
    change(&mut after);
    after.stamp(Some(before), now);
    after
}

/// With IDs that follow from `number`, so that a failure can be run again.
fn round(number: u64) -> Round {
    let side = |seat: u64| Side::of(vec![Id::fixed((seat + number) % PUPILS)]);
    let mut round = Round::new(quixo_plan(), (0..PUPILS / 2).map(|at| vec![side(2 * at), side(2 * at + 1)]).collect());
    let scattered = |number: u64| Id::fixed(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    round.id = scattered(100 * number);
    round.tables.iter_mut().for_each(|table| table.id = scattered(100 * number + u64::from(table.number)));
    round
}

fn first_lesson() -> Lesson {
    changed(&Lesson::new(Id::fixed(1), DAY), 10, |lesson| lesson.rounds = vec![round(1), round(2)])
}

fn as_in_format_1(lesson: Lesson) -> Lesson {
    Lesson { stamps: Stamps::default(), disputed: Vec::new(), ..lesson }
}

fn scored(before: &Lesson, now: Moment, table: usize, scores: [u32; 2]) -> Lesson {
    changed(before, now, |lesson| lesson.rounds[0].tables[table].entered = scores.map(Some).into())
}

/// A table's ID, and who scored what.
type Result = (Id, Vec<(Vec<Id>, Option<u32>)>);

/// A table's ID and its scores.
type Scores = (Id, Vec<Option<u32>>);

fn result(table: &Table) -> Result {
    (table.id, table.sides.iter().enumerate().map(|(at, side)| (side.pupils.clone(), table.score(at))).collect())
}

/// Counting, deleted or disputed.
fn results(lesson: &Lesson) -> BTreeSet<Result> {
    let tables = lesson.all_rounds().into_iter().flat_map(|(round, _)| &round.tables);
    let all = tables.chain(lesson.disputed.iter().map(|each| &each.table));
    all.filter(|table| table.has_result()).map(result).collect()
}

fn scores(lesson: &Lesson) -> Vec<Option<u32>> {
    lesson.rounds[0].tables.iter().map(|table| table.score(0)).collect()
}

#[test]
fn an_older_copy_adds_nothing_and_asks_nothing() {
    let mut versions = vec![first_lesson()];
    // A slip corrected twice, back to the first scores; a result taken back; a round deleted.
    for (table, scores) in [(0, [7, 5]), (1, [1, 2]), (0, [7, 6]), (0, [7, 5])] {
        versions.push(scored(versions.last().unwrap(), 20, table, scores));
    }
    versions.push(changed(versions.last().unwrap(), 5, |lesson| lesson.rounds[0].tables[1].entered.clear()));
    versions.push(changed(versions.last().unwrap(), 30, |lesson| lesson.set_deleted(lesson.rounds[0].id, true)));
    for (at, newer) in versions.iter().enumerate() {
        for older in &versions[..at] {
            assert_eq!(&merged(newer, older, Ties::Own), newer);
            assert_eq!(&merged(older, newer, Ties::Own), newer);
        }
    }
}

#[test]
fn two_laptops_results_add_up_and_a_disagreement_waits_for_a_choice_that_then_lasts() {
    let start = first_lesson();
    let school = scored(&scored(&start, 20, 0, [7, 5]), 21, 1, [3, 3]);
    let home = scored(&scored(&scored(&start, 30, 0, [9, 5]), 31, 1, [3, 3]), 32, 2, [1, 2]);
    let both = merge(&school, &home);
    assert_eq!(scores(&both), [Some(9), Some(3), Some(1)]);
    assert_eq!(both.disputed.iter().map(|each| each.table.score(0)).collect::<Vec<_>>(), [Some(7)]);

    let chosen = changed(&both, 40, |lesson| lesson.rounds[0].tables[0] = lesson.disputed.remove(0).table);
    for copy in [&school, &home, &both] {
        assert_eq!(merge(copy, &chosen), chosen);
    }
}

#[test]
fn a_result_brings_its_seats_and_nobody_then_sits_twice() {
    let start = first_lesson();
    let [first, second] = [0, 1].map(|table| start.rounds[0].tables[table].sides[1].pupils[0]);
    let swapped = changed(&start, 30, |lesson| lesson.rounds[0].seat(first, Place::With(second)));
    let played = scored(&start, 20, 0, [7, 5]);
    assert_eq!(merge(&swapped, &played).rounds, played.rounds);
}

#[test]
fn a_result_entered_after_the_round_was_deleted_elsewhere_brings_it_back() {
    let start = first_lesson();
    let deleted = changed(&start, 30, |lesson| lesson.set_deleted(lesson.rounds[0].id, true));
    assert_eq!(merge(&deleted, &scored(&start, 40, 0, [7, 5])).rounds.len(), 2);
    let earlier = merge(&deleted, &scored(&start, 20, 0, [7, 5]));
    assert_eq!((earlier.rounds.len(), earlier.deleted[0].round.results_entered()), (1, 1));
}

#[test]
fn a_copy_that_merely_lacks_something_removes_nothing() {
    let whole = scored(&scored(&first_lesson(), 20, 0, [7, 5]), 21, 1, [3, 3]);
    let mut cut = whole.clone();
    cut.rounds.pop();
    cut.rounds[0].tables[0].entered.clear();
    cut.rounds[0].tables.remove(1);
    assert_eq!(merged(&cut, &whole, Ties::Own).rounds, whole.rounds);
}

#[test]
fn with_no_stamps_the_result_in_use_goes_on_counting_on_both_laptops() {
    let unstamped = |scores| as_in_format_1(scored(&first_lesson(), 20, 0, scores));
    let own = unstamped([1, 5]);
    let other = Lesson { id: own.id, ..unstamped([70, 5]) };
    let here = merged(&own, &other, Ties::Own);
    assert_eq!((scores(&here)[0], here.disputed.len()), (Some(1), 1));
    assert_eq!(merged(&other, &here, Ties::Own), here);
}

#[test]
fn opening_an_old_copy_does_not_restart_a_round_that_has_ended() {
    let running = changed(&first_lesson(), 20, |lesson| _ = lesson.rounds[0].timer.apply(TimerAct::Start, 20));
    let ended = changed(&running, 30, |lesson| _ = lesson.rounds[0].timer.apply(TimerAct::EndNow, 30));
    let reopened = changed(&running, 9_000_000, |lesson| lesson.rounds[0].timer.reopen(9_000_000));
    assert!(merge(&reopened, &ended).rounds[0].timer.has_ended());
}

#[derive(Clone, Debug)]
enum Step {
    Draw,
    Redraw(Index),
    Remove(Index),
    Delete(Index, bool),
    Enter(Index, Index, [Option<u32>; 2]),
    Swap(Index, u64, u64),
    Absent(u64, bool),
    Choose(Index),
    /// Merges another laptop's file.
    Sync(Index),
}

fn histories() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let (at, pupil) = (any::<Index>, || 0..PUPILS);
    let score = || proptest::option::weighted(0.9, 0..2_u32);
    let step = prop_oneof![
        1 => Just(Step::Draw),
        1 => at().prop_map(Step::Redraw),
        1 => at().prop_map(Step::Remove),
        2 => (at(), any::<bool>()).prop_map(|(round, is_deleted)| Step::Delete(round, is_deleted)),
        12 => (at(), at(), [score(), score()]).prop_map(|(round, table, scores)| Step::Enter(round, table, scores)),
        3 => (at(), pupil(), pupil()).prop_map(|(round, a, b)| Step::Swap(round, a, b)),
        2 => (pupil(), any::<bool>()).prop_map(|(pupil, is_absent)| Step::Absent(pupil, is_absent)),
        2 => at().prop_map(Step::Choose),
        4 => at().prop_map(Step::Sync),
    ];
    vec((0..3_usize, step), 0..30)
}

fn take(lesson: &mut Lesson, step: &Step, number: u64) {
    let rounds = lesson.rounds.len();
    match *step {
        Step::Draw => lesson.rounds.push(round(number)),
        Step::Delete(at, is_deleted) if rounds + lesson.deleted.len() > 0 => {
            lesson.set_deleted(at.get(&lesson.all_rounds()).0.id, is_deleted);
        }
        Step::Absent(pupil, is_absent) => {
            lesson.absent.retain(|&id| id != Id::fixed(pupil));
            lesson.absent.extend(is_absent.then_some(Id::fixed(pupil)));
        }
        Step::Choose(at) if !lesson.disputed.is_empty() => {
            let chosen = at.get(&lesson.disputed).clone();
            if let Some(table) = lesson.round_mut(chosen.round).and_then(|round| round.table_mut(chosen.table.id)) {
                *table = Table { number: table.number, ..chosen.table.clone() };
                lesson.disputed.retain(|each| each.table.id != chosen.table.id);
            }
        }
        _ if rounds == 0 => {}
        Step::Redraw(at) if lesson.rounds[at.index(rounds)].results_entered() == 0 => {
            lesson.rounds[at.index(rounds)].tables = round(number).tables;
        }
        Step::Remove(at) if lesson.rounds[at.index(rounds)].results_entered() == 0 && lesson.deleted.is_empty() => {
            lesson.rounds.remove(at.index(rounds));
        }
        Step::Enter(at, table, scores) if !lesson.rounds[at.index(rounds)].tables.is_empty() => {
            let table = table.get_mut(&mut lesson.rounds[at.index(rounds)].tables);
            (0..2).for_each(|side| table.enter(side, scores[side]));
        }
        Step::Swap(at, a, b) => {
            let (round, a, b) = (&mut lesson.rounds[at.index(rounds)], Id::fixed(a), Id::fixed(b));
            if round.table_of(a).is_some() && round.table_of(b).is_some() {
                round.seat(a, Place::With(b));
            }
        }
        _ => {}
    }
}

/// The three laptops' lessons at the end, and the scores that a teacher replaced by hand on the way.
fn live(history: &[(usize, Step)]) -> ([Lesson; 3], BTreeSet<Scores>) {
    let start = first_lesson();
    let (mut laptops, mut replaced) = ([(); 3].map(|()| start.clone()), BTreeSet::new());
    for (number, (laptop, step)) in (3..).zip(history) {
        let before = laptops[*laptop].clone();
        if let Step::Sync(other) = step {
            laptops[*laptop] = merged(&before, other.get(&laptops), Ties::Own);
        } else {
            laptops[*laptop] = changed(&before, 1_000 * number as Moment, |lesson| take(lesson, step, number));
            replaced.extend(results(&before).difference(&results(&laptops[*laptop])).map(without_names));
        }
    }
    (laptops, replaced)
}

fn without_names((table, sides): &Result) -> Scores {
    (*table, sides.iter().map(|(_, score)| *score).collect())
}

fn counting(lesson: &Lesson) -> BTreeSet<(Id, bool, Result)> {
    let rounds = lesson.all_rounds().into_iter();
    let tables =
        rounds.flat_map(|(round, is_deleted)| round.tables.iter().map(move |table| (round.id, is_deleted, table)));
    tables
        .filter(|(.., table)| table.has_result())
        .map(|(round, is_deleted, table)| (round, is_deleted, result(table)))
        .collect()
}

fn class_histories() -> impl Strategy<Value = [Class; 3]> {
    vec((0..3_usize, 0..6_u8, 0..4_usize, 0..4_usize), 0..25).prop_map(|steps| {
        let pupil = |number: u64| Pupil { id: Id::fixed(number.wrapping_mul(0x9e37_79b9_7f4a_7c15)), ..Pupil::new("") };
        let start = Class { pupils: (1..=4).map(pupil).collect(), ..Class::new("") };
        let mut laptops = [(); 3].map(|()| start.clone());
        for (number, (laptop, kind, a, b)) in (5..).zip(steps) {
            let change = |class: &mut Class| match kind {
                0 => class.name = number.to_string(),
                1 => class.pupils.insert(a, pupil(number)),
                2 => class.pupils[a].name = b.to_string(),
                3 => class.pupils[a].has_left = b > 1,
                _ => class.set_apart(class.pupils[a].id, class.pupils[b].id, number % 3 > 0),
            };
            laptops[laptop] = match kind {
                5 => merge(&laptops[laptop], &laptops[a % 3]),
                _ => changed(&laptops[laptop], 1_000 * number as Moment, change),
            };
        }
        laptops
    })
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn order_does_not_matter(history in histories()) {
        // The app deletes rounds and never removes one, which would lose track of whether it was deleted.
        let history: Vec<_> = history.into_iter().filter(|(_, step)| !matches!(step, Step::Remove(_))).collect();
        let ([a, b, c], _) = live(&history);
        prop_assert_eq!(merge(&a, &b), merge(&b, &a));
        let orders = [[&a, &b, &c], [&b, &c, &a], [&c, &a, &b]].map(|[x, y, z]| merge(&merge(x, y), z));
        for other in &orders[1..] {
            prop_assert_eq!(counting(other), counting(&orders[0]));
            prop_assert_eq!(results(other), results(&orders[0]));
        }
    }

    #[test]
    fn merging_twice_changes_nothing(history in histories(), has_stamps: bool, is_own: bool) {
        let (mut laptops, _) = live(&history);
        if !has_stamps {
            laptops = laptops.map(as_in_format_1);
        }
        let ([a, b, _], ties) = (laptops, if is_own { Ties::Own } else { Ties::Fuller });
        let both = merged(&a, &b, ties);
        prop_assert_eq!(&merged(&both, &b, ties), &both);
        prop_assert_eq!(&merged(&both, &a, ties), &both);
        // Or two open laptops would pass the file back and forth for ever.
        prop_assert_eq!(&merged(&b, &both, ties), &both);
    }

    #[test]
    fn no_result_disappears_unless_a_teacher_replaced_it_and_none_is_invented(history in histories()) {
        let (laptops, replaced) = live(&history);
        let all = merge(&merge(&laptops[0], &laptops[1]), &laptops[2]);
        let given: BTreeSet<Result> = laptops.iter().flat_map(results).collect();
        prop_assert!(results(&all).is_subset(&given));
        for lost in given.difference(&results(&all)) {
            prop_assert!(replaced.contains(&without_names(lost)), "{lost:?}");
        }
        let [a, b, _] = laptops.map(as_in_format_1);
        prop_assert_eq!(results(&merge(&a, &b)), &results(&a) | &results(&b));
    }

    #[test]
    fn classes_merge_in_any_order_and_keep_every_pupil([a, b, c] in class_histories()) {
        let both = merge(&a, &b);
        prop_assert_eq!(&both, &merge(&b, &a));
        prop_assert_eq!([&merge(&both, &a), &merge(&b, &both)], [&both; 2]);
        let [left, right] = [merge(&both, &c), merge(&a, &merge(&b, &c))].map(|mut class| {
            class.pupils.sort_by_key(|pupil| pupil.id);
            class.apart.sort();
            class
        });
        prop_assert_eq!(&left, &right);
        prop_assert!([a, b, c].iter().flat_map(|class| &class.pupils).all(|pupil| left.pupil(pupil.id).is_some()));
    }
}
