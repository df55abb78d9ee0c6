//! A table's players and refusals in words.

use super::{Message, msg, refusal, t};
use crate::{
    base::Lang,
    classroom::Obstacle,
    game::{Seat, Spec},
    table::{Player, Refusal, View},
};

impl Player {
    pub(crate) fn shown(&self, lang: Lang, spec: &Spec, seat: Seat) -> String {
        match (self.computer, spec) {
            _ if !self.name.is_empty() => self.name.clone(),
            (Some(_), _) => t!(lang, "player-computer"),
            (None, Spec::Quixo(setup)) if setup.players == 4 => t!(lang, "player-compass", seat = seat),
            (None, Spec::Quixo(_) | Spec::Squares(_)) => t!(lang, "player-team", seat = seat),
        }
    }
}

impl View {
    pub(crate) fn name(&self, lang: Lang, seat: Seat) -> String {
        let mut player = self.players[seat].clone();
        // Several computers are told apart by their seats' own names.
        if self.players.iter().filter(|player| player.computer.is_some()).count() > 1 {
            player.computer = None;
        }
        player.shown(lang, &self.spec, seat)
    }
}

pub(crate) fn table_refusal(why: Refusal) -> Message {
    match why {
        Refusal::Stale => msg!("refused-stale"),
        Refusal::NotAllowed => msg!("refused-not-allowed"),
        Refusal::NotYourTurn => msg!("refused-not-your-turn"),
        Refusal::Paused => msg!("refused-paused"),
        Refusal::Over => msg!("illegal-game-over"),
        Refusal::NotBegun => msg!("refused-not-begun"),
        Refusal::NothingToUndo => msg!("refused-nothing-to-undo"),
        Refusal::AwaitingRuling => msg!("refused-awaiting-ruling"),
        Refusal::NoCardShown => msg!("refused-no-card-shown"),
        Refusal::Rules(why) => refusal(why),
    }
}

pub(crate) fn obstacle(obstacle: Obstacle) -> Message {
    match obstacle {
        Obstacle::TooFewObjectives { objectives, players } => {
            msg!("setup-too-few-objectives", objectives = objectives, players = players)
        }
        Obstacle::EmptySide => msg!("setup-choose-pupils"),
        Obstacle::NobodyPresent => msg!("round-nobody-present"),
        Obstacle::TooLate => msg!("table-too-late"),
    }
}
