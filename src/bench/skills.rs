use std::sync::Arc;

use chrono::{Days, NaiveDate};

use super::{Benchmark, measure};
use crate::{
    base::{Id, Lang, seeded},
    bot,
    classroom::{
        Lesson, Plan, Round, Side, Span,
        skills::{Check, ClassSkills},
    },
    documents::deck,
    game::{Spec, SquaresSpec},
    session::classes::sample_class,
};

pub(super) const ALL: &[Benchmark] = &[Benchmark { name: "class-grid", run: class_grid, slow: false }];

/// A year in which every table played on a screen, with a check after every fifth round.
fn class_grid() {
    let (mut class, mut random) = (sample_class(Lang::Ca), seeded(1));
    let (ids, spec): (Vec<Id>, _) =
        (class.pupils.iter().map(|pupil| pupil.id).collect(), SquaresSpec::for_new_game(deck::classic()));
    let tables = ids.chunks(2).map(|pair| pair.iter().map(|&id| Side::of(vec![id])).collect()).collect();
    let mut round = Round::new(Plan::new(Spec::Squares(spec.clone())), tables);
    round.tables.iter_mut().for_each(|table| table.game = Some(bot::play_out(&spec, 2, &mut random)));
    let first = NaiveDate::from_ymd_opt(2026, 9, 14).expect("a real day");
    let days = (0..100).map(|day| first + Days::new(day));
    let lessons: Vec<_> = days
        .clone()
        .map(|day| Arc::new(Lesson { rounds: vec![round.clone()], ..Lesson::new(class.id, day) }))
        .collect();
    for day in days.step_by(5) {
        let check = class.markbook.checks.push_mut(Check::new(day, &ids, &mut random));
        ids.iter().for_each(|&pupil| check.enter(pupil, Some(rand::RngExt::random(&mut random))));
    }
    measure("28 pupils, 1,400 games and 20 checks", 9, || {
        ClassSkills::of(&class, &lessons, Span::Everything).commonest_mistake(&class)
    });
}
