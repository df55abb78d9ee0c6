//! Who sits where. In order of weight: keep-apart rules, the odd turn going round,
//! new rivals, and then similar results or unlike skills, and new partners.

mod history;
mod layout;
mod lookahead;
mod search;
mod staying;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, sync::Arc};

use chrono::NaiveDate;
pub(crate) use layout::shapes;
use rand::seq::SliceRandom;

use self::{
    history::{History, Pairs},
    layout::Shape,
    search::{APART, Chair, Costs, REPEAT},
};
use super::{
    Class, Lesson, Method, OddPupil, Plan, Side, Span, Tally,
    skills::{ClassSkills, SchoolYear},
    tallies,
};
use crate::{
    base::{Id, Random},
    game::Level,
};

/// A whole year group is paired in blocks of about this many, so that time grows only with its size.
const BLOCK: usize = 64;
/// Fruitless swaps, for each pupil, before the search gives up.
const PATIENCE: usize = 8;
/// Meeting again in one lesson is as bad as this many meetings on other days.
const TODAY: i64 = 4;
const SAME_PARTNER: i64 = 400;

/// The sides of each table, in the order of play. `lessons` are all of the class's.
pub(crate) fn pair(
    plan: &Plan,
    class: &Class,
    present: &[Id],
    lessons: &[Arc<Lesson>],
    today: NaiveDate,
    random: &mut Random,
) -> Vec<Vec<Side>> {
    let method = plan.seating.method;
    if method == Method::Hand {
        return Vec::new();
    }
    // Last year's rivals and results say nothing about this one.
    let year = Span::of_year(SchoolYear::of(today));
    let lessons: &[_] = &lessons.iter().filter(|lesson| year.covers(lesson.date)).cloned().collect::<Vec<_>>();
    let strengths = strengths(method, class, present, lessons, year);
    let strength = |id: &Id| strengths.get(id).copied().unwrap_or(0);
    let mut pupils = present.to_vec();
    pupils.shuffle(random);
    if pupils.len() > BLOCK && method == Method::Similar {
        pupils.sort_by_key(strength);
    }
    let shapes = layout::shapes(plan, pupils.len());
    let odd = layout::odd_sides(plan, &shapes);
    let (mut tables, mut rest) = (Vec::new(), pupils.as_slice());
    for count in layout::spread(shapes.len(), pupils.len().div_ceil(BLOCK)).filter(|&count| count > 0) {
        let block = tables.len()..tables.len() + count;
        let chairs = search::chairs(&shapes[block.clone()], &odd[block.clone()]);
        let pupils;
        (pupils, rest) = rest.split_at(chairs.len());
        let history = History::of(pupils, lessons, today);
        let musts = musts(&chairs, class, pupils, &history, method);
        let costs = with_preferences(&musts, &history, &pupils.iter().map(strength).collect::<Vec<_>>(), method);
        let mut seated = costs.search(PATIENCE * pupils.len(), &mut 0, random);
        costs.rematch_pairs(&mut seated);
        let mut seated = lookahead::keep_rounds_open(&musts, seated, random).into_iter();
        tables.extend(shapes[block].iter().map(|shape| sides(plan, shape, &mut seated, pupils, &history)));
    }
    let todays = lessons.iter().filter(|lesson| lesson.date == today).flat_map(|lesson| &lesson.rounds);
    match todays.rev().find(|round| !round.is_single_game) {
        Some(before) => staying::keep_seated(tables, before),
        None => tables,
    }
}

/// From -20 to 20. A pupil of whom nothing is known is left out, and counts as 0.
fn strengths(method: Method, class: &Class, present: &[Id], lessons: &[Arc<Lesson>], year: Span) -> HashMap<Id, i64> {
    let scaled = |id: Id, from_middle: f64| (id, (from_middle * 20.0).round() as i64);
    match method {
        Method::Random | Method::Hand => HashMap::new(),
        Method::Similar => {
            let results = tallies(lessons, None);
            present.iter().filter_map(|&id| Some(scaled(id, results.get(&id).and_then(Tally::mean)? - 2.0))).collect()
        }
        Method::Mixed => {
            let skills = ClassSkills::of(class, lessons, year);
            present.iter().filter_map(|&id| Some(scaled(id, skills.mean_grasp(id)? - 1.0))).collect()
        }
    }
}

fn musts<'a>(chairs: &'a [Chair], class: &Class, pupils: &[Id], history: &History, method: Method) -> Costs<'a> {
    let size = pupils.len();
    let apart = Pairs::from_fn(size, |a, b| APART * i64::from(class.keeps_apart(pupils[a], pupils[b])));
    // Over a year, avoiding every old rival would leave no room for pairing by results.
    let before = i64::from(method == Method::Random);
    let met = |a, b| before * history.rivals_before.get(a, b) + TODAY * history.rivals_today.get(a, b);
    // Once all have met, it starts over.
    let pairs = (0..size).flat_map(|a| (0..a).map(move |b| (a, b)));
    let least = pairs.filter(|&(a, b)| apart.get(a, b) == 0).map(|(a, b)| met(a, b)).min().unwrap_or(0);
    let rivals = Pairs::from_fn(size, |a, b| apart.get(a, b) + REPEAT * (met(a, b) - least).clamp(0, 40));
    Costs { chairs, rivals, partners: apart, odd_turns: history.odd_turns.clone() }
}

fn with_preferences<'a>(musts: &Costs<'a>, history: &History, strengths: &[i64], method: Method) -> Costs<'a> {
    // Two pupils suit each other when they are level or, to help each other, when they balance.
    let sign = if method == Method::Mixed { 1 } else { -1 };
    let gap = |a: usize, b: usize| (strengths[a] + sign * strengths[b]).pow(2);
    let old_rival = |a, b| if method != Method::Random { 4 * history.rivals_before.get(a, b).min(20) } else { 0 };
    let old_partner = |a, b| SAME_PARTNER * history.partners.get(a, b).min(20);
    Costs {
        rivals: Pairs::from_fn(strengths.len(), |a, b| musts.rivals.get(a, b) + gap(a, b) + old_rival(a, b)),
        partners: Pairs::from_fn(strengths.len(), |a, b| musts.partners.get(a, b) + gap(a, b) + old_partner(a, b)),
        ..musts.clone()
    }
}

/// One table, begun by the side that has started least. The computer never starts.
fn sides(
    plan: &Plan,
    shape: &Shape,
    seated: &mut impl Iterator<Item = usize>,
    pupils: &[Id],
    history: &History,
) -> Vec<Side> {
    let mut sides: Vec<Vec<usize>> = shape.iter().map(|&count| seated.take(count).collect()).collect();
    sides.sort_by_key(|side| {
        let starts: i64 = side.iter().map(|&pupil| history.starts[pupil]).sum();
        (60 * starts).checked_div(side.len() as i64).unwrap_or(i64::MAX)
    });
    let level = if let OddPupil::Computer(level) = plan.seating.odd { level } else { Level::Easy };
    let side = |side: Vec<usize>| match side.is_empty() {
        true => Side::computer(level),
        false => Side::of(side.into_iter().map(|pupil| pupils[pupil]).collect()),
    };
    sides.into_iter().map(side).collect()
}
