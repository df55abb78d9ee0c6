//! The choices for a game or a round: the board, the cards, the house rules and the time.

use std::sync::Arc;

use egui::{Ui, vec2};

pub(in crate::ui) use crate::session::default_spec;
use crate::{
    base::Lang,
    classroom::{Plan, Timer},
    figure::{Figure, Type, card, rules::house_rules},
    game::{
        Secrecy, Spec, SquaresSpec, quixo,
        squares::{Deck, Grid},
    },
    i18n::{self, t},
    ui::{
        Cx, paint,
        theme::{BODY, TARGET},
        widgets::{self, Button, Icon, Tone},
    },
};

/// From here up, few squares get closed one step at a time.
const LARGE_GRID: u8 = 6;

fn sizes(range: std::ops::RangeInclusive<u8>) -> impl Iterator<Item = (u8, String)> {
    range.map(|size| (size, format!("{size}×{size}")))
}

#[derive(Default)]
pub(in crate::ui) struct PlanForm {
    /// The deck in the dialog where its cards are counted.
    counting: Option<Deck>,
}

impl PlanForm {
    /// The board and, for Squares, the cards.
    pub(in crate::ui) fn game(&mut self, ui: &mut Ui, cx: &mut Cx, spec: &mut Spec) {
        match spec {
            Spec::Quixo(setup) => quixo_form(ui, cx.lang, setup),
            Spec::Squares(spec) => self.squares_form(ui, cx, spec),
        }
    }

    fn squares_form(&mut self, ui: &mut Ui, cx: &mut Cx, spec: &mut SquaresSpec) {
        let lang = cx.lang;
        let (actions, objectives) = (spec.actions_in_play(true).len(), spec.objectives_in_play(true).len());
        let count = t!(lang, "setup-card-count", actions = actions, objectives = objectives);
        widgets::label(ui, &format!("{} · {count}", t!(lang, "setup-deck")));
        let mut decks = cx.session.all_decks();
        if decks.iter().all(|deck| deck.id != spec.deck.id) {
            decks.push(spec.deck.clone());
        }
        ui.horizontal(|ui| {
            let mut chosen = spec.deck.id;
            let options = decks.iter().map(|deck| (deck.id, deck.name.get(lang).to_owned()));
            if widgets::dropdown(ui, &t!(lang, "setup-deck"), ui.available_width() - 188.0, &mut chosen, options)
                && let Some(deck) = decks.iter().find(|deck| deck.id == chosen)
            {
                *spec = SquaresSpec {
                    secrecy: spec.secrecy,
                    finish_lap: spec.finish_lap,
                    ..SquaresSpec::for_new_game(deck.clone())
                };
            }
            if Button::plain(t!(lang, "setup-choose-cards")).icon(Icon::Cards).width(180.0).clicked(ui) {
                self.counting = Some(Deck::clone(&spec.deck));
            }
        });

        widgets::label(ui, &t!(lang, "setup-grid"));
        widgets::choice(ui, &mut spec.grid, sizes(Grid::SIZES));
        let in_play = spec.objectives_in_play(true);
        let left_out =
            spec.deck.objectives.iter().enumerate().filter(|(index, card)| card.copies > 0 && !in_play.contains(index));
        let left_out: Vec<String> = left_out.map(|(_, card)| i18n::cards::title(lang, card)).collect();
        if !left_out.is_empty() {
            widgets::notice(ui, Tone::Warning, &t!(lang, "setup-left-out", cards = left_out.join(", ")));
        }
        if spec.grid >= LARGE_GRID && !spec.rules.long {
            widgets::notice(ui, Tone::Info, &t!(lang, "setup-suggest-long"));
        }

        if objectives > 0 {
            widgets::label(ui, &t!(lang, "setup-secrecy"));
            let ways = [
                (Secrecy::Peek, t!(lang, "secrecy-peek")),
                (Secrecy::Numbered, t!(lang, "secrecy-numbered")),
                (Secrecy::Open, t!(lang, "secrecy-open")),
            ];
            widgets::choice(ui, &mut spec.secrecy, ways);
            let explanation = match spec.secrecy {
                Secrecy::Peek => t!(lang, "secrecy-peek-text"),
                Secrecy::Numbered => t!(lang, "secrecy-numbered-text"),
                Secrecy::Open => t!(lang, "secrecy-open-text"),
            };
            widgets::note(ui, &explanation);
        }
        self.count_cards(ui, lang, spec);
    }

