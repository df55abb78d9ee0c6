//! Tutorials and the maths behind the games. The whole class may be watching any of these screens.

mod album;
mod check;
mod editor;
mod hub;
mod hunt;
mod puzzles;
mod review;
mod shape;
mod solving;
mod stars;
mod sticker;
mod thinking;
mod tutorial;

use self::puzzles::squares::Aim;
use crate::ui::{Cx, route::LearnRoute, screen::Opened};

pub(super) fn screen(cx: &mut Cx, route: LearnRoute) -> Opened {
    Ok(match route {
        LearnRoute::Hub => hub::screen(),
        LearnRoute::Tutorial(kind) => tutorial::screen(kind, false),
        LearnRoute::TutorialOverSetUp(kind) => tutorial::screen(kind, true),
        LearnRoute::Shape { grid, rules, corners } => shape::examine(grid, rules, corners),
        LearnRoute::Naming => shape::questions(cx),
        LearnRoute::Hunt => hunt::screen(),
        LearnRoute::QuixoPuzzles => puzzles::quixo::screen(cx),
        LearnRoute::PuzzleLevels => puzzles::levels::screen(),
        LearnRoute::SquaresPuzzle(level) => puzzles::squares::screen(cx, Aim::Level(level))?,
        LearnRoute::Sticker(area) => puzzles::squares::screen(cx, Aim::Sticker(area))?,
        LearnRoute::Album => album::screen(cx),
        LearnRoute::QuixoEditor(position) => editor::quixo::screen(position),
        LearnRoute::SquaresEditor => editor::squares::screen(),
        LearnRoute::Review(at) => review::screen(cx, at)?,
    })
}
