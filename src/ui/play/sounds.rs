//! The switch for a game's sounds.

use egui::Ui;

use crate::{
    i18n::t,
    session::Preference,
    ui::{
        Cx, Sound,
        widgets::{Button, Icon},
    },
};

/// For the top bar. With all sound off there is nothing to switch.
pub(super) fn switch(ui: &mut Ui, cx: &mut Cx) {
    let settings = cx.session.settings();
    let (words, icon) = if settings.game_sounds {
        (t!(cx.lang, "sounds-off"), Icon::Sound)
    } else {
        (t!(cx.lang, "sounds-on"), Icon::Silence)
    };
    if settings.sound && Button::quiet(words).only(icon).clicked(ui) {
        cx.session.prefer(Preference::GameSounds(!settings.game_sounds));
        cx.game_sound(Sound::square());
    }
}
