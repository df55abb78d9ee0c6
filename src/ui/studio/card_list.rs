//! The editor's list of objectives.

use egui::{Rect, ScrollArea, StrokeKind, Ui, vec2};

use super::edit::Edit;
use crate::{
    figure::{Type, palette},
    game::squares::{CardIndex, Condition, Filter, Objective},
    i18n::{cards, t},
    ui::{
        common::form,
        paint,
        theme::{BODY, RADIUS, S, SMALL, rgb, stroke},
        widgets::{self, Button, Icon, Tone},
    },
};

const ROW: f32 = 56.0;

/// True when the teacher asks for cards from a spreadsheet.
pub(super) fn show(ui: &mut Ui, edit: &mut Edit<'_>, players: usize, in_sight: &mut CardIndex) -> bool {
    let (lang, width) = (edit.lang, ui.available_width() - S);
    ui.spacing_mut().item_spacing.y = 6.0;
    let wants_sheet = ui.scope(|ui| {
        ui.set_width(width);
        form::in_one_language(lang, &mut edit.deck.name, |name| {
            widgets::text_field(ui, &t!(lang, "studio-name"), name, "")
        });
        if Button::plain(t!(lang, "studio-add-card")).icon(Icon::Plus).width(width).clicked(ui) {
            edit.card = edit.deck.objectives.len();
            edit.deck.objectives.push(Objective::new(Condition::Own(1), Filter::default()));
        }
        let wants_sheet = Button::quiet(t!(lang, "studio-from-sheet")).icon(Icon::Folder).width(width).clicked(ui);
        if let Some(problem) = edit.looks.pile(&edit.deck, players) {
            widgets::notice(ui, if problem.serious { Tone::Bad } else { Tone::Warning }, &problem.why.text(lang));
        }
        wants_sheet
    });
    let mut list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if std::mem::replace(in_sight, edit.card) != edit.card {
        list = list.vertical_scroll_offset((edit.card as f32 * (ROW + 6.0) - ui.available_height() / 2.0).max(0.0));
    }
    list.show_rows(ui, ROW, edit.deck.objectives.len(), |ui, rows| {
        for index in rows {
            if ui.push_id(index, |ui| row(ui, edit, index, width.min(ui.available_width()))).inner {
                (edit.card, *in_sight) = (index, index);
            }
        }
    });
    wants_sheet.inner
}

fn row(ui: &mut Ui, edit: &mut Edit<'_>, index: CardIndex, width: f32) -> bool {
    let look = edit.looks.of(edit.words_in, &edit.deck, index);
    let (card, lang) = (&edit.deck.objectives[index], edit.lang);
    let title = cards::title(edit.words_in, card);
    let response = widgets::pressable(ui, vec2(width, ROW), &format!("{}. {title}", index + 1), |ui, response| {
        let (fill, outline) = match (index == edit.card, response.hovered()) {
            (true, _) => (palette::PLUM_SOFT, stroke(2.5, palette::PLUM)),
            (_, true) => (palette::PAPER, stroke(1.5, palette::PLUM)),
            _ => (palette::PAPER, stroke(1.0, palette::LINE)),
        };
        ui.painter().rect(response.rect, RADIUS, rgb(fill), outline, StrokeKind::Inside);
        let (picture, mut words) = response.rect.shrink(6.0).split_left_right_at_x(response.rect.min.x + ROW);
        paint::fitted(ui.painter(), &look.drawing, Rect::from_min_size(picture.min, vec2(ROW - 12.0, ROW - 12.0)));
        if let Some(problem) = look.problems.first() {
            let colour = if problem.serious { palette::DANGER } else { palette::MUTED };
            Icon::Warning.paint(ui.painter(), words.right_bottom() - vec2(11.0, 11.0), 17.0, colour);
        }
        words.max.x -= 2.0;
        let (above, below) = words.split_top_bottom_at_fraction(0.57);
        paint::caption(ui.painter(), above, &title, Type::bold(BODY - 1.0));
        let summary = t!(lang, "studio-card-summary", points = card.points, copies = card.copies);
        paint::caption(ui.painter(), below, &summary, Type::regular(SMALL - 1.0).coloured(palette::MUTED));
    });
    response.clicked()
}
