//! What a finished game has to teach.

mod quixo;
mod squares;

use crate::{
    classroom::GameRef,
    game::Play,
    ui::{Cx, screen::Opened},
};

pub(super) fn screen(cx: &Cx, at: GameRef) -> Opened {
    let live = &cx.session.load_game(at)?;
    Ok(match live.play() {
        Play::Quixo(game) => quixo::screen(cx, live, game),
        Play::Squares(game) => squares::screen(cx, live, game.position()),
    })
}
