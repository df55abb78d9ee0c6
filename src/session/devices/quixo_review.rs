//! The move at which a game of Quixo turned: the question, the move that was played, and a better one.

use std::time::Duration;

use super::{
    ask::Ask,
    view::{Mood, Note, Page},
    work::{Lane, Work},
};
use crate::{
    base::Wake,
    bot::{
        Job,
        review::{TurningPoint, turning_point},
    },
    game::{
        Act, Refusal,
        quixo::{self, Game, Move},
    },
    i18n::{Argument, Message, msg, review},
    table::{Board, Replay, Task, View},
};

pub(super) struct Turn {
    point: TurningPoint,
    /// As it stood before that move.
    game: Game,
    view: View,
    mover: Argument,
}

/// A pupil's answer.
pub(super) struct Trial {
    after: Box<Game>,
    compared: Work<TurningPoint>,
}

impl Turn {
    pub(super) const PAGES: usize = 3;

    pub(super) fn find(replay: &Replay, end: &Game, names: &[Argument], job: &Job) -> Option<Self> {
        let point = turning_point(end, job)?;
        let view = replay.after(point.index);
        let Board::Quixo(game) = view.board.clone() else { return None };
        Some(Self { point, game, view, mover: names[point.seat].clone() })
    }

    pub(super) fn question(&self) -> Page {
        let legal = self.game.legal_moves().into_iter().map(act).collect();
        let note = Note::new(Mood::Task, msg!("review-turned", number = self.point.index + 1))
            .saying(msg!("page-review-move", name = self.mover.clone()));
        Page::new(View { task: Task::Push, legal, ..self.view.clone() }, note).offering([Ask::Tell])
    }

    pub(super) fn try_move(&self, answer: quixo::Act, wake: &Wake) -> Result<Trial, Refusal> {
        let quixo::Act::Move(tried) = answer else { return Err(Refusal::Unreadable) };
        let (point, game, mut after) = (self.point, self.game.clone(), Box::new(self.game.clone()));
        after.play(answer).map_err(Refusal::Quixo)?;
        let compared = Work::start(Lane::Quick, Duration::ZERO, wake, move |job| point.trying(&game, tried, job));
        Ok(Trial { after, compared })
    }

    pub(super) fn tried(&self, trial: &Trial) -> Page {
        let note = match trial.compared.outcome() {
            None => Note::new(Mood::Thinking, msg!("hint-thinking")),
            Some(None) => Note::new(Mood::Oops, msg!("device-work-failed")),
            Some(Some(compared)) => {
                let (is_good, (title, text)) = review::tried(&self.game, &self.point, compared);
                Note::new(if is_good { Mood::Good } else { Mood::Oops }, title).saying(text)
            }
        };
        let board = Board::Quixo(Game::clone(&trial.after));
        Page::new(View { board, ..self.view.clone() }, note).offering([Ask::Retry])
    }

    pub(super) fn played(&self) -> Page {
        self.pointing(Mood::Oops, self.point.played, review::played(&self.point))
    }

    pub(super) fn better(&self) -> Page {
        self.pointing(Mood::Good, self.point.better, review::better(&self.point))
    }

    fn pointing(&self, mood: Mood, played: Move, (title, text): (Message, Message)) -> Page {
        Page::new(self.view.clone(), Note { acts: vec![act(played)], ..Note::new(mood, title).saying(text) })
    }
}

fn act(played: Move) -> Act {
    Act::Quixo(quixo::Act::Move(played))
}
