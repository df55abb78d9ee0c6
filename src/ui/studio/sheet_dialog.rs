//! Cards from a spreadsheet: pasted or opened, looked over, and then added.

use std::path::Path;

use egui::{ScrollArea, Ui, vec2};

use super::edit::Edit;
use crate::{
    base::Lang,
    documents::deck,
    figure::{Type, palette},
    game::squares::{Deck, Objective},
    i18n::{Message, cards, msg, t},
    ui::{
        Cx, Task, paint,
        theme::{BODY, S, SMALL, TARGET, stroke},
        widgets::{self, Button, Icon, Tone},
    },
};

type Cards = Result<Vec<Objective>, Message>;

#[derive(Default)]
pub(super) struct SheetDialog {
    pasted: String,
    reading: Option<Task<Cards>>,
    cards: Option<Cards>,
}

impl SheetDialog {
    pub(super) fn open(&mut self, cx: &Cx, lang: Lang, path: &Path) {
        let path = path.to_owned();
        let reading = Some(Task::spawn(cx.wake, move || deck::cards_from_file(lang, &path)));
        *self = Self { reading, ..Self::default() };
    }

    /// False once it has closed.
    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx, edit: &mut Edit<'_>) -> bool {
        if let Some(cards) = Task::finish(&mut self.reading) {
            self.cards = Some(cards);
        }
        let (lang, mut add, mut cancelled) = (cx.lang, false, false);
        let dismissed = widgets::dialog(ui, "sheet", &t!(lang, "rows-title"), 760.0, |ui| {
            widgets::body(ui, &t!(lang, "rows-text"));
            let field = ScrollArea::vertical().id_salt("pasted").max_height(140.0).show(ui, |ui| {
                widgets::text_area(ui, &t!(lang, "rows-paste"), &mut self.pasted, &t!(lang, "rows-example"), 3)
            });
            if field.inner.changed() {
                self.reading = None;
                self.cards =
                    (!self.pasted.trim().is_empty()).then(|| deck::cards_from_text(edit.words_in, &self.pasted));
            }
            widgets::focus_first(&field.inner);
            let count = match &self.cards {
                None => 0,
                Some(Err(problem)) => refuse(ui, &problem.text(lang)),
                Some(Ok(cards)) if !has_room(&edit.deck, cards) => {
                    refuse(ui, &t!(lang, "deck-full", limit = Deck::MAX_CARDS))
                }
                Some(Ok(cards)) => list(ui, lang, cards),
            };
            widgets::actions(ui, |ui| {
                add = Button::primary(t!(lang, "rows-add", n = count)).enabled(count > 0).clicked(ui);
                cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
                if Button::quiet(t!(lang, "file-open-title")).icon(Icon::Folder).clicked(ui) {
                    cx.choose_file(&["xlsx", "ods", "xls", "csv", "tsv", "txt"]);
                }
            });
        });
        if let Some(Ok(cards)) = self.cards.take_if(|_| add) {
            cx.toast(msg!("rows-added", n = cards.len()));
            edit.card = edit.deck.objectives.len();
            edit.deck.objectives.extend(cards);
        }
        !(add || cancelled || dismissed)
    }
}

fn has_room(deck: &Deck, cards: &[Objective]) -> bool {
    deck::check_size(&Deck { objectives: [&deck.objectives, cards].concat(), ..deck.clone() }).is_ok()
}

/// Gives the number of cards to add, as [`list`] does.
fn refuse(ui: &mut Ui, why: &str) -> usize {
    widgets::notice(ui, Tone::Bad, why);
    0
}

fn list(ui: &mut Ui, lang: Lang, found: &[Objective]) -> usize {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt("cards").max_height(5.5 * TARGET).show_rows(
            ui,
            TARGET,
            found.len(),
            |ui, rows| {
                for card in &found[rows] {
                    let (id, row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
                    ui.painter().hline(row.x_range(), row.top(), stroke(1.0, palette::LINE));
                    let (title, rest) = row.split_left_right_at_fraction(0.24);
                    let (text, numbers) = rest.split_left_right_at_x(row.max.x - 140.0);
                    let summary = t!(lang, "studio-card-summary", points = card.points, copies = card.copies);
                    let cells = [
                        (title, cards::title(lang, card), Type::bold(BODY)),
                        (text, cards::text(lang, card), Type::regular(SMALL)),
                        (numbers, summary, Type::regular(SMALL).coloured(palette::MUTED)),
                    ];
                    for (cell, words, style) in &cells {
                        paint::caption(ui.painter(), cell.with_max_x(cell.max.x - S), words, *style);
                    }
                    widgets::describe(ui, id, row, &cells.map(|(_, words, _)| words).join(". "));
                }
            },
        );
    });
    found.len()
}
