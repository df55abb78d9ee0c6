//! The editor's list of one pile's cards.

use egui::{Rect, ScrollArea, StrokeKind, Ui, vec2};

use super::edit::{Edit, Tab};
use crate::{
    figure::{Type, palette},
    game::squares::{Action, ActionCard, ActionId, CardId, Condition, Effect, Filter, Objective},
    i18n::{actions, t},
    ui::{
        common::form,
        paint,
        theme::{BODY, RADIUS, S, SMALL, rgb, stroke},
        widgets::{self, Button, Icon, Tone},
    },
};

const ROW: f32 = 56.0;

/// `in_sight` is the card that it last scrolled to. True when the teacher asks for cards from a spreadsheet.
pub(super) fn show(ui: &mut Ui, edit: &mut Edit<'_>, players: usize, in_sight: &mut CardId) -> bool {
    let width = ui.available_width() - S;
    ui.spacing_mut().item_spacing.y = 6.0;
    let wants_sheet = ui.scope(|ui| {
        ui.set_width(width);
        head(ui, edit, players)
    });
    let cards: Vec<CardId> = if edit.shown.tab == Tab::Actions {
        // The teacher's own come first.
        let mut ids: Vec<_> = edit.deck.action_ids().map(CardId::Action).collect();
        ids.rotate_left(Action::ALL.len());
        ids
    } else {
        (0..edit.deck.objectives.len()).map(CardId::Objective).collect()
    };
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if std::mem::replace(in_sight, edit.shown.card()) != *in_sight {
        let place = cards.iter().position(|card| card == in_sight).unwrap_or(0);
        list = list.vertical_scroll_offset((place as f32 * (ROW + 6.0) - ui.available_height() / 2.0).max(0.0));
    }
    list.show_rows(ui, ROW, cards.len(), |ui, rows| {
        for place in rows {
            if ui.push_id(place, |ui| row(ui, edit, place, cards[place], width.min(ui.available_width()))).inner {
                edit.shown.go_to(cards[place]);
                *in_sight = cards[place];
            }
        }
    });
    wants_sheet.inner
}

fn head(ui: &mut Ui, edit: &mut Edit<'_>, players: usize) -> bool {
    let (lang, width, is_of_actions) = (edit.lang, ui.available_width(), edit.shown.tab == Tab::Actions);
    form::in_one_language(lang, &mut edit.deck.name, |name| {
        widgets::text_field(ui, &t!(lang, "studio-name"), name, "")
    });
    if Button::plain(t!(lang, "studio-add-card")).icon(Icon::Plus).width(width).clicked(ui) {
        if is_of_actions {
            edit.add_actions([ActionCard::new(Effect::Challenge { points: 1 })]);
        } else {
            edit.add_objectives([Objective::new(Condition::Own(1), Filter::default())]);
        }
    }
    let wants_sheet = Button::quiet(t!(lang, "studio-from-sheet")).icon(Icon::Folder).width(width).clicked(ui);
    if !is_of_actions && let Some(problem) = edit.looks.pile(&edit.deck, players) {
        widgets::notice(ui, if problem.serious { Tone::Bad } else { Tone::Warning }, &problem.why.text(lang));
    }
    wants_sheet
}

fn row(ui: &mut Ui, edit: &mut Edit<'_>, place: usize, card: CardId, width: f32) -> bool {
    let (look, lang, copies) = (edit.looks.of(edit.words_in, &edit.deck, card), edit.lang, edit.deck.copies_of(card));
    let name = actions::name_in(edit.words_in, &edit.deck, card);
    let (summary, colour) = match card {
        CardId::Objective(index) => (
            t!(lang, "studio-card-summary", points = edit.deck.objectives[index].points, copies = copies),
            palette::PLUM,
        ),
        CardId::Action(id) => {
            let effect = edit.deck.effect(id);
            let kind = if matches!(id, ActionId::Own(_)) {
                actions::effect_name(effect).text(lang)
            } else {
                t!(lang, "studio-classic")
            };
            (t!(lang, "studio-action-summary", kind = kind, copies = copies), palette::effect(effect))
        }
    };
    let response = widgets::pressable(ui, vec2(width, ROW), &format!("{}. {name}", place + 1), |ui, response| {
        let (fill, outline) = match (card == edit.shown.card(), response.hovered()) {
            (true, _) => (colour.mixed(palette::WHITE, 0.86), stroke(2.5, colour)),
            (_, true) => (palette::PAPER, stroke(1.5, colour)),
            _ => (if copies == 0 { palette::SAND } else { palette::PAPER }, stroke(1.0, palette::LINE)),
        };
        ui.painter().rect(response.rect, RADIUS, rgb(fill), outline, StrokeKind::Inside);
        let (picture, mut words) = response.rect.shrink(6.0).split_left_right_at_x(response.rect.min.x + ROW);
        paint::fitted(ui.painter(), &look.drawing, Rect::from_min_size(picture.min, vec2(ROW - 12.0, ROW - 12.0)));
        if let Some(problem) = look.problems.first() {
            let colour = if problem.serious { palette::DANGER } else { palette::MUTED };
            Icon::Warning.paint(ui.painter(), words.right_bottom() - vec2(11.0, 11.0), 17.0, colour);
            words.max.x -= 20.0;
        }
        words.max.x -= 2.0;
        let (above, below) = words.split_top_bottom_at_fraction(0.57);
        paint::caption(ui.painter(), above, &name, Type::bold(BODY - 1.0));
        paint::caption(ui.painter(), below, &summary, Type::regular(SMALL - 1.0).coloured(palette::MUTED));
    });
    response.clicked()
}
