//! Pieces of lists and cards: grids of cells, tokens, and what stands in for an empty list.

use egui::{Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{Button, Icon, Tone};
use crate::{
    base::{Lang, tidy},
    classroom::Field,
    figure::{Colour, Type, palette},
    i18n::t,
    ui::{
        paint,
        theme::{BODY, M, RADIUS, S, SMALL, rgb, stroke},
        widgets,
    },
};

/// How many cells at least this wide fit in a row.
pub(in crate::ui) fn across(ui: &Ui, width: f32) -> usize {
    (((ui.available_width() + S) / (width + S)) as usize).max(1)
}

/// Equal cells, as many to a row as fit. Only those in sight, and the rows next to them, are added.
pub(in crate::ui) fn grid(ui: &mut Ui, least: Vec2, count: usize, mut add: impl FnMut(&mut Ui, usize, Rect)) {
    let (key, width) = (ui.next_auto_id(), ui.available_width());
    let across = across(ui, least.x);
    let pitch = vec2((width + S) / across as f32, least.y + S);
    let (_, whole) = ui.allocate_space(vec2(width, (count.div_ceil(across) as f32 * pitch.y - S).max(0.0)));
    let near = ui.clip_rect().expand2(vec2(0.0, 2_000.0));
    for index in 0..count {
        let corner = whole.min + vec2((index % across) as f32, (index / across) as f32) * pitch;
        let cell = Rect::from_min_size(corner, pitch - Vec2::splat(S));
        if near.intersects(cell) {
            widgets::region(ui, (key, index), cell, |ui| add(ui, index, cell));
        }
    }
}

/// How many columns let cells of this shape be largest, and the room that each then has.
pub(in crate::ui) fn best_pitch(room: Rect, count: usize, shape: Vec2) -> (usize, Vec2) {
    let pitch = |across: usize| room.size() / vec2(across as f32, count.div_ceil(across) as f32);
    let scale = |across: &usize| (pitch(*across) / shape).min_elem();
    let across = (1..=count).max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    (across, pitch(across))
}

/// A caption that a screen reader gets too.
pub(in crate::ui) fn say(ui: &Ui, key: impl egui::AsIdSalt, rect: Rect, text: &str, style: Type) {
    paint::caption(ui.painter(), rect, text, style);
    widgets::describe(ui, key, rect, text);
}

/// Full-width rows of one height.
pub(in crate::ui) fn rows(ui: &mut Ui, height: f32, count: usize, add: impl FnMut(&mut Ui, usize, Rect)) {
    grid(ui, vec2(f32::INFINITY, height), count, add);
}

pub(in crate::ui) fn plate(painter: &Painter, rect: Rect, fill: Colour, edge: Colour) {
    painter.rect(rect, RADIUS, rgb(fill), stroke(1.5, edge), StrokeKind::Inside);
}

/// A disc with a number or an initial on it.
pub(in crate::ui) fn token(painter: &Painter, centre: Pos2, radius: f32, text: &str, fill: Colour, ink: Colour) {
    painter.circle_filled(centre, radius, rgb(fill));
    let room = Rect::from_center_size(centre, Vec2::splat(radius * 1.75));
    paint::caption(painter, room, text, Type::bold(radius * 1.15).coloured(ink).centred());
}

/// An initial, on a colour that the name always has.
pub(in crate::ui) fn avatar(painter: &Painter, centre: Pos2, radius: f32, name: &str) {
    let seat = name.chars().map(|c| c as usize).sum::<usize>() % 5;
    let initial: String = name.chars().take(1).flat_map(char::to_uppercase).collect();
    token(painter, centre, radius, &initial, palette::seat(seat), palette::on_seat(seat));
}

/// A bold line, over a quieter one if there is one.
pub(in crate::ui) fn two_lines(painter: &Painter, rect: Rect, above: &str, below: &str) {
    let (top, bottom) = rect.split_top_bottom_at_fraction(if below.is_empty() { 1.0 } else { 0.54 });
    paint::caption(painter, top, above, Type::bold(BODY));
    paint::caption(painter, bottom, below, Type::regular(SMALL).coloured(palette::MUTED));
}

/// Columns of `rect`, in proportion to `shares`.
pub(in crate::ui) fn split<const N: usize>(rect: Rect, shares: [f32; N]) -> [Rect; N] {
    let (unit, mut left) = (rect.width() / shares.iter().sum::<f32>(), rect.min.x);
    shares.map(|share| {
        left += share * unit;
        Rect::from_x_y_ranges(left - share * unit + 3.0..=left - 3.0, rect.y_range())
    })
}

/// What to do next, where there is nothing to show yet.
pub(in crate::ui) fn empty(ui: &mut Ui, icon: Icon, title: &str, text: &str) {
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 280.0));
    widgets::sheet(ui, rect);
    let centre = rect.center_top() + vec2(0.0, 84.0);
    ui.painter().circle_filled(centre, 48.0, rgb(palette::PRIMARY_SOFT));
    icon.paint(ui.painter(), centre, 52.0, palette::PRIMARY);
    let words = Rect::from_center_size(centre + vec2(0.0, 116.0), vec2((rect.width() - 2.0 * M).min(640.0), 116.0));
    let (above, below) = words.split_top_bottom_at_fraction(0.38);
    paint::caption(ui.painter(), above, title, Type::bold(26.0).centred());
    paint::caption(ui.painter(), below, text, Type::regular(BODY).coloured(palette::MUTED).centred());
    widgets::describe(ui, id, words, &format!("{title}. {text}"));
}

/// A notice with the button that deals with it. True when that is pressed.
pub(in crate::ui) fn notice_with(ui: &mut Ui, tone: Tone, text: &str, button: Button) -> bool {
    widgets::actions(ui, |ui| {
        let is_pressed = button.clicked(ui);
        ui.vertical(|ui| widgets::notice(ui, tone, text));
        is_pressed
    })
}

/// Whether a typed text may be saved. If it is too long, says so.
pub(in crate::ui) fn within_limit(ui: &mut Ui, lang: Lang, field: Field, text: &str) -> bool {
    let (fits, limit) = (field.fits(&tidy(text)), field.limit());
    if !fits {
        let why = match field {
            Field::Name | Field::ClassName => t!(lang, "limit-name", limit = limit),
            Field::Id => t!(lang, "limit-id", limit = limit),
            Field::Email => t!(lang, "limit-email", limit = limit),
            Field::Group => t!(lang, "limit-group", limit = limit),
        };
        widgets::notice(ui, Tone::Bad, &why);
    }
    fits
}

/// A dialog for the name in `draft`, if there is one. Gives the name once it is saved.
pub(in crate::ui) fn ask_name(ui: &Ui, lang: Lang, title: &str, draft: &mut Option<String>) -> Option<String> {
    let (name, mut saved, mut cancelled) = (draft.as_mut()?, false, false);
    let dismissed = widgets::dialog(ui, "name", title, 480.0, |ui| {
        let field = widgets::text_field(ui, &t!(lang, "column-name"), name, "");
        widgets::focus_first(&field);
        let is_ready = within_limit(ui, lang, Field::ClassName, name) && !tidy(name).is_empty();
        widgets::actions(ui, |ui| {
            saved = Button::primary(t!(lang, "save")).enabled(is_ready).clicked(ui);
            cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
        });
        saved |= is_ready && widgets::entered(&field);
    });
    let name = saved.then(|| tidy(name));
    if saved || cancelled || dismissed {
        *draft = None;
    }
    name
}
