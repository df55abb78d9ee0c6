//! A pile of cards, face down.

use super::{Area, Colour, Figure, Pen, Type, Xy, card::Pile, palette, xy};

/// With a count of 0 it is an empty place; with none, it never runs out.
pub(crate) fn pile(pile: Pile, count: Option<usize>) -> Figure {
    let mut figure = Figure::new(64.0, 92.0);
    let colour = match pile {
        Pile::Actions => palette::PRIMARY,
        Pile::Objectives => palette::PLUM,
    };
    let top = Area::new(1.0, 1.0, 55.0, 80.0);
    let layers = count.unwrap_or(4).min(4);
    for layer in (0..layers).rev() {
        let shade = colour.mixed(palette::INK, 0.12 * layer as f32);
        figure.rect(top.shift(xy(2.2, 3.2) * layer as f32), 8.0, shade, palette::PAPER.pen(1.2));
    }
    if layers == 0 {
        figure.rect(top, 8.0, Colour::NONE, palette::EDGE.pen(1.5));
    } else {
        figure.rect(top.shrink(5.0), 5.0, Colour::NONE, palette::WHITE.faded(0.5).pen(1.2));
        let corners = [0.03, 0.28, 0.53, 0.78].map(|turn| top.centre() + Xy::heading(turn) * 21.0);
        figure.polygon(corners, palette::WHITE, Pen::NONE);
    }
    let mark = count.map_or("!".to_owned(), |count| count.to_string());
    figure.caption(Area::around(top.centre(), xy(28.0, 28.0)), &mark, Type::bold(21.0).coloured(colour).centred());
    figure
}
