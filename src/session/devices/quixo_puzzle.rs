//! One Quixo puzzle on a device: crosses can force a win, and the computer defends.

use super::view::{Mood, Note, Verdict};
use crate::{
    bot::puzzle::{Puzzle, best_defence, still_wins, winning_moves},
    game::{
        Act, Level, Record, Refusal, Spec,
        quixo::{self, Game, Move, Symbol},
        squares::Deal,
    },
    i18n::msg,
    table::{Board, Player, Table, Task, View},
};

#[derive(Clone)]
pub(super) struct QuixoPuzzle {
    start: Puzzle,
    first_way: Option<Move>,
    game: Game,
    moves_left: u8,
    /// A move that wins, while crosses have one.
    way: Option<Move>,
}

impl QuixoPuzzle {
    /// Slow. Every third star asks for a move more.
    pub(super) fn new(size: u8, stars: u32, seed: u64) -> Self {
        let start = Puzzle::generate(size, u8::try_from(1 + stars / 3).unwrap_or(u8::MAX), seed);
        let way = winning_moves(&start.position, start.moves).first().copied();
        Self { game: Game::new(start.position), moves_left: start.moves, first_way: way, way, start }
    }

    pub(super) fn restart(&mut self) {
        (self.game, self.moves_left, self.way) = (Game::new(self.start.position), self.start.moves, self.first_way);
    }

    pub(super) fn verdict(&self) -> Verdict {
        match self.game.position().winner() {
            Some(Symbol::X) => Verdict::Solved,
            Some(Symbol::O) => Verdict::Failed,
            None if self.moves_left == 0 => Verdict::Failed,
            None if self.game.position().symbol() == Symbol::O => Verdict::Defending,
            None if self.way.is_none() => Verdict::Failed,
            None => Verdict::Open,
        }
    }

    pub(super) fn play(&mut self, act: quixo::Act) -> Result<(), Refusal> {
        if act == quixo::Act::TimeUp {
            return Err(Refusal::Unreadable);
        }
        self.game.play(act).map_err(Refusal::Quixo)?;
        self.moves_left -= 1;
        Ok(())
    }

    /// Slow: the puzzle after the computer's reply.
    pub(super) fn defended(mut self) -> Option<Self> {
        let holds = still_wins(self.game.position(), Symbol::X, self.moves_left);
        self.game.play(quixo::Act::Move(best_defence(self.game.position())?)).ok()?;
        self.way = if holds { winning_moves(self.game.position(), self.moves_left).first().copied() } else { None };
        Some(self)
    }

    pub(super) fn view(&self) -> Option<View> {
        let players = vec![Player::default(), Player { computer: Some(Level::Expert), ..Player::default() }];
        let spec = Spec::Quixo(self.start.position.setup);
        let blank = Table::new(spec, players, Record::dealt(2, Deal::default()), false).ok()?.view(Some(0));
        let (to_play, task, moves) = match self.verdict() {
            Verdict::Open => (Some(0), Task::Push, self.game.legal_moves()),
            Verdict::Defending => (Some(1), Task::Wait, Vec::new()),
            Verdict::Solved | Verdict::Failed => (None, Task::Wait, Vec::new()),
        };
        let (legal, acts) = (moves.into_iter().map(act).collect(), self.game.moves_played().len());
        Some(View { board: Board::Quixo(self.game.clone()), acts, to_play, task, legal, ..blank })
    }

    pub(super) fn note(&self, with_help: bool) -> Note {
        let (position, goal) = (self.game.position(), msg!("puzzle-goal", moves = self.moves_left));
        let almost = |why| Note::new(Mood::Oops, msg!("learn-almost")).saying(why);
        let note = match self.verdict() {
            Verdict::Open if self.game.moves_played().is_empty() => {
                Note::new(Mood::Task, goal).saying(msg!("puzzle-task", size = position.setup.size))
            }
            Verdict::Open => Note::new(Mood::Task, goal).saying(msg!("puzzle-go-on")),
            Verdict::Defending => Note::new(Mood::Thinking, msg!("hint-thinking")),
            Verdict::Solved => Note::new(Mood::Good, msg!("puzzle-solved")).saying(msg!("puzzle-solved-text")),
            Verdict::Failed if position.winner().is_some() => almost(msg!("puzzle-lost")),
            Verdict::Failed if self.moves_left == 0 => almost(msg!("puzzle-no-line")),
            Verdict::Failed => almost(msg!("puzzle-escaped")),
        };
        if with_help { Note { acts: self.way.into_iter().map(act).collect(), ..note } } else { note }
    }
}

fn act(played: Move) -> Act {
    Act::Quixo(quixo::Act::Move(played))
}
