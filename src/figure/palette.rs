//! Colours by role. They are warm and strong enough for a washed-out projector.

use super::Colour;
use crate::game::{Seat, squares::Effect};

pub(crate) const WHITE: Colour = Colour::hex(0xffffff);
/// Behind everything.
pub(crate) const TABLE: Colour = Colour::hex(0xf7eedb);
/// Panels, cards and the dotted paper.
pub(crate) const PAPER: Colour = Colour::hex(0xfffdf7);
/// Troughs and stripes on paper.
pub(crate) const SAND: Colour = Colour::hex(0xf1e6cf);
pub(crate) const LINE: Colour = Colour::hex(0xdccdae);
/// The outline of a control.
pub(crate) const EDGE: Colour = Colour::hex(0x9a8a6c);
pub(crate) const INK: Colour = Colour::hex(0x2b2836);
pub(crate) const MUTED: Colour = Colour::hex(0x645a4e);

pub(crate) const PRIMARY: Colour = Colour::hex(0x0d6b66);
pub(crate) const PRIMARY_SOFT: Colour = Colour::hex(0xdaefe9);
pub(crate) const GOLD: Colour = Colour::hex(0xffc53d);
pub(crate) const GOLD_SOFT: Colour = Colour::hex(0xfff0c4);
pub(crate) const DANGER: Colour = Colour::hex(0xb02a1e);
pub(crate) const DANGER_SOFT: Colour = Colour::hex(0xfde4de);
/// Objective cards. The backs of action cards are [`PRIMARY`].
pub(crate) const PLUM: Colour = Colour::hex(0x69398f);
pub(crate) const PLUM_SOFT: Colour = Colour::hex(0xefe4f7);

pub(crate) const WOOD: Colour = Colour::hex(0xf3d9a8);
pub(crate) const WOOD_SIDE: Colour = Colour::hex(0xc39556);
pub(crate) const TRAY: Colour = Colour::hex(0x7d4f2c);
pub(crate) const TRAY_DEEP: Colour = Colour::hex(0x55331b);

/// After Okabe and Ito's set, which colour-blind pupils can tell apart.
const SEATS: [Colour; 6] = [
    Colour::hex(0x0072b2),
    Colour::hex(0xc85400),
    Colour::hex(0x008561),
    Colour::hex(0xbf5a97),
    Colour::hex(0xe6b400),
    Colour::hex(0x5c5c66),
];

pub(crate) fn seat(seat: Seat) -> Colour {
    SEATS[seat % SEATS.len()]
}

/// For a symbol on the seat's colour.
pub(crate) fn on_seat(seat: Seat) -> Colour {
    if seat == 4 { INK } else { WHITE }
}

/// The face of an action card.
pub(crate) fn effect(effect: Effect) -> Colour {
    match effect {
        Effect::Block => DANGER,
        Effect::Double => PRIMARY,
        Effect::Erase => Colour::hex(0x4a5568),
        Effect::Force => Colour::hex(0x7a4218),
        Effect::Bonus { .. } => Colour::hex(0x8c6a00),
        Effect::Swap => Colour::hex(0x1f56b5),
        Effect::Again => Colour::hex(0x3d7a14),
        Effect::Challenge { .. } => Colour::hex(0xb01f6e),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::squares::Action;

    fn contrast(a: Colour, b: Colour) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        };
        let [a, b] = [a, b].map(|Colour([red, green, blue, _])| {
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_meets_wcag_aa() {
        for ground in [WHITE, TABLE, PAPER, SAND, PRIMARY_SOFT, GOLD_SOFT, DANGER_SOFT, PLUM_SOFT] {
            for text in [INK, MUTED, PRIMARY, DANGER, PLUM] {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
            }
        }
        for (text, ground) in
            [(WHITE, PRIMARY), (WHITE, DANGER), (WHITE, PLUM), (WHITE, INK), (INK, GOLD), (WOOD, TRAY)]
        {
            assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
        }
    }

    #[test]
    fn each_effect_has_a_colour_of_its_own_that_reads_as_text() {
        let effects = Action::ALL.map(Action::effect).into_iter().chain([Effect::Challenge { points: 1 }]);
        let colours: Vec<Colour> = effects.map(effect).collect();
        for (at, &colour) in colours.iter().enumerate() {
            assert!(contrast(colour, WHITE) >= 4.5 && !colours[..at].contains(&colour), "{colour:?}");
        }
    }

    #[test]
    fn symbols_and_outlines_meet_wcag_aa() {
        for each in 0..6 {
            assert!(contrast(on_seat(each), seat(each)) >= 3.0, "seat {each}");
        }
        for (mark, ground) in [(seat(0), WOOD), (seat(1), WOOD), (EDGE, PAPER), (EDGE, WHITE), (GOLD, TRAY)] {
            assert!(contrast(mark, ground) >= 3.0, "{mark:?} on {ground:?}");
        }
    }
}
