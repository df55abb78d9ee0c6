//! Making puzzles. Each is built round its answer, and a decoy stays only if the rules find no second answer in it.

use rand::{RngExt, seq::IndexedRandom};

use super::question::{Goal, Puzzle};
use crate::{
    base::{Random, seeded},
    game::{
        Point,
        squares::{Grid, HouseRules, Kind, Position, PuzzleKind, PuzzleLevel, Sheet, Square, StepId},
    },
};

impl Puzzle {
    /// One seed gives one puzzle.
    pub(crate) fn generate(level: PuzzleLevel, seed: u64) -> Self {
        let (random, grade) = (&mut seeded(seed), level.grade());
        let areas: &[u32] = match (level.kind, grade) {
            (PuzzleKind::Side, 1) => &[1, 4, 9],
            (PuzzleKind::Stroke, 3) => &[1, 2, 4],
            (_, 1) => &[4, 9, 16],
            (_, 2) => &[2, 8],
            (_, 3) => &[5, 10],
            (PuzzleKind::Hidden, _) => &[2, 5, 10],
            (PuzzleKind::Stroke, _) => &[2, 5, 8, 10],
            (PuzzleKind::Side | PuzzleKind::Diagonal, _) => &[10, 13, 17, 20],
        };
        let is_large = grade == 4 && matches!(level.kind, PuzzleKind::Side | PuzzleKind::Diagonal);
        let grid = Grid::of(if is_large { 7 } else { Grid::DEFAULT_SIZE });
        until(|| {
            let square = square_of(grid, *areas.choose(random)?, random)?;
            match level.kind {
                PuzzleKind::Hidden => Some(hidden(grid, square, grade, random)),
                PuzzleKind::Side => Some(begun(grid, square, 1, random)),
                PuzzleKind::Diagonal => Some(begun(grid, square, 2, random)),
                PuzzleKind::Stroke => stroke(grid, square, grade, random),
            }
        })
    }

    /// One whose answer has this area, if the usual grid has such a square.
    pub(crate) fn of_area(area: u32, seed: u64) -> Option<Self> {
        let (random, grid) = (&mut seeded(seed), Grid::of(Grid::DEFAULT_SIZE));
        let square = square_of(grid, area, random)?;
        // A game never hides a 1×1 square.
        Some(if square.is_unit() { begun(grid, square, 1, random) } else { hidden(grid, square, 2, random) })
    }
}

/// For "Is it a square?", on the usual grid: as often a square as a figure that looks like one.
pub(crate) fn figure_to_name(seed: u64) -> [Point; 4] {
    let (random, grid) = (&mut seeded(seed), Grid::of(Grid::DEFAULT_SIZE));
    let kind = [Kind::Rhombus, Kind::Rectangle, Kind::Parallelogram].get(random.random_range(0..6)).copied();
    until(|| match kind {
        Some(kind) => grid.try_look_alike(kind, kind != Kind::Rectangle || random.random_bool(0.9), random),
        None => square_of(grid, *[2, 4, 5, 5, 8, 9, 10].choose(random)?, random).map(|square| square.corners),
    })
}

fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = attempt() {
            return found;
        }
    }
}

