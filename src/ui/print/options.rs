//! What to print, and the few choices that each printable has.

use std::sync::Arc;

use egui::Ui;

use super::picker::Picker;
use crate::{
    base::{Lang, seeded},
    classroom::skills::Questions,
    documents::print::{CheckSheets, GridLayout, Printable},
    game::{
        GameKind, SquaresSpec,
        squares::{Deck, PLAYERS},
    },
    i18n::{self, t},
    ui::{
        Cx,
        common::form,
        theme::S,
        widgets::{self, Button, Icon},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Cards,
    Kit,
    Grids,
    Rules,
    Slips,
    Codes,
    Quixo,
    Check,
    Answers,
}

impl Kind {
    const ALL: [(Self, Icon); 9] = [
        (Self::Cards, Icon::Cards),
        (Self::Kit, Icon::People),
        (Self::Grids, Icon::Pencil),
        (Self::Rules, Icon::Book),
        (Self::Slips, Icon::Check),
        (Self::Codes, Icon::Eye),
        (Self::Quixo, Icon::Copy),
        (Self::Check, Icon::Bulb),
        (Self::Answers, Icon::Lock),
    ];

    fn explanation(self, lang: Lang) -> String {
        match self {
            Self::Cards => t!(lang, "print-cards-text"),
            Self::Answers => t!(lang, "print-answers-text"),
            Self::Kit => t!(lang, "print-kit-text"),
            Self::Grids => t!(lang, "print-grids-text"),
            Self::Rules => t!(lang, "print-rules-text"),
            Self::Slips => t!(lang, "print-slips-text"),
            Self::Codes => t!(lang, "print-codes-text"),
            Self::Quixo => t!(lang, "print-quixo-text"),
            Self::Check => t!(lang, "print-check-text"),
        }
    }
}

pub(super) struct Options {
    kind: Kind,
    spec: SquaresSpec,
    picker: Picker,
    backs: bool,
    layout: GridLayout,
    game: GameKind,
    sides: usize,
    /// New questions on each visit.
    check: CheckSheets,
}

impl Options {
    pub(super) fn new(deck: Arc<Deck>) -> Self {
        let spec = SquaresSpec::for_new_game(deck);
        let check = CheckSheets::blank(Questions::versions(&mut seeded(rand::random())));
        Self {
            kind: Kind::Cards,
            spec,
            picker: Picker::default(),
            backs: false,
            layout: GridLayout::Large,
            game: GameKind::Squares,
            sides: 2,
            check,
        }
    }

    pub(super) fn printable(&self, lang: Lang) -> Printable {
        self.printable_of(self.kind, lang)
    }

    fn printable_of(&self, kind: Kind, lang: Lang) -> Printable {
        let spec = self.spec.clone();
        match kind {
            Kind::Cards => Printable::Cards { deck: self.picker.cut(&spec.deck), grid: spec.grid, backs: self.backs },
            Kind::Answers => Printable::Answers(spec.deck),
            Kind::Kit => Printable::Kit(spec),
            Kind::Grids => Printable::Grids { size: spec.grid, layout: self.layout },
            Kind::Rules => Printable::Rules(self.game, spec.rules),
            Kind::Slips => Printable::Slips { game: self.game, sides: self.sides },
            Kind::Codes => {
                let teams = (0..self.sides).map(|seat| t!(lang, "player-team", seat = seat));
                Printable::Codes { spec, teams: teams.collect() }
            }
            Kind::Quixo => Printable::Quixo,
            Kind::Check => Printable::Check(self.check.clone()),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, width) = (cx.lang, (ui.available_width() - S) / 2.0);
        // Only a deck with answers has a key.
        let is_offered = |&(kind, _): &(Kind, Icon)| kind != Kind::Answers || has_answers(&self.spec.deck);
        let kinds: Vec<_> = Kind::ALL.into_iter().filter(is_offered).collect();
        for pair in kinds.chunks(2) {
            ui.horizontal(|ui| {
                for &(kind, icon) in pair {
                    let button = Button::plain(self.printable_of(kind, lang).title(lang)).icon(icon).width(width);
                    if button.selected(kind == self.kind).clicked(ui) {
                        self.kind = kind;
                    }
                }
            });
        }
        widgets::panel(ui, |ui| {
            widgets::body(ui, &self.kind.explanation(lang));
            self.choices(ui, cx);
        });
    }

    fn choices(&mut self, ui: &mut Ui, cx: &mut Cx) {
        use Kind::*;
        let (lang, kind) = (cx.lang, self.kind);
        if matches!(kind, Rules | Slips) {
            let games = [GameKind::Squares, GameKind::Quixo];
            widgets::choice(ui, &mut self.game, games.map(|game| (game, i18n::game_name(game).text(lang))));
        }
        if matches!(kind, Cards | Kit | Codes | Answers) {
            let (name, mut deck) = (t!(lang, "setup-deck"), self.spec.deck.id);
            widgets::label(ui, &name);
            let decks = cx.session.all_decks().into_iter().filter(|deck| kind != Answers || has_answers(deck));
            let decks = decks.map(|deck| (deck.id, i18n::cards::deck_name(lang, &deck)));
            if widgets::dropdown(ui, &name, ui.available_width(), &mut deck, decks)
                && let Some(deck) = cx.session.deck(deck)
            {
                self.spec = SquaresSpec::for_new_game(deck);
                self.picker.change_deck();
            }
        }
        if kind == Cards {
            self.picker.show(ui, lang, &self.spec.deck, self.spec.grid);
        }
        if matches!(kind, Cards | Kit) && has_answers(&self.spec.deck) {
            widgets::note(ui, &t!(lang, "print-answers-apart"));
        }
        if matches!(kind, Cards | Kit | Grids | Codes) {
            form::grid(ui, lang, &mut self.spec.grid);
        }
        match (kind, self.game) {
            (Cards, _) => {
                _ = widgets::toggle(ui, &mut self.backs, &t!(lang, "print-backs"), &t!(lang, "print-backs-hint"))
            }
            (Grids, _) => {
                let layouts =
                    [(GridLayout::Large, t!(lang, "print-large")), (GridLayout::Small, t!(lang, "print-small"))];
                widgets::choice(ui, &mut self.layout, layouts);
            }
            (Kit, _) | (Rules, GameKind::Squares) => form::house_rules(ui, lang, &mut self.spec.rules),
            (Codes, _) | (Slips, GameKind::Squares) => {
                widgets::label(ui, &t!(lang, "print-sides"));
                widgets::choice(ui, &mut self.sides, PLAYERS.map(|sides| (sides, sides.to_string())));
            }
            (Rules | Slips, GameKind::Quixo) | (Quixo | Check | Answers, _) => {}
        }
    }
}

fn has_answers(deck: &Deck) -> bool {
    deck.answered().next().is_some()
}
