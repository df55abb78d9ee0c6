//! The title and the text of a card of either pile, in each language.

use egui::Ui;

use crate::{
    base::{Lang, Localized},
    i18n::t,
    ui::{
        common::words::language_options,
        widgets::{self, Button, Icon},
    },
};

/// Several times what a card can show, and little enough to keep a deck within its file's limit.
const LONGEST_TEXT: usize = 1000;

pub(super) struct Wording<'a> {
    pub(super) title: &'a mut Localized,
    pub(super) text: &'a mut Localized,
    /// The title and the text that the card shows now. An empty field has them in grey.
    pub(super) shown: [String; 2],
    /// What the game does with the card, unless a person rules on it.
    pub(super) written: Option<String>,
}

impl Wording<'_> {
    /// `text_name` labels the text, and `about_written` tells what the game does whatever the teacher's words say.
    pub(super) fn show(
        self,
        ui: &mut Ui,
        (lang, words_in): (Lang, Lang),
        text_name: &str,
        about_written: impl Fn(String) -> String,
    ) {
        let [title, text] = self.shown;
        ui.push_id(words_in, |ui| {
            widgets::text_field(ui, &t!(lang, "studio-title"), self.title.slot(words_in), &title);
            long_text(ui, text_name, self.text.slot(words_in), &text);
        });
        let is_borrowed = self.text.exact(words_in).is_empty() && (self.written.is_some() || !self.text.is_empty());
        if is_borrowed && Button::quiet(t!(lang, "studio-reword")).icon(Icon::Pencil).clicked(ui) {
            *self.text.slot(words_in) = text;
        }
        if let Some(written) = self.written
            && !self.text.is_empty()
        {
            widgets::note(ui, &about_written(written));
            if Button::quiet(t!(lang, "studio-written-text")).icon(Icon::Undo).clicked(ui) {
                *self.text = Localized::default();
            }
        }
    }
}

/// The language in which the card is written. Gives it.
pub(super) fn language(ui: &mut Ui, words_in: &mut Lang) -> Lang {
    widgets::choice(ui, words_in, language_options());
    *words_in
}

pub(super) fn long_text(ui: &mut Ui, name: &str, text: &mut String, hint: &str) {
    if widgets::text_area(ui, name, text, hint, 2).changed() {
        text.truncate(text.char_indices().nth(LONGEST_TEXT).map_or(text.len(), |(end, _)| end));
    }
}
