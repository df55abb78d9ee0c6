//! What a seat is asked to do. A turn of Squares may allow several things at once, and they are asked for one
//! at a time, so that a touch on the paper never has two meanings.

use serde::Serialize;

use crate::game::{
    Declined,
    squares::{Act, Action, Effect, Position},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    /// The turn is another's, the clock is paused or the game is over.
    Wait,
    Push,
    Pass,
    Stroke,
    Claim,
    /// The choice of a card of this kind.
    Choose(Action),
    /// Take up the turn's challenge.
    Challenge,
    EndTurn,
    /// Say whether the card on the table has been met.
    Rule,
}

impl Task {
    /// Whether a gesture on the paper can mean the act during this task.
    pub(crate) fn takes(self, act: Act) -> bool {
        match act {
            Act::Stroke(..) => self == Self::Stroke,
            Act::Claim(_) => self == Self::Claim,
            Act::Block(..) | Act::Erase(..) | Act::Swap(_) => matches!(self, Self::Choose(_)),
            _ => false,
        }
    }

    /// None for a task that cannot be let go.
    pub(super) fn when_declined(self) -> Option<Declined> {
        match self {
            Self::Stroke => Some(Declined::Stroke),
            Self::Claim => Some(Declined::Claim),
            Self::Choose(_) | Self::Challenge => Some(Declined::Card),
            Self::EndTurn => Some(Declined::Objective),
            Self::Wait | Self::Push | Self::Pass | Self::Rule => None,
        }
    }

    /// The first thing left in the turn that has not been declined. The first stroke cannot be.
    pub(super) fn of_turn(position: &Position, declined: &[Declined]) -> Self {
        if !position.turn.has_begun() {
            return if position.can_stroke() { Self::Stroke } else { Self::Pass };
        }
        // A hidden square is news at once. With no count there is none, so the player looks once, after drawing.
        let [first, second] =
            if position.rules.counts_hidden() { [Self::Claim, Self::Stroke] } else { [Self::Stroke, Self::Claim] };
        let card = position.turn.effect().and_then(Effect::kind).map_or(Self::Challenge, Self::Choose);
        let is_open = |task: &Self| match task {
            _ if task.when_declined().is_some_and(|part| declined.contains(&part)) => false,
            Self::Stroke => position.can_stroke(),
            Self::Claim => position.can_claim(),
            Self::Challenge => position.open_challenge().is_some(),
            _ => !position.legal_choices().is_empty(),
        };
        [first, second, card].into_iter().find(is_open).unwrap_or(Self::EndTurn)
    }
}
