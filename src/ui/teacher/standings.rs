//! The standings of a class, for a lesson or a range of dates.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use super::shared::Records;
use crate::{
    base::Lang,
    classroom::{Class, Standing, standings},
    documents::{
        export::{Cell, Grid},
        print::{Printable, Ranked},
    },
    figure::{Type, palette},
    game::GameKind,
    i18n::{self, decimal, msg, t},
    ui::{
        Cx, Memo,
        common::words,
        paint,
        route::{Period, PrintRoute, Route, TeacherRoute},
        theme::{BODY, S, SMALL, TARGET, rgb},
        widgets::{self, Button, Icon, parts},
    },
};

const COLUMNS: [f32; 7] = [0.6, 4.0, 1.1, 1.1, 1.1, 1.1, 3.0];

#[derive(Default)]
pub(super) struct Standings {
    period: Period,
    kind: Option<GameKind>,
    worked: Memo<(Records, Option<GameKind>), Vec<Standing>>,
}

fn headers(lang: Lang) -> [String; 7] {
    let [rounds, wins, draws] = [t!(lang, "tab-rounds"), t!(lang, "standings-wins"), t!(lang, "standings-draws")];
    [
        "#".to_owned(),
        t!(lang, "column-name"),
        rounds,
        wins,
        draws,
        t!(lang, "standings-mean"),
        t!(lang, "column-points"),
    ]
}

fn cells(class: &Class, Standing { pupil, rank, tally }: &Standing) -> [Cell; 7] {
    let [rank, rounds, wins, draws] = [*rank as u32, tally.rounds, tally.wins, tally.draws].map(Some).map(Cell::number);
    let name = Cell::text(Some(words::name(class, *pupil)));
    [rank, name, rounds, wins, draws, Cell::number(tally.mean()), Cell::number(Some(tally.points))]
}

impl Standings {
    fn worked(&mut self, cx: &Cx, class: &Arc<Class>) -> &[Standing] {
        let key = (Records::of(cx.session, class, self.period.span(cx.session, class)), self.kind);
        self.worked.get(key, |(records, kind)| standings(&records.class, &records.lessons, *kind))
    }

    pub(super) fn actions(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Arc<Class>) {
        let (lang, period) = (cx.lang, self.period);
        let standings = self.worked(cx, class);
        if Button::primary(t!(lang, "export")).icon(Icon::Export).large().clicked(ui) {
            cx.open(Route::Teacher(TeacherRoute::Export { class: class.id, period }));
        }
        if Button::plain(t!(lang, "clipboard-copy")).icon(Icon::Copy).enabled(!standings.is_empty()).clicked(ui) {
            let rows = standings.iter().map(|standing| cells(class, standing).into()).collect();
            ui.ctx().copy_text(Grid { headers: headers(lang).into(), rows }.tabbed(lang != Lang::En));
            cx.toast(msg!("clipboard-copied"));
        }
        if Button::plain(t!(lang, "home-print")).icon(Icon::Printer).enabled(!standings.is_empty()).clicked(ui) {
            let row = |each: &Standing| Ranked {
                rank: each.rank,
                name: words::name(class, each.pupil).to_owned(),
                points: each.tally.points,
            };
            let (about, rows) =
                (format!("{} · {}", class.name, period.text(cx, class)), standings.iter().map(row).collect());
            cx.open(Route::Print(PrintRoute::Preview(Printable::Standings { about, rows })));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, class: &Arc<Class>) {
        let lang = cx.lang;
        ui.horizontal_wrapped(|ui| {
            self.period.choose(ui, cx, class);
            let games = [GameKind::Quixo, GameKind::Squares].map(|kind| (Some(kind), i18n::game_name(kind).text(lang)));
            let games = [(None, t!(lang, "standings-both"))].into_iter().chain(games);
            widgets::dropdown(ui, &t!(lang, "column-game"), 210.0, &mut self.kind, games);
        });
        let standings = self.worked(cx, class);
        let Some(leader) = standings.first() else {
            return parts::empty(ui, Icon::Chart, &t!(lang, "standings-none"), &t!(lang, "standings-none-text"));
        };
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 22.0));
        for (column, (rect, header)) in parts::split(top, COLUMNS).into_iter().zip(headers(lang)).enumerate().skip(1) {
            let style = Type::bold(SMALL).coloured(palette::MUTED);
            paint::caption(ui.painter(), rect, &header, if matches!(column, 1 | 6) { style } else { style.centred() });
        }
        parts::rows(ui, TARGET, standings.len(), |ui, index, rect| {
            let standing = &standings[index];
            let points = decimal(lang, standing.tally.points);
            let label = t!(
                lang,
                "standings-row",
                rank = standing.rank,
                name = words::name(class, standing.pupil),
                points = points
            );
            let pressed = widgets::pressable(ui, rect.size(), &label, |ui, response| {
                parts::plate(
                    ui.painter(),
                    rect,
                    palette::PAPER,
                    if response.hovered() { palette::PRIMARY } else { palette::LINE },
                );
                let texts = cells(class, standing).map(|cell| cell.shown(lang != Lang::En));
                paint_row(ui, rect, &texts, standing.rank, (standing.tally.points / leader.tally.points) as f32);
            });
            if pressed.clicked() {
                cx.open(Route::Teacher(TeacherRoute::Progress { class: class.id, pupil: standing.pupil }));
            }
        });
    }
}

fn paint_row(ui: &Ui, rect: Rect, texts: &[String; 7], rank: usize, share: f32) {
    let (rooms, painter) = (parts::split(rect, COLUMNS), ui.painter());
    parts::token(
        painter,
        rooms[0].center(),
        16.0,
        &texts[0],
        if rank <= 3 { palette::GOLD } else { palette::SAND },
        palette::INK,
    );
    paint::caption(painter, rooms[1], &texts[1], Type::bold(BODY));
    (2..6).for_each(|column| paint::caption(painter, rooms[column], &texts[column], Type::regular(BODY).centred()));
    let (number, track) = rooms[6].split_left_right_at_x(rooms[6].min.x + 56.0);
    paint::caption(painter, number, &texts[6], Type::bold(BODY + 2.0));
    let track = track.shrink2(vec2(0.0, 15.0)).with_max_x(track.max.x - 4.0 * S);
    painter.rect_filled(track.with_max_x(track.min.x + track.width() * share), S, rgb(palette::PRIMARY));
    Icon::Next.paint(painter, rect.right_center() - vec2(18.0, 0.0), 16.0, palette::MUTED);
}
