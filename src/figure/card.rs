//! Action cards and objective cards.

pub(crate) use super::card_drawing::{action_drawing, draw_no_entry, effect_drawing, objective_drawing};
use super::{Area, Colour, Figure, Pen, Type, Xy, palette, xy};
use crate::{
    base::Lang,
    game::{
        Seat,
        squares::{ActionCard, Effect, Filter, Grid, Objective},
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

fn face((strong, soft): (Colour, Colour), format: Format, title: &str, text: &str, drawing: &Figure) -> Figure {
    let layout = format.layout();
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

/// A challenge's answer is never on its face.
pub(crate) fn action(lang: Lang, action: &ActionCard, grid: &'static Grid, format: Format) -> Figure {
    let (title, text) = (i18n::actions::title(lang, action), i18n::actions::text(lang, action));
    let strong = palette::effect(action.effect);
    let colours = (strong, strong.mixed(palette::WHITE, 0.84));
    let card = face(colours, format, &title, &text, &action_drawing(action, grid));
    match action.effect {
        // Its drawing is its points.
        Effect::Bonus { filter, .. } if filter == Filter::default() && !action.hide_drawing => card,
        Effect::Bonus { points, .. } | Effect::Challenge { points } => with_points(card, points, format),
        _ => card,
    }
}

pub(crate) fn objective(lang: Lang, objective: &Objective, grid: &'static Grid, format: Format) -> Figure {
    let (title, text) = (i18n::cards::title(lang, objective), i18n::cards::text(lang, objective));
    let card = face(Pile::Objectives.colours(), format, &title, &text, &objective_drawing(objective, grid));
    with_points(card, objective.points, format)
}

fn with_points(mut card: Figure, points: u32, format: Format) -> Figure {
    let (at, radius) = (format.layout().points, if format == Format::Tall { 21.0 } else { 16.0 });
    card.circle(at, radius, palette::GOLD, palette::WHITE.pen(2.5));
    card.caption(
        Area::around(at, xy(radius * 1.7, radius * 1.2)),
        &format!("+{points}"),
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
