//! Who has learned: the class grid, checks, marks and the family's sheet.

pub(super) mod cell;
pub(super) mod check;
mod comment;
mod date_field;
mod entry;
pub(super) mod family;
pub(super) mod grid;
pub(super) mod marks;
mod marks_row;
pub(super) mod names;
mod scales;
pub(super) mod sign;
