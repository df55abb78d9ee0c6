//! One puzzle of Squares on a device: a square to find or to complete, or points to score with one stroke.

use std::sync::Arc;

use super::view::{Mood, Note, Verdict};
use crate::{
    bot::squares::puzzle::{self, Goal, Puzzle},
    documents::deck,
    game::{
        self, Record, Refusal, Spec, SquaresSpec,
        squares::{Act, Deal, Deck, PuzzleLevel},
    },
    i18n::{Message, puzzles},
    table::{Board, Player, Table, Task, View},
};

#[derive(Clone)]
pub(super) struct SquaresPuzzle {
    puzzle: Puzzle,
    /// The pupil's answer, with a title and the reason why it is right or wrong.
    answered: Option<(Act, (Message, Message))>,
}

impl SquaresPuzzle {
    /// Each star leads to the next level.
    pub(super) fn new(stars: u32, seed: u64) -> Self {
        Self { puzzle: Puzzle::generate(PuzzleLevel::at(stars as usize), seed), answered: None }
    }

    pub(super) fn restart(&mut self) {
        self.answered = None;
    }

    pub(super) fn verdict(&self) -> Verdict {
        match self.answered.as_ref().map(|(act, _)| self.puzzle.judge(*act)) {
            None => Verdict::Open,
            Some(Ok(puzzle::Verdict::Right(_))) => Verdict::Solved,
            Some(_) => Verdict::Failed,
        }
    }

    pub(super) fn play(&mut self, act: Act) -> Result<(), Refusal> {
        self.answered = Some((act, puzzles::verdict(&self.puzzle, act).map_err(Refusal::Squares)?));
        Ok(())
    }

    pub(super) fn view(&self) -> Option<View> {
        let position =
            self.answered.as_ref().map_or_else(|| self.puzzle.position.clone(), |(act, _)| self.puzzle.after(*act));
        let no_cards =
            Deck { actions: Default::default(), objectives: Vec::new(), ..Deck::clone(&deck::plain_classic()) };
        let spec = SquaresSpec {
            grid: position.grid().size(),
            rules: position.rules,
            ..SquaresSpec::suggested_by(Arc::new(no_cards))
        };
        let (players, record) =
            (vec![Player::default(); position.players], Record::dealt(position.players, Deal::default()));
        let mut view = Table::new(Spec::Squares(spec), players, record, false).ok()?.view(Some(0));
        (view.to_play, view.task, view.legal) = match (&self.answered, self.puzzle.goal) {
            (Some(_), _) => (None, Task::Wait, Vec::new()),
            (None, Goal::Points(_)) => {
                let strokes = position.legal_strokes().into_iter().map(|(a, b)| game::Act::Squares(Act::Stroke(a, b)));
                (Some(0), Task::Stroke, strokes.collect())
            }
            (None, Goal::Hidden | Goal::Side(_) | Goal::Diagonal(_)) => (Some(0), Task::Claim, Vec::new()),
        };
        view.acts = self.answered.iter().len();
        if let Board::Squares(paper) = &mut view.board {
            (paper.position, paper.mover_task) = (position, view.task);
        }
        Some(view)
    }

    /// One hint names a dot, and a second shows an answer.
    pub(super) fn note(&self, hints: u8) -> Note {
        let (mood, (title, text), shown) = match &self.answered {
            Some((act, words)) if self.verdict() == Verdict::Solved => (Mood::Good, words.clone(), Some(*act)),
            Some((act, words)) => (Mood::Oops, words.clone(), Some(*act)),
            None if hints == 0 => (Mood::Task, puzzles::task(&self.puzzle), None),
            None => {
                let answer = if hints > 1 { self.puzzle.answers().first().copied() } else { None };
                (Mood::Task, (puzzles::task(&self.puzzle).0, puzzles::hint(&self.puzzle)), answer)
            }
        };
        let mut note = Note { given: self.puzzle.given().to_vec(), ..Note::new(mood, title).saying(text) };
        match shown {
            Some(Act::Claim(corners)) => note.squares.push(corners),
            Some(stroke) => note.acts.push(game::Act::Squares(stroke)),
            None => {}
        }
        note
    }
}
