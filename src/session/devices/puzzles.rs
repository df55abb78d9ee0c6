//! A device's run of puzzles, which get harder as it earns stars.

use std::time::Duration;

use super::{
    ask::Ask,
    quixo_puzzle::QuixoPuzzle,
    squares_puzzle::SquaresPuzzle,
    view::{Mood, Note, Verdict},
    work::{Lane, Work},
};
use crate::{
    base::Wake,
    game::{self, Act, GameKind, Spec},
    i18n::msg,
    table::{Refusal, View},
};

/// Long enough to see one's own move before the reply comes.
const REPLY_PAUSE: Duration = Duration::from_millis(800);

#[derive(Clone)]
enum Puzzle {
    Quixo(QuixoPuzzle),
    Squares(Box<SquaresPuzzle>),
}

pub(super) struct Puzzles {
    pub(super) kind: GameKind,
    pub(super) stars: u32,
    puzzle: Option<Puzzle>,
    /// The puzzle that is being made, or this one after the computer's reply.
    coming: Option<Work<Puzzle>>,
    /// Those taken since the last move.
    hints: u8,
    /// Solving the same puzzle again, or with the answer shown, earns none.
    earns_star: bool,
}

impl Puzzles {
    pub(super) fn new(kind: GameKind) -> Self {
        Self { kind, stars: 0, puzzle: None, coming: None, hints: 0, earns_star: false }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.puzzle.is_none() && self.coming.is_none()
    }

    /// Begins to make another of the round's game.
    pub(super) fn draw(&mut self, spec: &Spec, seed: u64, wake: &Wake) {
        let (spec, stars) = (spec.clone(), self.stars);
        let make = move |_: &_| match spec {
            Spec::Quixo(setup) => Some(Puzzle::Quixo(QuixoPuzzle::new(setup.size, stars, seed))),
            Spec::Squares(_) => Some(Puzzle::Squares(Box::new(SquaresPuzzle::new(stars, seed)))),
        };
        let coming = Some(Work::start(Lane::Quick, Duration::ZERO, wake, make));
        *self = Self { stars, coming, earns_star: true, ..Self::new(self.kind) };
    }

    /// Takes in finished work, and gives whether there was any.
    pub(super) fn settle(&mut self) -> bool {
        let Some(outcome) = self.coming.as_ref().and_then(Work::outcome).cloned() else { return false };
        (self.puzzle, self.coming) = (outcome, None);
        self.award();
        true
    }

    fn verdict(&self) -> Option<Verdict> {
        self.puzzle.as_ref().map(|puzzle| match puzzle {
            Puzzle::Quixo(puzzle) => puzzle.verdict(),
            Puzzle::Squares(puzzle) => puzzle.verdict(),
        })
    }

    fn award(&mut self) {
        if self.verdict() == Some(Verdict::Solved) && std::mem::take(&mut self.earns_star) {
            self.stars += 1;
        }
    }

    pub(super) fn play(&mut self, act: Act, wake: &Wake) -> Result<(), Refusal> {
        let verdict = self.verdict();
        match (&mut self.puzzle, act) {
            _ if verdict == Some(Verdict::Defending) => return Err(Refusal::NotYourTurn),
            _ if verdict != Some(Verdict::Open) => return Err(Refusal::Over),
            (Some(Puzzle::Quixo(puzzle)), Act::Quixo(act)) => {
                puzzle.play(act)?;
                if puzzle.verdict() == Verdict::Defending {
                    let puzzle = puzzle.clone();
                    let reply = move |_: &_| puzzle.defended().map(Puzzle::Quixo);
                    self.coming = Some(Work::start(Lane::Quick, REPLY_PAUSE, wake, reply));
                }
            }
            (Some(Puzzle::Squares(puzzle)), Act::Squares(act)) => puzzle.play(act)?,
            _ => return Err(game::Refusal::Unreadable.into()),
        }
        self.hints = 0;
        self.award();
        Ok(())
    }

    pub(super) fn help(&mut self) {
        self.hints += 1;
        self.earns_star &= !self.is_answer_shown();
    }

    fn is_answer_shown(&self) -> bool {
        match self.kind {
            GameKind::Quixo => self.hints > 0,
            GameKind::Squares => self.hints > 1,
        }
    }

    pub(super) fn retry(&mut self) {
        match &mut self.puzzle {
            Some(Puzzle::Quixo(puzzle)) => puzzle.restart(),
            Some(Puzzle::Squares(puzzle)) => puzzle.restart(),
            None => {}
        }
    }

    pub(super) fn offers(&self) -> Vec<Ask> {
        match self.verdict() {
            _ if self.coming.is_some() => Vec::new(),
            Some(Verdict::Open) if !self.is_answer_shown() => vec![Ask::Hint, Ask::Next],
            Some(Verdict::Failed) => vec![Ask::Retry, Ask::Next],
            _ => vec![Ask::Next],
        }
    }

    pub(super) fn view(&self) -> Option<View> {
        match self.puzzle.as_ref()? {
            Puzzle::Quixo(puzzle) => puzzle.view(),
            Puzzle::Squares(puzzle) => puzzle.view(),
        }
    }

    pub(super) fn note(&self) -> Note {
        match &self.puzzle {
            Some(Puzzle::Quixo(puzzle)) => puzzle.note(self.is_answer_shown()),
            Some(Puzzle::Squares(puzzle)) => puzzle.note(self.hints),
            None if self.coming.is_some() => Note::new(Mood::Thinking, msg!("hint-thinking")),
            None => Note::new(Mood::Oops, msg!("device-work-failed")),
        }
    }
}
