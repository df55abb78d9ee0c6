//! One game among people: who may do what, its status, and a view for each viewer. No input, output or wording.

mod player;

pub(crate) use player::Player;
