//! One puzzle: what it asks, and how an answer fares.

use crate::game::{
    Point,
    squares::{Act, Grid, Illegal, Position, SquareId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Claim a square that is complete and nobody's.
    Hidden,
    /// Claim a square that has this side, on either hand.
    Side([Point; 2]),
    Diagonal([Point; 2]),
    /// Complete squares worth this much with one stroke.
    Points(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    pub(crate) goal: Goal,
    /// The paper, with a given side or diagonal drawn on it.
    pub(crate) position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// With the squares that it wins.
    Right(Vec<SquareId>),
    NotASquare,
    /// A square, but it lacks steps, has an owner, or does not have the given side or diagonal.
    OtherSquare(SquareId),
    /// A stroke worth only this much.
    TooFew(u32),
}

impl Puzzle {
    pub(crate) fn grid(&self) -> &'static Grid {
        self.position.grid()
    }

    /// The corners that are given, and need not be touched.
    pub(crate) fn given(&self) -> &[Point] {
        match &self.goal {
            Goal::Side(ends) | Goal::Diagonal(ends) => ends,
            Goal::Hidden | Goal::Points(_) => &[],
        }
    }

    /// How many dots an answer takes, besides the given ones.
    pub(crate) fn dots_asked(&self) -> usize {
        if self.goal == Goal::Hidden { 4 } else { 2 }
    }

    /// The answer that touching these dots gives, once there are enough. Given corners may be among them.
    pub(crate) fn answer_from(&self, touched: &[Point]) -> Option<Act> {
        let added = touched.iter().filter(|dot| !self.given().contains(dot));
        let dots: Vec<Point> = self.given().iter().chain(added).copied().collect();
        match (self.goal, &dots[..]) {
            (Goal::Points(_), &[a, b]) => Some(Act::Stroke(a, b)),
            (Goal::Hidden | Goal::Side(_) | Goal::Diagonal(_), &[a, b, c, d]) => Some(Act::Claim([a, b, c, d])),
            _ => None,
        }
    }

    /// Every right answer.
    pub(crate) fn answers(&self) -> Vec<Act> {
        if let Goal::Points(points) = self.goal {
            let strokes = self.position.legal_strokes().into_iter();
            return strokes
                .filter(|&(a, b)| self.position.worth(a, b) >= points)
                .map(|(a, b)| Act::Stroke(a, b))
                .collect();
        }
        let squares = self.grid().squares().iter().enumerate();
        squares.filter(|&(id, _)| self.wants(id)).map(|(_, square)| Act::Claim(square.corners)).collect()
    }

    /// A hint: one dot of a right answer.
    pub(crate) fn nudge(&self) -> Option<Point> {
        match *self.answers().first()? {
            Act::Stroke(from, _) => Some(from),
            Act::Claim(corners) => corners.into_iter().find(|corner| !self.given().contains(corner)),
            _ => None,
        }
    }

    fn wants(&self, square: SquareId) -> bool {
        match self.goal {
            Goal::Hidden => self.position.sheet.is_unclaimed(square),
            Goal::Side(ends) => self.grid().square(square).has_side(ends),
            Goal::Diagonal(ends) => self.grid().square(square).has_diagonal(ends),
            Goal::Points(_) => false,
        }
    }

    /// An error is no answer at all, and costs nothing.
    pub(crate) fn judge(&self, answer: Act) -> Result<Verdict, Illegal> {
        match (self.goal, answer) {
            (Goal::Points(points), Act::Stroke(a, b)) => {
                self.position.check(answer)?;
                Ok(match self.position.worth(a, b) {
                    worth if worth < points => Verdict::TooFew(worth),
                    _ => Verdict::Right(self.position.sheet.completed_by(a, b)),
                })
            }
            (Goal::Points(_), _) => Err(Illegal::StrokeFirst),
            (_, Act::Claim(corners)) if !corners.iter().all(|&dot| self.grid().contains(dot)) => Err(Illegal::OffGrid),
            (_, Act::Claim(corners)) if (1..4).any(|i| corners[..i].contains(&corners[i])) => {
                Err(Illegal::RepeatedCorner)
            }
            (_, Act::Claim(corners)) => Ok(match self.grid().square_with(corners) {
                None => Verdict::NotASquare,
                Some(square) if self.wants(square) => Verdict::Right(vec![square]),
                Some(square) => Verdict::OtherSquare(square),
            }),
            _ => Err(Illegal::NoMoreStrokes),
        }
    }

    /// The paper with an answer on it, and the squares that it won.
    pub(crate) fn after(&self, answer: Act) -> Position {
        let (mut position, grid) = (self.position.clone(), self.grid());
        let won = match self.judge(answer) {
            Err(_) => return position,
            Ok(Verdict::Right(squares)) => squares,
            Ok(_) => Vec::new(),
        };
        match answer {
            Act::Claim(corners) if self.goal != Goal::Hidden => {
                for &step in grid.square_with(corners).iter().flat_map(|&square| &grid.square(square).steps) {
                    position.sheet.set_drawn(step, true);
                }
            }
            Act::Stroke(..) => position.mark(answer),
            _ => {}
        }
        for square in won {
            if position.sheet.is_unclaimed(square) {
                position.mark(Act::Claim(grid.square(square).corners));
            }
        }
        position
    }
}
