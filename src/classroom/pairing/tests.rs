use std::collections::{HashMap, HashSet};

use rand::RngExt;

use super::*;
use crate::{
    base::seeded,
    classroom::{Round, Seating, Table, skills::Check, tests::*},
    game::{Spec, quixo},
};

struct Day {
    class: Class,
    lessons: [Arc<Lesson>; 1],
    random: Random,
}

impl Day {
    fn new(size: usize, seed: u64) -> Self {
        let class = class_of(size);
        Self { lessons: [Arc::new(Lesson::new(class.id, DAY))], class, random: seeded(seed) }
    }

    fn draw(&mut self, plan: &Plan, present: &[Id]) -> &mut Round {
        let tables = pair(plan, &self.class, present, &self.lessons, DAY, &mut self.random);
        Arc::make_mut(&mut self.lessons[0]).rounds.push_mut(Round::new(plan.clone(), tables))
    }

    fn play(size: usize, seed: u64, plan: &Plan, rounds: usize) -> Vec<Round> {
        let mut day = Self::new(size, seed);
        let ids = ids(&day.class);
        (0..rounds).map(|_| day.draw(plan, &ids).clone()).collect()
    }
}

fn seated(plan: Plan, seating: Seating) -> Plan {
    Plan { seating, ..plan }
}

fn four_player() -> Plan {
    Plan::new(Spec::Quixo(quixo::Setup { players: 4, ..Default::default() }))
}

fn plans() -> Vec<Plan> {
    let usual = Seating::default();
    vec![
        quixo_plan(),
        four_player(),
        seated(quixo_plan(), Seating { sets: Some(5), ..usual }),
        seated(quixo_plan(), Seating { odd: OddPupil::Computer(Level::Hard), method: Method::Similar, ..usual }),
        seated(squares_plan(), Seating { odd: OddPupil::Third, ..usual }),
        seated(squares_plan(), Seating { sides: 6, ..usual }),
        seated(squares_plan(), Seating { sides: 3, team: 2, ..usual }),
    ]
}

fn repeats(rounds: &[Round]) -> usize {
    let (mut met, mut repeats) = (HashSet::new(), 0);
    for table in rounds.iter().flat_map(|round| &round.tables) {
        for side in &table.sides {
            for rival in table.pupils().filter(|id| !side.pupils.contains(id)) {
                repeats += side.pupils.iter().filter(|&&pupil| !met.insert((pupil, rival))).count();
            }
        }
    }
    repeats / 2
}

#[test]
fn everyone_present_has_one_seat_and_rules_hold_wherever_there_are_two_tables() {
    for (size, plan) in (2..=40).flat_map(|size| plans().into_iter().map(move |plan| (size, plan))) {
        let mut day = Day::new(size, size as u64);
        let ids = ids(&day.class);
        day.class.set_apart(ids[0], ids[1], true);
        let class = day.class.clone();
        for _ in 0..2 {
            let mut present: Vec<Id> = ids.iter().copied().filter(|_| day.random.random_ratio(7, 8)).collect();
            let round = day.draw(&plan, &present);
            let mut seated: Vec<Id> = round.tables.iter().flat_map(Table::pupils).collect();
            seated.sort();
            present.sort();
            assert_eq!(seated, present);
            assert!(round.tables.iter().all(|table| (2..=plan.most_sides()).contains(&table.sides.len())));
            let must_break = round.tables.len() == 1 && ids[..2].iter().all(|id| present.contains(id));
            assert_eq!(round.broken_rules(&class).len(), usize::from(must_break), "{size} {:?}", plan.seating);
        }
    }
}

#[test]
fn left_over_pupils_are_spread_and_never_piled_on_one_table() {
    for (size, plan) in (2..=40).flat_map(|size| plans().into_iter().map(move |plan| (size, plan))) {
        let shapes = layout::shapes(&plan, size);
        let teams = shapes.iter().flatten().filter(|&&pupils| pupils > 0);
        assert!(teams.clone().max().unwrap() - teams.min().unwrap() <= 1, "{shapes:?}");
        assert!(shapes.last().unwrap().len() - shapes[0].len() <= 1, "{shapes:?}");
        assert!(plan.seating.sets.is_none_or(|sets| shapes.len() <= sets as usize));
    }
    assert_eq!(layout::shapes(&four_player(), 10), [vec![1, 2], vec![1, 2], vec![2, 2]]);
}

