//! The players, each with a symbol, a name and a score.

use egui::{Rect, StrokeKind, Ui, vec2};

use super::banner::emblem;
use crate::{
    base::Lang,
    figure::{Align, Type, palette},
    game::Seat,
    i18n::{self, t},
    table::{Board, View},
    ui::{
        paint,
        theme::{RADIUS, rgb, stroke},
        widgets,
    },
};

pub(in crate::ui) fn player(ui: &Ui, lang: Lang, rect: Rect, view: &View, seat: Seat) {
    plate(ui, rect, view, seat);
    heading(ui, lang, rect, view, seat);
}

/// The box behind a player, lit for whoever is to play or has won.
pub(in crate::ui) fn plate(ui: &Ui, rect: Rect, view: &View, seat: Seat) {
    let colour = palette::seat(emblem(view, seat));
    let (fill, edge) = match view.paper().and_then(|paper| paper.dealing_to).or(view.to_play) {
        Some(to_play) if to_play == seat => (colour.mixed(palette::WHITE, 0.86), stroke(3.0, colour)),
        None if view.winners.contains(&seat) => (palette::GOLD_SOFT, stroke(3.0, palette::GOLD)),
        _ => (palette::PAPER, stroke(1.0, palette::LINE)),
    };
    ui.painter().rect(rect, RADIUS, rgb(fill), edge, StrokeKind::Inside);
}

/// The symbol, the name, and the points or the cubes.
pub(in crate::ui) fn heading(ui: &Ui, lang: Lang, rect: Rect, view: &View, seat: Seat) {
    let (height, radius) = (rect.height(), badge_radius(rect));
    paint::sketch(ui.painter(), |figure| {
        figure.badge(emblem(view, seat), paint::place(rect.left_center() + vec2(radius * 1.45, 0.0)), radius)
    });
    let (number, unit) = match &view.board {
        Board::Squares(paper) => (paper.position.score(seat) as usize, String::new()),
        Board::Quixo(_) => (view.cubes(seat), t!(lang, "quixo-cubes", count = view.cubes(seat))),
    };
    let (number, mut inside) =
        (number.to_string(), rect.shrink2(vec2(radius * 0.6, 3.0)).with_min_x(rect.min.x + radius * 2.75));
    let small = Type::regular((height * 0.24).max(14.0)).coloured(palette::MUTED);
    let size = (height * 0.8).min(rect.width() * 0.62 / number.len().max(2) as f32);
    let digits = Type { align: Align::Right, ..Type::bold(size) };
    paint::sketch(ui.painter(), |figure| {
        if !unit.is_empty() {
            inside.max.x -= small.width(&unit) + 4.0;
            figure.label(paint::place(inside.right_center() + vec2(4.0, size * 0.22)), &unit, small);
        }
        figure.label(paint::place(inside.right_center()), &number, digits);
    });
    let level = view.players[seat].computer.map(|level| format!(" · {}", i18n::computer::level_name(level).text(lang)));
    let name = view.name(lang, seat) + &level.unwrap_or_default();
    let style = Type::bold((height * 0.32).min(rect.width() * 0.07).max(16.0));
    paint::caption(ui.painter(), inside.with_max_x(inside.max.x - digits.width(&number) - 4.0), &name, style);
    widgets::describe(ui, ("player", seat), rect, format!("{name}: {number} {unit}").trim_end());
}

fn badge_radius(heading: Rect) -> f32 {
    (heading.height() * 0.32).min(heading.width() * 0.08)
}

/// In a run of rematches, the games that a player has won: a gold star on the corner of their symbol.
pub(in crate::ui) fn wins(ui: &Ui, lang: Lang, heading: Rect, wins: Option<u32>) {
    let (Some(wins @ 1..), radius) = (wins, badge_radius(heading)) else { return };
    let centre = heading.left_center() + vec2(radius * 0.75, -radius * 0.85);
    paint::sketch(ui.painter(), |figure| {
        figure.star(paint::place(centre), 19.0, palette::TRAY);
        figure.star(paint::place(centre), 16.0, palette::GOLD);
        figure.label(paint::place(centre), wins.to_string(), Type::bold(14.0).centred());
    });
    widgets::describe(
        ui,
        "wins",
        Rect::from_center_size(centre, vec2(30.0, 30.0)),
        &t!(lang, "tally-wins", count = wins),
    );
}

/// Every player, one under another.
pub(super) fn list(ui: &Ui, lang: Lang, column: Rect, view: &View) {
    let height = (column.height() / view.players.len() as f32).min(column.width() * 0.22);
    for seat in 0..view.players.len() {
        let rect =
            Rect::from_min_size(column.min + vec2(0.0, height * seat as f32), vec2(column.width(), height * 0.9));
        player(ui, lang, rect, view, seat);
    }
}
