//! What a finished game has to teach.

mod quixo;
mod squares;

use crate::{
    classroom::GameRef,
    table::Board,
    ui::{Cx, screen::Opened},
};

pub(super) fn screen(cx: &Cx, at: GameRef) -> Opened {
    let replay = cx.session.replay(at)?;
    let end = replay.end();
    Ok(match &end.board {
        Board::Quixo(game) => quixo::screen(cx, &end, game),
        Board::Squares(paper) => squares::screen(cx, replay, &end, &paper.position),
    })
}
