//! Making the versions of a check. No two have a question alike, or the same answer to copy in questions 4 and 5.

use std::collections::BTreeSet;

use rand::{RngExt, seq::SliceRandom};

use super::{Questions, Skill, questions::squares_in};
use crate::{
    base::Random,
    game::{
        Point,
        squares::{Kind, Square},
    },
};

/// The areas of tilted squares that can be counted by eye. 2 is too easy to guess.
const AREAS: [u32; 7] = [5, 8, 10, 13, 17, 18, 20];

impl Questions {
    pub(crate) const VERSIONS: usize = 4;

    pub(crate) fn versions(random: &mut Random) -> Vec<Self> {
        let mut versions: Vec<Self> = Vec::new();
        for _ in 0..Self::VERSIONS {
            let is_new = |is_alike: &dyn Fn(&Self) -> bool| !versions.iter().any(is_alike);
            let diagonal = square(Skill::Diagonal, random, |square| {
                is_at(square, Skill::Diagonal)
                    && square.area > 2
                    && is_new(&|other| other.key(Skill::Diagonal)[0] == square.corners)
            });
            let slanted = square(Skill::Slanted, random, |square| {
                is_at(square, Skill::Slanted)
                    && square.area <= 13
                    && is_new(&|other| other.key(Skill::Slanted).contains(&square.corners))
            });
            // A square like those of questions 2 and 3 would show how to draw them.
            let measured = square(Skill::Area, random, |square| {
                AREAS.contains(&square.area)
                    && ![diagonal.area, slanted.area].contains(&square.area)
                    && is_new(&|other| other.area() == square.area)
            });
            let [across, along] = [random.random_range(0..2), random.random_range(0..4)];
            let mut questions = Self {
                drawing: until(|| drawing(random).filter(|steps| is_new(&|other| other.drawing == *steps))),
                diagonal: [diagonal.corners[across], diagonal.corners[across + 2]],
                side: [slanted.corners[along], slanted.corners[(along + 1) % 4]],
                figures: figures(random),
                measured: measured.corners,
            };
            while !is_new(&|other| other.square_figures() == questions.square_figures()) {
                questions.figures.shuffle(random);
            }
            versions.push(questions);
        }
        versions
    }
}

fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = attempt() {
            return found;
        }
    }
}

fn is_at(square: &Square, tilt: Skill) -> bool {
    Skill::of_side(square.corners[0], square.corners[1]) == Some(tilt)
}

/// A square of the question's grid. Some square must suit.
fn square(question: Skill, random: &mut Random, suits: impl Fn(&Square) -> bool) -> &'static Square {
    let squares = Questions::grid(question).squares();
    until(|| Some(&squares[random.random_range(0..squares.len())]).filter(|square| suits(square)))
}

/// Squares that overlap, with one more that lacks a step. None if they come out as too few, too many or too plain.
fn drawing(random: &mut Random) -> Option<Vec<[Point; 2]>> {
    let grid = Questions::grid(Skill::Upright);
    let mut upright = |areas: &[u32]| square(Skill::Upright, random, |it| !it.tilted && areas.contains(&it.area));
    let (whole, broken) = ([upright(&[4]), upright(&[9]), upright(&[1, 4, 16])], upright(&[4, 9]));
    let gap = broken.steps[random.random_range(0..broken.steps.len())];
    let mut steps: BTreeSet<_> = whole.iter().flat_map(|square| &square.steps).collect();
    let before = steps.len();
    if steps.contains(&gap) {
        return None;
    }
    steps.extend(broken.steps.iter().filter(|&&step| step != gap));
    let drawing: Vec<[Point; 2]> = steps.into_iter().map(|&step| grid.steps()[step].into()).collect();
    (drawing.len() >= before + 2 && (3..=5).contains(&squares_in(&drawing).len())).then_some(drawing)
}

/// Two or three squares, of which one may be upright, among figures that look like squares.
fn figures(random: &mut Random) -> [[Point; 4]; 6] {
    let mut at = |tilt| square(Skill::NotSquare, random, |square| is_at(square, tilt) && square.area > 2).corners;
    let (slanted, diagonal, upright) = (at(Skill::Slanted), at(Skill::Diagonal), at(Skill::Upright));
    let mut others = [diagonal, upright];
    others.shuffle(random);
    let last = if random.random_bool(0.5) { others[1] } else { look_alike(Kind::Rectangle, false, random) };
    let rhombus = look_alike(Kind::Rhombus, true, random);
    let mut figures = [
        slanted,
        others[0],
        last,
        rhombus,
        look_alike(Kind::Rectangle, true, random),
        look_alike(Kind::Parallelogram, true, random),
    ];
    figures.shuffle(random);
    figures
}

/// A figure of this kind that is neither thin nor small.
fn look_alike(kind: Kind, is_tilted: bool, random: &mut Random) -> [Point; 4] {
    until(|| Questions::grid(Skill::NotSquare).try_look_alike(kind, is_tilted, random))
}
