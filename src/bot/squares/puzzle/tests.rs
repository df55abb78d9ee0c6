//! Each puzzle is held against plain geometry that uses neither the grid's list of squares nor the sheet's counts.

use std::collections::BTreeSet;

use super::*;
use crate::game::{
    Point,
    squares::{Act, Grid, Illegal, Kind, PuzzleKind, PuzzleLevel, Quadrilateral},
};

type Corners = BTreeSet<Point>;

fn puzzles(kind: PuzzleKind) -> impl Iterator<Item = (u8, Puzzle)> {
    let levels = PuzzleLevel::all().filter(move |level| level.kind == kind);
    levels.flat_map(|level| (0..12).map(move |seed| (level.grade(), Puzzle::generate(level, seed))))
}

fn distance(a: Point, b: Point) -> i32 {
    let (x, y) = a.vector_to(b);
    x * x + y * y
}

/// Every square, in order round it, by turning each segment a quarter.
fn squares(size: u8) -> Vec<[Point; 4]> {
    let sides = Point::all(size).flat_map(|a| Point::all(size).filter(move |&b| a < b).map(move |b| (a, b)));
    let turned = sides.map(|(a, b)| [a, b, b.offset(a.y - b.y, b.x - a.x), a.offset(a.y - b.y, b.x - a.x)]);
    let mut seen = BTreeSet::new();
    turned.filter(|dots| dots.iter().all(|dot| dot.is_within(size)) && seen.insert(Corners::from(*dots))).collect()
}

fn missing(puzzle: &Puzzle, corners: [Point; 4]) -> Vec<usize> {
    let steps = (0..4).flat_map(|i| puzzle.grid().steps_along(corners[i], corners[(i + 1) % 4]));
    steps.filter(|&step| !puzzle.position.sheet.is_drawn(step)).collect()
}

fn is_right(puzzle: &Puzzle, touched: &[Point]) -> bool {
    puzzle.answer_from(touched).is_some_and(|answer| matches!(puzzle.judge(answer), Ok(Verdict::Right(_))))
}

fn pairs(size: u8) -> impl Iterator<Item = [Point; 2]> {
    Point::all(size).flat_map(move |a| Point::all(size).filter(move |&b| a < b).map(move |b| [a, b]))
}

#[test]
fn a_drawing_hides_exactly_one_square() {
    let all = squares(5);
    for (index, (grade, puzzle)) in puzzles(PuzzleKind::Hidden).enumerate() {
        let complete: Vec<_> = all.iter().copied().filter(|&corners| missing(&puzzle, corners).is_empty()).collect();
        let [hidden] = complete[..] else { panic!("{} squares in {puzzle:?}", complete.len()) };
        assert_eq!(hidden[0].x != hidden[1].x && hidden[0].y != hidden[1].y, grade > 1);
        assert!(puzzle.position.sheet.drawn_steps().count() >= 12 && puzzle.answers().len() == 1);
        assert!(all.iter().all(|corners| is_right(&puzzle, corners) == (*corners == hidden)));
        // For one of each grade, every four dots.
        if index % 12 == 0 {
            let fours =
                pairs(5).flat_map(|[a, b]| pairs(5).filter(move |[c, _]| b < *c).map(move |[c, d]| [a, b, c, d]));
            let right: Vec<_> = fours.filter(|dots| is_right(&puzzle, dots)).map(Corners::from).collect();
            assert_eq!(right, [Corners::from(hidden)]);
        }
    }
}

