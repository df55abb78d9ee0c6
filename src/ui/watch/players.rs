//! The players, each with a symbol, a name and a score.

use egui::{Rect, StrokeKind, Ui, vec2};

use super::banner::emblem;
use crate::{
    base::Lang,
    figure::{Align, Type, palette},
    game::Seat,
    i18n,
    table::View,
    ui::{
        paint,
        theme::{RADIUS, TARGET, rgb, stroke},
        widgets,
    },
};

/// Every seat, in two columns where one would leave no room for anything else.
pub(in crate::ui) fn players(ui: &mut Ui, lang: Lang, view: &View) {
    let seats = view.players.len();
    let across = if seats > 2 && ui.available_height() < seats as f32 * 56.0 + 110.0 { 2 } else { 1 };
    let height = if ui.available_height() > seats as f32 * 70.0 + 150.0 { 60.0 } else { TARGET + 2.0 };
    let width = (ui.available_width() - 6.0 * (across - 1) as f32) / across as f32;
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    for first in (0..seats).step_by(across) {
        ui.horizontal(|ui| {
            for seat in first..seats.min(first + across) {
                let (_, rect) = ui.allocate_space(vec2(width, height));
                player(ui, lang, rect, view, seat);
            }
        });
    }
}

pub(in crate::ui) fn player(ui: &Ui, lang: Lang, rect: Rect, view: &View, seat: Seat) {
    let (colour, height) = (palette::seat(emblem(view, seat)), rect.height());
    let (fill, edge) = match view.to_play {
        Some(to_play) if to_play == seat => (colour.mixed(palette::WHITE, 0.86), stroke(3.0, colour)),
        None if view.winners.contains(&seat) => (palette::GOLD_SOFT, stroke(3.0, palette::GOLD)),
        _ => (palette::PAPER, stroke(1.0, palette::LINE)),
    };
    ui.painter().rect(rect, RADIUS, rgb(fill), edge, StrokeKind::Inside);
    paint::sketch(ui.painter(), |figure| {
        figure.badge(emblem(view, seat), paint::place(rect.left_center() + vec2(height * 0.48, 0.0)), height * 0.32)
    });
    let score = view.paper().map(|paper| paper.position.score(seat).to_string()).unwrap_or_default();
    let digits = Type { align: Align::Right, ..Type::bold(height * 0.58) };
    let inside =
        rect.with_min_x(rect.min.x + height * 0.92).shrink2(vec2(0.0, 3.0)).with_max_x(rect.max.x - height * 0.2);
    let level = view.players[seat].computer.map(|level| format!(" · {}", i18n::computer::level_name(level).text(lang)));
    let name = view.name(lang, seat) + &level.unwrap_or_default();
    paint::caption(
        ui.painter(),
        inside.with_max_x(inside.max.x - digits.width(&score) - 4.0),
        &name,
        Type::bold((height * 0.36).max(16.0)),
    );
    paint::caption(ui.painter(), inside, &score, digits);
    widgets::describe(ui, ("player", seat), rect, &if score.is_empty() { name } else { format!("{name}: {score}") });
}
