//! A game that belongs to no class.

use serde::{Deserialize, Serialize};

use crate::{
    base::{Id, Lang},
    classroom::{Moment, Plan, Timer},
    files::Stored,
    game::{Level, Record, Seat, Spec},
    i18n::t,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LooseGame {
    pub(crate) id: Id,
    pub(crate) started: Moment,
    pub(crate) plan: Plan,
    /// By seat.
    pub(crate) players: Vec<Player>,
    /// None for a game with no time limit.
    pub(crate) timer: Option<Timer>,
    pub(crate) record: Record,
}

/// Whoever has a seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    /// May be empty, and then the seat's own name stands in, in whatever language the app has.
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) computer: Option<Level>,
}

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

impl Stored for LooseGame {
    const KIND: &'static str = "games";

    fn id(&self) -> Id {
        self.id
    }

    fn is_valid(&self) -> bool {
        self.players.len() == self.record.seats && self.record.start(&self.plan.spec).is_ok()
    }
}
