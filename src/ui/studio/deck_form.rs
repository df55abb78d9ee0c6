//! A deck's action cards, and the grid and house rules that it suggests.

use egui::{Ui, vec2};

use super::edit::Edit;
use crate::{
    figure::{Type, card, palette},
    game::squares::Action,
    i18n::{self, t},
    ui::{
        common::form,
        paint,
        theme::{BODY, S, SMALL},
        widgets,
    },
};

const ROW: f32 = 66.0;

pub(super) fn show(ui: &mut Ui, edit: &mut Edit<'_>) {
    let lang = edit.lang;
    widgets::scroll(ui, "deck", |ui| {
        widgets::columns(ui, [1.0, 1.0], |[left, right]| {
            widgets::panel(left, |ui| {
                widgets::label(ui, &t!(lang, "setup-action-cards"));
                Action::ALL.into_iter().for_each(|action| action_row(ui, edit, action));
            });
            widgets::panel(right, |ui| {
                form::in_one_language(lang, &mut edit.deck.about, |about| {
                    widgets::text_field(ui, &t!(lang, "studio-about"), about, &t!(lang, "studio-about-hint"))
                });
                form::grid(ui, lang, &mut edit.deck.grid);
                form::house_rules(ui, lang, &mut edit.deck.rules);
                widgets::note(ui, &t!(lang, "studio-suggested-note"));
            });
        });
    });
}

fn action_row(ui: &mut Ui, edit: &mut Edit<'_>, action: Action) {
    let (lang, before) = (edit.lang, edit.deck.actions.get(&action).copied().unwrap_or(0));
    let (name, text) = (i18n::action_name(action).text(lang), i18n::action_text(action).text(lang));
    let layout = egui::Layout::right_to_left(egui::Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), layout, |ui| {
        ui.set_min_height(ROW);
        let mut copies = before;
        if widgets::stepper(ui, lang, &name, &mut copies, 0..=before + edit.spare()) {
            edit.deck.actions.insert(action, copies);
        }
        let room = ui.available_rect_before_wrap();
        let (picture, words) = room.split_left_right_at_x(room.min.x + ROW - S);
        paint::fitted(ui.painter(), &card::effect_drawing(action.effect()), picture.with_max_x(picture.max.x - 4.0));
        let (above, below) = words.split_top_bottom_at_y(words.min.y + 26.0);
        paint::caption(ui.painter(), above, &name, Type::bold(BODY));
        let style = Type::regular(SMALL).coloured(palette::MUTED);
        paint::sketch(ui.painter(), |figure| figure.paragraph(paint::area(below), &text, style));
        widgets::describe(ui, action, below, &text);
    });
}
