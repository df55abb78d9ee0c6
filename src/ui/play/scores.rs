//! The players with their scores, and the list that says where every point came from.

use egui::{Rect, StrokeKind, Ui, vec2};

use super::banner::{emblem, winners};
use crate::{
    base::Lang,
    figure::{Align, Area, Figure, Pen, Type, dots::Dots, palette, xy},
    game::{
        Play, Point, Seat, Spec,
        squares::{Entry, Event, HouseRules, Position, Square},
    },
    i18n::{self, t},
    session::LiveGame,
    ui::{
        Cx, learn, paint,
        theme::{BODY, RADIUS, S, SMALL, TARGET, rgb, stroke},
        widgets::{self, Button, Icon},
    },
};

/// The entry whose squares stand out on the paper: the one pointed at, else the one last touched.
#[derive(Default)]
pub(super) struct PickedOut {
    touched: Option<usize>,
    pointed: Option<usize>,
}

impl PickedOut {
    pub(super) fn draw(&self, figure: &mut Figure, dots: Dots, position: &Position) {
        let Some(entry) = self.pointed.or(self.touched).and_then(|index| position.ledger.get(index)) else { return };
        let figures = figures(position, entry);
        if !figures.is_empty() {
            // A veil over the rest keeps one square readable among hundreds.
            let last = dots.grid.size() as i8 - 1;
            let centre = dots.at(Point::new(0, 0)).towards(dots.at(Point::new(last, last)), 0.5);
            let side = (f32::from(last) + 0.16) * dots.pitch;
            figure.rect(Area::around(centre, xy(side, side)), 0.0, palette::PAPER.faded(0.72), Pen::NONE);
        }
        for corners in figures {
            match entry.event {
                Event::WrongClaim(_) => corners
                    .into_iter()
                    .for_each(|corner| figure.disc(dots.at(corner), dots.ink() * 3.0, palette::DANGER)),
                _ => dots.draw_square(figure, corners, palette::seat(entry.seat)),
            }
        }
    }
}

fn figures(position: &Position, entry: &Entry) -> Vec<[Point; 4]> {
    let corners = |square: &usize| position.grid().square(*square).corners;
    match &entry.event {
        Event::Closed(square) | Event::Took(square) | Event::Lost(square) => vec![corners(square)],
        Event::Met { squares, .. } => squares.iter().map(corners).collect(),
        Event::WrongClaim(claimed) => vec![*claimed],
        Event::Bonus | Event::Refused(_) => Vec::new(),
    }
}

/// A square's points, as in "2 + 1 tilted".
pub(in crate::ui) fn sum(lang: Lang, square: &Square, rules: HouseRules) -> String {
    let size = square.size_points(rules.by_length);
    if square.tilted { t!(lang, "sum-tilted", size = size) } else { format!("+{size}") }
}

pub(super) fn explain(lang: Lang, live: &LiveGame, position: &Position, entry: &Entry) -> String {
    let title = |card: usize| match &live.plan.spec {
        Spec::Squares(spec) => i18n::cards::title(lang, &spec.deck.objectives[card]),
        Spec::Quixo(_) => String::new(),
    };
    match entry.event {
        Event::Closed(square) => {
            let square = position.grid().square(square);
            let (side, size) = (i18n::side_length(square.area), square.size_points(position.rules.by_length));
            if square.tilted {
                t!(lang, "entry-tilted", side = side, size = size)
            } else {
                t!(lang, "entry-upright", size = size)
            }
        }
        Event::Bonus => t!(lang, "entry-bonus"),
        Event::Took(_) => t!(lang, "entry-took"),
        Event::Lost(_) => t!(lang, "entry-lost"),
        Event::Met { card, .. } => t!(lang, "entry-met", title = title(card)),
        Event::Refused(card) => t!(lang, "entry-refused", title = title(card)),
        Event::WrongClaim(_) => t!(lang, "entry-wrong-claim"),
    }
}

/// Every seat, in two columns where one would leave no room for anything else.
pub(super) fn players(ui: &mut Ui, lang: Lang, live: &LiveGame) {
    let seats = live.players.len();
    let across = if seats > 2 && ui.available_height() < seats as f32 * 56.0 + 110.0 { 2 } else { 1 };
    let height = if ui.available_height() > seats as f32 * 70.0 + 150.0 { 60.0 } else { TARGET + 2.0 };
    let width = (ui.available_width() - 6.0 * (across - 1) as f32) / across as f32;
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    for first in (0..seats).step_by(across) {
        ui.horizontal(|ui| {
            for seat in first..seats.min(first + across) {
                let (_, rect) = ui.allocate_space(vec2(width, height));
                player(ui, lang, rect, live, seat);
            }
        });
    }
}

