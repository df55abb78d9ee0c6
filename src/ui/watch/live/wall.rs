//! The wall: every table's board at once, with its scores and whatever holds it up.

use std::sync::Arc;

use egui::{Painter, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::{
    miniature,
    situation::{Situation, link_words, seat_name, venue_icon},
};
use crate::{
    base::Lang,
    classroom::{GameRef, Outcome, Round, Table},
    figure::{Align, Colour, Type, palette},
    game::{GameKind, Seat},
    i18n::t,
    session::devices::{Hosted, HostedTable, Link, Venue},
    table::View,
    ui::{
        Cx, paint,
        theme::{RADIUS, rgb, stroke},
        widgets::{self, Icon, parts},
    },
};

/// A tile's width to its height: a square board, and the names beside it.
const SHAPE: Vec2 = vec2(1.75, 1.0);
/// Below this the names cannot be read, so a teacher's wall scrolls instead.
const LEAST_TILE: Vec2 = vec2(190.0, 108.0);

/// The height that the wall needs at this width.
pub(in crate::ui) fn least_height(width: f32, tables: usize) -> f32 {
    tables.div_ceil(((width / LEAST_TILE.x) as usize).max(1)) as f32 * LEAST_TILE.y
}

/// Fills `rect`. Gives the game of the table that was touched, if it `is_touchable`.
pub(in crate::ui) fn show(
    ui: &mut Ui,
    cx: &Cx,
    rect: Rect,
    (hosted, round): (&Hosted, &Round),
    is_touchable: bool,
) -> Option<GameRef> {
    let (across, pitch) = parts::best_pitch(rect, hosted.tables.len(), SHAPE);
    // Many names take whatever height there is.
    let is_crowded = hosted.tables.iter().any(|table| table.seats.len() > 3);
    let pitch = pitch.min(vec2(pitch.y * 2.4, pitch.x / if is_crowded { 1.0 } else { 1.4 }));
    let left = rect.center().x - pitch.x * across as f32 / 2.0;
    let mut touched = None;
    for (index, (hosted, table)) in hosted.tables.iter().zip(&round.tables).enumerate() {
        let corner = egui::pos2(left, rect.min.y) + pitch * vec2((index % across) as f32, (index / across) as f32);
        let place = Rect::from_min_size(corner, pitch).shrink(3.0);
        let (situation, view) = (Situation::of(round, table, hosted), cx.session.view(hosted.game, None));
        let tile = Tile { lang: cx.lang, kind: round.plan.spec.kind(), table, hosted, situation, view };
        if !is_touchable {
            tile.paint(ui, index, place, false);
            let described = ui.interact(place, ui.scope_id().with(("tile", index)), Sense::hover());
            described.widget_info(|| WidgetInfo::labeled(Role::Label, true, tile.label()));
            continue;
        }
        let response = widgets::region(ui, ("tile", index), place, |ui| {
            let paint = |ui: &Ui, response: &egui::Response| tile.paint(ui, index, place, response.hovered());
            widgets::pressable(ui, place.size(), &tile.label(), paint)
        });
        if response.clicked() {
            touched = Some(hosted.game);
        }
    }
    touched
}

struct Tile<'a> {
    lang: Lang,
    kind: GameKind,
    table: &'a Table,
    hosted: &'a HostedTable,
    situation: Situation,
    /// None until it is dealt.
    view: Option<Arc<View>>,
}

