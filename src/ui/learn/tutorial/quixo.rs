//! The steps of the Quixo tutorial.

use egui::{Rect, Ui, vec2};

use super::exercise::{Attempt, Exercise, Script};
use crate::{
    base::Lang,
    figure::{Type, palette},
    game::{
        Point, Refusal,
        quixo::{Compass, Cube, Move, Position, Symbol},
    },
    i18n::{msg, t},
    ui::{
        Cx,
        board::{CubeBoard, Cubes},
        common::stage::{Stage, plate},
        paint, widgets,
    },
};

/// Crosses are always to move.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    AnyMove,
    CrossInCentre,
    TakeOwn,
    /// The sheet's tip, with both sides' cubes counted.
    TakeBlank,
    Win,
    Defend,
    /// The move is pointed out, since nobody would lose on purpose.
    SeeRivalWin,
    HandToPartner,
}

impl Goal {
    fn is_met(self, before: &Position, played: Move) -> bool {
        let (Move::Push { from, dot, .. }, after) = (played, before.after(played)) else { return false };
        let rival_has_won = |position: Position| position.winner() == Some(Symbol::O);
        match self {
            Self::AnyMove => true,
            Self::CrossInCentre => after.board.at(Point::new(2, 2)).is_some_and(|cube| cube.symbol == Symbol::X),
            Self::TakeOwn => before.board.at(from).is_some(),
            Self::TakeBlank => before.board.at(from).is_none(),
            Self::Win => after.winner() == Some(Symbol::X),
            Self::Defend => !after.moves().into_iter().any(|reply| rival_has_won(after.after(reply))),
            Self::SeeRivalWin => rival_has_won(after),
            Self::HandToPartner => before.board.at(from).is_some() && dot == Some(Compass::North),
        }
    }
}

struct Step {
    script: Script,
    goal: Goal,
    position: Position,
    solution: Move,
    played: Option<Move>,
    board: CubeBoard,
}

/// Two lines wait on one column: crosses' in the top row, and circles' in the middle one.
const TRAP: &str = "XX.XX/..O../OO.OO/...../.....";

pub(super) fn exercise(step: usize) -> Option<Box<dyn Exercise>> {
    let (rows, goal, solution, script) = match step {
        0 => (
            "...../...../...../...../.....",
            Goal::AnyMove,
            "c1-c5",
            Script {
                title: msg!("tutorial-take"),
                task: msg!("tutorial-take-task"),
                tip: msg!("tutorial-take-task"),
                praise: msg!("tutorial-take-praise"),
            },
        ),
        1 => (
            "...O./...../.X.../...../O....",
            Goal::CrossInCentre,
            "e3-a3",
            Script {
                title: msg!("tutorial-slide"),
                task: msg!("tutorial-slide-task"),
                tip: msg!("tutorial-slide-tip"),
                praise: msg!("tutorial-slide-praise"),
            },
        ),
        2 => (
            "O.OO./O...X/..X.O/X..X./.OO.X",
            Goal::TakeOwn,
            "a2-e2",
            Script {
                title: msg!("tutorial-own"),
                task: msg!("tutorial-own-task"),
                tip: msg!("tutorial-own-tip"),
                praise: msg!("tutorial-own-praise"),
            },
        ),
        3 => (
            ".OO.X/O...O/X.O../O..X./X.OO.",
            Goal::TakeBlank,
            "b1-b5",
            Script {
                title: msg!("tutorial-blank"),
                task: msg!("tutorial-blank-task"),
                tip: msg!("tutorial-blank-tip"),
                praise: msg!("tutorial-blank-praise"),
            },
        ),
        4 => (
            ".O.../..O../XXXX./.O.O./.....",
            Goal::Win,
            "e3-a3",
            Script {
                title: msg!("tutorial-line"),
                task: msg!("tutorial-line-task"),
                tip: msg!("tutorial-line-tip"),
                praise: msg!("tutorial-line-praise"),
            },
        ),
        5 => (
            "...../.X.X./..X../OOOO./X....",
            Goal::Defend,
            "c1-c5",
            Script {
                title: msg!("tutorial-defend"),
                task: msg!("tutorial-defend-task"),
                tip: msg!("tutorial-defend-tip"),
                praise: msg!("tutorial-defend-praise"),
            },
        ),
        6 => (
            TRAP,
            Goal::SeeRivalWin,
            "c1-c5",
            Script {
                title: msg!("tutorial-trap"),
                task: msg!("tutorial-trap-task"),
                tip: msg!("tutorial-trap-tip"),
                praise: msg!("tutorial-trap-praise"),
            },
        ),
        7 => (
            TRAP,
            Goal::Win,
            "c5-a5",
            Script {
                title: msg!("tutorial-avoid"),
                task: msg!("tutorial-avoid-task"),
                tip: msg!("tutorial-avoid-tip"),
                praise: msg!("tutorial-avoid-praise"),
            },
        ),
        8 => (
            ".X.O./O...X/..O../X...O/.X.X.",
            Goal::HandToPartner,
            "d1-d5:N",
            Script {
                title: msg!("tutorial-dot"),
                task: msg!("tutorial-dot-task"),
                tip: msg!("tutorial-dot-tip"),
                praise: msg!("tutorial-dot-praise"),
            },
        ),
        _ => return None,
    };
    let mut position: Position = format!("{rows}:X").parse().ok()?;
    if goal == Goal::HandToPartner {
        seat_four(&mut position);
    }
    let (solution, board) = (solution.parse().ok()?, CubeBoard::default());
    Some(Box::new(Step { script, goal, position, solution, played: None, board }))
}

