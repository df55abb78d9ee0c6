//! Puzzles of Squares in words.

use super::{Message, msg, shapes};
use crate::{
    bot::squares::puzzle::{Goal, Puzzle, Verdict},
    game::squares::{Act, Illegal, PuzzleKind, Quadrilateral},
};

pub(crate) fn kind_name(kind: PuzzleKind) -> Message {
    match kind {
        PuzzleKind::Hidden => msg!("riddle-hidden"),
        PuzzleKind::Side => msg!("riddle-side"),
        PuzzleKind::Diagonal => msg!("riddle-diagonal"),
        PuzzleKind::Stroke => msg!("riddle-stroke"),
    }
}

/// A title, and what to do.
pub(crate) fn task(puzzle: &Puzzle) -> (Message, Message) {
    match puzzle.goal {
        Goal::Hidden => (msg!("riddle-hidden"), msg!("riddle-hidden-task")),
        Goal::Side(_) => (msg!("riddle-side"), msg!("riddle-side-task")),
        Goal::Diagonal(_) => (msg!("riddle-diagonal"), msg!("riddle-diagonal-task")),
        Goal::Points(points) => (msg!("riddle-points", points = points), msg!("riddle-points-task")),
    }
}

/// What goes with [`Puzzle::nudge`].
pub(crate) fn hint(puzzle: &Puzzle) -> Message {
    let dot = puzzle.nudge().map(|dot| dot.to_string()).unwrap_or_default();
    match puzzle.goal {
        Goal::Hidden => msg!("riddle-hidden-hint", dot = dot),
        Goal::Side(_) => msg!("riddle-side-hint", dot = dot),
        Goal::Diagonal(_) => msg!("riddle-diagonal-hint", dot = dot),
        Goal::Points(_) => msg!("riddle-points-hint", dot = dot),
    }
}

/// A title, and why the answer is right or wrong.
pub(crate) fn verdict(puzzle: &Puzzle, answer: Act) -> Result<(Message, Message), Illegal> {
    let (grid, almost) = (puzzle.grid(), msg!("learn-almost"));
    Ok(match (puzzle.judge(answer)?, puzzle.goal, answer) {
        (Verdict::Right(squares), Goal::Points(_), _) => {
            let points = squares.iter().map(|&id| grid.square(id).points(puzzle.position.rules.by_length));
            let parts = points.clone().map(|points| points.to_string()).collect::<Vec<_>>().join(" + ");
            let text = msg!("riddle-scored", count = squares.len(), parts = parts, points = points.sum::<u32>());
            (msg!("learn-well-done"), text)
        }
        (Verdict::Right(_), ..) => (msg!("shape-square"), msg!("shape-square-why")),
        (Verdict::TooFew(points), ..) => (almost, msg!("riddle-too-few", points = points)),
        (Verdict::NotASquare, _, Act::Claim(corners)) => shapes::verdict(Quadrilateral::of(corners).kind),
        (Verdict::NotASquare, ..) => return Err(Illegal::NoMoreStrokes),
        (Verdict::OtherSquare(_), Goal::Side(_), _) => (almost, msg!("riddle-not-its-side")),
        (Verdict::OtherSquare(_), Goal::Diagonal(_), _) => (almost, msg!("riddle-not-its-diagonal")),
        (Verdict::OtherSquare(square), ..) => match puzzle.position.sheet.missing(square) {
            0 => (msg!("wrong-claim-owned"), msg!("wrong-claim-owned-why")),
            missing => (almost, msg!("wrong-claim-open", missing = missing)),
        },
    })
}
