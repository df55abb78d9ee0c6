//! A position of Squares on its paper.

use egui::{Rect, Ui};

use super::dots::paper;
use crate::{
    figure::{self, dots::Dots},
    game::squares::Position,
    ui::paint,
};

/// All but the dots, which go on top.
pub(in crate::ui) fn draw_paper(ui: &Ui, rect: Rect, position: &Position) -> Dots {
    let dots = paper(ui, rect, position.grid(), true);
    paint::sketch(ui.painter(), |figure| figure::position::draw(figure, dots, position));
    dots
}
