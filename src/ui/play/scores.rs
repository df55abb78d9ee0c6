//! The players with their scores, and the list that says where every point came from.

use egui::{Rect, Ui, vec2};

use crate::{
    base::Lang,
    figure::{Area, Figure, Pen, Type, dots::Dots, palette, xy},
    game::{
        Point, Seat,
        squares::{Entry, Event, Position},
    },
    i18n::t,
    table::View,
    ui::{
        Cx, paint,
        route::{LearnRoute, Route},
        theme::{BODY, S, SMALL, TARGET, rgb},
        watch::{
            players::{player, players},
            squares::explain,
        },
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
        Event::Bonus(_) | Event::Challenge { .. } | Event::Refused(_) => Vec::new(),
    }
}

/// In play, the players over the latest entries; at the end, the ranking over all of them.
pub(super) fn show(ui: &mut Ui, cx: &mut Cx, view: &View, position: &Position, picked_out: &mut PickedOut) {
    let was_pointed = picked_out.pointed.take();
    let entries = position.ledger.iter().enumerate();
    if position.ending.is_none() {
        players(ui, cx.lang, view);
    }
    widgets::scroll(ui, ("ledger", position.ending.is_some()), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if position.ending.is_none() {
            if position.ledger.is_empty() {
                widgets::note(ui, &t!(cx.lang, "ledger-empty"));
            }
            entries.clone().rev().for_each(|entry| row(ui, cx, view, position, entry, picked_out));
            return;
        }
        let mut seats: Vec<Seat> = (0..position.players).collect();
        seats.sort_by_key(|&seat| std::cmp::Reverse(position.score(seat)));
        for &seat in &seats {
            let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 72.0));
            let (above, below) = rect.split_top_bottom_at_y(rect.min.y + 48.0);
            let totals = totals(cx.lang, position, seat);
            player(ui, cx.lang, above, view, seat);
            paint::caption(ui.painter(), below, &totals, Type::regular(SMALL).coloured(palette::MUTED).centred());
            widgets::describe(ui, id, below, &totals);
        }
        for seat in seats.into_iter().filter(|&seat| position.entries(seat).next().is_some()) {
            ui.add_space(S);
            widgets::label(ui, &t!(cx.lang, "point-by-point", name = view.name(cx.lang, seat)));
            let own = entries.clone().filter(|(_, entry)| entry.seat == seat);
            own.for_each(|entry| row(ui, cx, view, position, entry, picked_out));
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
        cards =
            total(|event| matches!(event, Event::Bonus(_) | Event::Challenge { .. } | Event::Took(_) | Event::Lost(_))),
    )
}

fn row(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &View,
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
    let (words, is_touched) = (explain(cx.lang, view, position, entry), picked_out.touched == Some(index));
    let points = format!("{:+}", entry.points).replace('-', "−");
    let corners = figures(position, entry).first().copied().filter(|_| is_touched);
    let name = format!("{}, {words}, {points}", view.name(cx.lang, entry.seat));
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
        cx.open(Route::Learn(LearnRoute::Shape { grid: position.grid(), rules: position.rules, corners }));
    }
}
