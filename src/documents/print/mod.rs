//! Things to print. Each is a list of A4 figures, so that the preview and the PDF show the same pages.

mod answers;
mod cards;
mod check;
mod family;
mod fonts;
mod grids;
mod kit;
mod lists;
mod network;
mod page;
mod pdf;
mod quixo;
mod rules;
mod score_pad;
mod slips;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use check::CheckSheets;
pub(crate) use family::FamilySheet;
pub(crate) use grids::GridLayout;
pub(crate) use lists::Ranked;
pub(crate) use network::NetworkNote;

use crate::{
    base::Lang,
    figure::Figure,
    game::{
        GameKind, SquaresSpec,
        squares::{Deck, Grid, HouseRules},
    },
    i18n::{Message, msg, t},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Printable {
    Cards {
        deck: Arc<Deck>,
        grid: u8,
        backs: bool,
    },
    /// The answers to its challenges.
    Answers(Arc<Deck>),
    Grids {
        size: u8,
        layout: GridLayout,
    },
    /// All that a table needs, with nothing to cut out.
    Kit(SquaresSpec),
    Rules(GameKind, HouseRules),
    /// For tables of Squares with up to `sides` sides; Quixo always has two.
    Slips {
        game: GameKind,
        sides: usize,
    },
    Quixo,
    /// For each table, its number and the names of each side. `about` names the class and the round.
    Seating {
        about: String,
        tables: Vec<(u32, Vec<String>)>,
    },
    Standings {
        about: String,
        rows: Vec<Ranked>,
    },
    /// A sheet for each team, in seat order.
    Codes {
        spec: SquaresSpec,
        teams: Vec<String>,
    },
    Check(CheckSheets),
    Family(Vec<FamilySheet>),
    Network(NetworkNote),
}

impl Printable {
    pub(crate) fn title(&self, lang: Lang) -> String {
        match self {
            Self::Cards { .. } => t!(lang, "print-cards"),
            Self::Answers(_) => t!(lang, "print-answers"),
            Self::Grids { .. } => t!(lang, "print-grids"),
            Self::Kit(_) => t!(lang, "print-kit"),
            Self::Rules(..) => t!(lang, "print-rules"),
            Self::Slips { .. } => t!(lang, "print-slips"),
            Self::Quixo => t!(lang, "print-quixo"),
            Self::Seating { .. } => t!(lang, "print-seating"),
            Self::Standings { .. } => t!(lang, "print-standings"),
            Self::Codes { .. } => t!(lang, "print-codes"),
            Self::Check(_) => t!(lang, "quick-check"),
            Self::Family(sheets) if sheets.len() == 1 => t!(lang, "family-sheet"),
            Self::Family(_) => t!(lang, "family-sheets"),
            Self::Network(_) => t!(lang, "it-note"),
        }
    }

    fn pages(&self, lang: Lang) -> Vec<Figure> {
        match self {
            Self::Cards { deck, grid, backs } => cards::pages(lang, deck, Grid::of(*grid), *backs),
            Self::Answers(deck) => answers::pages(lang, deck),
            Self::Grids { size, layout } => vec![grids::page(lang, Grid::of(*size), *layout)],
            Self::Kit(spec) => kit::pages(lang, spec),
            Self::Rules(game, rules) => vec![rules::page(lang, *game, *rules)],
            Self::Slips { game, sides } => vec![slips::page(lang, *game, *sides)],
            Self::Quixo => quixo::pages(lang),
            Self::Seating { about, tables } => lists::seating(lang, about, tables),
            Self::Standings { about, rows } => lists::standings(lang, about, rows),
            Self::Codes { spec, teams } => lists::codes(lang, spec, teams),
            Self::Check(sheets) => sheets.pages(lang),
            Self::Family(sheets) => sheets.iter().map(|sheet| sheet.page(lang)).collect(),
            Self::Network(note) => vec![note.page(lang)],
        }
    }
}

/// Pages, and the PDF made from them.
pub(crate) struct Document {
    pub(crate) pages: Vec<Figure>,
    pub(crate) pdf: Vec<u8>,
    /// Lists the letters that are in no font of this computer.
    pub(crate) warning: Option<Message>,
}

impl Document {
    /// The first printable gives it its title.
    pub(crate) fn of(lang: Lang, printables: &[Printable]) -> Result<Self, Message> {
        let pages: Vec<Figure> = printables.iter().flat_map(|printable| printable.pages(lang)).collect();
        if pages.is_empty() {
            let is_key = matches!(printables, [Printable::Answers(_)]);
            return Err(if is_key { msg!("print-no-answers") } else { msg!("print-nothing") });
        }
        let fonts = fonts::Fonts::for_pages(&pages, fonts::system);
        let pdf = pdf::write(lang, &printables[0].title(lang), &pages, &fonts)?;
        let letters = fonts.missing.iter().take(12).map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
        let (n, letters) = (fonts.missing.len(), letters.collect::<Vec<_>>().join(", "));
        Ok(Self { pages, pdf, warning: (n > 0).then(|| msg!("print-missing-letters", n = n, letters = letters)) })
    }
}
