//! Pictures as plain shapes, for both the screen and the PDF.

pub(crate) mod card;
mod card_drawing;
pub(crate) mod cubes;
pub(crate) mod dots;
mod emblem;
pub(crate) mod palette;
pub(crate) mod quadrilateral;
pub(crate) mod rules;
mod shape;
mod text;

pub(crate) use shape::{Area, Colour, Figure, Pen, Shape, Xy, xy};
pub(crate) use text::{Align, Type, Weight, visual_order};
