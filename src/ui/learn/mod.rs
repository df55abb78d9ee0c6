//! Tutorials and the maths behind the games. The whole class may be watching any of these screens.

mod editor;
mod hub;
mod hunt;
mod puzzle;
mod review;
mod shape;
mod stage;
mod thinking;
mod tutorial;

pub(super) use hub::screen;
pub(super) use review::screen as review_screen;
pub(super) use shape::{explain as explain_shape, screen as shape_screen};
pub(super) use tutorial::screen as tutorial_screen;
