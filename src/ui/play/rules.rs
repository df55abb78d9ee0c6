//! A game's illustrated rules.

use egui::{Ui, Vec2};

use crate::{
    figure::{
        card::{self, Format},
        rules::{self, Section},
    },
    game::{Spec, squares::Grid},
    i18n::{self, t},
    ui::{Cx, Screen, theme::S, widgets},
};

pub(super) fn screen(spec: Spec) -> Box<dyn Screen> {
    Box::new(Rules(spec))
}

struct Rules(Spec);

impl Screen for Rules {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "rules-of", game = i18n::game_name(self.0.kind()))
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        let sections = match &self.0 {
            Spec::Quixo(_) => rules::quixo(lang),
            Spec::Squares(spec) => rules::squares(lang, spec.rules),
        };
        widgets::page(ui, 1040.0, |ui| {
            ui.spacing_mut().item_spacing.y = 12.0;
            sections.iter().for_each(|section| show_section(ui, cx, section));
            if let Spec::Squares(spec) = &self.0
                && !spec.actions_in_play(true).is_empty()
            {
                widgets::heading(ui, &t!(lang, "setup-action-cards"));
                let width = (ui.available_width() - 2.0 * S) / 3.0 - 1.0;
                ui.horizontal_wrapped(|ui| {
                    for action in spec.deck.action_ids().map(|id| spec.deck.action(id)).filter(|card| card.copies > 0) {
                        let words =
                            format!("{}. {}", i18n::actions::title(lang, &action), i18n::actions::text(lang, &action));
                        widgets::picture(
                            ui,
                            &card::action(lang, &action, Grid::of(spec.grid), Format::Wide),
                            egui::vec2(width, width * card::WIDE.y / card::WIDE.x),
                            &words,
                        );
                    }
                });
            }
        });
    }
}

fn show_section(ui: &mut Ui, cx: &Cx, section: &Section) {
    widgets::panel(ui, |ui| {
        let side = 124.0;
        widgets::columns(ui, [side, ui.available_width() - side - 16.0], |[left, right]| {
            widgets::picture(left, &section.picture, Vec2::splat(side), &section.title);
            right.spacing_mut().item_spacing.y = 4.0;
            widgets::heading(right, &section.title);
            widgets::body(right, &section.text);
            if let Some(ours) = &section.ours {
                widgets::note(right, &t!(cx.lang, "rules-ours", reading = ours));
            }
        });
    });
}