    fn count_cards(&mut self, ui: &Ui, lang: Lang, spec: &mut SquaresSpec) {
        let Some(deck) = &mut self.counting else { return };
        let (mut done, mut cancelled) = (false, false);
        let dismissed = widgets::dialog(ui, "cards", &t!(lang, "setup-choose-cards"), 880.0, |ui| {
            let spare = u64::from(Deck::MAX_CARDS).saturating_sub(deck.card_count()) as u32;
            widgets::columns(ui, [1.0, 1.0], |[left, right]| {
                widgets::label(left, &t!(lang, "setup-action-cards"));
                let ids: Vec<_> = deck.action_ids().collect();
                let list = egui::ScrollArea::vertical().id_salt("actions").max_height(392.0).min_scrolled_height(392.0);
                list.show_rows(left, TARGET, ids.len(), |ui, rows| {
                    for &id in &ids[rows] {
                        let (action, mut copies) = (deck.action(id), deck.copies(id));
                        let drawing = card::action_drawing(&action, Grid::of(spec.grid));
                        if card_row(ui, lang, &drawing, &i18n::actions::title(lang, &action), &mut copies, spare) {
                            deck.set_copies(id, copies);
                        }
                    }
                });
                widgets::label(right, &t!(lang, "setup-objective-cards"));
                egui::ScrollArea::vertical().max_height(392.0).min_scrolled_height(392.0).show_rows(
                    right,
                    TARGET,
                    deck.objectives.len(),
                    |ui, rows| {
                        for objective in &mut deck.objectives[rows] {
                            let (drawing, title) = (
                                card::objective_drawing(objective, Grid::of(spec.grid)),
                                i18n::cards::title(lang, objective),
                            );
                            card_row(ui, lang, &drawing, &title, &mut objective.copies, spare);
                        }
                    },
                );
            });
            widgets::actions(ui, |ui| {
                done = Button::primary(t!(lang, "done")).clicked(ui);
                cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
            });
        });
        if let Some(deck) = self.counting.take_if(|_| done || cancelled || dismissed).filter(|_| done) {
            spec.deck = Arc::new(deck);
        }
    }
}

fn card_row(ui: &mut Ui, lang: Lang, drawing: &Figure, name: &str, copies: &mut u32, spare: u32) -> bool {
    let row = |ui: &mut Ui| {
        let changed = widgets::stepper(ui, lang, name, copies, 0..=copies.saturating_add(spare));
        let room = ui.available_rect_before_wrap();
        let (picture, words) = room.split_left_right_at_x(room.min.x + TARGET + 10.0);
        paint::fitted(ui.painter(), drawing, picture.shrink2(vec2(5.0, 0.0)));
        paint::caption(ui.painter(), words, name, Type::bold(BODY));
        changed
    };
    widgets::actions(ui, row)
}

fn quixo_form(ui: &mut Ui, lang: Lang, setup: &mut quixo::Setup) {
    widgets::label(ui, &t!(lang, "setup-board"));
    widgets::choice(ui, &mut setup.size, sizes(quixo::Board::SIZES));
    widgets::label(ui, &t!(lang, "setup-players"));
    widgets::choice(ui, &mut setup.players, [(2, t!(lang, "setup-two-sides")), (4, t!(lang, "setup-four-players"))]);
    if setup.players == 4 {
        widgets::toggle(ui, &mut setup.dots, &t!(lang, "setup-dots"), &t!(lang, "setup-dots-text"));
    }
}

/// The house rules of Squares; nothing for Quixo.
pub(in crate::ui) fn rules(ui: &mut Ui, lang: Lang, spec: &mut Spec) {
    let Spec::Squares(SquaresSpec { rules, .. }) = spec else { return };
    let described = house_rules(lang, *rules);
    for (value, rule) in rules.switches().into_iter().zip(described) {
        widgets::toggle(ui, value, &rule.name, &rule.text);
    }
}

/// The minutes, and what happens when they are up.
pub(in crate::ui) fn time(ui: &mut Ui, lang: Lang, plan: &mut Plan) {
    ui.horizontal(|ui| {
        widgets::stepper(ui, lang, &t!(lang, "minutes"), &mut plan.minutes, Timer::MINUTES);
        widgets::label(ui, &t!(lang, "minutes"));
    });
    if let Spec::Squares(spec) = &mut plan.spec {
        widgets::toggle(ui, &mut spec.finish_lap, &t!(lang, "setup-finish-lap"), &t!(lang, "setup-finish-lap-text"));
    }
}

pub(in crate::ui) fn hints(ui: &mut Ui, lang: Lang, plan: &mut Plan) {
    widgets::toggle(ui, &mut plan.hints, &t!(lang, "setup-hints"), &t!(lang, "setup-hints-text"));
}
