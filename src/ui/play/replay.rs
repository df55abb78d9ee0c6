//! A game again, step by step.

use egui::{Align, Key, Rect, Ui};

use super::layout::Layout;
use crate::{
    classroom::GameRef,
    i18n::{self, t},
    table::{self, View},
    ui::{
        Cx, Screen,
        board::CubeBoard,
        screen::Opened,
        watch,
        widgets::{self, Button, Icon},
    },
};

pub(super) fn screen(cx: &Cx, at: GameRef) -> Opened {
    let whole = cx.session.replay(at)?;
    Ok(Box::new(Replay { shown: whole.after(0), whole, cubes: CubeBoard::default() }))
}

struct Replay {
    whole: table::Replay,
    shown: View,
    cubes: CubeBoard,
}

impl Screen for Replay {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "replay-of", game = i18n::game_name(self.shown.spec.kind()))
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, stops) = (cx.lang, self.whole.stops());
        let (last, step) = (stops.len() - 1, stops.iter().position(|&acts| acts == self.shown.acts).unwrap_or(0));
        let mut wanted = step;
        widgets::footer(ui, 900.0, |ui| {
            let pressed = |key| ui.input(|input| input.key_pressed(key) && !input.modifiers.alt);
            let (back, on) = (pressed(Key::ArrowLeft), pressed(Key::ArrowRight));
            if Button::plain(t!(lang, "replay-end")).enabled(step < last).clicked(ui) {
                wanted = last;
            }
            if Button::primary(t!(lang, "replay-next")).icon(Icon::Next).repeatable().enabled(step < last).clicked(ui)
                || on
            {
                wanted = last.min(step + 1);
            }
            ui.with_layout(egui::Layout::left_to_right(Align::Center), |ui| {
                if Button::plain(t!(lang, "replay-start")).enabled(step > 0).clicked(ui) {
                    wanted = 0;
                }
                if Button::plain(t!(lang, "replay-previous"))
                    .icon(Icon::Back)
                    .repeatable()
                    .enabled(step > 0)
                    .clicked(ui)
                    || back
                {
                    wanted = step.saturating_sub(1);
                }
                ui.centered_and_justified(|ui| {
                    widgets::heading(ui, &t!(lang, "replay-step", step = step, steps = last))
                });
            });
        });
        if wanted != step {
            self.shown = self.whole.after(stops[wanted]);
        }
        let Layout { banner, board, timer, .. } = Layout::two_columns(ui.available_rect_before_wrap());
        let column = Rect::from_x_y_ranges(timer.x_range(), board.y_range());
        watch::show(ui, cx, [banner, board, column], &self.shown, &mut self.cubes);
    }
}
