//! One game on the screen: setting it up, playing it and seeing it again.

mod cards;
mod ending;
mod floor;
mod games;
mod hold;
mod layout;
mod ledger;
mod look;
mod playing;
mod quixo;
mod replay;
mod rules;
mod ruling;
mod score_sheet;
mod scores;
mod setup;
mod sounds;
mod squares;
mod teacher;
mod touch;
mod turn;

pub(super) use games::open_file;

use crate::ui::{Cx, route::PlayRoute, screen::Opened};

pub(super) fn screen(cx: &mut Cx, route: PlayRoute) -> Opened {
    Ok(match route {
        PlayRoute::SetUp(kind) => setup::screen(cx, kind),
        PlayRoute::SetUpWith(spec) => setup::with_spec(spec),
        PlayRoute::Rules(spec) => rules::screen(spec),
        PlayRoute::Game(at) => playing::screen(cx, at)?,
        PlayRoute::Replay(at) => replay::screen(cx, at)?,
        PlayRoute::SavedGames => games::screen(),
    })
}
