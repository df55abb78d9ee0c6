//! Controls that change a value.

use std::ops::RangeInclusive;

use egui::{
    Align, ComboBox, Key, Layout, Rect, Response, Role, Sense, StrokeKind, TextEdit, Ui, UiBuilder, WidgetInfo, pos2,
    text::{CCursor, CCursorRange},
    vec2,
};

use super::{Button, Icon, button::with_focus_ring, describe, label, take_quick_clicks};
use crate::{
    base::Lang,
    figure::{Type, Weight, palette, visual_order},
    i18n::t,
    ui::{
        paint,
        theme::{self, BODY, HEADING, RADIUS, S, SMALL, TARGET, rgb, stroke},
    },
};

/// Enough for any name or path, and little enough to lay out at once.
const LINE_LIMIT: usize = 400;

/// A few options, all in sight. True when the value changed.
pub(in crate::ui) fn choice<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        for (option, text) in options {
            if Button::plain(text).selected(option == *value).clicked(ui) && option != *value {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

/// Many options, in a list that drops down. True when the value changed.
pub(in crate::ui) fn dropdown<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let options: Vec<(T, String)> = options.into_iter().collect();
    let shown = options.iter().find(|(option, _)| option == value).map_or(name, |(_, text)| text).to_owned();
    let mut changed = false;
    let list = |ui: &mut Ui| {
        // The click that opens it also raises its dialog, which would then cover it.
        ui.ctx().move_to_top(ui.layer_id());
        hold_touches(ui);
        ui.spacing_mut().item_spacing.y = 2.0;
        let widest =
            options.iter().map(|(_, text)| Type::bold(BODY).width(text) + 28.0).fold(width - 24.0, f32::max).min(520.0);
        for (option, text) in options {
            if Button::quiet(text).selected(option == *value).width(widest).clicked(ui) {
                changed = option != *value;
                *value = option;
                ui.close();
            }
        }
    };
    ui.allocate_ui(vec2(width, TARGET), |ui| {
        let response = ComboBox::from_id_salt(name)
            .width(width)
            .truncate()
            .selected_text(visual_order(&shown))
            .show_ui(ui, list)
            .response;
        with_focus_ring(ui, response.accessible_name(name), 10.0);
    });
    changed
}

/// Call it first in an open list: the touch that closes the list then presses nothing beneath.
pub(in crate::ui) fn hold_touches(list: &mut Ui) {
    let window = list.ctx().content_rect();
    let mut backdrop = list.new_child(UiBuilder::new());
    backdrop.set_clip_rect(window);
    backdrop.interact(window, list.layer_id().id.with("backdrop"), Sense::CLICK);
}

/// A switch across the whole row, with an optional line of explanation. True when it changed.
pub(in crate::ui) fn toggle(ui: &mut Ui, value: &mut bool, name: &str, explanation: &str) -> bool {
    let (small, width) = (Type::regular(SMALL).coloured(palette::MUTED), ui.available_width().max(120.0));
    let below = small.wrap(explanation, width - 62.0).len() as f32 * small.line_height();
    let (rect, response) = ui.allocate_exact_size(vec2(width, (below + 26.0).max(TARGET)), Sense::click());
    *value ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *value, name));
    let track = Rect::from_center_size(pos2(rect.min.x + 27.0, rect.center().y), vec2(48.0, 28.0));
    let (fill, edge, knob) = if *value {
        (palette::PRIMARY, palette::PRIMARY, palette::WHITE)
    } else {
        (palette::SAND, palette::EDGE, palette::EDGE)
    };
    ui.painter().rect(track, 14.0, rgb(fill), stroke(1.5, edge), StrokeKind::Inside);
    let centre = track.center() + vec2(if *value { 10.0 } else { -10.0 }, 0.0);
    ui.painter().circle_filled(centre, 10.0, rgb(knob));
    if *value {
        Icon::Check.paint(ui.painter(), centre, 13.0, palette::PRIMARY);
    }
    let words =
        Rect::from_min_size(pos2(rect.min.x + 62.0, rect.center().y - (below + 22.0) / 2.0), vec2(width - 62.0, 22.0));
    paint::caption(ui.painter(), words, name, Type::bold(BODY));
    paint::caption(
        ui.painter(),
        Rect::from_min_size(words.left_bottom(), vec2(words.width(), below)),
        explanation,
        small,
    );
    with_focus_ring(ui, response, RADIUS).clicked()
}

