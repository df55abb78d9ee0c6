//! An objective's condition and words.

use egui::Ui;

use super::{
    edit::Edit,
    sentence,
    wording::{self, Wording},
};
use crate::{
    game::squares::CardIndex,
    i18n::{cards, t},
    ui::widgets,
};

pub(super) fn show(ui: &mut Ui, edit: &mut Edit<'_>, index: CardIndex) {
    let (lang, spare, size) = (edit.lang, edit.spare(), edit.deck.grid);
    let card = &mut edit.deck.objectives[index];
    widgets::panel(ui, |ui| {
        widgets::label(ui, &t!(lang, "studio-condition"));
        sentence::condition(ui, lang, card);
        if card.is_judged() {
            widgets::note(ui, &t!(lang, "studio-judged-note"));
        } else {
            sentence::areas_note(ui, lang, size);
        }
        sentence::amounts(ui, lang, Some(&mut card.points), &mut card.copies, spare);
    });
    widgets::panel(ui, |ui| {
        let words_in = wording::language(ui, &mut edit.words_in);
        let shown = [cards::title(words_in, card), cards::text(words_in, card)];
        let written = (!card.is_judged()).then(|| cards::written_text(words_in, card));
        let wording = Wording { title: &mut card.title, text: &mut card.text, shown, written };
        wording.show(ui, (lang, words_in), &t!(lang, "studio-text"), |text| {
            t!(lang, "studio-what-is-checked", text = text)
        });
    });
}