/// The cubes on the right face South or West, and the others their partners.
fn seat_four(position: &mut Position) {
    position.setup.players = 4;
    for point in Point::all(position.setup.size) {
        let dotted = |cube: Cube| {
            let seat = cube.symbol as usize + if point.x > 2 { 0 } else { 2 };
            Cube { dot: Some(Compass::of_seat(seat)), ..cube }
        };
        position.board.set(point, position.board.at(point).map(dotted));
    }
}

fn count_cubes(ui: &Ui, lang: Lang, rect: Rect, position: &Position) {
    let halves: [Rect; 2] = rect.split_left_right_at_fraction(0.5).into();
    for (seat, (half, face)) in halves.into_iter().zip(["X", "O"]).enumerate() {
        let is_own = |&point: &Point| position.board.at(point).is_some_and(|cube| cube.symbol == Symbol::of_seat(seat));
        let count = Point::all(position.setup.size).filter(is_own).count();
        let (half, colour) = (half.shrink2(vec2(2.0, 0.0)), palette::seat(seat));
        let words = format!("{count} {}", t!(lang, "quixo-cubes", count = count));
        plate(ui, half, colour.mixed(palette::WHITE, 0.86), colour);
        paint::sketch(ui.painter(), |figure| {
            figure.badge(seat, paint::place(half.left_center() + vec2(32.0, 0.0)), 21.0)
        });
        paint::caption(ui.painter(), half.shrink(6.0).with_min_x(half.min.x + 62.0), &words, Type::bold(28.0));
        widgets::announce(ui, face, half, &format!("{}: {words}", t!(lang, "editor-side", face = face)));
    }
}

impl Exercise for Step {
    fn script(&self) -> &Script {
        &self.script
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage, is_open: bool, with_help: bool) -> Option<Attempt> {
        if self.goal == Goal::TakeBlank {
            count_cubes(ui, cx.lang, stage.top(64.0), &self.position);
        }
        let advice = (is_open && (with_help || self.goal == Goal::SeeRivalWin)).then_some(self.solution);
        let cubes = Cubes { position: &self.position, last: self.played, advice, takes_moves: is_open };
        let had_lifted = self.board.has_lifted();
        match self.board.show(ui, cx, stage.board, cubes) {
            None => (!had_lifted && self.board.has_lifted()).then_some(Attempt::Open),
            Some(Err(illegal)) => Some(Attempt::Refused(Refusal::Quixo(illegal))),
            Some(Ok(played)) => {
                let is_right = self.goal.is_met(&self.position, played);
                (self.position, self.played) = (self.position.after(played), Some(played));
                Some(Attempt::of(is_right))
            }
        }
    }
}
