//! Saving finished games' scores for a spreadsheet.

use egui::Ui;

use crate::{
    classroom::GameRef,
    documents::export::Format,
    i18n::t,
    ui::{
        Cx,
        widgets::{Button, Icon},
    },
};

/// For a top bar. `games` are those to save, if it is pressed.
pub(super) fn button(ui: &mut Ui, cx: &mut Cx, games: &[GameRef]) {
    if !cx.is_locked() && Button::quiet(t!(cx.lang, "games-save-csv")).icon(Icon::Spreadsheet).clicked(ui) {
        save(cx, games);
    }
}

pub(super) fn save(cx: &mut Cx, games: &[GameRef]) {
    let export = cx.session.games_export(games, Format::Excel, cx.lang);
    let name = format!("{} {}", t!(cx.lang, "export-games"), cx.session.today());
    cx.save_with(&name, export.format.extension(), move |path| export.save(path));
}
