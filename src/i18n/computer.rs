//! The computer's levels and hints in words.

use super::{Message, msg};
use crate::{bot::Nudge, game::Level};

pub(crate) fn level_name(level: Level) -> Message {
    match level {
        Level::Beginner => msg!("level-beginner"),
        Level::Easy => msg!("level-easy"),
        Level::Medium => msg!("level-medium"),
        Level::Hard => msg!("level-hard"),
        Level::Expert => msg!("level-expert"),
    }
}

pub(crate) fn nudge(nudge: Nudge) -> Message {
    match nudge {
        Nudge::Win(moves) => msg!("nudge-win", moves = moves),
        Nudge::Defend => msg!("nudge-defend"),
        Nudge::GrowLine => msg!("nudge-grow-line"),
        Nudge::Close { tilted: true } => msg!("nudge-close-tilted"),
        Nudge::Close { tilted: false } => msg!("nudge-close-upright"),
        Nudge::CloseWithTwo => msg!("nudge-close-with-two"),
        Nudge::Claim => msg!("nudge-claim"),
        Nudge::UseCard => msg!("nudge-use-card"),
        Nudge::Challenge => msg!("nudge-challenge"),
        Nudge::Resist => msg!("nudge-resist"),
        Nudge::Build => msg!("nudge-build"),
        Nudge::Pass => msg!("nudge-pass"),
        Nudge::EndTurn => msg!("nudge-end-turn"),
    }
}