#[test]
fn nobody_meets_a_rival_twice() {
    let cases = [(8, 7, 40), (6, 5, 20), (10, 9, 20), (13, 4, 5), (27, 8, 3), (28, 10, 3), (28, 27, 2), (150, 4, 1)];
    for (size, rounds, seeds) in cases {
        for seed in 0..seeds {
            assert_eq!(repeats(&Day::play(size, seed, &squares_plan(), rounds)), 0, "{size} pupils, seed {seed}");
        }
    }
    let similar = seated(quixo_plan(), Seating { method: Method::Similar, ..Seating::default() });
    let fours = seated(squares_plan(), Seating { sides: 4, ..Seating::default() });
    assert_eq!(repeats(&Day::play(8, 1, &similar, 7)) + repeats(&Day::play(28, 1, &fours, 4)), 0);
}

#[test]
fn the_odd_turn_goes_round() {
    for size in (3..40).step_by(2) {
        for odd in [OddPupil::Shares, OddPupil::Third, OddPupil::Computer(Level::Easy)] {
            let mut turns: HashMap<Id, usize> = HashMap::new();
            for round in Day::play(size, 3, &seated(squares_plan(), Seating { odd, ..Seating::default() }), 5) {
                for (table, side) in round.tables.iter().flat_map(|table| table.sides.iter().map(move |s| (table, s))) {
                    let is_odd = side.pupils.len() > 1 || table.sides.len() > 2 || table.has_computer();
                    side.pupils.iter().for_each(|&id| *turns.entry(id).or_default() += usize::from(is_odd));
                }
                assert!(turns.values().max().unwrap() - turns.values().min().unwrap() <= 1, "{size} {odd:?}");
            }
        }
    }
}

#[test]
fn starting_goes_round() {
    let rounds = Day::play(28, 2, &quixo_plan(), 10);
    let mut starts: HashMap<Id, usize> = HashMap::new();
    for table in rounds.iter().flat_map(|round| &round.tables) {
        *starts.entry(table.sides[0].pupils[0]).or_default() += 1;
    }
    assert!(starts.len() == 28 && starts.values().all(|starts| (3..=7).contains(starts)), "{starts:?}");
}

#[test]
fn by_similar_results_winners_meet_winners() {
    let mut day = Day::new(28, 5);
    let ids = ids(&day.class);
    let first = day.draw(&quixo_plan(), &ids);
    first.tables.iter_mut().for_each(|table| score(table, &[1, 0]));
    let winners: Vec<Id> = first.tables.iter().map(|table| table.sides[0].pupils[0]).collect();
    let second = day.draw(&seated(quixo_plan(), Seating { method: Method::Similar, ..Seating::default() }), &ids);
    assert!(second.tables.iter().all(|table| table.pupils().filter(|id| winners.contains(id)).count() != 1));
}

#[test]
fn to_help_each_other_the_secure_meet_those_who_are_not_yet() {
    let mut day = Day::new(28, 5);
    let ids = ids(&day.class);
    let mut check = Check::new(DAY, &ids, &mut day.random);
    // Ten are secure, six are not yet, and of the rest nothing is known.
    (0..16).for_each(|at| check.enter(ids[at], Some([at < 10; 5])));
    day.class.markbook.checks.push(check);
    for _ in 0..3 {
        let round = day.draw(&seated(squares_plan(), Seating { method: Method::Mixed, ..Seating::default() }), &ids);
        let is_helped = |id: &Id| round.table_of(*id).unwrap().pupils().any(|other| ids[..10].contains(&other));
        assert!(ids[10..16].iter().all(is_helped));
    }
    assert_eq!(repeats(&day.lessons[0].rounds), 0);
}

#[test]
fn between_rounds_somebody_stays_at_every_table() {
    let fours = seated(squares_plan(), Seating { sides: 4, ..Seating::default() });
    for (size, plan) in
        [(8, squares_plan()), (27, squares_plan()), (28, quixo_plan()), (28, fours), (150, quixo_plan())]
    {
        for rounds in Day::play(size, 7, &plan, 5).windows(2) {
            let keeps_one =
                |table: &Table| table.pupils().any(|id| rounds[0].table_of(id).unwrap().number == table.number);
            assert!(rounds[1].tables.iter().all(keeps_one), "{size} pupils");
        }
    }
}
