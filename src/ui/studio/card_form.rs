//! One card of either pile: its form, beside the card as pupils will see it.

use egui::{Rect, Ui, vec2};

use super::{action_form, edit::Edit, objective_form};
use crate::{
    base::Id,
    figure::card::{self, Format, Pile},
    game::squares::{ActionCard, ActionId, CardId, Deck, Objective},
    i18n::t,
    ui::{
        theme::{M, S},
        widgets::{self, Button, Icon, Tone},
    },
};

pub(super) fn show(ui: &mut Ui, edit: &mut Edit<'_>, room: Rect) {
    let card = edit.shown.card();
    if matches!(card, CardId::Objective(_)) && edit.deck.objectives.is_empty() {
        return widgets::region(ui, "empty", room, |ui| invitation(ui, edit));
    }
    let (left, right) = room.split_left_right_at_x(room.max.x - (room.width() * 0.33).min(290.0));
    let key = ("form", matches!(card, CardId::Action(_)), edit.deck.id_of(card).to_owned());
    widgets::region(ui, key, left.with_max_x(left.max.x - S), |ui| {
        widgets::scroll(ui, "form", |ui| match card {
            CardId::Action(id) => action_form::show(ui, edit, id),
            CardId::Objective(index) => objective_form::show(ui, edit, index),
        });
    });
    widgets::region(ui, "preview", right, |ui| {
        widgets::scroll(ui, "preview", |ui| {
            preview(ui, edit, card);
            tools(ui, edit, card);
        });
    });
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

fn preview(ui: &mut Ui, edit: &mut Edit<'_>, card: CardId) {
    let (lang, width, size) = (edit.lang, ui.available_width(), edit.deck.grid);
    let look = edit.looks.of(edit.words_in, &edit.deck, card);
    let description = format!("{}. {}", look.title, look.text);
    widgets::picture(ui, &look.face, vec2(width, width * card::TALL.y / card::TALL.x), &description);
    for problem in &look.problems {
        widgets::notice(ui, if problem.serious { Tone::Bad } else { Tone::Warning }, &problem.why.text(lang));
        if let Some(size) = problem.grid
            && Button::plain(t!(lang, "studio-use-grid", size = size)).width(width).clicked(ui)
        {
            edit.deck.grid = size;
        }
    }
    let is_checked = matches!(card, CardId::Objective(index) if !edit.deck.objectives[index].is_judged());
    if edit.deck.copies_of(card) == 0 {
        widgets::notice(ui, Tone::Info, &t!(lang, "studio-out-of-play"));
    } else if look.problems.is_empty() && is_checked {
        widgets::notice(ui, Tone::Good, &t!(lang, "studio-can-be-met", size = size));
    }
}

/// The switch of a card that has a drawing to hide.
fn hiding(deck: &mut Deck, card: CardId) -> Option<&mut bool> {
    let (has_drawing, is_hidden) = match card {
        CardId::Objective(index) => (!deck.objectives[index].is_judged(), &mut deck.objectives[index].hide_drawing),
        CardId::Action(ActionId::Own(index)) => {
            let card = &mut deck.own_actions[usize::from(index)];
            (!card.effect.is_challenge(), &mut card.hide_drawing)
        }
        CardId::Action(ActionId::Classic(_)) => return None,
    };
    // While it is on it stays in sight, since it keeps the deck from older releases.
    (has_drawing || *is_hidden).then_some(is_hidden)
}

fn tools(ui: &mut Ui, edit: &mut Edit<'_>, card: CardId) {
    if matches!(card, CardId::Action(ActionId::Classic(_))) {
        return;
    }
    let (lang, width, deck) = (edit.lang, ui.available_width(), &mut edit.deck);
    if let Some(is_hidden) = hiding(deck, card) {
        widgets::toggle(ui, is_hidden, &t!(lang, "studio-hide-drawing"), &t!(lang, "studio-hide-drawing-text"));
    }
    let is_duplicated = Button::quiet(t!(lang, "studio-duplicate-card")).icon(Icon::Copy).width(width).clicked(ui);
    let is_deleted = Button::quiet(t!(lang, "studio-delete-card")).icon(Icon::Bin).width(width).clicked(ui);
    match card {
        CardId::Objective(index) if is_duplicated => {
            deck.objectives
                .insert(index + 1, Objective { id: Id::fresh().to_string(), ..deck.objectives[index].clone() });
            edit.shown.objective = index + 1;
        }
        CardId::Action(id @ ActionId::Own(index)) if is_duplicated => {
            let copy = ActionCard { id: Id::fresh().to_string(), ..deck.action(id).into_owned() };
            deck.own_actions.insert(usize::from(index) + 1, copy);
            edit.shown.action = ActionId::Own(index + 1);
        }
        CardId::Objective(index) if is_deleted => _ = deck.objectives.remove(index),
        CardId::Action(ActionId::Own(index)) if is_deleted => _ = deck.own_actions.remove(index.into()),
        _ => {}
    }
}
