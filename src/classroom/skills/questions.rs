//! One version of a check: five questions, their key and their marking.

use std::collections::BTreeSet;

use super::{
    Answers, Skill,
    answers::{spaced, words},
};
use crate::game::{
    BadNotation, Point,
    squares::{Grid, Kind, Quadrilateral, Sheet, Square},
};

/// Stored whole, like a game's deal, so that an old sheet can always be shown as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Questions {
    /// 1: the steps of a drawing, in which every square is to be marked.
    pub(crate) drawing: Vec<[Point; 2]>,
    /// 2: a level or upright diagonal, whose square is turned 45°.
    pub(crate) diagonal: [Point; 2],
    /// 3: a side at another tilt. Its square may lie on either hand.
    pub(crate) side: [Point; 2],
    /// 4: the squares are to be picked. Corners are in order round each figure.
    pub(crate) figures: [[Point; 4]; 6],
    /// 5: a tilted square, whose area is asked.
    pub(crate) measured: [Point; 4],
}

fn as_set(corners: &[Point]) -> BTreeSet<Point> {
    corners.iter().copied().collect()
}

/// The square that the given and the added dots make, if they make one.
fn completed<'a>(given: [Point; 2], added: &[Point], grid: &'a Grid) -> Option<&'a Square> {
    let dots: Vec<Point> = as_set(&[&given[..], added].concat()).into_iter().collect();
    Some(grid.square(grid.square_with(dots.try_into().ok()?)?))
}

impl Questions {
    /// The dots on which a question is drawn. Each of the six figures has a grid of its own.
    pub(crate) fn grid(skill: Skill) -> &'static Grid {
        Grid::of(match skill {
            Skill::Upright => 5,
            Skill::NotSquare => 6,
            Skill::Diagonal | Skill::Slanted | Skill::Area => 7,
        })
    }

    /// The squares that the key shows: all of them for questions 1 and 4, and any one for 2 and 3.
    pub(crate) fn key(&self, skill: Skill) -> Vec<[Point; 4]> {
        let grid = Self::grid(skill);
        let with = |has: fn(&Square, [Point; 2]) -> bool, ends| {
            grid.squares().iter().filter(|square| has(square, ends)).map(|square| square.corners).collect()
        };
        match skill {
            Skill::Upright => squares_in(&self.drawing),
            Skill::Diagonal => with(Square::has_diagonal, self.diagonal),
            Skill::Slanted => with(Square::has_side, self.side),
            Skill::NotSquare => self.square_figures().into_iter().map(|index| self.figures[index]).collect(),
            Skill::Area => vec![self.measured],
        }
    }

    /// Which of the six figures are squares.
    pub(crate) fn square_figures(&self) -> BTreeSet<usize> {
        (0..self.figures.len()).filter(|&index| Quadrilateral::of(self.figures[index]).kind == Kind::Square).collect()
    }

    pub(crate) fn area(&self) -> u32 {
        Quadrilateral::of(self.measured).squared_sides()[0]
    }

    pub(crate) fn is_right(&self, skill: Skill, answers: &Answers) -> bool {
        let grid = Self::grid(skill);
        let as_sets = |squares: &[[Point; 4]]| squares.iter().map(|corners| as_set(corners)).collect::<BTreeSet<_>>();
        match skill {
            Skill::Upright => as_sets(&answers.squares) == as_sets(&self.key(skill)),
            Skill::Diagonal => completed(self.diagonal, &answers.from_diagonal, grid)
                .is_some_and(|square| square.has_diagonal(self.diagonal)),
            Skill::Slanted => {
                completed(self.side, &answers.from_side, grid).is_some_and(|square| square.has_side(self.side))
            }
            Skill::NotSquare => answers.picked == self.square_figures(),
            Skill::Area => answers.area == Some(self.area()),
        }
    }

    /// Whether the answers name only dots and figures that the questions have.
    pub(crate) fn allow(answers: &Answers) -> bool {
        let on = |skill, dots: &[Point]| dots.iter().all(|&dot| Self::grid(skill).contains(dot));
        on(Skill::Upright, answers.squares.as_flattened())
            && on(Skill::Diagonal, &answers.from_diagonal)
            && on(Skill::Slanted, &answers.from_side)
            && answers.picked.iter().all(|&index| index < 6)
            && Answers::read(answers.notation().each_ref().map(String::as_str)).is_ok()
    }

    /// One text for each question. It refuses dots off the grid, and a question that has no answer.
    pub(crate) fn read([drawing, diagonal, side, figures, measured]: [&str; 5]) -> Result<Self, BadNotation> {
        let questions = Self {
            drawing: words(drawing, 40, Point::parse_list)?,
            diagonal: Point::parse_list(diagonal)?,
            side: Point::parse_list(side)?,
            figures: words(figures, 6, Point::parse_list)?.try_into().map_err(|_| BadNotation)?,
            measured: Point::parse_list(measured)?,
        };
        let Self { drawing, diagonal, side, figures, measured } = &questions;
        let dots: [&[Point]; 5] = [drawing.as_flattened(), diagonal, side, figures.as_flattened(), measured];
        let is_sound = |skill: Skill| {
            dots[skill as usize].iter().all(|&dot| Self::grid(skill).contains(dot)) && !questions.key(skill).is_empty()
        };
        let is_square = Quadrilateral::of(*measured).kind == Kind::Square;
        if is_square && Skill::ALL.into_iter().all(is_sound) { Ok(questions) } else { Err(BadNotation) }
    }

    pub(crate) fn notation(&self) -> [String; 5] {
        [
            spaced(&self.drawing, |step| Point::write_list(step)),
            Point::write_list(&self.diagonal),
            Point::write_list(&self.side),
            spaced(&self.figures, |corners| Point::write_list(corners)),
            Point::write_list(&self.measured),
        ]
    }
}

/// The squares that a game would find complete with these steps drawn, from the smallest up.
pub(super) fn squares_in(drawing: &[[Point; 2]]) -> Vec<[Point; 4]> {
    let grid = Questions::grid(Skill::Upright);
    let mut sheet = Sheet::blank(grid);
    for step in drawing.iter().filter_map(|&[a, b]| grid.step_between(a, b)) {
        sheet.set_drawn(step, true);
    }
    sheet.unclaimed().map(|square| grid.square(square).corners).collect()
}
