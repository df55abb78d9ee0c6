//! The faces of a game's cards.

use std::collections::HashMap;

use egui::{Rect, Ui};

use crate::{
    base::Lang,
    figure::{
        Figure,
        card::{self, Format},
    },
    game::squares::CardId,
    i18n,
    table::Paper,
    ui::{paint, widgets},
};

/// Finding a card's drawing is too slow for every frame.
#[derive(Default)]
pub(in crate::ui) struct Faces(HashMap<(CardId, Format, Lang), Figure>);

impl Faces {
    pub(in crate::ui) fn get(&mut self, lang: Lang, paper: &Paper, card: CardId, format: Format) -> &Figure {
        let grid = paper.position.grid();
        self.0.entry((card, format, lang)).or_insert_with(|| match card {
            CardId::Action(id) => card::action(lang, &paper.deck.action(id), grid, format),
            CardId::Objective(index) => card::objective(lang, &paper.deck.objectives[index], grid, format),
        })
    }

    /// As large as fits, upright where there is room for that. Gives the place that it covers.
    pub(in crate::ui) fn show(&mut self, ui: &Ui, lang: Lang, paper: &Paper, card: CardId, rect: Rect) -> Rect {
        let covered = paint::fitted(ui.painter(), self.get(lang, paper, card, format_for(rect)), rect);
        widgets::announce(ui, ("card", card), covered, &words(lang, paper, card));
        covered
    }
}

pub(in crate::ui) fn format_for(rect: Rect) -> Format {
    if rect.height() > 250.0 { Format::Tall } else { Format::Wide }
}

pub(in crate::ui) fn words(lang: Lang, paper: &Paper, card: CardId) -> String {
    let text = match card {
        CardId::Action(id) => i18n::actions::text(lang, &paper.deck.action(id)),
        CardId::Objective(index) => i18n::cards::text(lang, &paper.deck.objectives[index]),
    };
    format!("{}. {text}", i18n::actions::title_in(lang, &paper.deck, card))
}
