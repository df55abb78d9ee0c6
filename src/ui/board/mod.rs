//! The two boards as things to touch. A gesture is not a move: these only report what was asked for.

mod cubes;
mod dot_chooser;
mod dots;
mod keys;
mod sheet;
mod words;

pub(super) use cubes::{CubeBoard, Cubes};
pub(super) use dots::{DotBoard, Picking, paper};
pub(super) use sheet::draw_paper;
pub(super) use words::sum;

pub(super) use crate::i18n::{cube_name, move_words};
