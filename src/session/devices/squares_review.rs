//! A chance that somebody missed in a game of Squares, put as a puzzle.

use super::{
    ask::Ask,
    view::{Mood, Note, Page},
};
use crate::{
    bot::{
        review::Miss,
        squares::puzzle::{Goal, Puzzle, Verdict},
    },
    game::{
        self, Seat,
        squares::{Act, Illegal, Position},
    },
    i18n::{Argument, Message, msg, puzzles},
    table::{Board, Replay, Task, View},
};

pub(super) struct Chance {
    miss: Miss,
    puzzle: Puzzle,
    view: View,
    name: Argument,
    /// Whoever had its only square in the end.
    owner: Option<Argument>,
}

impl Chance {
    /// Those that people missed. `names` is by seat.
    pub(super) fn all(replay: &Replay, end: &Position, names: &[Argument]) -> Vec<Self> {
        let chance = |miss: Miss| {
            let view = replay.after(miss.acts);
            if view.players[miss.seat].computer.is_some() {
                return None;
            }
            // The last stroke's glow would compete with the stroke that was missed.
            let position = Position { last_stroke: None, notice: None, ..view.paper()?.position.clone() };
            let goal = miss.stroke.map_or(Goal::Hidden, |(a, b)| Goal::Points(position.worth(a, b)));
            let owner = if let [square] = miss.squares[..] { end.sheet.owner(square) } else { None };
            let (name, owner) = (names[miss.seat].clone(), owner.map(|seat| names[seat].clone()));
            Some(Self { miss, puzzle: Puzzle { goal, position }, view, name, owner })
        };
        replay.missed_squares().into_iter().filter_map(chance).collect()
    }

    pub(super) fn seat(&self) -> Seat {
        self.miss.seat
    }

    pub(super) fn turn(&self) -> u32 {
        self.miss.turn
    }

    pub(super) fn question(&self, title: Message) -> Page {
        let (mut view, name) = (self.showing(self.puzzle.position.clone()), self.name.clone());
        let text = if let Goal::Points(points) = self.puzzle.goal {
            let strokes = self.puzzle.position.legal_strokes().into_iter().map(|(a, b)| Act::Stroke(a, b));
            (view.task, view.legal) = (Task::Stroke, strokes.map(game::Act::Squares).collect());
            msg!("page-review-stroke", name = name, points = points)
        } else {
            view.task = Task::Claim;
            msg!("page-review-hidden", name = name)
        };
        Page::new(view, Note::new(Mood::Task, title).saying(text)).offering([Ask::Tell])
    }

    /// Whether the act is an answer at all.
    pub(super) fn check(&self, act: Act) -> Result<(), Illegal> {
        puzzles::verdict(&self.puzzle, act).map(drop)
    }

    /// None for an act that is no answer.
    pub(super) fn answered(&self, act: Act) -> Option<Page> {
        let (title, text) = puzzles::verdict(&self.puzzle, act).ok()?;
        let mut note = match self.puzzle.judge(act).ok()? {
            Verdict::Right(won) if won.iter().any(|square| self.miss.squares.contains(square)) => {
                return Some(self.explained(Mood::Good, msg!("shape-right")));
            }
            Verdict::Right(_) => Note::new(Mood::Good, title).saying(msg!("page-review-other")),
            _ => Note::new(Mood::Oops, title).saying(text),
        };
        if let Act::Claim(corners) = act {
            note.squares.push(corners);
        }
        Some(Page::new(self.showing(self.puzzle.after(act)), note).offering([Ask::Retry, Ask::Tell]))
    }

    pub(super) fn told(&self, title: Message) -> Page {
        self.explained(Mood::Task, title)
    }

    fn explained(&self, mood: Mood, title: Message) -> Page {
        let (position, name) = (&self.puzzle.position, self.name.clone());
        let squares = self.miss.squares.iter().map(|&id| position.grid().square(id));
        let (count, points) =
            (squares.len(), squares.clone().map(|square| square.points(position.rules.by_length)).sum::<u32>());
        let missed = match self.miss.stroke.map(|(a, b)| format!("{a}–{b}")) {
            Some(stroke) => msg!("review-miss", name = name, stroke = stroke, count = count, points = points),
            None => msg!("review-unclaimed", name = name, count = count, points = points),
        };
        let went = self.owner.clone().map(|owner| msg!("review-went-to", name = owner));
        let note = Note {
            text: [missed].into_iter().chain(went).collect(),
            acts: self.miss.stroke.iter().map(|&(a, b)| game::Act::Squares(Act::Stroke(a, b))).collect(),
            squares: squares.map(|square| square.corners).collect(),
            ..Note::new(mood, title)
        };
        Page::new(self.showing(position.clone()), note)
    }

    fn showing(&self, position: Position) -> View {
        let mut view = self.view.clone();
        if let Board::Squares(paper) = &mut view.board {
            (paper.position, paper.mover_task) = (position, Task::Wait);
        }
        view
    }
}
