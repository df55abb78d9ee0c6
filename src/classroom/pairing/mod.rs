//! Who sits where. In order of weight: keep-apart rules, the odd turn going round,
//! new rivals, and then similar results and new partners.

mod history;
mod layout;
mod lookahead;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use chrono::NaiveDate;
pub(crate) use layout::shapes;
use rand::seq::SliceRandom;

use self::{
    history::{History, Pairs},
    layout::Shape,
    search::{APART, Chair, Costs, REPEAT},
};
use super::{Class, Lesson, Method, OddPupil, Plan, Side, Tally, tallies};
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
    let results = if method == Method::Similar { tallies(lessons, None) } else { Default::default() };
    // Mean points in twentieths. A pupil with no result counts as average.
    let strength = |id: &Id| (results.get(id).and_then(Tally::mean).unwrap_or(2.0) * 20.0).round() as i64;
    let mut pupils = present.to_vec();
    pupils.shuffle(random);
    if pupils.len() > BLOCK {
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
    tables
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
    let gap = |a: usize, b: usize| (strengths[a] - strengths[b]).pow(2);
    let old_rival = |a, b| if method == Method::Similar { 4 * history.rivals_before.get(a, b).min(20) } else { 0 };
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
