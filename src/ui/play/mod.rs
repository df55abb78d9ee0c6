//! A game on the screen.

use crate::{session::GameRef, ui::Cx};

pub(super) fn open(_cx: &mut Cx, _at: GameRef) {}
