//! A position of Squares on its paper.

use egui::{Rect, Ui};

use super::dots::paper;
use crate::{
    figure::{card::draw_no_entry, dots::Dots, palette},
    game::{Point, squares::Position},
    ui::paint,
};

/// All but the dots, which go on top.
pub(in crate::ui) fn draw_paper(ui: &Ui, rect: Rect, position: &Position) -> Dots {
    let dots = paper(ui, rect, position.grid(), true);
    paint::sketch(ui.painter(), |figure| {
        let is_still_drawn = |&(a, b): &(Point, Point)| position.sheet.new_steps(a, b).next().is_none();
        if let Some((a, b)) = position.last_stroke.filter(|stroke| position.ending.is_none() && is_still_drawn(stroke))
        {
            figure.line(&[dots.at(a), dots.at(b)], palette::GOLD.mixed(palette::PAPER, 0.35).pen(dots.ink() * 3.6));
        }
        dots.draw_sheet(figure, &position.sheet);
        for step in [position.turn.blocked, position.turn.blocks_next]
            .into_iter()
            .flatten()
            .filter(|_| position.ending.is_none())
        {
            let (a, b) = position.grid().steps()[step];
            figure.dashed(dots.at(a), dots.at(b), palette::DANGER.pen(dots.ink()));
            draw_no_entry(figure, dots.at(a).towards(dots.at(b), 0.5), dots.ink() * 3.0);
        }
    });
    dots
}
