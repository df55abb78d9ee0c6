//! A table's players and refusals in words.

use super::t;
use crate::{
    base::Lang,
    game::{Seat, Spec},
    table::Player,
};

impl Player {
    pub(crate) fn shown(&self, lang: Lang, spec: &Spec, seat: Seat) -> String {
        match (self.computer, spec) {
            _ if !self.name.is_empty() => self.name.clone(),
            (Some(_), _) => t!(lang, "player-computer"),
            (None, Spec::Quixo(setup)) if setup.players == 4 => t!(lang, "player-compass", seat = seat),
            (None, _) => t!(lang, "player-team", seat = seat),
        }
    }
}
