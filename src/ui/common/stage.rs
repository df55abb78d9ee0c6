//! For explaining: a board as large as fits, and beside it a column that talks in large type.

use egui::{Align, Layout, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::{
    base::Lang,
    figure::{Colour, Type, palette},
    game::{Seat, squares::Grid},
    i18n::t,
    ui::{
        paint,
        theme::{BODY, M, RADIUS, S, TARGET, rgb, stroke},
        widgets::{self, Button, Icon},
    },
};

pub(in crate::ui) struct Stage {
    /// A square.
    pub(in crate::ui) board: Rect,
    /// What has not been given out yet.
    pub(in crate::ui) column: Rect,
    rows: usize,
}

impl Stage {
    pub(in crate::ui) fn new(ui: &Ui) -> Self {
        let room = ui.available_rect_before_wrap();
        let room = Rect::from_min_max(room.min + vec2(M, 2.0), room.max - vec2(M, 12.0));
        let width = (room.width() - room.height() - M).clamp(360.0, 540.0);
        let side = room.height().min(room.width() - width - M).max(100.0);
        // The column lines up with the board, unless that would cramp it.
        let room = Rect::from_center_size(room.center(), vec2(side + M + width, room.height().min(side.max(600.0))));
        let board = Rect::from_center_size(room.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side));
        Self { board, column: room.with_min_x(room.max.x - width), rows: 0 }
    }

    pub(in crate::ui) fn top(&mut self, height: f32) -> Rect {
        let rect = self.column.with_max_y(self.column.min.y + height);
        self.column.min.y = rect.max.y + S;
        rect
    }

    /// A share of the height that is left.
    pub(in crate::ui) fn top_share(&mut self, share: f32) -> Rect {
        self.top(self.column.height() * share)
    }

    pub(in crate::ui) fn bottom(&mut self, height: f32) -> Rect {
        let rect = self.column.with_min_y(self.column.max.y - height);
        self.column.max.y = rect.min.y - S;
        rect
    }

    /// A row of controls at the foot of the column, above any that are there.
    pub(in crate::ui) fn row<R>(&mut self, ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
        self.rows += 1;
        widgets::region(ui, ("row", self.rows), self.bottom(height), add)
    }

    pub(in crate::ui) fn buttons<const N: usize>(&mut self, ui: &mut Ui, buttons: [Button; N]) -> [bool; N] {
        self.row(ui, TARGET, |ui| side_by_side(ui, buttons))
    }

    pub(in crate::ui) fn main_button(&mut self, ui: &mut Ui, button: Button) -> bool {
        self.row(ui, 56.0, |ui| button.large().width(ui.available_width()).clicked(ui))
    }

    /// Options that share a row. True when the value changed.
    pub(in crate::ui) fn tabs<T: Copy + PartialEq, const N: usize>(
        &mut self,
        ui: &mut Ui,
        value: &mut T,
        options: [(T, String); N],
    ) -> bool {
        let buttons = options.each_ref().map(|(option, name)| Button::plain(name).selected(option == value));
        let chosen = self.buttons(ui, buttons).into_iter().zip(options).find(|(clicked, _)| *clicked);
        chosen.is_some_and(|(_, (option, _))| std::mem::replace(value, option) != option)
    }
}

/// Buttons of one width, across all the room.
pub(in crate::ui) fn side_by_side<const N: usize>(ui: &mut Ui, buttons: [Button; N]) -> [bool; N] {
    let width = (ui.available_width() + S) / N as f32 - S;
    ui.horizontal(|ui| buttons.map(|button| button.width(width).clicked(ui))).inner
}

/// A number with its name to its left. Gives the new value.
pub(in crate::ui) fn counter(
    ui: &mut Ui,
    lang: Lang,
    name: &str,
    value: u8,
    range: std::ops::RangeInclusive<u8>,
) -> Option<u8> {
    let (mut value, range) = (u32::from(value), u32::from(*range.start())..=u32::from(*range.end()));
    let row = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(vec2((ui.available_width() - 3.0 * TARGET - S).max(0.0), TARGET));
        paint::caption(ui.painter(), rect, name, Type::bold(BODY));
        widgets::stepper(ui, lang, name, &mut value, range)
    };
    let size = vec2(ui.available_width(), TARGET);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), row).inner.then_some(value as u8)
}

/// Gives another grid when one is chosen.
pub(in crate::ui) fn choose_grid(ui: &mut Ui, lang: Lang, grid: &Grid) -> Option<&'static Grid> {
    counter(ui, lang, &t!(lang, "setup-grid"), grid.size(), Grid::SIZES).map(Grid::of)
}

/// A flat rounded box.
pub(in crate::ui) fn plate(ui: &Ui, rect: Rect, fill: Colour, edge: Colour) {
    ui.painter().rect(rect, RADIUS, rgb(fill), stroke(1.5, edge), StrokeKind::Inside);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Mood {
    Task,
    Good,
    /// Not what was asked for, which is no fault.
    Oops,
    Seat(Seat),
}

/// A heading beside a sign, over a sentence that shrinks to fit.
pub(in crate::ui) fn speech(ui: &Ui, key: &str, rect: Rect, mood: Mood, title: &str, text: &str) {
    let (colour, fill) = match mood {
        Mood::Task => (palette::GOLD, palette::PAPER),
        Mood::Good => (palette::PRIMARY, palette::PRIMARY_SOFT),
        Mood::Oops => (palette::PLUM, palette::PLUM_SOFT),
        Mood::Seat(seat) => (palette::seat(seat), palette::PAPER),
    };
    ui.painter().rect(rect, M, rgb(fill), stroke(3.0, colour), StrokeKind::Inside);
    let inside = rect.shrink2(vec2(M, 12.0));
    let (head, body) = inside.split_top_bottom_at_y(inside.min.y + 46.0);
    let centre = head.left_center() + vec2(21.0, 0.0);
    ui.painter().circle_filled(centre, 21.0, rgb(colour));
    match mood {
        Mood::Task => Icon::Bulb.paint(ui.painter(), centre, 26.0, palette::INK),
        Mood::Good => Icon::Check.paint(ui.painter(), centre, 24.0, palette::WHITE),
        Mood::Oops => Icon::Search.paint(ui.painter(), centre, 24.0, palette::WHITE),
        Mood::Seat(seat) => paint::sketch(ui.painter(), |figure| figure.badge(seat, paint::place(centre), 21.0)),
    }
    let (head, body) = (head.with_min_x(head.min.x + 52.0), body.with_min_y(body.min.y + 6.0));
    paint::caption(ui.painter(), head, title, Type::bold(31.0));
    let size = (rect.width() / 14.0).clamp(24.0, 30.0);
    paint::sketch(ui.painter(), |figure| figure.paragraph(paint::area(body), text, Type::regular(size)));
    widgets::announce(ui, (key, "title"), head, title);
    widgets::announce(ui, (key, "text"), body, text);
}
