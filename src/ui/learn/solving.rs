//! A puzzle of Squares on the board, from the question to the verdict.

use egui::{Rect, Ui};

use super::check::Check;
use crate::{
    base::Lang,
    bot::squares::puzzle::{Goal, Puzzle, Verdict},
    figure::{self, Area, Colour, Figure, Type, dots::Dots, palette, xy},
    game::{
        Refusal,
        squares::{Act, Illegal, Position, SquareId},
    },
    i18n::{self, Message, msg, puzzles},
    ui::{
        Cx, Sound,
        board::{self, DotBoard, Picking},
        common::stage::Mood,
        paint, watch,
    },
};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Help {
    None,
    /// One dot of the answer.
    Nudge,
    Answer,
}

struct Answer {
    act: Act,
    /// Empty for a wrong answer.
    won: Vec<SquareId>,
    after: Position,
    /// Only a claim has one.
    check: Option<Check>,
}

pub(super) struct Solving {
    pub(super) puzzle: Puzzle,
    pub(super) help: Help,
    pub(super) misses: u32,
    answer: Option<Answer>,
    refusal: Option<Illegal>,
    board: DotBoard,
}

impl Solving {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, help: Help::None, misses: 0, answer: None, refusal: None, board: DotBoard::default() }
    }

    pub(super) fn is_open(&self) -> bool {
        self.answer.is_none()
    }

    pub(super) fn check(&self) -> Option<&Check> {
        self.answer.as_ref()?.check.as_ref()
    }

    /// The squares won, once the verdict is in: none for a wrong answer.
    pub(super) fn won(&self) -> Option<&[SquareId]> {
        let answer = self.answer.as_ref().filter(|answer| answer.check.is_none_or(|check| check.is_done()))?;
        Some(&answer.won)
    }

    pub(super) fn retry(&mut self) {
        self.answer = None;
    }

    /// Shows the board and takes an answer. True in the frame in which a verdict comes in.
    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx, rect: Rect) -> bool {
        let dots = board::paper(ui, rect, self.puzzle.grid(), false);
        let (position, takes_stroke) = (&self.puzzle.position, matches!(self.puzzle.goal, Goal::Points(_)));
        paint::sketch(ui.painter(), |figure| self.draw(figure, dots));
        let allows = |a, b| position.check(Act::Stroke(a, b)).is_ok();
        // Given corners may be touched too, so the board never has enough until the puzzle says so.
        let picking = Picking {
            count: if takes_stroke { 2 } else { 4 },
            colour: palette::seat(position.turn.seat),
            allows: &allows,
        };
        let picked = self.board.show(ui, cx.lang, dots, self.answer.is_none().then_some(picking));
        if let Some(Answer { check: Some(check), after, won, .. }) = &mut self.answer {
            let is_verdict = check.tick(ui, cx);
            check.draw(ui, dots, after, (!won.is_empty()).then_some(position.turn.seat));
            if let Goal::Diagonal([a, b]) = self.puzzle.goal {
                paint::sketch(ui.painter(), |figure| {
                    figure.dashed(dots.at(a), dots.at(b), palette::INK.pen(dots.ink()))
                });
            }
            return is_verdict;
        }
        if let Some(answer) = &self.answer {
            paint::sketch(ui.painter(), |figure| draw_points(figure, cx.lang, dots, &answer.after, &answer.won));
        } else if self.puzzle.goal == Goal::Hidden {
            watch::squares::hidden_tab(ui, cx.lang, rect, position, true);
        }
        let touched = picked.unwrap_or_else(|| self.board.picked().to_vec());
        if touched.iter().filter(|dot| !self.puzzle.given().contains(dot)).count() < self.puzzle.dots_asked() {
            return false;
        }
        self.board.clear();
        ui.ctx().request_repaint();
        self.puzzle.answer_from(&touched).is_some_and(|act| self.take(ui, cx, act))
    }

    /// True if it has its verdict at once.
    fn take(&mut self, ui: &Ui, cx: &mut Cx, act: Act) -> bool {
        let verdict = self.puzzle.judge(act);
        self.refusal = verdict.as_ref().err().copied();
        let won = match verdict {
            Err(_) => return false,
            Ok(Verdict::Right(squares)) => squares,
            Ok(_) => Vec::new(),
        };
        self.misses += u32::from(won.is_empty());
        let check = if let Act::Claim(corners) = act {
            Some(Check::begin(ui, corners, !won.is_empty()))
        } else {
            cx.game_sound(if won.is_empty() { Sound::miss() } else { Sound::found() });
            None
        };
        self.answer = Some(Answer { act, won, after: self.puzzle.after(act), check });
        check.is_none()
    }

    fn draw(&self, figure: &mut Figure, dots: Dots) {
        if let Some(answer) = &self.answer {
            // The owner's mark would give the verdict away.
            let position = if self.won().is_some() { &answer.after } else { &self.puzzle.position };
            return figure::position::draw(figure, dots, position);
        }
        figure::position::draw(figure, dots, &self.puzzle.position);
        if let [a, b] = *self.puzzle.given() {
            let colour = palette::seat(self.puzzle.position.turn.seat);
            figure.line(&[dots.at(a), dots.at(b)], colour.pen(dots.ink() * 1.8));
            for end in [a, b] {
                figure.circle(dots.at(end), dots.ink() * 3.0, colour, palette::WHITE.pen(2.5));
            }
        }
        let pen = palette::PLUM.pen(dots.ink() * 1.5);
        match self.help {
            Help::None => {}
            Help::Nudge => {
                if let Some(dot) = self.puzzle.nudge() {
                    figure.circle(dots.at(dot), dots.pitch * 0.24, palette::GOLD.faded(0.6), palette::PLUM.pen(3.0));
                }
            }
            Help::Answer => match self.puzzle.answers().first() {
                Some(&Act::Stroke(a, b)) => figure.dashed(dots.at(a), dots.at(b), pen),
                Some(&Act::Claim(corners)) => dots.draw_square(figure, corners, palette::PLUM),
                _ => {}
            },
        }
    }

    /// What there is to say in place of the question, if anything.
    pub(super) fn remark(&self) -> Option<(Mood, Message, Message)> {
        let refused = |why| (Mood::Oops, msg!("learn-not-allowed"), i18n::refusal(Refusal::Squares(why)));
        let Some(answer) = &self.answer else {
            return match (self.refusal, self.help) {
                (Some(why), _) => Some(refused(why)),
                (None, Help::None) => None,
                (None, Help::Nudge) => Some((Mood::Task, puzzles::task(&self.puzzle).0, puzzles::hint(&self.puzzle))),
                (None, Help::Answer) => Some((Mood::Task, msg!("riddle-shown"), msg!("riddle-shown-text"))),
            };
        };
        if let Some((title, text)) = answer.check.filter(|check| !check.is_done()).map(|check| check.question()) {
            return Some((Mood::Task, title, text));
        }
        let mood = if answer.won.is_empty() { Mood::Oops } else { Mood::Good };
        Some(puzzles::verdict(&self.puzzle, answer.act).map_or_else(refused, |(title, text)| (mood, title, text)))
    }

    pub(super) fn ask_help(&mut self) {
        self.help = if self.help == Help::None { Help::Nudge } else { Help::Answer };
        self.refusal = None;
    }
}

/// What each square scored, which stays so that it can be talked about.
pub(super) fn draw_points(figure: &mut Figure, lang: Lang, dots: Dots, position: &Position, squares: &[SquareId]) {
    for &square in squares {
        let (corners, owner) = (dots.grid.square(square).corners, position.sheet.owner(square).unwrap_or(0));
        figure.polygon(corners.map(|dot| dots.at(dot)), Colour::NONE, palette::seat(owner).pen(dots.ink() * 1.4));
    }
    dots.draw_dots(figure, palette::INK);
    let mut taken: Vec<Area> = Vec::new();
    for square in squares.iter().map(|&square| dots.grid.square(square)) {
        let (words, style) = (board::sum(lang, square, position.rules), Type::bold(26.0).centred());
        let mut label = Area::around(dots.centre_of(square), xy(style.width(&words) + 26.0, 46.0));
        while taken.iter().any(|other| other.overlaps(label)) {
            label = label.shift(xy(0.0, 12.0));
        }
        taken.push(label);
        figure.rect(label, 23.0, palette::GOLD, palette::WHITE.pen(2.5));
        figure.label(label.centre(), words, style);
    }
}
