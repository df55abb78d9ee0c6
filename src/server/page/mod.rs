//! What the page shows, worded and drawn here with the window's own code, since the page knows no rule and no language.
//! All of it follows from a device's view, so it can tell no more than that does. `assets/web/types.js` has its shapes.

mod banner;
mod board;
mod buttons;
mod cards;
mod check;
mod drawing;
mod kit;
mod moment;
mod players;
mod result;

pub(super) use cards::own_objective;
pub(super) use kit::kit;
pub(super) use moment::moment;
use serde_json::{Value, json};

use self::drawing::with;
use crate::{base::Lang, session::devices::DeviceView, table::View};

pub(super) fn page(view: &DeviceView, lang: Lang) -> Value {
    let game = view.game.as_ref();
    let paper = game.and_then(View::paper);
    let page = json!({
        "place": banner::place(view, lang),
        "banner": banner::banner(view, lang),
        "moments": paper.map(|paper| moment::latest(&paper.position)),
        "tip": banner::tip(view, lang),
        "result": result::result(view, lang),
        "check": check::check(view, lang),
        "buttons": buttons::buttons(view, lang),
    });
    let page = with(page, "board", view.board().map(|game| board::board(view, game, lang)));
    let page = with(page, "players", players::players(view, lang));
    with(page, "cards", game.zip(paper).map(|(game, paper)| cards::cards(view, game, paper, lang)))
}
