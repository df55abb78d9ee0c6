//! What each step of the Squares tutorial draws, asks and says.

use super::exercise::Script;
use crate::i18n::msg;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Points(u32),
    /// One point, with the card for two strokes.
    Double,
    /// The stroke has been made, and the card's choice is left.
    Block,
    Objective,
    /// A stroke that adds to a square which the head start has begun.
    CarryOn,
}

/// The paths that are drawn, the goal, the strokes that meet it, and the words.
pub(super) fn step(step: usize) -> Option<(&'static str, Goal, &'static str, Script)> {
    Some(match step {
        0 => (
            "",
            Goal::Points(0),
            "b2-c2",
            Script {
                title: msg!("tutorial-stroke"),
                task: msg!("tutorial-stroke-task"),
                tip: msg!("tutorial-stroke-task"),
                praise: msg!("tutorial-stroke-praise"),
            },
        ),
        1 => (
            "b2-c2-c3-b3 d4-e4",
            Goal::Points(1),
            "b2-b3",
            Script {
                title: msg!("tutorial-close"),
                task: msg!("tutorial-close-task"),
                tip: msg!("tutorial-close-tip"),
                praise: msg!("tutorial-close-praise"),
            },
        ),
        2 => (
            "d3-e3-e5-c5-c3 a1-b1-b2-a2",
            Goal::Points(2),
            "c3-d3",
            Script {
                title: msg!("tutorial-big"),
                task: msg!("tutorial-big-task"),
                tip: msg!("tutorial-big-tip"),
                praise: msg!("tutorial-big-praise"),
            },
        ),
        3 => (
            "b1-a3-b5-c3 d2-e3-d4-c3",
            Goal::Points(2),
            "c3-d2",
            Script {
                title: msg!("tutorial-tilted"),
                task: msg!("tutorial-tilted-task"),
                tip: msg!("tutorial-tilted-tip"),
                praise: msg!("tutorial-tilted-praise"),
            },
        ),
        4 => (
            "c1-a2-b4-d3 d5-e5-e4",
            Goal::Points(2),
            "c1-d3",
            Script {
                title: msg!("tutorial-slant"),
                task: msg!("tutorial-slant-task"),
                tip: msg!("tutorial-slant-tip"),
                praise: msg!("tutorial-slant-praise"),
            },
        ),
        5 => (
            "c1-e3-c5-a3-c1 b2-b4-d4-d3 a1-b1-b2",
            Goal::Points(3),
            "d1-e1",
            Script {
                title: msg!("tutorial-left"),
                task: msg!("tutorial-left-task"),
                tip: msg!("tutorial-left-tip"),
                praise: msg!("tutorial-left-praise"),
            },
        ),
        6 => (
            "b1-d2 c5-e4",
            Goal::CarryOn,
            "d2-c4",
            Script {
                title: msg!("tutorial-start"),
                task: msg!("tutorial-start-task"),
                tip: msg!("tutorial-start-tip"),
                praise: msg!("tutorial-start-praise"),
            },
        ),
        7 => (
            "b3-b2-c2 d5-e5",
            Goal::Double,
            "b3-c3 c2-c3",
            Script {
                title: msg!("tutorial-double"),
                task: msg!("tutorial-double-task"),
                tip: msg!("tutorial-double-tip"),
                praise: msg!("tutorial-double-praise"),
            },
        ),
        8 => (
            "c2-d3-c4-b3",
            Goal::Block,
            "b3-c2",
            Script {
                title: msg!("tutorial-block"),
                task: msg!("tutorial-block-task"),
                tip: msg!("tutorial-block-tip"),
                praise: msg!("tutorial-block-praise"),
            },
        ),
        9 => (
            "b3-d3-d4-b4-b3 d1-e1-e2-d2",
            Goal::Objective,
            "c3-c4",
            Script {
                title: msg!("tutorial-secret"),
                task: msg!("tutorial-secret-task"),
                tip: msg!("tutorial-secret-tip"),
                praise: msg!("tutorial-secret-praise"),
            },
        ),
        _ => return None,
    })
}
