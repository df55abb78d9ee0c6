//! An action card's effect and words. A classic one has only its copies, until the teacher makes it her own.

use egui::Ui;

use super::{
    edit::Edit,
    sentence,
    wording::{self, Wording},
};
use crate::{
    base::Lang,
    game::squares::{Action, ActionCard, ActionId, Effect},
    i18n::{actions, t},
    ui::widgets::{self, Button, Icon},
};

pub(super) fn show(ui: &mut Ui, edit: &mut Edit<'_>, id: ActionId) {
    match id {
        ActionId::Classic(action) => widgets::panel(ui, |ui| classic(ui, edit, action)),
        ActionId::Own(index) => {
            let (lang, spare, size) = (edit.lang, edit.spare(), edit.deck.grid);
            let card = &mut edit.deck.own_actions[usize::from(index)];
            widgets::panel(ui, |ui| effect(ui, lang, card, size, spare));
            widgets::panel(ui, |ui| words(ui, lang, card, &mut edit.words_in));
        }
    }
}

fn classic(ui: &mut Ui, edit: &mut Edit<'_>, action: Action) {
    let (lang, before) = (edit.lang, edit.deck.copies(action.into()));
    widgets::heading(ui, &actions::effect_name(action.effect()).text(lang));
    widgets::body(ui, &actions::written_text(lang, action.effect()));
    let mut copies = before;
    sentence::amounts(ui, lang, None, &mut copies, edit.spare());
    if copies != before {
        edit.deck.set_copies(action.into(), copies);
    }
    widgets::note(ui, &t!(lang, "studio-classic-note"));
    if Button::plain(t!(lang, "studio-make-own")).icon(Icon::Pencil).clicked(ui) {
        edit.deck.actions.remove(&action);
        edit.add_actions([ActionCard { copies: copies.max(1), ..ActionCard::new(action.effect()) }]);
    }
}

fn effect(ui: &mut Ui, lang: Lang, card: &mut ActionCard, size: u8, spare: u32) {
    widgets::label(ui, &t!(lang, "studio-effect"));
    sentence::effect(ui, lang, &mut card.effect);
    let points = match &mut card.effect {
        Effect::Bonus { points, .. } => {
            sentence::areas_note(ui, lang, size);
            Some(points)
        }
        Effect::Challenge { points } => {
            widgets::note(ui, &t!(lang, "studio-challenge-note"));
            Some(points)
        }
        effect => {
            widgets::note(ui, &actions::written_text(lang, *effect));
            None
        }
    };
    sentence::amounts(ui, lang, points, &mut card.copies, spare);
}

fn words(ui: &mut Ui, lang: Lang, card: &mut ActionCard, words_in: &mut Lang) {
    let (words_in, is_challenge) = (wording::language(ui, words_in), card.effect.is_challenge());
    let shown = [actions::title(words_in, card), actions::text(words_in, card)];
    let written = (!is_challenge).then(|| actions::written_text(words_in, card.effect));
    let text_name = if is_challenge { t!(lang, "studio-question") } else { t!(lang, "studio-text") };
    let wording = Wording { title: &mut card.title, text: &mut card.text, shown, written };
    wording.show(ui, (lang, words_in), &text_name, |text| t!(lang, "studio-what-it-does", text = text));
    // One that is left from another effect stays in sight, to be deleted.
    if is_challenge || !card.answer.is_empty() {
        let hint =
            if card.answer.is_empty() { t!(lang, "studio-answer-hint") } else { card.answer.get(words_in).to_owned() };
        ui.push_id(("answer", words_in), |ui| {
            wording::long_text(ui, &t!(lang, "studio-answer"), card.answer.slot(words_in), &hint);
        });
    }
}