#[test]
fn a_side_or_a_diagonal_is_completed_by_its_own_squares_only() {
    for (kind, ratio, counts) in [(PuzzleKind::Side, 1, 1..=2), (PuzzleKind::Diagonal, 2, 1..=1)] {
        for (_, puzzle) in puzzles(kind) {
            let (&[a, b], size) = (puzzle.given(), puzzle.grid().size()) else { panic!("nothing is given") };
            let fits = |dots: &[Point; 4]| {
                dots.contains(&a) && dots.contains(&b) && ratio * distance(dots[0], dots[1]) == distance(a, b)
            };
            let expected: BTreeSet<_> = squares(size).into_iter().filter(fits).map(Corners::from).collect();
            let right = pairs(size).filter(|dots| is_right(&puzzle, dots)).map(|[c, d]| Corners::from([a, b, c, d]));
            assert_eq!(right.collect::<BTreeSet<_>>(), expected);
            assert!(counts.contains(&expected.len()) && puzzle.answers().len() == expected.len());
        }
    }
}

#[test]
fn one_stroke_scores_what_is_asked_and_another_scores_less() {
    let (all, grid) = (squares(5), Grid::of(5));
    for (grade, puzzle) in puzzles(PuzzleKind::Stroke) {
        let Goal::Points(asked) = puzzle.goal else { panic!("{puzzle:?}") };
        let (mut worth, mut closed) = (vec![0; grid.steps().len()], vec![0; grid.steps().len()]);
        for &corners @ [a, b, ..] in &all {
            let steps = missing(&puzzle, corners);
            assert!(!steps.is_empty(), "a square is complete already");
            if let [step] = steps[..] {
                worth[step] += grid.steps_along(a, b).count() as u32 + u32::from(a.x != b.x && a.y != b.y);
                closed[step] += 1;
            }
        }
        let right: Vec<_> = pairs(5).filter(|dots| is_right(&puzzle, dots)).collect();
        let [[a, b]] = right[..] else { panic!("{right:?}") };
        let best = grid.step_between(a, b).unwrap();
        assert_eq!((worth[best], puzzle.after(Act::Stroke(a, b)).score(0)), (asked, asked));
        assert_eq!((closed[best] > 1, puzzle.answers()), (grade > 2, vec![Act::Stroke(a, b)]));
        worth.remove(best);
        assert!((1..asked).contains(worth.iter().max().unwrap()));
    }
}

#[test]
fn a_seed_gives_one_puzzle_whose_hint_is_part_of_an_answer() {
    for level in PuzzleLevel::all() {
        let puzzle = Puzzle::generate(level, 7);
        assert_eq!(puzzle, Puzzle::generate(level, 7));
        assert!((0..6).any(|seed| Puzzle::generate(level, seed) != puzzle));
        let (dot, answer) = (puzzle.nudge().unwrap(), puzzle.answers()[0]);
        assert!(answer.to_string().contains(&dot.to_string()) && !puzzle.given().contains(&dot));
        assert!(puzzle.after(answer).score(0) > 0);
        assert!(puzzle.judge(Act::EndTurn).is_err());
    }
}

#[test]
fn dots_that_make_no_answer_are_refused() {
    let puzzle = Puzzle::of_area(5, 0).unwrap();
    let claim = |dots| puzzle.judge(Act::Claim(Point::parse_list(dots).unwrap()));
    assert_eq!((claim("a1-a1-b2-b1"), claim("a1-z9-b2-b1")), (Err(Illegal::RepeatedCorner), Err(Illegal::OffGrid)));
}

#[test]
fn each_size_of_square_has_a_puzzle() {
    for area in 0..20 {
        let won = Puzzle::of_area(area, 3).map(|puzzle| {
            let Ok(Verdict::Right(squares)) = puzzle.judge(puzzle.answers()[0]) else { panic!("{area}") };
            puzzle.grid().square(squares[0]).area
        });
        assert_eq!(won, [1, 2, 4, 5, 8, 9, 10, 16].contains(&area).then_some(area));
    }
}

#[test]
fn always_saying_yes_or_no_names_about_half_of_the_figures() {
    let kinds: Vec<Kind> = (0..200).map(|seed| Quadrilateral::of(figure_to_name(seed)).kind).collect();
    assert!((80..=120).contains(&kinds.iter().filter(|&&kind| kind == Kind::Square).count()));
    assert_eq!(kinds.into_iter().collect::<BTreeSet<_>>().len(), 4);
}
