use std::sync::Arc;

use chrono::NaiveDate;

use super::*;
use crate::{
    base::{Id, seeded},
    game::{Spec, quixo},
};

pub(crate) const DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 10, 5).unwrap();

pub(crate) fn class_of(size: usize) -> Class {
    Class { pupils: (1..=size).map(|number| Pupil::new(&format!("Pupil {number}"))).collect(), ..Class::new("1r A") }
}

pub(crate) fn ids(class: &Class) -> Vec<Id> {
    class.pupils.iter().map(|pupil| pupil.id).collect()
}

pub(crate) fn quixo_plan() -> Plan {
    Plan::new(Spec::Quixo(quixo::Setup::default()))
}

pub(crate) fn squares_plan() -> Plan {
    Plan::new(Spec::Squares(crate::game::SquaresSpec::suggested_by(crate::documents::deck::classic())))
}

/// One pupil to a side.
pub(crate) fn round_of(plan: Plan, ids: &[Id], sides: usize) -> Round {
    Round::new(plan, ids.chunks(sides).map(|table| table.iter().map(|&id| Side::of(vec![id])).collect()).collect())
}

pub(crate) fn score(table: &mut Table, scores: &[u32]) {
    scores.iter().enumerate().for_each(|(side, &score)| table.enter(side, Some(score)));
}

#[test]
fn points_count_rivals_beaten_and_half_of_those_tied() {
    let results = |scores: &[u32]| {
        let mut table = Table::new(1, vec![Side::default(); scores.len()]);
        score(&mut table, scores);
        (0..scores.len()).map(|side| table.result(side).unwrap()).map(|r| (r.outcome, r.points)).collect::<Vec<_>>()
    };
    assert_eq!(results(&[7, 0]), [(Outcome::Win, 3.0), (Outcome::Loss, 1.0)]);
    assert_eq!(results(&[0, 0]), [(Outcome::Draw, 2.0); 2]);
    assert_eq!(results(&[5, 5, 1]), [(Outcome::Draw, 2.5), (Outcome::Draw, 2.5), (Outcome::Loss, 1.0)]);
    assert_eq!(results(&[9, 4, 4]), [(Outcome::Win, 3.0), (Outcome::Loss, 1.5), (Outcome::Loss, 1.5)]);
}

#[test]
fn standings_share_ranks_and_skip_a_half_entered_table() {
    let class = class_of(6);
    let mut round = round_of(squares_plan(), &ids(&class), 2);
    score(&mut round.tables[0], &[2, 9]);
    score(&mut round.tables[1], &[1, 0]);
    score(&mut round.tables[2], &[4]);
    let lessons = [Arc::new(Lesson { rounds: vec![round], ..Lesson::new(class.id, DAY) })];
    let ranks: Vec<_> = standings(&class, &lessons, None).iter().map(|each| (each.rank, each.tally.score)).collect();
    assert_eq!(ranks, [(1, 9), (1, 1), (3, 2), (3, 0)]);
}

#[test]
fn a_leaver_changes_only_their_table_and_a_latecomer_takes_the_place() {
    let class = class_of(7);
    let ids = ids(&class);
    let mut round = round_of(quixo_plan(), &ids[..6], 2);
    score(&mut round.tables[2], &[1, 0]);
    let before = round.clone();
    round.excuse(ids[0]);
    round.excuse(ids[4]);
    assert!(round.tables[0].has_computer() && round.tables[1..] == before.tables[1..]);
    round.seat(ids[6], round.place_for(ids[6], &class, &[]).unwrap());
    assert_eq!(round.tables[0].sides, [Side::of(vec![ids[6]]), Side::of(vec![ids[1]])]);
    assert_eq!(round.absent, [ids[0]]);
}

#[test]
fn two_absent_pupils_both_lose_their_seats_and_tables_keep_their_numbers() {
    let ids = ids(&class_of(4));
    let mut round = round_of(quixo_plan(), &ids, 2);
    ids[..2].iter().for_each(|&id| round.excuse(id));
    assert_eq!(round.tables.iter().map(|table| table.number).collect::<Vec<_>>(), [2]);
    assert_eq!(round.absent, ids[..2]);
}

#[test]
fn any_changes_by_hand_leave_each_pupil_in_one_place_and_every_table_playable() {
    use rand::RngExt;
    let ids = ids(&class_of(9));
    for (seed, plan) in (0..60).zip([quixo_plan(), squares_plan()].into_iter().cycle()) {
        let mut random = seeded(seed);
        let mut round = Round { absent: ids.clone(), ..Round::new(plan, Vec::new()) };
        for _ in 0..60 {
            let [pupil, other] = [(); 2].map(|()| ids[random.random_range(0..9)]);
            let table = round.table_of(other).map_or(other, |table| table.id);
            let side = Place::Side { table, side: random.random_range(0..3) };
            round.seat(pupil, [Place::With(other), side, Place::Table(table), Place::Out][random.random_range(0..4)]);
            let mut all: Vec<Id> = round.tables.iter().flat_map(Table::pupils).chain(round.absent.clone()).collect();
            all.sort_by_key(|id| ids.iter().position(|each| each == id));
            assert_eq!(all, ids);
            for table in &round.tables {
                assert!((2..=round.plan.most_sides()).contains(&table.sides.len()));
                assert!(table.sides.iter().all(|side| side.pupils.is_empty() == side.computer.is_some()));
            }
        }
    }
}

#[test]
fn the_picker_calls_everyone_before_anyone_again() {
    let (mut class, mut random) = (class_of(5), seeded(1));
    let ids = ids(&class);
    let picks: Vec<Id> = (0..100).map(|_| class.pick(&ids, &mut random).unwrap()).collect();
    assert!(picks.chunks(5).all(|turn| ids.iter().all(|id| turn.contains(id))));
    assert!(picks.windows(2).all(|two| two[0] != two[1]));
    assert_eq!(class.pick(&[], &mut random), None);
}

#[test]
fn importing_again_knows_pupils_by_id_or_name_and_keeps_namesakes_apart() {
    let listed = |name: &str, id: &str| Listed {
        name: name.into(),
        school_id: Some(id.to_owned()).filter(|id| !id.is_empty()),
        ..Listed::default()
    };
    let mut class = Class::new("1r A");
    let first = vec![listed("Pau Vila", "01"), listed("Pau Vila", "02"), listed("Núria Sol", ""), listed("Ot", "07")];
    Enrolment::new(&class, first).apply(&mut class);
    let ids = ids(&class);
    let again =
        vec![listed("Pau Vila i Roca", "2"), listed("NURIA SOL", "03"), listed("Pau Vila", "04"), listed("Ot", "")];
    let enrolment = Enrolment::new(&class, again);
    let known: Vec<_> = enrolment.listed.iter().map(|(_, known)| *known).collect();
    assert_eq!((known, &enrolment.missing), (vec![Some(ids[1]), Some(ids[2]), None, Some(ids[3])], &vec![ids[0]]));
    enrolment.apply(&mut class);
    assert_eq!((class.pupils.len(), class.pupils[3].school_id.as_deref()), (5, Some("07")));
}
