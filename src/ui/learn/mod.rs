//! Tutorials and the maths behind the games. The whole class may be watching any of these screens.

mod editor;
mod hub;
mod hunt;
mod puzzle;
mod review;
mod shape;
mod thinking;
mod tutorial;

use crate::ui::{Cx, route::LearnRoute, screen::Opened};

pub(super) fn screen(cx: &mut Cx, route: LearnRoute) -> Opened {
    Ok(match route {
        LearnRoute::Hub => hub::screen(),
        LearnRoute::Tutorial(kind) => tutorial::screen(kind, false),
        LearnRoute::TutorialOverSetUp(kind) => tutorial::screen(kind, true),
        LearnRoute::Shape { grid, rules, corners } => shape::screen(grid, rules, corners),
        LearnRoute::Hunt => hunt::screen(),
        LearnRoute::Puzzles => puzzle::screen(cx),
        LearnRoute::QuixoEditor(position) => editor::quixo::screen(position),
        LearnRoute::SquaresEditor => editor::squares::screen(),
        LearnRoute::Review(at) => review::screen(cx, at)?,
    })
}
