//! The bar over every screen: the way back, the title, the language, and a timer that is running elsewhere.

use egui::{Align, Frame, Key, Layout, Margin, Modifiers, Panel, Ui, vec2};

use super::lock::Padlock;
use crate::{
    figure::{Type, palette},
    i18n::t,
    session::Preference,
    ui::{
        Cx, Screen,
        common::{clock, words::language_options},
        paint,
        projector::Projector,
        theme::{M, TARGET, TITLE, rgb},
        widgets::{self, Button, Icon},
    },
};

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx,
    screen: &mut dyn Screen,
    can_go_back: bool,
    projector: &mut Projector,
    padlock: &mut Padlock,
) {
    let frame = Frame::new().fill(rgb(palette::TABLE)).inner_margin(Margin::symmetric(M as i8, 8));
    Panel::top("bar").resizable(false).exact_size(TARGET + 16.0).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            ui.horizontal_centered(|ui| {
                let by_key = !ui.ctx().text_edit_focused()
                    && ui.memory(|memory| memory.top_modal_layer().is_none())
                    && ui.input_mut(|input| input.consume_key(Modifiers::ALT, Key::ArrowLeft));
                if can_go_back
                    && !cx.is_locked()
                    && (Button::plain(t!(cx.lang, "back")).only(Icon::Back).clicked(ui) || by_key)
                {
                    cx.back();
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 4.0;
                    if !cx.is_locked() {
                        language_menu(ui, cx);
                        projector.button(ui, cx);
                    }
                    let game = cx.session.on_screen().map(|game| game.timer());
                    if cx.is_locked() || (game.is_some() && game == screen.timer() && screen.is_for_class()) {
                        padlock.button(ui, cx);
                    }
                    screen.toolbar(ui, cx);
                    let elsewhere =
                        cx.session.timers().find(|(at, timer)| timer.is_running() && Some(*at) != screen.timer());
                    if let Some((at, timer)) = elsewhere
                        && !cx.is_locked()
                    {
                        clock::chip(ui, cx, at, timer);
                    }
                    let (title, rect) = (screen.title(cx), ui.available_rect_before_wrap().shrink2(vec2(4.0, 0.0)));
                    paint::caption(ui.painter(), rect, &title, Type::bold(TITLE));
                    widgets::describe(ui, "title", rect, &title);
                });
            });
        },
    );
}

fn language_menu(ui: &mut Ui, cx: &mut Cx) {
    let button =
        Button::quiet(cx.lang.code().to_uppercase()).named(t!(cx.lang, "language")).width(TARGET + 4.0).show(ui);
    egui::Popup::menu(&button).show(|ui| {
        widgets::hold_touches(ui);
        for (lang, name) in language_options() {
            if Button::quiet(name).selected(lang == cx.lang).width(150.0).clicked(ui) {
                cx.session.prefer(Preference::Lang(lang));
                ui.close();
            }
        }
    });
}
