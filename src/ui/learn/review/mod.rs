//! What a finished game has to teach.

mod quixo;
mod squares;

use crate::{
    game::Play,
    session::LiveGame,
    ui::{Cx, Screen},
};

pub(in crate::ui) fn screen(cx: &Cx, live: &LiveGame) -> Box<dyn Screen> {
    match live.play() {
        Play::Quixo(game) => quixo::screen(cx, live, game),
        Play::Squares(game) => squares::screen(cx, live, game.position()),
    }
}
