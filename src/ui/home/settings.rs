//! The language, the size of text, motion and sound, the keys, and where the data is.

use egui::Ui;

use crate::{
    classroom::Signal,
    i18n::t,
    session::Preference,
    store::Settings,
    ui::{
        Cx, Screen, Sound,
        common::words,
        route::{Route, TeacherRoute},
        theme::M,
        widgets::{self, Button, Icon},
    },
};

pub(super) fn screen() -> Box<dyn Screen> {
    Box::new(SettingsScreen)
}

struct SettingsScreen;

impl Screen for SettingsScreen {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "settings")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::page(ui, 1080.0, |ui| {
            widgets::columns(ui, [1.0, 1.0], |[left, right]| {
                widgets::panel(left, |ui| preferences(ui, cx));
                widgets::panel(right, |ui| data(ui, cx));
                right.add_space(M / 2.0);
                widgets::panel(right, |ui| {
                    widgets::heading(ui, &t!(cx.lang, "settings-keys"));
                    for line in [
                        t!(cx.lang, "keys-move"),
                        t!(cx.lang, "keys-board"),
                        t!(cx.lang, "keys-back"),
                        t!(cx.lang, "keys-screen"),
                    ] {
                        widgets::note(ui, &line);
                    }
                });
                left.add_space(M / 2.0);
                if Button::plain(t!(cx.lang, "connection-title")).icon(Icon::Signal).clicked(left) {
                    cx.open(Route::Teacher(TeacherRoute::Connection));
                }
                widgets::note(left, &t!(cx.lang, "about", version = env!("CARGO_PKG_VERSION")));
            });
        });
    }
}

fn preferences(ui: &mut Ui, cx: &mut Cx) {
    let (mut lang, Settings { mut text_size, mut animation, mut sound, .. }) =
        (cx.lang, Settings::clone(&cx.session.settings()));
    widgets::heading(ui, &t!(lang, "language"));
    if widgets::choice(ui, &mut lang, words::language_options()) {
        cx.session.prefer(Preference::Lang(lang));
    }
    widgets::heading(ui, &t!(lang, "settings-text-size"));
    let sizes = [(85, t!(lang, "size-small")), (100, t!(lang, "size-normal")), (120, t!(lang, "size-large"))];
    if widgets::choice(ui, &mut text_size, sizes) {
        cx.session.prefer(Preference::TextSize(text_size));
    }
    ui.add_space(M / 2.0);
    if widgets::toggle(ui, &mut animation, &t!(lang, "settings-animation"), &t!(lang, "settings-animation-text")) {
        cx.session.prefer(Preference::Animation(animation));
    }
    if widgets::toggle(ui, &mut sound, &t!(lang, "settings-sound"), &t!(lang, "settings-sound-text")) {
        cx.session.prefer(Preference::Sound(sound));
        // So that the teacher can set the volume before the lesson.
        cx.sound(Sound::of_timer(Signal::LastMinute));
    }
    let mut is_full = ui.input(|input| input.viewport().fullscreen.unwrap_or(false));
    if widgets::toggle(ui, &mut is_full, &t!(lang, "settings-full-screen"), "") {
        widgets::toggle_full_screen(ui);
    }
}

fn data(ui: &mut Ui, cx: &mut Cx) {
    let folder = cx.session.folder().path().to_owned();
    widgets::heading(ui, &t!(cx.lang, "settings-data"));
    widgets::note(ui, &t!(cx.lang, "settings-data-text"));
    widgets::body(ui, &folder.display().to_string());
    if Button::plain(t!(cx.lang, "settings-open-folder")).icon(Icon::Folder).clicked(ui) {
        cx.launch(folder);
    }
}
