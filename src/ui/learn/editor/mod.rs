//! Any position of either game, set up freely to be discussed and played on.

pub(super) mod quixo;
pub(super) mod squares;

use egui::{Key, Modifiers, Ui, vec2};

use crate::{
    base::Lang,
    figure::{Type, palette},
    game::Seat,
    i18n::t,
    ui::{
        common::stage,
        paint,
        theme::{S, TARGET, TITLE},
        widgets::{self, Button, Icon},
    },
};

/// A position with all those before it, so that every change can be undone.
struct History<T> {
    now: T,
    earlier: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    fn new(now: T) -> Self {
        Self { now, earlier: Vec::new() }
    }

    fn edit(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.now.clone();
        change(&mut self.now);
        if before != self.now {
            self.earlier.push(before);
        }
    }

    /// For the top bar. True when the board is to be cleared.
    fn buttons(&mut self, ui: &mut Ui, lang: Lang) -> bool {
        let by_key = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Z));
        if (Button::quiet(t!(lang, "undo")).icon(Icon::Undo).enabled(!self.earlier.is_empty()).clicked(ui) || by_key)
            && let Some(before) = self.earlier.pop()
        {
            self.now = before;
        }
        Button::quiet(t!(lang, "editor-clear")).icon(Icon::Bin).clicked(ui)
    }
}

/// A seat to choose.
struct Chip {
    emblem: Seat,
    name: String,
    /// Shown beside the emblem.
    text: String,
}

/// Gives the seat that is touched.
fn seats(ui: &mut Ui, chips: &[Chip], chosen: Seat) -> Option<Seat> {
    let across = if chips.len() == 4 { 2 } else { chips.len().clamp(1, 3) };
    let (size, mut touched) = (vec2((ui.available_width() + S) / across as f32 - S, TARGET + 4.0), None);
    for (row, chips) in chips.chunks(across).enumerate() {
        ui.horizontal(|ui| {
            for (seat, chip) in (row * across..).zip(chips) {
                let button = widgets::pressable(ui, size, &chip.name, |ui, response| {
                    let (rect, colour) = (response.rect, palette::seat(chip.emblem));
                    let (fill, edge, ink) = if seat == chosen {
                        (colour, colour, palette::on_seat(chip.emblem))
                    } else {
                        (palette::WHITE, palette::EDGE, palette::INK)
                    };
                    stage::plate(ui, rect, fill, edge);
                    let centre = paint::place(rect.left_center() + vec2(26.0, 0.0));
                    paint::sketch(ui.painter(), |figure| figure.badge(chip.emblem, centre, 16.0));
                    let words = rect.shrink(4.0).with_min_x(rect.min.x + 50.0);
                    paint::caption(ui.painter(), words, &chip.text, Type::bold(TITLE - 2.0).coloured(ink));
                });
                touched = touched.or(button.clicked().then_some(seat));
            }
        });
    }
    touched
}
