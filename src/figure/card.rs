//! Action cards and objective cards.

use super::{Area, Colour, Figure, Pen, Type, Xy, dots, palette, xy};
use crate::{
    base::Lang,
    game::{
        Seat,
        squares::{Action, Grid, Objective, Place},
    },
    i18n::{self, t},
};

/// A playing card's proportions.
pub(crate) const TALL: Xy = xy(250.0, 350.0);
/// On its side, for a narrow column beside the board.
pub(crate) const WIDE: Xy = xy(360.0, 132.0);

/// Text that must shrink below this share of its size is too long for the card.
const LEGIBLE: f32 = 0.68;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Format {
    Tall,
    Wide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pile {
    Actions,
    Objectives,
}

impl Pile {
    /// The strong colour and the soft one.
    fn colours(self) -> (Colour, Colour) {
        match self {
            Self::Actions => (palette::PRIMARY, palette::PRIMARY_SOFT),
            Self::Objectives => (palette::PLUM, palette::PLUM_SOFT),
        }
    }

    fn name(self, lang: Lang) -> String {
        match self {
            Self::Actions => t!(lang, "pile-actions"),
            Self::Objectives => t!(lang, "pile-objectives"),
        }
    }
}

/// Where the parts of a card's face go.
struct Layout {
    size: Xy,
    title: (Area, Type),
    text: (Area, Type),
    drawing: Area,
    points: Xy,
}

impl Format {
    fn layout(self) -> Layout {
        match self {
            Self::Tall => Layout {
                size: TALL,
                title: (Area::new(20.0, 15.0, 210.0, 56.0), Type::bold(25.0).centred()),
                text: (Area::new(20.0, 226.0, 210.0, 108.0), Type::regular(18.0).centred()),
                drawing: Area::new(16.0, 76.0, 218.0, 142.0),
                points: xy(208.0, 102.0),
            },
            Self::Wide => Layout {
                size: WIDE,
                title: (Area::new(122.0, 10.0, 208.0, 30.0), Type::bold(23.0)),
                text: (Area::new(122.0, 40.0, 228.0, 84.0), Type::regular(17.0)),
                drawing: Area::new(10.0, 10.0, 102.0, 112.0),
                points: xy(22.0, 22.0),
            },
        }
    }
}

fn face(pile: Pile, format: Format, title: &str, text: &str, drawing: &Figure) -> Figure {
    let (layout, (strong, soft)) = (format.layout(), pile.colours());
    let mut card = Figure::new(layout.size.x, layout.size.y);
    card.rect(card.area().shrink(2.0), 16.0, palette::WHITE, strong.pen(4.0));
    card.rect(layout.drawing, 10.0, soft.mixed(palette::WHITE, 0.35), Pen::NONE);
    card.place(drawing, layout.drawing.shrink(7.0));
    card.caption(layout.title.0, title, layout.title.1.coloured(strong));
    match format {
        Format::Tall => card.caption(layout.text.0, text, layout.text.1),
        Format::Wide => _ = card.paragraph(layout.text.0, text, layout.text.1),
    }
    card
}

pub(crate) fn action(lang: Lang, action: Action, format: Format) -> Figure {
    let (name, text) = (i18n::action_name(action).text(lang), i18n::action_text(action).text(lang));
    face(Pile::Actions, format, &name, &text, &action_drawing(action))
}

pub(crate) fn objective(lang: Lang, objective: &Objective, grid: &'static Grid, format: Format) -> Figure {
    let (title, text) = (i18n::cards::title(lang, objective), i18n::cards::text(lang, objective));
    let mut card = face(Pile::Objectives, format, &title, &text, &objective_drawing(objective, grid));
    let (at, radius) = (format.layout().points, if format == Format::Tall { 21.0 } else { 16.0 });
    card.circle(at, radius, palette::GOLD, palette::WHITE.pen(2.5));
    card.caption(
        Area::around(at, xy(radius * 1.7, radius * 1.2)),
        &format!("+{}", objective.points),
        Type::bold(radius * 0.95).centred(),
    );
    card
}

/// Whether a title and a text can be read on a card, on paper and beside the board.
pub(crate) fn is_legible(title: &str, text: &str) -> bool {
    let fits = |words: &str, (area, style): (Area, Type)| style.fitted(words, area.size).0.size >= style.size * LEGIBLE;
    fits(title, Format::Tall.layout().title)
        && [Format::Tall, Format::Wide].iter().all(|format| fits(text, format.layout().text))
}

pub(crate) fn back(lang: Lang, pile: Pile, format: Format, mark: &str) -> Figure {
    patterned(lang, pile, format, mark, "")
}

/// An objective face down beside the board. `mark` is a question mark, or a numbered card's code.
pub(crate) fn secret(lang: Lang, seat: Seat, mark: &str, what_to_do: &str) -> Figure {
    held_by(patterned(lang, Pile::Objectives, Format::Wide, mark, what_to_do), seat)
}

/// A card with its holder's symbol on the corner.
pub(crate) fn held_by(mut card: Figure, seat: Seat) -> Figure {
    let corner = xy(card.size.x - 17.0, 17.0);
    card.disc(corner, 17.0, palette::WHITE);
    card.badge(seat, corner, 14.5);
    card
}

fn patterned(lang: Lang, pile: Pile, format: Format, mark: &str, note: &str) -> Figure {
    let (size, (strong, soft)) = (format.layout().size, pile.colours());
    let mut card = Figure::new(size.x, size.y);
    card.rect(card.area(), 18.0, strong, Pen::NONE);
    card.rect(card.area().shrink(9.0), 11.0, Colour::NONE, soft.faded(0.6).pen(2.0));
    let (emblem, radius, name) = match format {
        Format::Tall => (xy(125.0, 145.0), 82.0, Area::new(24.0, 245.0, 202.0, 75.0)),
        Format::Wide => (xy(70.0, 66.0), 48.0, Area::new(130.0, 16.0, 205.0, 100.0)),
    };
    let corners = |turn: f32| [0.0, 0.25, 0.5, 0.75].map(|corner| emblem + Xy::heading(corner + turn) * radius);
    card.polygon(corners(0.125), Colour::NONE, soft.faded(0.6).pen(3.0));
    card.polygon(corners(0.03), palette::WHITE, Pen::NONE);
    card.caption(
        Area::around(emblem, xy(radius * 1.2, radius)),
        mark,
        Type::bold(radius * 0.8).coloured(strong).centred(),
    );
    let above = if note.is_empty() { name.size.y } else { name.size.y * 0.56 };
    card.caption(
        Area { size: xy(name.size.x, above), ..name },
        &pile.name(lang),
        Type::bold(22.0).coloured(palette::WHITE).centred(),
    );
    let below = Area::new(name.min.x, name.min.y + above - 6.0, name.size.x, name.size.y - above);
    card.paragraph(below, note, Type::regular(16.0).coloured(soft).centred());
    card
}

/// Squares that meet the card, on `grid` or else on the smallest grid where some do.
pub(crate) fn objective_drawing(objective: &Objective, grid: &'static Grid) -> Figure {
    let mut grids = [grid].into_iter().chain(Grid::SIZES.map(Grid::of)).filter(|_| !objective.is_judged());
    if let Some((grid, squares)) = grids.find_map(|grid| Some((grid, objective.example(grid)?))) {
        return dots::example(grid, &squares, objective.filter.place == Place::Central);
    }
    if !objective.is_judged() {
        return dots::example(grid, &[], false);
    }
    let mut bubble = Figure::new(100.0, 100.0);
    bubble.polygon([xy(28.0, 62.0), xy(52.0, 66.0), xy(24.0, 92.0)], palette::PLUM, Pen::NONE);
    bubble.rect(Area::new(10.0, 12.0, 80.0, 60.0), 18.0, palette::PLUM, Pen::NONE);
    bubble.label(xy(50.0, 42.0), "?", Type::bold(48.0).coloured(palette::WHITE).centred());
    bubble
}

pub(crate) fn action_drawing(action: Action) -> Figure {
    let mut figure = Figure::new(100.0, 100.0);
    let [a, b, c, d] = [xy(20.0, 80.0), xy(80.0, 80.0), xy(80.0, 20.0), xy(20.0, 20.0)];
    let (middle, ink, accent) = (xy(50.0, 50.0), palette::INK.pen(5.0), palette::PRIMARY.pen(7.0));
    match action {
        Action::Block => {
            figure.dashed(a, c, ink);
            draw_no_entry(&mut figure, middle, 21.0);
        }
        Action::Double => {
            figure.line(&[a, d, c], accent);
            figure.label(xy(54.0, 54.0), "×2", Type::bold(32.0).coloured(palette::PRIMARY).centred());
        }
        Action::Erase => {
            figure.segment(a, xy(46.0, 80.0), ink);
            figure.dashed(xy(46.0, 80.0), b, palette::EDGE.pen(3.0));
            let (along, across) = (xy(1.0, -1.2).unit(), xy(1.0, -1.2).unit().across() * 13.0);
            let block = |from: f32, to: f32| [from, to].map(|reach| xy(42.0, 70.0) + along * reach);
            for ([near, far], fill) in [(block(0.0, 18.0), palette::WHITE), (block(18.0, 48.0), palette::seat(3))] {
                figure.polygon([near - across, far - across, far + across, near + across], fill, palette::INK.pen(2.5));
            }
        }
        Action::Force => {
            figure.line(&[c, d, a, b], ink);
            figure.dashed(b, c, palette::DANGER.pen(5.0));
            figure.arrow(&[xy(36.0, 50.0), xy(56.0, 50.0)], palette::DANGER.pen(7.0));
        }
        Action::Bonus => {
            figure.polygon([a, b, c, d], palette::GOLD, ink);
            figure.label(middle, "+1", Type::bold(34.0).centred());
        }
        Action::Swap => {
            figure.polygon([a, b, c, d], palette::WHITE, ink);
            figure.arrow(&[xy(34.0, 39.0), xy(58.0, 39.0)], palette::seat(0).pen(6.0));
            figure.arrow(&[xy(66.0, 61.0), xy(42.0, 61.0)], palette::seat(1).pen(6.0));
        }
        Action::Again => figure.arrow(&Figure::arc(middle, 23.0, 0.14, 0.96), accent),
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
