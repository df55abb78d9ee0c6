//! A game to watch: live on the projector, or again step by step.

use egui::{Align, Key, Rect, Ui, vec2};

use super::{Layout, quixo, quixo::QuixoTable, scores, squares, squares::SquaresTable};
use crate::{
    figure::{
        card::{self, Format},
        palette,
    },
    game::Play,
    i18n::{self, t},
    session::{GameRef, LiveGame},
    ui::{
        Cx, Screen, clock, paint,
        theme::M,
        widgets::{self, Button, Icon},
    },
};

pub(in crate::ui) fn replay(cx: &mut Cx, at: GameRef) {
    match cx.session.load_game(at) {
        Ok(whole) => cx.open(Box::new(Replay { shown: whole.rewound(0), whole, table: QuixoTable::default() })),
        Err(problem) => cx.problem(problem),
    }
}

/// The board, the turn, the time and the scores, scaled to `rect`. It shows no objective and takes no input.
pub(in crate::ui) fn spectate(ui: &mut Ui, cx: &Cx, rect: Rect, live: &LiveGame) {
    let (mut banner, below) = rect.split_top_bottom_at_fraction(0.13);
    if let Some(timer) = cx.session.timer(live.at.timer()) {
        let (left, right) = banner.split_left_right_at_fraction(0.8);
        clock::face(ui, cx, right, timer);
        banner = left.with_max_x(left.max.x - M);
    }
    let side = (below.height() - M).min(below.width() * 0.66).max(1.0);
    let column = (below.width() - side - M).min(side * 0.7);
    let board = Rect::from_min_size(below.min + vec2((below.width() - side - M - column) / 2.0, M), vec2(side, side));
    let column = Rect::from_min_size(board.right_top() + vec2(M, 0.0), vec2(column, side));
    widgets::region(ui, "spectate", rect, |ui| {
        watch(ui, cx, [banner, board, column], live, &mut QuixoTable::default())
    });
}

fn watch(ui: &mut Ui, cx: &Cx, [banner, board, mut column]: [Rect; 3], live: &LiveGame, table: &mut QuixoTable) {
    match live.play() {
        Play::Quixo(game) => {
            table.banner(cx.lang, live, game).watched(cx.lang, live).show(ui, banner);
            table.board(ui, cx, board, live, quixo::cubes(game));
        }
        Play::Squares(game) => {
            let position = game.position();
            SquaresTable::default().banner(cx.lang, live, position).watched(cx.lang, live).show(ui, banner);
            let dots = squares::draw_paper(ui, board, position);
            paint::sketch(ui.painter(), |figure| dots.draw_dots(figure, palette::INK));
            if let Some(action) = position.turn.card.filter(|_| position.ending.is_none()) {
                let (top, rest) =
                    column.split_top_bottom_at_y(column.min.y + column.width() * card::WIDE.y / card::WIDE.x);
                paint::fitted(ui.painter(), &card::action(cx.lang, action, Format::Wide), top);
                column = rest.with_min_y(rest.min.y + M);
            }
        }
    }
    let height = (column.height() / live.players.len() as f32).min(column.width() * 0.22);
    for seat in 0..live.players.len() {
        let rect =
            Rect::from_min_size(column.min + vec2(0.0, height * seat as f32), vec2(column.width(), height * 0.9));
        scores::player(ui, cx.lang, rect, live, seat);
    }
}

struct Replay {
    whole: LiveGame,
    shown: LiveGame,
    table: QuixoTable,
}

impl Screen for Replay {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "replay-of", game = i18n::game_name(self.whole.plan.spec.kind()))
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, stops) = (cx.lang, self.whole.steps());
        let (last, step) = (stops.len() - 1, stops.iter().position(|&acts| acts == self.shown.acts()).unwrap_or(0));
        let mut wanted = step;
        widgets::footer(ui, 900.0, |ui| {
            let pressed = |key| ui.input(|input| input.key_pressed(key) && !input.modifiers.alt);
            let (back, on) = (pressed(Key::ArrowLeft), pressed(Key::ArrowRight));
            if Button::plain(t!(lang, "replay-end")).enabled(step < last).clicked(ui) {
                wanted = last;
            }
            if Button::primary(t!(lang, "replay-next")).icon(Icon::Next).enabled(step < last).clicked(ui) || on {
                wanted = last.min(step + 1);
            }
            ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
                if Button::plain(t!(lang, "replay-start")).enabled(step > 0).clicked(ui) {
                    wanted = 0;
                }
                if Button::plain(t!(lang, "replay-previous")).icon(Icon::Back).enabled(step > 0).clicked(ui) || back {
                    wanted = step.saturating_sub(1);
                }
                ui.centered_and_justified(|ui| {
                    widgets::heading(ui, &t!(lang, "replay-step", step = step, steps = last))
                });
            });
        });
        if wanted != step {
            self.shown = self.whole.rewound(stops[wanted]);
        }
        let Layout { banner, board, timer, .. } = Layout::two_columns(ui.available_rect_before_wrap());
        let column = Rect::from_x_y_ranges(timer.x_range(), board.y_range());
        watch(ui, cx, [banner, board, column], &self.shown, &mut self.table);
    }
}