pub(super) fn player(ui: &Ui, lang: Lang, rect: Rect, live: &LiveGame, seat: Seat) {
    let (colour, height) = (palette::seat(emblem(live, seat)), rect.height());
    let (fill, edge) = match live.play().seat() {
        Some(to_play) if to_play == seat => (colour.mixed(palette::WHITE, 0.86), stroke(3.0, colour)),
        None if winners(live).contains(&seat) => (palette::GOLD_SOFT, stroke(3.0, palette::GOLD)),
        _ => (palette::PAPER, stroke(1.0, palette::LINE)),
    };
    ui.painter().rect(rect, RADIUS, rgb(fill), edge, StrokeKind::Inside);
    paint::sketch(ui.painter(), |figure| {
        figure.badge(emblem(live, seat), paint::place(rect.left_center() + vec2(height * 0.48, 0.0)), height * 0.32)
    });
    let score =
        if let Play::Squares(game) = live.play() { game.position().score(seat).to_string() } else { String::new() };
    let digits = Type { align: Align::Right, ..Type::bold(height * 0.58) };
    let inside =
        rect.with_min_x(rect.min.x + height * 0.92).shrink2(vec2(0.0, 3.0)).with_max_x(rect.max.x - height * 0.2);
    let level = live.players[seat].computer.map(|level| format!(" · {}", i18n::computer::level_name(level).text(lang)));
    let name = live.name(lang, seat) + &level.unwrap_or_default();
    paint::caption(
        ui.painter(),
        inside.with_max_x(inside.max.x - digits.width(&score) - 4.0),
        &name,
        Type::bold((height * 0.36).max(16.0)),
    );
    paint::caption(ui.painter(), inside, &score, digits);
    widgets::describe(ui, ("player", seat), rect, &if score.is_empty() { name } else { format!("{name}: {score}") });
}

/// In play, the players over the latest entries; at the end, the ranking over all of them.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx, live: &LiveGame, position: &Position, picked_out: &mut PickedOut) {
    let was_pointed = picked_out.pointed.take();
    let entries = position.ledger.iter().enumerate();
    if position.ending.is_none() {
        players(ui, cx.lang, live);
    }
    widgets::scroll(ui, ("ledger", position.ending.is_some()), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if position.ending.is_none() {
            if position.ledger.is_empty() {
                widgets::note(ui, &t!(cx.lang, "ledger-empty"));
            }
            entries.clone().rev().for_each(|entry| row(ui, cx, live, position, entry, picked_out));
            return;
        }
        let mut seats: Vec<Seat> = (0..position.players).collect();
        seats.sort_by_key(|&seat| std::cmp::Reverse(position.score(seat)));
        for &seat in &seats {
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 72.0));
            let (above, below) = rect.split_top_bottom_at_y(rect.min.y + 48.0);
            let totals = totals(cx.lang, position, seat);
            player(ui, cx.lang, above, live, seat);
            paint::caption(ui.painter(), below, &totals, Type::regular(SMALL).coloured(palette::MUTED).centred());
            widgets::describe(ui, id, below, &totals);
        }
        for seat in seats.into_iter().filter(|&seat| position.entries(seat).next().is_some()) {
            ui.add_space(S);
            widgets::label(ui, &t!(cx.lang, "point-by-point", name = live.name(cx.lang, seat)));
            let own = entries.clone().filter(|(_, entry)| entry.seat == seat);
            own.for_each(|entry| row(ui, cx, live, position, entry, picked_out));
        }
    });
    if picked_out.pointed != was_pointed {
        ui.ctx().request_repaint();
    }
}

fn totals(lang: Lang, position: &Position, seat: Seat) -> String {
    let total = |counts: fn(&Event) -> bool| {
        position.entries(seat).filter(|entry| counts(&entry.event)).map(|entry| entry.points).sum::<i32>()
    };
    t!(
        lang,
        "totals",
        squares = total(|event| matches!(event, Event::Closed(_))),
        objectives = total(|event| matches!(event, Event::Met { .. })),
        cards = total(|event| matches!(event, Event::Bonus | Event::Took(_) | Event::Lost(_))),
    )
}

fn row(
    ui: &mut Ui,
    cx: &mut Cx,
    live: &LiveGame,
    position: &Position,
    (index, entry): (usize, &Entry),
    picked_out: &mut PickedOut,
) {
    let size = vec2(ui.available_width(), TARGET);
    // A full grid has hundreds of rows. One beyond each edge stays real, so that Tab can scroll on.
    if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size).expand2(vec2(0.0, 3.0 * TARGET))) {
        ui.allocate_space(size);
        return;
    }
    let (words, is_touched) = (explain(cx.lang, live, position, entry), picked_out.touched == Some(index));
    let points = format!("{:+}", entry.points).replace('-', "−");
    let corners = figures(position, entry).first().copied().filter(|_| is_touched);
    let name = format!("{}, {words}, {points}", live.name(cx.lang, entry.seat));
    let response = widgets::pressable(ui, size, &name, |ui, response| {
        let rect = response.rect;
        let fill = if is_touched || response.hovered() { palette::GOLD_SOFT } else { palette::PAPER.faded(0.6) };
        ui.painter().rect_filled(rect, S, rgb(fill));
        paint::sketch(ui.painter(), |figure| {
            figure.badge(entry.seat, paint::place(rect.left_center() + vec2(20.0, 0.0)), 11.0)
        });
        let (text, number) =
            rect.shrink2(vec2(0.0, 2.0)).with_min_x(rect.min.x + 38.0).split_left_right_at_x(rect.max.x - 48.0);
        paint::caption(
            ui.painter(),
            text.with_max_x(text.max.x - corners.map_or(0.0, |_| TARGET)),
            &words,
            Type::regular(SMALL + 0.5),
        );
        paint::caption(ui.painter(), number, &points, Type::bold(BODY + 2.0).centred());
    });
    if response.hovered() || response.has_focus() {
        picked_out.pointed = Some(index);
    }
    if response.clicked() {
        picked_out.touched = (!is_touched).then_some(index);
    }
    let Some(corners) = corners else { return };
    let place = Rect::from_min_size(response.rect.right_top() - vec2(48.0 + TARGET, 0.0), vec2(TARGET, TARGET));
    if widgets::region(ui, "inspect", place, |ui| {
        Button::plain(t!(cx.lang, "inspect-square")).only(Icon::Search).clicked(ui)
    }) {
        cx.open(learn::shape_screen(position.grid(), position.rules, corners));
    }
}
