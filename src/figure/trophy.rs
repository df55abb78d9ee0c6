//! The pictures at the end of a game.

use super::{Area, Colour, Figure, Pen, Type, Xy, palette, xy};

/// A tilted square that smiles.
pub(crate) fn smile() -> Figure {
    let (mut figure, centre) = (Figure::new(120.0, 120.0), xy(60.0, 60.0));
    let corners = [0.08, 0.33, 0.58, 0.83, 0.08].map(|turn| centre + Xy::heading(turn) * 58.0);
    figure.polygon(&corners[..4], palette::PRIMARY_SOFT, Pen::NONE);
    figure.line(&corners, palette::PRIMARY.pen(5.0));
    for (side, rise) in [(-1.0, 4.0), (1.0, -4.0)] {
        figure.disc(centre + xy(15.0 * side - 3.0, rise - 12.0), 5.0, palette::INK);
        figure.disc(centre + xy(27.0 * side, rise * 1.8 + 3.0), 6.0, palette::seat(3).faded(0.35));
    }
    figure.line(&Figure::arc(centre, 21.0, 0.3, 0.62), palette::INK.pen(4.0));
    figure
}

/// A gold cup with the winners' symbols; plain when nobody won.
pub(crate) fn cup(mut winners: Vec<usize>) -> Figure {
    winners.dedup();
    let mut figure = Figure::new(120.0, 120.0);
    let gold = if winners.is_empty() { palette::LINE } else { palette::GOLD };
    let shade = gold.mixed(palette::TRAY, 0.25);
    for x in [28.0, 92.0] {
        figure.circle(xy(x, 38.0), 15.0, Colour::NONE, shade.pen(6.0));
    }
    figure.polygon([xy(55.0, 70.0), xy(65.0, 70.0), xy(69.0, 100.0), xy(51.0, 100.0)], shade, Pen::NONE);
    let bowl = [xy(29.0, 14.0), xy(91.0, 14.0)].into_iter().chain(Figure::arc(xy(60.0, 48.0), 31.0, 0.25, 0.75));
    figure.polygon(bowl.collect::<Vec<_>>(), gold, Pen::NONE);
    figure.rect(Area::new(24.0, 9.0, 72.0, 9.0), 4.0, shade, Pen::NONE);
    figure.rect(Area::new(34.0, 97.0, 52.0, 15.0), 4.0, palette::TRAY, Pen::NONE);
    let radius = 17.0 / (winners.len() as f32).powf(0.62).max(1.0);
    for (index, &seat) in winners.iter().enumerate() {
        figure.badge(seat, xy(60.0 + (2.0 * index as f32 + 1.0 - winners.len() as f32) * radius, 45.0), radius * 0.96);
    }
    if winners.is_empty() {
        figure.label(xy(60.0, 44.0), "=", Type::bold(48.0).coloured(palette::MUTED).centred());
    }
    figure
}
