//! A finished game's review, as pages that a device leafs through. It asks before it tells.

use super::{
    ask::Ask,
    quixo_review::{Trial, Turn},
    squares_review::Chance,
    view::{Mood, Note, Page},
};
use crate::{
    base::Wake,
    bot::Job,
    game::{self, Act, Seat, squares},
    i18n::{Argument, msg},
    table::{Board, Refusal, Replay, View},
};

/// One serves all of a table's devices.
pub(super) enum Review {
    /// The game's end, with praise.
    Flawless(Box<(View, Note)>),
    Quixo(Box<Turn>),
    /// At least one, in the order of play.
    Squares(Vec<Chance>),
}

/// How far one device has come in it.
#[derive(Default)]
pub(super) struct Reading {
    /// From 0.
    page: usize,
    reply: Option<Reply>,
}

/// To the page's question.
enum Reply {
    Move(Trial),
    Paper(squares::Act),
    GivenUp,
}

impl Review {
    /// Slow. `names` is by seat.
    pub(super) fn of(replay: &Replay, names: &[Argument], job: &Job) -> Self {
        let end = replay.end();
        let (praise, why) = match &end.board {
            Board::Quixo(game) => match Turn::find(replay, game, names, job) {
                Some(turn) => return Self::Quixo(Box::new(turn)),
                None => (msg!("review-no-turn"), msg!("review-no-turn-text")),
            },
            Board::Squares(paper) => match Chance::all(replay, &paper.position, names) {
                chances if chances.is_empty() => (msg!("review-none"), msg!("review-none-text")),
                chances => return Self::Squares(chances),
            },
        };
        Self::Flawless(Box::new((end, Note::new(Mood::Good, praise).saying(why))))
    }
}

impl Reading {
    /// None if the review has no such page. `mine` are the device's seats.
    pub(super) fn page(&self, review: &Review, mine: &[Seat]) -> Option<Page> {
        let (mut page, pages) = match review {
            Review::Flawless(praised) => (Page::new(praised.0.clone(), praised.1.clone()), 1),
            Review::Quixo(turn) => match (self.page, &self.reply) {
                (0, Some(Reply::Move(trial))) => (turn.tried(trial), Turn::PAGES),
                (0, _) => return Some(turn.question()),
                (1, _) => (turn.played(), Turn::PAGES),
                _ => (turn.better(), Turn::PAGES),
            },
            Review::Squares(chances) => {
                let chance = self.chance(chances, mine)?;
                let title = msg!("review-chance", turn = chance.turn(), number = self.page + 1, count = chances.len());
                let page = match self.reply {
                    Some(Reply::Paper(act)) => chance.answered(act)?,
                    Some(Reply::GivenUp) => chance.told(title),
                    Some(Reply::Move(_)) | None => chance.question(title),
                };
                (page, chances.len())
            }
        };
        page.offers.extend((self.page > 0).then_some(Ask::Previous));
        page.offers.extend((self.page + 1 < pages).then_some(Ask::Next));
        Some(page)
    }

    /// A device's own come first.
    fn chance<'a>(&self, chances: &'a [Chance], mine: &[Seat]) -> Option<&'a Chance> {
        let (own, others): (Vec<_>, Vec<_>) = chances.iter().partition(|chance| mine.contains(&chance.seat()));
        own.into_iter().chain(others).nth(self.page)
    }

    /// For an answer, or for an ask that its page offers.
    pub(super) fn act(&mut self, review: &Review, mine: &[Seat], ask: Ask, wake: &Wake) -> Result<(), Refusal> {
        let is_asking = self.reply.is_none();
        (self.page, self.reply) = match (ask, review) {
            (Ask::Next, _) => (self.page + 1, None),
            (Ask::Previous, _) => (self.page - 1, None),
            (Ask::Retry, _) => (self.page, None),
            (Ask::Tell, Review::Quixo(_)) => (Turn::PAGES - 1, None),
            (Ask::Tell, Review::Squares(_)) => (self.page, Some(Reply::GivenUp)),
            (Ask::Play(Act::Quixo(act)), Review::Quixo(turn)) if is_asking && self.page == 0 => {
                (0, Some(Reply::Move(turn.try_move(act, wake)?)))
            }
            (Ask::Play(Act::Squares(act)), Review::Squares(chances)) if is_asking => {
                let chance = self.chance(chances, mine).ok_or(Refusal::NotAllowed)?;
                chance.check(act).map_err(game::Refusal::Squares)?;
                (self.page, Some(Reply::Paper(act)))
            }
            _ => return Err(Refusal::NotAllowed),
        };
        Ok(())
    }
}
