//! What only the teacher does in a game of Squares.

use egui::Ui;

use super::turn::Turn;
use crate::{
    game::{self, squares::Act},
    i18n::t,
    table::{Actor, Command, Status, View},
    ui::{
        Cx,
        widgets::{self, Button, Icon},
    },
};

#[derive(Default)]
pub(super) struct TeacherMenu {
    is_open: bool,
}

impl TeacherMenu {
    pub(super) fn button(&mut self, ui: &mut Ui, cx: &Cx, view: &View) {
        if view.paper().is_some() && !cx.is_locked() {
            self.is_open |= Button::quiet(t!(cx.lang, "teacher-menu"))
                .icon(Icon::Sliders)
                .enabled(view.to_play.is_some())
                .clicked(ui);
        }
    }

    pub(super) fn show(&mut self, ui: &Ui, cx: &Cx, turn: &mut Turn<'_>) {
        let (Some(paper), true, lang) = (turn.game.paper(), self.is_open, cx.lang) else { return };
        let (mut asked, mut cancelled) = (None, false);
        let dismissed = widgets::dialog(ui, "teacher", &t!(lang, "teacher-menu"), 560.0, |ui| {
            if paper.objectives_to_draw.is_some_and(|left| left > 0) {
                widgets::label(ui, &t!(lang, "change-objective"));
                widgets::note(ui, &t!(lang, "change-objective-text"));
                ui.horizontal_wrapped(|ui| {
                    for seat in 0..turn.game.players.len() {
                        let name = turn.game.name(lang, seat);
                        if Button::plain(&name)
                            .icon(Icon::Shuffle)
                            .named(t!(lang, "change-objective-of", name = name))
                            .clicked(ui)
                        {
                            asked = Some(Act::ChangeObjective(seat));
                        }
                    }
                });
            }
            widgets::label(ui, &t!(lang, "stop-game"));
            widgets::note(ui, &t!(lang, "stop-game-text"));
            widgets::actions(ui, |ui| {
                cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    asked = asked.or(Button::danger(t!(lang, "stop-game"))
                        .icon(Icon::Stop)
                        .enabled(turn.game.status == Status::Playing)
                        .clicked(ui)
                        .then_some(Act::Stop));
                });
            });
        });
        self.is_open = !(dismissed || cancelled || asked.is_some());
        if let Some(act) = asked {
            turn.ask(Actor::Teacher, Command::Play(game::Act::Squares(act)));
        }
    }
}
