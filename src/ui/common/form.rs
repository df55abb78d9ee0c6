//! Controls that the forms of decks and printables share.

use std::ops::RangeInclusive;

use egui::{Align, Layout, TextEdit, Ui, vec2};

use crate::{
    base::{Lang, Localized},
    figure::{Type, Weight, rules},
    game::squares::{Grid, HouseRules},
    i18n::t,
    ui::{
        theme::{self, BODY, TARGET},
        widgets::{self, Button, Icon},
    },
};

pub(in crate::ui) fn grid(ui: &mut Ui, lang: Lang, size: &mut u8) {
    widgets::label(ui, &t!(lang, "setup-grid"));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let extra = |option: u8| if option < 10 { 0.0 } else { 16.0 };
        let room = ui.available_width() + 4.0 - Grid::SIZES.map(extra).sum::<f32>();
        for option in Grid::SIZES {
            let width = (room / Grid::SIZES.len() as f32 - 4.0).min(76.0) + extra(option);
            if Button::plain(format!("{option}×{option}")).width(width).selected(option == *size).clicked(ui) {
                *size = option;
            }
        }
    });
}

pub(in crate::ui) fn house_rules(ui: &mut Ui, lang: Lang, house: &mut HouseRules) {
    widgets::label(ui, &t!(lang, "rules-house"));
    let described = rules::house_rules(lang, *house);
    for (value, rule) in house.switches().into_iter().zip(described) {
        widgets::toggle(ui, value, &rule.name, &rule.text);
    }
}

/// A number that can be stepped or typed.
pub(in crate::ui) fn number(ui: &mut Ui, lang: Lang, name: &str, value: &mut u32, range: RangeInclusive<u32>) {
    let (low, high) = range.into_inner();
    ui.allocate_ui_with_layout(vec2(2.0 * TARGET + 60.0, TARGET), Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if Button::plain(t!(lang, "fewer", name = name)).only(Icon::Minus).enabled(*value > low).clicked(ui) {
            *value -= 1;
        }
        // While it is being typed the field may be empty or out of range, so it keeps its own text.
        let id = ui.scope_id().with(name);
        let typed = ui.data(|data| data.get_temp::<(u32, String)>(id)).filter(|(of, _)| of == value);
        let mut text = typed.map_or_else(|| value.to_string(), |(_, text)| text);
        let field =
            TextEdit::singleline(&mut text).char_limit(4).desired_width(56.0).align(egui::Align2::CENTER_CENTER);
        let field = widgets::bare_field(ui, name, field.font(theme::font(BODY, Weight::Bold)));
        text.retain(|digit| digit.is_ascii_digit());
        if field.changed() {
            *value = text.parse().map_or(*value, |number: u32| number.clamp(low, high));
        }
        let is_being_typed = field.has_focus();
        ui.data_mut(|data| {
            if is_being_typed { _ = data.insert_temp(id, (*value, text)) } else { data.remove::<(u32, String)>(id) }
        });
        if Button::plain(t!(lang, "more", name = name)).only(Icon::Plus).enabled(*value < high).clicked(ui) {
            *value += 1;
        }
    });
}

/// A dropdown as wide as its present words, so that several in a row read as a sentence.
pub(in crate::ui) fn phrase<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: Vec<(T, String)>) {
    let shown = options.iter().find(|(option, _)| option == value).map_or(name, |(_, words)| words);
    let width = (Type::bold(BODY).width(shown) + 56.0).min(ui.max_rect().width());
    widgets::dropdown(ui, name, width, value, options);
}

/// A text that the teacher writes once: changing it replaces it in every language.
pub(in crate::ui) fn in_one_language(
    lang: Lang,
    words: &mut Localized,
    edit: impl FnOnce(&mut String) -> egui::Response,
) {
    let mut text = if words.is_empty() { words.exact(lang) } else { words.get(lang) }.to_owned();
    if edit(&mut text).changed() {
        *words = Localized::only(lang, text);
    }
}