/// A number that can be typed, between a minus and a plus. `name` is for screen readers. True when it changed.
pub(in crate::ui) fn stepper(ui: &mut Ui, lang: Lang, name: &str, value: &mut u32, range: RangeInclusive<u32>) -> bool {
    let before = *value;
    ui.allocate_ui_with_layout(vec2(3.0 * TARGET, TARGET), Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let step = |name, icon, is_possible| Button::plain(name).only(icon).enabled(is_possible).repeatable();
        if step(t!(lang, "fewer", name = name), Icon::Minus, before > *range.start()).clicked(ui) {
            *value -= 1;
        }
        if let Some(typed) = typed_number(ui, lang, name, before) {
            *value = typed.min(*range.end()).max(*range.start());
        }
        if step(t!(lang, "more", name = name), Icon::Plus, before < *range.end()).clicked(ui) {
            *value += 1;
        }
    });
    *value != before
}

/// Gives the number whenever a key changes it. What is typed takes the place of the number shown.
fn typed_number(ui: &mut Ui, lang: Lang, name: &str, value: u32) -> Option<u32> {
    let (id, rect) = ui.allocate_space(vec2(TARGET, TARGET));
    describe(ui, id, rect, &format!("{name}: {value}"));
    let id = id.with("number");
    let draft: Option<String> = ui.data_mut(|data| data.remove_temp(id));
    let mut text = draft.unwrap_or_else(|| value.to_string());
    let size = if text.len() > 2 { BODY } else { HEADING };
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .char_limit(4)
        .font(theme::font(size, Weight::Bold))
        .align(egui::Align2::CENTER_CENTER)
        .margin(vec2(1.0, 0.0));
    let field = ui.place(rect.shrink2(vec2(2.0, 0.0)), field).accessible_name(t!(lang, "stepper-number", name = name));
    text.retain(|c| c.is_ascii_digit());
    if (field.gained_focus() || field.clicked())
        && let Some(mut state) = TextEdit::load_state(ui.ctx(), id)
    {
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.len()))));
        state.store(ui.ctx(), id);
    }
    let typed = if field.changed() { text.parse().ok() } else { None };
    if field.has_focus() {
        ui.data_mut(|data| _ = data.insert_temp(id, text));
    }
    typed
}

/// One line under its name, as wide as there is room.
pub(in crate::ui) fn text_field(ui: &mut Ui, name: &str, text: &mut String, hint: &str) -> Response {
    named_field(ui, name, TextEdit::singleline(text).char_limit(LINE_LIMIT).hint_text(hint.to_owned()))
}

/// Several lines under their name.
pub(in crate::ui) fn text_area(ui: &mut Ui, name: &str, text: &mut String, hint: &str, rows: usize) -> Response {
    named_field(ui, name, TextEdit::multiline(text).desired_rows(rows).hint_text(hint.to_owned()))
}

fn named_field(ui: &mut Ui, name: &str, field: TextEdit<'_>) -> Response {
    let add = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = S / 2.0;
        label(ui, name);
        bare_field(ui, name, field.desired_width(f32::INFINITY))
    };
    ui.vertical(add).inner
}

/// A field whose name only screen readers get, for rows and grids.
pub(in crate::ui) fn bare_field(ui: &mut Ui, name: &str, field: TextEdit<'_>) -> Response {
    let response = ui.add(field.margin(vec2(12.0, 11.0))).accessible_name(name);
    // A double click selects a word.
    take_quick_clicks(&response);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Whether Enter was just pressed in a one-line field.
pub(in crate::ui) fn entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Puts the focus here when nothing has it, so that typing starts at once.
pub(in crate::ui) fn focus_first(control: &Response) {
    if control.ctx.memory(|memory| memory.focused().is_none()) && !control.lost_focus() {
        control.request_focus();
    }
}
