//! Whether a card can be met on a grid. Any doubt goes to the card: "no" means that no game meets it.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{LazyLock, Mutex, PoisonError},
};

use super::{Condition, Filter, Grid, HouseRules, Objective, Relation, Square, SquareId};

/// All that decides whether a card can be met: with the grid's size, and whether a turn may have two strokes.
type Question = (Condition, Filter, u8, HouseRules, bool);

/// Forms ask about every card in every frame, and an answer may take a millisecond on a large grid.
static ANSWERS: LazyLock<Mutex<HashMap<Question, bool>>> = LazyLock::new(Mutex::default);
/// Enough for the largest deck on every grid, in under two megabytes.
const MOST_ANSWERS: usize = 20_000;

impl Filter {
    /// The squares of the grid that pass, from the smallest up.
    pub(crate) fn squares(self, grid: &Grid) -> Vec<SquareId> {
        (0..grid.squares().len()).filter(|&id| self.passes(grid.square(id))).collect()
    }
}

impl Objective {
    /// Whether set-up keeps the card on this grid.
    pub(crate) fn suits(&self, grid: &'static Grid, rules: HouseRules) -> bool {
        // Leading in a single square is a race, not an objective.
        let condition = if self.condition == Condition::Lead { Condition::Own(2) } else { self.condition };
        remembered(condition, self.filter, grid, rules, true)
    }

    /// `double` says whether a turn may have two strokes.
    pub(crate) fn can_be_met(&self, grid: &Grid, rules: HouseRules, double: bool) -> bool {
        remembered(self.condition, self.filter, grid, rules, double)
    }
}

fn remembered(condition: Condition, filter: Filter, grid: &Grid, rules: HouseRules, double: bool) -> bool {
    let answers = || ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    let question = (condition, filter, grid.size(), rules, double);
    if let Some(&known) = answers().get(&question) {
        return known;
    }
    let answer = is_in_reach(condition, filter, grid, rules, double);
    let mut answers = answers();
    if answers.len() >= MOST_ANSWERS {
        answers.clear();
    }
    answers.insert(question, answer);
    answer
}

/// Most cards are settled by a few of the grid's squares, so it looks at no more than it must.
fn is_in_reach(condition: Condition, filter: Filter, grid: &Grid, rules: HouseRules, double: bool) -> bool {
    let passing = || grid.squares().iter().filter(|square| filter.passes(square));
    let at_least = |count: u32| passing().nth(count.saturating_sub(1) as usize).is_some();
    match condition {
        Condition::Judged => true,
        Condition::Lead => at_least(1),
        Condition::Own(count) => at_least(count),
        Condition::CloseAtOnce(count) => {
            // Any number of overlooked squares may be claimed in one turn, besides those that its strokes give.
            let claimed = passing().filter(|square| !rules.gives(square)).take(count as usize).count();
            let lacking = count as usize - claimed;
            let closes_the_rest = || {
                let mut given = filter.squares(grid);
                given.retain(|&id| rules.gives(grid.square(id)));
                one_turn_closes(lacking, grid, &given, rules.long, double)
            };
            at_least(count) && (lacking == 0 || closes_the_rest())
        }
        Condition::Pair(relation) => {
            let mut squares: Vec<&Square> = passing().collect();
            if matches!(relation, Relation::DifferentAreas | Relation::Ratio(..)) {
                // Two of each area speak for all.
                squares =
                    squares.chunk_by(|a, b| a.area == b.area).flat_map(|same| same.iter().take(2)).copied().collect();
            }
            // A large square soon meets a small one.
            (0..squares.len()).rev().any(|at| squares[..at].iter().any(|other| relation.holds(squares[at], other)))
        }
        Condition::TotalArea(total) => {
            let mut sum = 0;
            passing().any(|square| {
                sum += square.area;
                sum >= total
            })
        }
        Condition::AreaSum => area_sum(grid, &filter.squares(grid)).is_some(),
    }
}

/// The smallest areas a + b = c of three different squares among `passing`.
pub(super) fn area_sum(grid: &Grid, passing: &[SquareId]) -> Option<[u32; 3]> {
    let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
    for &id in passing {
        *counts.entry(grid.square(id).area).or_default() += 1;
    }
    let pairs = counts.keys().flat_map(|&a| counts.range(a..).map(move |(&b, &count)| (a, b, count)));
    let sums = pairs.filter(|&(a, b, count)| (a != b || count > 1) && counts.contains_key(&(a + b)));
    sums.map(|(a, b, _)| [a, b, a + b]).min_by_key(|areas| areas[2])
}

/// Whether a turn's strokes can lie on `count` of the squares, of which there are at least so many.
/// All their other steps may be drawn beforehand.
fn one_turn_closes(count: usize, grid: &Grid, passing: &[SquareId], long: bool, double: bool) -> bool {
    let mut strokes: BTreeMap<[i32; 3], Vec<SquareId>> = BTreeMap::new();
    for &id in passing {
        for &step in &grid.square(id).steps {
            let (a, b) = grid.steps()[step];
            let (dx, dy) = a.vector_to(b);
            // A long stroke may run along the step's whole line.
            let stroke = if long { [dx, dy, dx * i32::from(a.y) - dy * i32::from(a.x)] } else { [0, 0, step as i32] };
            let squares = strokes.entry(stroke).or_default();
            if squares.last() != Some(&id) {
                squares.push(id);
            }
            // Most cards are settled by the first few squares. A second stroke can always close one more.
            if squares.len() + usize::from(double) >= count {
                return true;
            }
        }
    }
    let mut strokes: Vec<Vec<SquareId>> = strokes.into_values().collect();
    strokes.sort_by_key(|squares| std::cmp::Reverse(squares.len()));
    strokes.iter().enumerate().any(|(at, first)| {
        let adds = |second: &Vec<SquareId>| second.iter().filter(|id| first.binary_search(id).is_err()).count();
        let mut seconds = strokes[at + 1..].iter().take_while(|second| first.len() + second.len() >= count);
        double && seconds.any(|second| first.len() + adds(second) >= count)
    })
}