fn square_of(grid: &'static Grid, area: u32, random: &mut Random) -> Option<&'static Square> {
    grid.squares().iter().filter(|square| square.area == area).collect::<Vec<_>>().choose(random).copied()
}

fn blank(grid: &'static Grid, goal: Goal) -> Puzzle {
    let takes_claim = !matches!(goal, Goal::Points(_));
    let mut position = Position::start(grid, HouseRules { find: takes_claim, ..HouseRules::default() }, 2);
    position.turn.strokes = u8::from(takes_claim);
    Puzzle { goal, position }
}

fn draw(sheet: &mut Sheet, steps: impl IntoIterator<Item = StepId>) {
    for step in steps {
        sheet.set_drawn(step, true);
    }
}

/// Two corners of the square, `apart` places round it.
fn begun(grid: &'static Grid, square: &Square, apart: usize, random: &mut Random) -> Puzzle {
    let first = random.random_range(0..4);
    let ends = [first, first + apart].map(|corner| square.corners[corner % 4]);
    let mut puzzle = blank(grid, if apart == 1 { Goal::Side(ends) } else { Goal::Diagonal(ends) });
    draw(&mut puzzle.position.sheet, grid.steps_along(ends[0], ends[1]));
    puzzle
}

fn hidden(grid: &'static Grid, square: &Square, grade: u8, random: &mut Random) -> Puzzle {
    let mut puzzle = blank(grid, Goal::Hidden);
    draw(&mut puzzle.position.sheet, square.steps.iter().copied());
    let steps = square.steps.len() + [10, 14, 18, 28][usize::from(grade) - 1];
    add_decoys(&mut puzzle, steps, grade, random, |position| position.sheet.unclaimed().count() == 1);
    puzzle
}

/// From grade 3 the stroke closes several squares. None if it is not the one best stroke, or the only one that scores.
fn stroke(grid: &'static Grid, square: &Square, grade: u8, random: &mut Random) -> Option<Puzzle> {
    let gap = *square.steps.choose(random)?;
    let others = grid.squares_on(gap).iter().map(|&id| grid.square(id)).filter(|&other| other != square);
    let more: Vec<&Square> =
        others.collect::<Vec<_>>().sample(random, usize::from(grade.saturating_sub(2))).copied().collect();
    let mut puzzle = blank(grid, Goal::Points(0));
    let steps = more.into_iter().chain([square]).flat_map(|square| square.steps.iter().copied());
    draw(&mut puzzle.position.sheet, steps.filter(|&step| step != gap));
    let (a, b) = grid.steps()[gap];
    let points = puzzle.position.worth(a, b);
    let rivals = |position: &Position| {
        let nearly = (0..grid.squares().len()).filter(|&id| position.sheet.missing(id) == 1);
        let steps = nearly.flat_map(|id| &grid.square(id).steps).filter(|&&step| step != gap);
        steps.map(|&step| grid.steps()[step]).map(|(a, b)| position.worth(a, b)).max().unwrap_or(0)
    };
    let is_sound = |position: &Position| {
        position.sheet.unclaimed().next().is_none() && position.worth(a, b) == points && rivals(position) < points
    };
    if !is_sound(&puzzle.position) || (grade > 2 && puzzle.position.sheet.completed_by(a, b).len() < 2) {
        return None;
    }
    let steps = puzzle.position.sheet.drawn_steps().count() + 4 + 2 * usize::from(grade);
    add_decoys(&mut puzzle, steps, grade, random, is_sound);
    (rivals(&puzzle.position) > 0).then_some(Puzzle { goal: Goal::Points(points), ..puzzle })
}

/// Draws decoys until about `steps` are drawn, leaving out any that would spoil the puzzle.
fn add_decoys(puzzle: &mut Puzzle, steps: usize, grade: u8, random: &mut Random, is_sound: impl Fn(&Position) -> bool) {
    for _ in 0..60 {
        if puzzle.position.sheet.drawn_steps().count() >= steps {
            return;
        }
        let mut tried = puzzle.position.clone();
        draw(&mut tried.sheet, decoy(puzzle.grid(), grade, random).unwrap_or_default());
        if tried.sheet.drawn_steps().count() <= steps + 2 && is_sound(&tried) {
            puzzle.position = tried;
        }
    }
}

/// A whole figure that looks like a square, or a square that lacks a step. Grade 1 has only upright ones.
fn decoy(grid: &'static Grid, grade: u8, random: &mut Random) -> Option<Vec<StepId>> {
    if random.random_bool(0.35) {
        let kinds: &[Kind] =
            if grade == 1 { &[Kind::Rectangle] } else { &[Kind::Rectangle, Kind::Rhombus, Kind::Parallelogram] };
        let kind = *kinds.choose(random)?;
        let corners = (0..400).find_map(|_| grid.try_look_alike(kind, grade > 1, random))?;
        return Some((0..4).flat_map(|i| grid.steps_along(corners[i], corners[(i + 1) % 4])).collect());
    }
    let areas: &[u32] = match grade {
        1 => &[1, 1, 4, 9],
        2 => &[1, 2, 2, 4, 8],
        _ => &[1, 2, 4, 5, 5, 10],
    };
    let mut steps = square_of(grid, *areas.choose(random)?, random)?.steps.clone();
    steps.swap_remove(random.random_range(0..steps.len()));
    Some(steps)
}
