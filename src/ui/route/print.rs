//! The screens for printing.

use std::sync::Arc;

use crate::{documents::print::Printable, game::squares::Deck};

#[derive(Clone)]
pub(in crate::ui) enum PrintRoute {
    Chooser,
    /// The chooser, with this deck chosen.
    Deck(Arc<Deck>),
    /// Something that another screen has put together.
    Preview(Printable),
}