impl Tile<'_> {
    /// The result if there is one, and else the points so far.
    fn score(&self, seat: Seat) -> Option<u32> {
        match self.kind {
            GameKind::Quixo => None,
            GameKind::Squares if self.table.has_any_score() => self.table.score(seat),
            GameKind::Squares if self.hosted.venue == Venue::Paper => None,
            GameKind::Squares => Some(self.view.as_ref()?.paper()?.position.score(seat)),
        }
    }

    /// None where it does not matter.
    fn link(&self, seat: Seat) -> Option<Link> {
        let seat = &self.hosted.seats[seat];
        (self.hosted.venue == Venue::Devices && seat.computer.is_none()).then_some(seat.link)
    }

    fn label(&self) -> String {
        let seats = self.hosted.seats.iter().enumerate().map(|(seat, sitting)| {
            let score = self.score(seat).map(|score| format!(" {score}"));
            let link = self.link(seat).map(|link| format!(" ({})", link_words(self.lang, link)));
            seat_name(self.lang, sitting) + &score.unwrap_or_default() + &link.unwrap_or_default()
        });
        let (state, seats) = (self.situation.words(self.lang), seats.collect::<Vec<_>>().join(" – "));
        format!("{}. {seats}", t!(self.lang, "wall-table", table = self.hosted.number, state = state))
    }

    fn paint(&self, ui: &Ui, slot: usize, rect: Rect, is_hovered: bool) {
        let (painter, alarm) = (ui.painter(), self.situation.alarm());
        let (ground, edge) = match alarm {
            Some([strong, _, pale]) => (pale, stroke(3.0, strong)),
            None if is_hovered => (palette::PAPER, stroke(2.0, palette::PRIMARY)),
            None => (palette::PAPER, stroke(1.0, palette::LINE)),
        };
        painter.rect(rect, RADIUS, rgb(ground), edge, StrokeKind::Inside);
        let inside = rect.shrink((rect.height() * 0.04).max(5.0));
        let side = inside.height().min(inside.width() * 0.54);
        let board = Rect::from_center_size(inside.left_center() + vec2(side / 2.0, 0.0), Vec2::splat(side));
        match &self.view {
            Some(view) if self.hosted.venue != Venue::Paper => miniature::show(ui, slot, board, view),
            _ => {
                painter.rect_filled(board, side * 0.06, rgb(palette::SAND));
                venue_icon(self.hosted.venue).paint(painter, board.center(), side * 0.4, palette::EDGE);
            }
        }
        let column = inside.with_min_x(board.max.x + side * 0.04);
        let unit = (column.height() * 0.3).min(column.width() * 0.36);
        let (head, below) = column.split_top_bottom_at_y(column.min.y + unit);
        self.paint_head(painter, head);
        let seats = self.hosted.seats.len();
        let height = ((below.height() - 2.0) / seats.max(1) as f32).min(unit * 1.35);
        for seat in 0..seats {
            let corner = below.min + vec2(0.0, 3.0 + height * seat as f32);
            self.paint_seat(painter, Rect::from_min_size(corner, vec2(below.width(), height - 1.5)), seat);
        }
    }

    fn paint_head(&self, painter: &Painter, rect: Rect) {
        let (fill, ink, words) = match (self.situation.alarm(), self.situation) {
            (Some([strong, ink, _]), _) => (strong, ink, palette::INK),
            (None, Situation::Finished(_)) => (palette::PRIMARY, palette::WHITE, palette::PRIMARY),
            (None, _) => (palette::WOOD, palette::INK, palette::MUTED),
        };
        let radius = rect.height() * 0.4;
        let centre = rect.left_center() + vec2(radius, 0.0);
        parts::token(painter, centre, radius, &self.hosted.number.to_string(), fill, ink);
        let style = Type::bold(rect.height() * 0.39).coloured(words);
        paint::caption(painter, rect.with_min_x(centre.x + radius * 1.25), &self.situation.words(self.lang), style);
    }

    fn paint_seat(&self, painter: &Painter, rect: Rect, seat: Seat) {
        let (side, link) = (self.kind.side_of(seat), self.link(seat));
        let has_won = self.table.result(side).is_some_and(|result| result.outcome == Outcome::Win);
        let is_to_play = self.hosted.venue != Venue::Paper
            && !self.table.has_result()
            && self.view.as_ref().is_some_and(|view| view.to_play == Some(seat));
        let (fill, edge) = match () {
            () if has_won => (palette::GOLD_SOFT, palette::GOLD),
            () if is_to_play => (palette::seat(side).mixed(palette::WHITE, 0.86), palette::seat(side)),
            () => (Colour::NONE, Colour::NONE),
        };
        let unit = rect.height().min(rect.width() * 0.3);
        painter.rect(rect, unit * 0.25, rgb(fill), stroke(1.5, edge), StrokeKind::Inside);
        let (radius, mut words) = (unit * 0.28, rect.shrink2(vec2(unit * 0.12, 0.0)));
        let centre = words.left_center() + vec2(radius, 0.0);
        words.min.x += radius * 2.35;
        let ink = match link {
            Some(Link::Away) => palette::DANGER,
            Some(Link::NoDevice) => palette::MUTED,
            Some(Link::Connected) | None => palette::INK,
        };
        // The seat's symbol gives way to the sign that nobody is there.
        match link {
            Some(Link::Away | Link::NoDevice) => Icon::NoSignal.paint(painter, centre, radius * 2.2, ink),
            Some(Link::Connected) | None => {
                paint::sketch(painter, |figure| figure.badge(side, paint::place(centre), radius))
            }
        }
        paint::sketch(painter, |figure| match self.score(seat).map(|score| score.to_string()) {
            Some(score) => {
                let digits = Type { align: Align::Right, ..Type::bold(unit * 0.6) };
                figure.label(paint::place(words.right_center()), &score, digits);
                words.max.x -= digits.width(&score) + 2.0;
            }
            None if has_won => {
                let centre = paint::place(words.right_center() - vec2(radius, 0.0));
                figure.star(centre, radius * 1.1, palette::GOLD.mixed(palette::INK, 0.2));
                words.max.x -= radius * 2.2;
            }
            None => {}
        });
        let style = Type::bold((unit * 0.47).max(14.0)).coloured(ink);
        paint::caption(painter, words, &seat_name(self.lang, &self.hosted.seats[seat]), style);
    }
}
