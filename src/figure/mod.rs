//! Pictures as plain shapes, for the screen, the PDF and the pupils' page.

pub(crate) mod card;
mod card_drawing;
pub(crate) mod check;
pub(crate) mod claim;
mod colour;
pub(crate) mod cubes;
pub(crate) mod dots;
mod emblem;
mod geometry;
pub(crate) mod palette;
pub(crate) mod pile;
pub(crate) mod position;
pub(crate) mod quadrilateral;
pub(crate) mod rules;
mod shape;
mod text;
pub(crate) mod tray;
pub(crate) mod trophy;

pub(crate) use colour::{Colour, Pen};
pub(crate) use geometry::{Area, Xy, xy};
pub(crate) use shape::{Figure, Shape};
pub(crate) use text::{Align, Type, Weight, visual_order};
