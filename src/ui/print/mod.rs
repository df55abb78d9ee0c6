//! Choosing, previewing and saving printables.

mod chooser;
mod options;
mod picker;
mod preview;

use crate::{
    documents::deck,
    ui::{Screen, route::PrintRoute},
};

pub(super) fn screen(route: PrintRoute) -> Box<dyn Screen> {
    match route {
        PrintRoute::Chooser => chooser::screen(deck::classic()),
        PrintRoute::Deck(deck) => chooser::screen(deck),
        PrintRoute::Preview(printable) => chooser::given(printable),
    }
}
