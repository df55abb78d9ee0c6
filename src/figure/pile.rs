//! Many cards at once: a pile face down, and a whole deck.

use super::{
    Area, Colour, Figure, Pen, Type, Xy,
    card::{self, Pile},
    dots, palette, xy,
};
use crate::game::squares::{Deck, Grid};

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

/// A picture that stands for a deck: the drawing of its most valuable objective,
/// between those of its two commonest action cards.
pub(crate) fn cover(deck: &Deck) -> Figure {
    let (mut figure, grid) = (Figure::new(210.0, 124.0), Grid::of(deck.grid));
    let mut place = |area: Area, colour: Colour, drawing: &Figure, margin: f32| {
        figure.rect(area.shift(xy(0.0, 3.0)), 10.0, palette::INK.faded(0.12), Pen::NONE);
        figure.rect(area, 10.0, palette::WHITE, colour.pen(3.0));
        figure.place(drawing, area.shrink(margin));
    };
    let mut actions: Vec<_> = deck.action_ids().filter(|&id| deck.copies(id) > 0).collect();
    actions.sort_by_key(|&id| std::cmp::Reverse(deck.copies(id)));
    for (id, x) in actions.into_iter().zip([2.0, 154.0]) {
        let action = deck.action(id);
        place(
            Area::new(x, 26.0, 54.0, 74.0),
            palette::effect(action.effect),
            &card::action_drawing(&action, grid),
            7.0,
        );
    }
    let shown = deck.objectives.iter().filter(|card| card.copies > 0 && !card.is_judged() && !card.hide_drawing);
    let best = shown.rev().max_by_key(|card| card.points);
    let drawing = best.map_or_else(|| dots::example(grid, &[], false), |card| card::objective_drawing(card, grid));
    place(Area::new(50.0, 3.0, 110.0, 116.0), palette::PLUM, &drawing, 8.0);
    figure
}
