//! Figures of four dots in words.

use super::{Message, msg};
use crate::game::squares::Kind;

/// The figure's name, and the sentence that says which test of a square it fails.
pub(crate) fn verdict(kind: Kind) -> (Message, Message) {
    match kind {
        Kind::Square => (msg!("shape-square"), msg!("shape-square-why")),
        Kind::Rectangle => (msg!("shape-rectangle"), msg!("shape-rectangle-why")),
        Kind::Rhombus => (msg!("shape-rhombus"), msg!("shape-rhombus-why")),
        Kind::Parallelogram => (msg!("shape-parallelogram"), msg!("shape-parallelogram-why")),
        Kind::Trapezium => (msg!("shape-trapezium"), msg!("shape-trapezium-why")),
        Kind::Kite => (msg!("shape-kite"), msg!("shape-kite-why")),
        Kind::Other => (msg!("shape-other"), msg!("shape-other-why")),
        Kind::Concave => (msg!("shape-concave"), msg!("shape-concave-why")),
        Kind::Flat => (msg!("shape-flat"), msg!("shape-flat-why")),
    }
}
