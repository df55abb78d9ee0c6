//! A finished game's review, as pages that a device leafs through.

use super::view::{Mood, Note};
use crate::{
    bot::{
        Job,
        quixo::Outcome,
        review::{Miss, turning_point},
    },
    game::{Act, quixo, squares},
    i18n::{Argument, Message, msg},
    table::{Board, Replay, View},
};

pub(super) struct Page {
    /// As an onlooker saw it.
    pub(super) game: View,
    pub(super) note: Note,
}

/// At least one. `names` is by seat.
pub(super) fn pages(replay: &Replay, names: &[Argument], job: &Job) -> Vec<Page> {
    let end = replay.end();
    let (pages, praise, why) = match &end.board {
        Board::Quixo(game) => (turn(replay, game, names, job), msg!("review-no-turn"), msg!("review-no-turn-text")),
        Board::Squares(paper) => {
            let mut misses = replay.missed_squares();
            misses.retain(|miss| end.players[miss.seat].computer.is_none());
            let page = |(index, miss): (usize, &Miss)| {
                let title = msg!("review-chance", turn = miss.turn, number = index + 1, count = misses.len());
                Page {
                    game: replay.after(miss.acts),
                    note: chance(miss, &paper.position, title, names[miss.seat].clone()),
                }
            };
            (misses.iter().enumerate().map(page).collect(), msg!("review-none"), msg!("review-none-text"))
        }
    };
    if pages.is_empty() { vec![Page { game: end, note: Note::new(Mood::Good, praise).saying(why) }] } else { pages }
}

fn chance(miss: &Miss, position: &squares::Position, title: Message, name: Argument) -> Note {
    let squares = miss.squares.iter().map(|&id| position.grid().square(id));
    let (count, points) =
        (squares.len(), squares.clone().map(|square| square.points(position.rules.by_length)).sum::<u32>());
    let text = match miss.stroke.map(|(a, b)| format!("{a}–{b}")) {
        Some(stroke) => msg!("review-miss", name = name, stroke = stroke, count = count, points = points),
        None => msg!("review-unclaimed", name = name, count = count, points = points),
    };
    Note {
        acts: miss.stroke.iter().map(|&(a, b)| Act::Squares(squares::Act::Stroke(a, b))).collect(),
        squares: squares.map(|square| square.corners).collect(),
        ..Note::new(Mood::Task, title).saying(text)
    }
}

/// The question, the move that was played and a better one, all on the board before it.
fn turn(replay: &Replay, game: &quixo::Game, names: &[Argument], job: &Job) -> Vec<Page> {
    let Some(point) = turning_point(game, job) else { return Vec::new() };
    let showing = |mood, title, played, outcome| Note {
        acts: vec![Act::Quixo(quixo::Act::Move(played))],
        ..Note::new(mood, title).saying(prospect(outcome))
    };
    let notes = [
        Note::new(Mood::Task, msg!("review-turned", number = point.index + 1))
            .saying(msg!("review-question", name = names[point.seat].clone())),
        showing(
            Mood::Oops,
            msg!("review-played-title", played = words(point.played)),
            point.played,
            point.after_played,
        ),
        showing(
            Mood::Good,
            msg!("review-better-title", played = words(point.better)),
            point.better,
            point.after_better,
        ),
    ];
    notes.into_iter().map(|note| Page { game: replay.after(point.index), note }).collect()
}

fn words(played: quixo::Move) -> Message {
    match played {
        quixo::Move::Pass => msg!("move-pass"),
        quixo::Move::Push { from, to, .. } => msg!("move-push", from = from.to_string(), to = to.to_string()),
    }
}

fn prospect(outcome: Option<Outcome>) -> Message {
    match outcome {
        Some(Outcome::Win(plies)) => msg!("review-wins", moves = plies.div_ceil(2)),
        Some(Outcome::Draw) => msg!("review-draws"),
        Some(Outcome::Loss(_)) => msg!("review-loses"),
        None => msg!("review-unknown"),
    }
}
