//! The games' own terms and refusals in words.

use super::{Message, msg};
use crate::game::{
    GameKind, Refusal, quixo,
    squares::{self, Action},
};

pub(crate) fn game_name(kind: GameKind) -> Message {
    match kind {
        GameKind::Quixo => msg!("game-quixo"),
        GameKind::Squares => msg!("game-squares"),
    }
}

pub(crate) fn action_name(action: Action) -> Message {
    msg!("action-name", action = action.id())
}

pub(crate) fn action_text(action: Action) -> Message {
    msg!("action-text", action = action.id())
}

/// Why an act is refused, for a child of ten.
pub(crate) fn refusal(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Quixo(illegal) => quixo_refusal(illegal),
        Refusal::Squares(illegal) => squares_refusal(illegal),
        Refusal::Unreadable => msg!("illegal-unreadable"),
    }
}

fn quixo_refusal(illegal: quixo::Illegal) -> Message {
    use quixo::Illegal;
    match illegal {
        Illegal::GameOver => msg!("illegal-game-over"),
        Illegal::OffBoard => msg!("illegal-off-board"),
        Illegal::InnerCube => msg!("illegal-inner-cube"),
        Illegal::RivalsCube => msg!("illegal-rivals-cube"),
        Illegal::PartnersCube => msg!("illegal-partners-cube"),
        Illegal::SamePlace => msg!("illegal-same-place"),
        Illegal::NotAnEnd => msg!("illegal-not-an-end"),
        Illegal::DotMissing => msg!("illegal-dot-missing"),
        Illegal::DotUnwanted => msg!("illegal-dot-unwanted"),
        Illegal::DotFacesRival => msg!("illegal-dot-faces-rival"),
        Illegal::CannotPass => msg!("illegal-cannot-pass"),
    }
}

fn squares_refusal(illegal: squares::Illegal) -> Message {
    use squares::Illegal;
    match illegal {
        Illegal::GameOver => msg!("illegal-game-over"),
        Illegal::OffGrid => msg!("illegal-off-grid"),
        Illegal::SameDot => msg!("illegal-same-dot"),
        Illegal::TooLong => msg!("illegal-too-long"),
        Illegal::AlreadyDrawn => msg!("illegal-already-drawn"),
        Illegal::Blocked => msg!("illegal-blocked"),
        Illegal::Useless => msg!("illegal-useless"),
        Illegal::MustComplete => msg!("illegal-must-complete"),
        Illegal::NoMoreStrokes => msg!("illegal-no-more-strokes"),
        Illegal::StrokeFirst => msg!("illegal-stroke-first"),
        Illegal::CannotPass => msg!("illegal-cannot-pass"),
        Illegal::NoClaimsHere => msg!("illegal-no-claims-here"),
        Illegal::NothingHidden => msg!("illegal-nothing-hidden"),
        Illegal::ClaimsEnded => msg!("illegal-claims-ended"),
        Illegal::RepeatedCorner => msg!("illegal-repeated-corner"),
        Illegal::WrongCard => msg!("illegal-wrong-card"),
        Illegal::ChoiceMade => msg!("illegal-choice-made"),
        Illegal::NotAStep => msg!("illegal-not-a-step"),
        Illegal::NotDrawn => msg!("illegal-not-drawn"),
        Illegal::OnOwnedSquare => msg!("illegal-on-owned-square"),
        Illegal::NotAUnitSquare => msg!("illegal-not-a-unit-square"),
        Illegal::NotARivals => msg!("illegal-not-a-rivals"),
        Illegal::NotJudged => msg!("illegal-not-judged"),
        Illegal::NoOtherObjective => msg!("illegal-no-other-objective"),
    }
}
