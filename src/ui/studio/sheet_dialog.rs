//! Cards from a spreadsheet: pasted or opened, looked over, and then added.

use std::path::Path;

use egui::{ScrollArea, Ui, vec2};

use super::edit::Edit;
use crate::{
    base::Lang,
    documents::deck::{self, CardRows},
    figure::{Type, card::Pile, palette},
    game::squares::{ActionCard, Deck, Effect, Objective},
    i18n::{Message, actions, cards, msg, t},
    ui::{
        Cx, Task, paint,
        theme::{BODY, S, SMALL, TARGET, stroke},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

/// The rows, read as cards of one pile.
enum Cards {
    Objectives(Vec<Objective>),
    Actions(Vec<ActionCard>),
}

pub(super) struct SheetDialog {
    pile: Pile,
    pasted: String,
    reading: Option<Task<Result<CardRows, Message>>>,
    rows: Option<Result<CardRows, Message>>,
    /// Made again whenever the rows or the pile change.
    cards: Option<Result<Cards, Message>>,
}

impl SheetDialog {
    pub(super) fn new(pile: Pile) -> Self {
        Self { pile, pasted: String::new(), reading: None, rows: None, cards: None }
    }

    pub(super) fn open(&mut self, cx: &Cx, path: &Path) {
        let path = path.to_owned();
        *self =
            Self { reading: Some(Task::spawn(cx.wake, move || CardRows::from_file(&path))), ..Self::new(self.pile) };
    }

    /// False once it has closed.
    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx, edit: &mut Edit<'_>) -> bool {
        if let Some(rows) = Task::finish(&mut self.reading) {
            self.take(Some(rows));
        }
        let (lang, mut add, mut cancelled) = (cx.lang, false, false);
        let dismissed = widgets::dialog(ui, "sheet", &t!(lang, "rows-title"), 860.0, |ui| {
            self.fields(ui, lang);
            let count = self.preview(ui, edit);
            widgets::actions(ui, |ui| {
                add = Button::primary(t!(lang, "rows-add", n = count)).enabled(count > 0).clicked(ui);
                cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
                if Button::quiet(t!(lang, "file-open-title")).icon(Icon::Folder).clicked(ui) {
                    cx.choose_file(&["xlsx", "ods", "xls", "csv", "tsv", "txt"]);
                }
            });
        });
        if add && let Some(Ok(cards)) = self.cards.take() {
            cx.toast(msg!("rows-added", n = cards.count()));
            match cards {
                Cards::Objectives(cards) => edit.add_objectives(cards),
                Cards::Actions(cards) => edit.add_actions(cards),
            }
        }
        !(add || cancelled || dismissed)
    }

    fn is_of_actions(&self) -> bool {
        matches!(&self.rows, Some(Ok(rows)) if rows.are_actions())
    }

    /// Rows that are headed as action cards choose their pile, which the teacher may then change.
    fn take(&mut self, rows: Option<Result<CardRows, Message>>) {
        let was_of_actions = self.is_of_actions();
        (self.rows, self.cards, self.reading) = (rows, None, None);
        if self.is_of_actions() && !was_of_actions {
            self.pile = Pile::Actions;
        }
    }

    fn fields(&mut self, ui: &mut Ui, lang: Lang) {
        let piles = [(Pile::Objectives, t!(lang, "rows-as-objectives")), (Pile::Actions, t!(lang, "rows-as-actions"))];
        if widgets::choice(ui, &mut self.pile, piles) {
            self.cards = None;
        }
        let (text, example) = match self.pile {
            Pile::Objectives => (t!(lang, "rows-text"), t!(lang, "rows-example")),
            Pile::Actions => (t!(lang, "rows-actions-text"), t!(lang, "rows-actions-example")),
        };
        widgets::note(ui, &text);
        let list = ScrollArea::vertical().id_salt("pasted").max_height(120.0);
        let field =
            list.show(ui, |ui| widgets::text_area(ui, &t!(lang, "rows-paste"), &mut self.pasted, &example, 3)).inner;
        if field.changed() {
            self.take((!self.pasted.trim().is_empty()).then(|| CardRows::from_text(&self.pasted)));
        }
        widgets::focus_first(&field);
        if self.pile == Pile::Objectives && self.is_of_actions() {
            widgets::notice(ui, Tone::Warning, &t!(lang, "rows-answers-dropped"));
        }
    }

    /// Gives the number of cards that can be added.
    fn preview(&mut self, ui: &mut Ui, edit: &Edit<'_>) -> usize {
        let Some(rows) = &self.rows else { return 0 };
        match self.cards.get_or_insert_with(|| Cards::of(rows.as_ref().map_err(Message::clone)?, self.pile, edit)) {
            Ok(cards) => {
                cards.list(ui, edit.lang);
                cards.count()
            }
            Err(problem) => {
                widgets::notice(ui, Tone::Bad, &problem.text(edit.lang));
                0
            }
        }
    }
}

impl Cards {
    /// Refuses more than the deck has room for.
    fn of(rows: &CardRows, pile: Pile, edit: &Edit<'_>) -> Result<Self, Message> {
        let mut grown: Deck = edit.deck.clone();
        let cards = match pile {
            Pile::Objectives => Self::Objectives(rows.objectives(edit.words_in)?),
            Pile::Actions => Self::Actions(rows.actions(edit.words_in)?),
        };
        match &cards {
            Self::Objectives(cards) => grown.objectives.extend_from_slice(cards),
            Self::Actions(cards) => grown.own_actions.extend_from_slice(cards),
        }
        deck::check_size(&grown).map(|()| cards)
    }

    fn count(&self) -> usize {
        match self {
            Self::Objectives(cards) => cards.len(),
            Self::Actions(cards) => cards.len(),
        }
    }

    /// A card's title, its text, what is not on its face, and its numbers.
    fn cells(&self, lang: Lang, index: usize) -> [String; 4] {
        match self {
            Self::Objectives(all) => {
                let card = &all[index];
                let summary = t!(lang, "studio-card-summary", points = card.points, copies = card.copies);
                [cards::title(lang, card), cards::text(lang, card), String::new(), summary]
            }
            Self::Actions(all) => {
                let (card, kind) = (&all[index], actions::effect_name(all[index].effect).text(lang));
                let kind = card.effect.points().map_or_else(|| kind.clone(), |points| format!("{kind} +{points}"));
                let unseen = match card.effect {
                    // The teacher's own words need not say how the cell was read.
                    Effect::Bonus { filter, .. } if !card.text.is_empty() => cards::squares(lang, filter, 2),
                    _ if card.answer.is_empty() => String::new(),
                    _ => t!(lang, "rows-answer", answer = &card.answer),
                };
                let summary = t!(lang, "studio-action-summary", kind = kind, copies = card.copies);
                [actions::title(lang, card), actions::text(lang, card), unseen, summary]
            }
        }
    }

    fn list(&self, ui: &mut Ui, lang: Lang) {
        let answer_share = if matches!(self, Self::Actions(_)) { 2.4 } else { 0.1 };
        let styles = [
            Type::bold(BODY),
            Type::regular(SMALL),
            Type::bold(SMALL).coloured(palette::PRIMARY),
            Type::regular(SMALL).coloured(palette::MUTED),
        ];
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().id_salt("cards").max_height(5.5 * TARGET).show_rows(
                ui,
                TARGET,
                self.count(),
                |ui, rows| {
                    for index in rows {
                        let ((id, row), cells) =
                            (ui.allocate_space(vec2(ui.available_width(), TARGET)), self.cells(lang, index));
                        ui.painter().hline(row.x_range(), row.top(), stroke(1.0, palette::LINE));
                        let places = parts::split(row.with_max_x(row.max.x - S), [2.0, 4.2, answer_share, 2.0]);
                        for ((place, words), style) in places.into_iter().zip(&cells).zip(styles) {
                            paint::caption(ui.painter(), place, words, style);
                        }
                        let said: Vec<&str> =
                            cells.iter().map(String::as_str).filter(|words| !words.is_empty()).collect();
                        widgets::describe(ui, id, row, &said.join(". "));
                    }
                },
            );
        });
    }
}
