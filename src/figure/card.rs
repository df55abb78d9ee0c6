//! Action cards and objective cards.

pub(crate) use super::card_drawing::{action_drawing, draw_no_entry, effect_drawing, objective_drawing};
use super::{Area, Colour, Figure, Pen, Type, Xy, palette, xy};
use crate::{
    base::Lang,
    game::{
        Seat,
        squares::{ActionCard, CardId, Deck, Effect, Filter, Grid, Objective},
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
    /// To print: a tall card whose drawing takes the room that the text leaves, with little ink.
    Paper,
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
            Self::Paper => Layout {
                size: TALL,
                title: (Area::new(20.0, 12.0, 172.0, 48.0), Type::bold(24.0)),
                text: (Area::new(16.0, 232.0, 218.0, 106.0), Type::regular(17.0).centred()),
                drawing: Area::new(12.0, 58.0, 226.0, 174.0),
                points: xy(216.0, 36.0),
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
    let mut layout = format.layout();
    let mut card = Figure::new(layout.size.x, layout.size.y);
    if format == Format::Paper {
        let (room, style) = &mut layout.text;
        let needed = style.fitted(text, room.size).1.len() as f32 * style.line_height() + 6.0;
        let spare = (room.size.y - needed).clamp(0.0, layout.drawing.size.x - layout.drawing.size.y);
        *room = Area { min: room.min + xy(0.0, spare), size: room.size - xy(0.0, spare) };
        layout.drawing.size.y += spare;
        card.rect(card.area().shrink(2.0), 16.0, Colour::NONE, strong.pen(2.5));
        card.place(drawing, layout.drawing.shrink(3.0));
    } else {
        card.rect(card.area().shrink(2.0), 16.0, palette::WHITE, strong.pen(4.0));
        card.rect(layout.drawing, 10.0, soft.mixed(palette::WHITE, 0.35), Pen::NONE);
        card.place(drawing, layout.drawing.shrink(7.0));
    }
    card.caption(layout.title.0, title, layout.title.1.coloured(strong));
    match format {
        Format::Tall | Format::Paper => card.caption(layout.text.0, text, layout.text.1),
        Format::Wide => _ = card.paragraph(layout.text.0, text, layout.text.1),
    }
    card
}

/// A challenge's answer is never on its face.
pub(crate) fn action(lang: Lang, action: &ActionCard, grid: &'static Grid, format: Format) -> Figure {
    let (title, text) = (i18n::actions::title(lang, action), i18n::actions::text(lang, action));
    let strong = palette::effect(action.effect);
    let colours = (strong, strong.mixed(palette::WHITE, 0.84));
    let has_grid = matches!(action.effect, Effect::Bonus { filter, .. } if filter != Filter::default());
    let drawing = sparing(action_drawing(action, grid), has_grid && !action.hide_drawing, format);
    let card = face(colours, format, &title, &text, &drawing);
    match action.effect {
        // Its drawing is its points.
        Effect::Bonus { filter, .. } if filter == Filter::default() && !action.hide_drawing => card,
        Effect::Bonus { points, .. } | Effect::Challenge { points } => with_points(card, points, format),
        _ => card,
    }
}

pub(crate) fn objective(lang: Lang, objective: &Objective, grid: &'static Grid, format: Format) -> Figure {
    let (title, text) = (i18n::cards::title(lang, objective), i18n::cards::text(lang, objective));
    let drawing =
        sparing(objective_drawing(objective, grid), !objective.is_judged() && !objective.hide_drawing, format);
    let card = face(Pile::Objectives.colours(), format, &title, &text, &drawing);
    with_points(card, objective.points, format)
}

/// On paper a grid is drawn large, to count its dots. A solid symbol would only use ink.
fn sparing(drawing: Figure, has_grid: bool, format: Format) -> Figure {
    if has_grid || format != Format::Paper {
        return drawing;
    }
    let mut padded = Figure::new(100.0, 100.0);
    padded.place(&drawing, padded.area().shrink(17.0));
    padded
}

/// The face of a card of either pile.
pub(crate) fn face_in(lang: Lang, deck: &Deck, card: CardId, grid: &'static Grid, format: Format) -> Figure {
    match card {
        CardId::Action(id) => action(lang, &deck.action(id), grid, format),
        CardId::Objective(index) => objective(lang, &deck.objectives[index], grid, format),
    }
}

/// The drawing of a card of either pile.
pub(crate) fn drawing_in(deck: &Deck, card: CardId, grid: &'static Grid) -> Figure {
    match card {
        CardId::Action(id) => action_drawing(&deck.action(id), grid),
        CardId::Objective(index) => objective_drawing(&deck.objectives[index], grid),
    }
}

fn with_points(mut card: Figure, points: u32, format: Format) -> Figure {
    let (at, radius) = (format.layout().points, if format == Format::Wide { 16.0 } else { 21.0 });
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
    if format == Format::Paper { outlined(lang, pile, mark) } else { patterned(lang, pile, format, mark, "") }
}

/// A back in thin lines. It has no frame, which would show a printer's drift between the two sides.
fn outlined(lang: Lang, pile: Pile, mark: &str) -> Figure {
    let (mut card, (strong, _)) = (Figure::new(TALL.x, TALL.y), pile.colours());
    let (centre, pitch) = (xy(TALL.x / 2.0, 140.0), 42.0);
    let dot = |x: i8, y: i8| centre + xy(x.into(), y.into()) * pitch;
    for (x, y) in (-2..=2).flat_map(|x| (-2..=2).map(move |y| (x, y))).filter(|&(x, y)| x != 0 || y != 0) {
        card.disc(dot(x, y), 2.2, strong);
    }
    // The piles differ in shape too, for a black-and-white copy.
    let corners = match pile {
        Pile::Actions => [dot(-1, -1), dot(1, -1), dot(1, 1), dot(-1, 1)],
        Pile::Objectives => [dot(0, -2), dot(2, 0), dot(0, 2), dot(-2, 0)],
    };
    card.polygon(corners, palette::WHITE, strong.pen(2.5));
    card.caption(Area::around(centre, xy(70.0, 72.0)), mark, Type::bold(56.0).coloured(strong).centred());
    card.caption(Area::new(30.0, 250.0, 190.0, 56.0), &pile.name(lang), Type::bold(21.0).coloured(strong).centred());
    card
}

/// An objective face down beside the board. `mark` is a question mark, or a numbered card's code.
pub(crate) fn secret(lang: Lang, seat: Seat, mark: &str, what_to_do: &str) -> Figure {
    held_by(patterned(lang, Pile::Objectives, Format::Wide, mark, what_to_do), seat)
}

/// A card with its holder's symbol on a lower corner. At the top right, Blue's cross would pass for a button that closes.
pub(crate) fn held_by(mut card: Figure, seat: Seat) -> Figure {
    let corner = xy(17.0, card.size.y - 17.0);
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
        Format::Tall | Format::Paper => (xy(125.0, 145.0), 82.0, Area::new(24.0, 245.0, 202.0, 75.0)),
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
