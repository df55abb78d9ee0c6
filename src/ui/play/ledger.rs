//! The list that says where every point came from.

use egui::{Rect, Ui, vec2};

use crate::{
    figure::{Type, palette},
    game::{
        Seat,
        squares::{Entry, Event},
    },
    i18n::{self, t},
    table::{Paper, View},
    ui::{
        Cx, paint,
        route::{LearnRoute, Route},
        theme::{BODY, S, SMALL, TARGET, rgb},
        watch::players::player,
        widgets::{self, Button, Icon},
    },
};

/// Player by player. `lit` is the entry that stands out; gives the one that is touched.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &View,
    paper: &Paper,
    seats: &[Seat],
    lit: Option<usize>,
) -> Option<usize> {
    widgets::scroll(ui, "ledger", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut touched = None;
        for &seat in seats {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 52.0));
            player(ui, cx.lang, rect, view, seat);
            widgets::note(ui, &i18n::ledger::totals(cx.lang, &paper.position, seat));
            for (index, entry) in paper.position.ledger.iter().enumerate().filter(|(_, entry)| entry.seat == seat) {
                if ui.push_id(index, |ui| row(ui, cx, view, paper, entry, lit == Some(index))).inner {
                    touched = Some(index);
                }
            }
            ui.add_space(S);
        }
        touched
    })
}

fn row(ui: &mut Ui, cx: &mut Cx, view: &View, paper: &Paper, entry: &Entry, is_lit: bool) -> bool {
    let (size, position) = (vec2(ui.available_width(), TARGET), &paper.position);
    // A full grid has hundreds of rows. One beyond each edge stays real, so that Tab can scroll on.
    if !ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size).expand2(vec2(0.0, 3.0 * TARGET))) {
        ui.allocate_space(size);
        return false;
    }
    let (words, points) = (i18n::ledger::entry(cx.lang, paper, entry), format!("{:+}", entry.points).replace('-', "−"));
    let corners = match entry.event {
        _ if !is_lit || cx.is_locked() => None,
        Event::Closed(square) | Event::Took(square) | Event::Lost(square) => {
            Some(position.grid().square(square).corners)
        }
        Event::WrongClaim(corners) => Some(corners),
        _ => None,
    };
    let name = format!("{}, {words}, {points}", view.name(cx.lang, entry.seat));
    let response = widgets::pressable(ui, size, &name, |ui, response| {
        let rect = response.rect;
        let fill = if is_lit || response.hovered() { palette::GOLD_SOFT } else { palette::PAPER.faded(0.6) };
        ui.painter().rect_filled(rect, S, rgb(fill));
        let (text, number) =
            rect.shrink2(vec2(0.0, 2.0)).with_min_x(rect.min.x + 12.0).split_left_right_at_x(rect.max.x - 48.0);
        let text = text.with_max_x(text.max.x - corners.map_or(0.0, |_| TARGET));
        paint::caption(ui.painter(), text, &words, Type::regular(SMALL + 0.5));
        paint::caption(ui.painter(), number, &points, Type::bold(BODY + 2.0).centred());
    });
    if let Some(corners) = corners {
        let place = Rect::from_min_size(response.rect.right_top() - vec2(48.0 + TARGET, 0.0), vec2(TARGET, TARGET));
        let inspect = Button::plain(t!(cx.lang, "inspect-square")).only(Icon::Search);
        if widgets::region(ui, "inspect", place, |ui| inspect.clicked(ui)) {
            cx.open(Route::Learn(LearnRoute::Shape { grid: position.grid(), rules: position.rules, corners }));
        }
    }
    response.clicked()
}
