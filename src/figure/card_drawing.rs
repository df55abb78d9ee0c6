//! The pictures on cards.

use super::{Area, Colour, Figure, Pen, Type, Xy, dots, palette, xy};
use crate::game::squares::{ActionCard, Condition, Effect, Filter, Grid, Objective, Place};

/// Squares that meet the card, on `grid` or else on the smallest grid where some do.
pub(crate) fn objective_drawing(objective: &Objective, grid: &'static Grid) -> Figure {
    if objective.is_judged() || objective.hide_drawing {
        return question(palette::PLUM);
    }
    let mut grids = [grid].into_iter().chain(Grid::SIZES.map(Grid::of));
    match grids.find_map(|grid| Some((grid, objective.example(grid)?))) {
        Some((grid, squares)) => dots::example(grid, &squares, objective.filter.place == Place::Central),
        None => dots::example(grid, &[], false),
    }
}

/// A speech bubble, for a card that asks and does not show.
fn question(colour: Colour) -> Figure {
    let mut bubble = Figure::new(100.0, 100.0);
    bubble.polygon([xy(28.0, 62.0), xy(52.0, 66.0), xy(24.0, 92.0)], colour, Pen::NONE);
    bubble.rect(Area::new(10.0, 12.0, 80.0, 60.0), 18.0, colour, Pen::NONE);
    bubble.label(xy(50.0, 42.0), "?", Type::bold(48.0).coloured(palette::WHITE).centred());
    bubble
}

/// The effect in a picture. A bonus for certain squares shows one of them, on `grid` if it fits there.
pub(crate) fn action_drawing(card: &ActionCard, grid: &'static Grid) -> Figure {
    match card.effect {
        _ if card.hide_drawing => question(palette::effect(card.effect)),
        Effect::Bonus { filter, .. } if filter != Filter::default() => {
            objective_drawing(&Objective::new(Condition::Own(1), filter), grid)
        }
        effect => effect_drawing(effect),
    }
}

pub(crate) fn effect_drawing(effect: Effect) -> Figure {
    let mut figure = Figure::new(100.0, 100.0);
    let [a, b, c, d] = [xy(20.0, 80.0), xy(80.0, 80.0), xy(80.0, 20.0), xy(20.0, 20.0)];
    let (middle, ink, accent) = (xy(50.0, 50.0), palette::INK.pen(5.0), palette::effect(effect).pen(7.0));
    match effect {
        Effect::Block => {
            figure.dashed(a, c, ink);
            draw_no_entry(&mut figure, middle, 21.0);
        }
        Effect::Double => {
            figure.line(&[a, d, c], accent);
            figure.label(xy(54.0, 54.0), "×2", Type::bold(32.0).coloured(palette::effect(effect)).centred());
        }
        Effect::Erase => {
            figure.segment(a, xy(46.0, 80.0), ink);
            figure.dashed(xy(46.0, 80.0), b, palette::EDGE.pen(3.0));
            let (along, across) = (xy(1.0, -1.2).unit(), xy(1.0, -1.2).unit().across() * 13.0);
            let block = |from: f32, to: f32| [from, to].map(|reach| xy(42.0, 70.0) + along * reach);
            for ([near, far], fill) in [(block(0.0, 18.0), palette::WHITE), (block(18.0, 48.0), palette::seat(3))] {
                figure.polygon([near - across, far - across, far + across, near + across], fill, palette::INK.pen(2.5));
            }
        }
        Effect::Force => {
            figure.line(&[c, d, a, b], ink);
            figure.dashed(b, c, palette::DANGER.pen(5.0));
            figure.arrow(&[xy(36.0, 50.0), xy(56.0, 50.0)], palette::DANGER.pen(7.0));
        }
        Effect::Bonus { points, .. } => {
            figure.polygon([a, b, c, d], palette::GOLD, ink);
            figure.caption(Area::around(middle, xy(50.0, 44.0)), &format!("+{points}"), Type::bold(34.0).centred());
        }
        Effect::Swap => {
            figure.polygon([a, b, c, d], palette::WHITE, ink);
            figure.arrow(&[xy(34.0, 39.0), xy(58.0, 39.0)], palette::seat(0).pen(6.0));
            figure.arrow(&[xy(66.0, 61.0), xy(42.0, 61.0)], palette::seat(1).pen(6.0));
        }
        Effect::Again => figure.arrow(&Figure::arc(middle, 23.0, 0.14, 0.96), accent),
        Effect::Challenge { .. } => return question(palette::effect(effect)),
    }
    for dot in [a, b, c, d] {
        figure.disc(dot, 6.0, palette::INK);
    }
    figure
}

/// The sign on a blocked step.
pub(crate) fn draw_no_entry(figure: &mut Figure, centre: Xy, radius: f32) {
    figure.circle(centre, radius, palette::DANGER, palette::WHITE.pen(radius * 0.14));
    figure.rect(Area::around(centre, xy(1.25, 0.36) * radius), radius * 0.08, palette::WHITE, Pen::NONE);
}
