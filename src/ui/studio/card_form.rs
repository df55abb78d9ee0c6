//! One objective: its condition and words, beside the card as pupils will see it.

use egui::{Rect, Ui, vec2};

use super::{edit::Edit, sentence};
use crate::{
    base::{Id, Localized},
    figure::card::{self, Format, Pile},
    game::squares::{Grid, Objective},
    i18n::{cards, t},
    ui::{
        common::{form, words::language_options},
        theme::{M, S},
        widgets::{self, Button, Icon, Tone},
    },
};

/// Several times what a card can show, and little enough to keep a deck within its file's limit.
const LONGEST_TEXT: usize = 1000;

pub(super) fn show(ui: &mut Ui, edit: &mut Edit<'_>, room: Rect) {
    if edit.card >= edit.deck.objectives.len() {
        return widgets::region(ui, "empty", room, |ui| invitation(ui, edit));
    }
    let (left, right) = room.split_left_right_at_x(room.max.x - (room.width() * 0.33).min(290.0));
    let key = edit.deck.objectives[edit.card].id.clone();
    widgets::region(ui, ("form", key), left.with_max_x(left.max.x - S), |ui| {
        widgets::scroll(ui, "form", |ui| {
            widgets::panel(ui, |ui| condition(ui, edit));
            widgets::panel(ui, |ui| words(ui, edit));
        });
    });
    widgets::region(ui, "preview", right, |ui| widgets::scroll(ui, "preview", |ui| preview(ui, edit)));
}

fn invitation(ui: &mut Ui, edit: &Edit<'_>) {
    widgets::panel(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.add_space(M);
            let back = card::back(edit.lang, Pile::Objectives, Format::Tall, "?");
            widgets::picture(ui, &back, vec2(200.0, 280.0), &t!(edit.lang, "pile-objectives"));
            ui.add_space(S);
            widgets::heading(ui, &t!(edit.lang, "studio-no-cards"));
            widgets::body(ui, &t!(edit.lang, "studio-no-cards-text"));
            ui.add_space(M);
        });
    });
}

fn condition(ui: &mut Ui, edit: &mut Edit<'_>) {
    let (lang, spare, size) = (edit.lang, edit.spare(), edit.deck.grid);
    let card = &mut edit.deck.objectives[edit.card];
    widgets::label(ui, &t!(lang, "studio-condition"));
    sentence::show(ui, lang, card);
    if card.is_judged() {
        widgets::note(ui, &t!(lang, "studio-judged-note"));
    } else {
        let mut areas: Vec<String> = Grid::of(size).squares().iter().map(|square| square.area.to_string()).collect();
        areas.dedup();
        widgets::note(ui, &t!(lang, "studio-areas", size = size, areas = areas.join(", ")));
    }
    widgets::columns(ui, [1.0, 1.0], |[left, right]| {
        let (points, copies, most) = (t!(lang, "studio-points"), t!(lang, "studio-copies"), card.copies + spare);
        widgets::label(left, &points);
        form::number(left, lang, &points, &mut card.points, 0..=Objective::MAX_POINTS);
        widgets::label(right, &copies);
        form::number(right, lang, &copies, &mut card.copies, 0..=most);
    });
}

fn words(ui: &mut Ui, edit: &mut Edit<'_>) {
    let (lang, card) = (edit.lang, &mut edit.deck.objectives[edit.card]);
    widgets::choice(ui, &mut edit.words_in, language_options());
    let (words_in, written) = (edit.words_in, cards::written_text(edit.words_in, card));
    // An empty field shows in grey what the card says instead.
    let (title, text) = (cards::title(words_in, card), cards::text(words_in, card));
    ui.push_id(words_in, |ui| {
        widgets::text_field(ui, &t!(lang, "studio-title"), card.title.slot(words_in), &title);
        let field = card.text.slot(words_in);
        if widgets::text_area(ui, &t!(lang, "studio-text"), field, &text, 2).changed() {
            field.truncate(field.char_indices().nth(LONGEST_TEXT).map_or(field.len(), |(end, _)| end));
        }
    });
    let is_borrowed = card.text.exact(words_in).is_empty() && !(card.is_judged() && card.text.is_empty());
    if is_borrowed && Button::quiet(t!(lang, "studio-reword")).icon(Icon::Pencil).clicked(ui) {
        *card.text.slot(words_in) = text;
    }
    if !card.text.is_empty() && !card.is_judged() {
        widgets::note(ui, &t!(lang, "studio-what-is-checked", text = written));
        if Button::quiet(t!(lang, "studio-written-text")).icon(Icon::Undo).clicked(ui) {
            card.text = Localized::default();
        }
    }
}

fn preview(ui: &mut Ui, edit: &mut Edit<'_>) {
    let (lang, width) = (edit.lang, ui.available_width());
    let (look, card) = (edit.looks.of(edit.words_in, &edit.deck, edit.card), edit.deck.objectives[edit.card].clone());
    let description = format!("{}. {}", cards::title(edit.words_in, &card), cards::text(edit.words_in, &card));
    widgets::picture(ui, &look.face, vec2(width, width * card::TALL.y / card::TALL.x), &description);
    for problem in &look.problems {
        widgets::notice(ui, if problem.serious { Tone::Bad } else { Tone::Warning }, &problem.why.text(lang));
        if let Some(size) = problem.grid
            && Button::plain(t!(lang, "studio-use-grid", size = size)).width(width).clicked(ui)
        {
            edit.deck.grid = size;
        }
    }
    if card.copies == 0 {
        widgets::notice(ui, Tone::Info, &t!(lang, "studio-out-of-play"));
    } else if look.problems.is_empty() && !card.is_judged() {
        widgets::notice(ui, Tone::Good, &t!(lang, "studio-can-be-met", size = edit.deck.grid));
    }
    if Button::quiet(t!(lang, "studio-duplicate-card")).icon(Icon::Copy).width(width).clicked(ui) {
        edit.card += 1;
        edit.deck.objectives.insert(edit.card, Objective { id: Id::fresh().to_string(), ..card });
    }
    if Button::quiet(t!(lang, "studio-delete-card")).icon(Icon::Bin).width(width).clicked(ui) {
        edit.deck.objectives.remove(edit.card);
    }
}
