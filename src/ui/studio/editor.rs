//! The editor of one deck.

use std::{path::Path, sync::Arc};

use egui::{Key, Modifiers, Rect, Ui, vec2};

use super::{
    card_form, card_list, deck_form,
    draft::Draft,
    edit::{Edit, Tab},
    files,
    looks::Looks,
    playtest::Tester,
    sheet_dialog::SheetDialog,
};
use crate::{
    base::Lang,
    documents::deck::{Novelty, is_built_in},
    figure::{Type, card::Pile, palette},
    game::{
        Spec, SquaresSpec,
        squares::{CardId, Deck},
    },
    i18n::t,
    session::Session,
    ui::{
        Cx, Screen, paint,
        route::{PlayRoute, PrintRoute, Route},
        theme::{M, S, SMALL, TARGET},
        widgets::{self, Button, Icon},
    },
};

const WIDTH: f32 = 1240.0;

pub(super) fn screen(deck: Arc<Deck>, is_new: bool) -> Box<dyn Screen> {
    Box::new(Editor {
        blank: is_new.then(|| deck.clone()),
        draft: Draft::new(deck),
        words_in: None,
        looks: Looks::default(),
        tester: Tester::default(),
        sheet: None,
        card_in_sight: CardId::Objective(0),
    })
}

struct Editor {
    draft: Draft,
    /// A new deck as it began. Left like that, it is not kept.
    blank: Option<Arc<Deck>>,
    /// The language in which cards are written and shown, once it is other than the app's.
    words_in: Option<Lang>,
    looks: Looks,
    tester: Tester,
    sheet: Option<SheetDialog>,
    /// The card that the list last scrolled to.
    card_in_sight: CardId,
}

impl Screen for Editor {
    fn title(&self, cx: &Cx) -> String {
        self.draft.deck().name.get(cx.lang).to_owned()
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        if Button::quiet(t!(lang, "studio-print")).icon(Icon::Printer).clicked(ui) {
            cx.open(Route::Print(PrintRoute::Deck(self.draft.deck().clone())));
        }
        if Button::quiet(t!(lang, "studio-export")).icon(Icon::Share).clicked(ui) {
            files::export(cx, self.draft.deck().clone());
        }
        // Taken before any field sees them, so that there is one history; a dialog's fields keep their own.
        let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
        let pressed = |ui: &Ui, modifiers, key| !has_dialog && ui.input_mut(|input| input.consume_key(modifiers, key));
        let redo =
            pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(ui, Modifiers::COMMAND, Key::Y);
        let undo = pressed(ui, Modifiers::COMMAND, Key::Z);
        if Button::quiet(t!(lang, "studio-redo")).only(Icon::Redo).enabled(self.draft.can_redo()).clicked(ui) || redo {
            self.draft.redo(cx);
        }
        if Button::quiet(t!(lang, "undo")).only(Icon::Undo).enabled(self.draft.can_undo()).clicked(ui) || undo {
            self.draft.undo(cx);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.draft.refresh(cx);
        let room = ui.available_rect_before_wrap();
        let room = room.shrink2(vec2(((room.width() - WIDTH) / 2.0).max(M), 0.0)).with_max_y(room.max.y - S);
        let (bar, body) = room.split_top_bottom_at_y(room.min.y + TARGET + M);
        let (body, foot) = body.split_top_bottom_at_y(body.max.y - 24.0);
        self.state(ui, cx.lang, foot.with_min_y(foot.min.y + 4.0));
        widgets::region(ui, "tabs", bar.with_min_y(bar.min.y + 4.0), |ui| self.tabs(ui, cx));

        let (lang, words_in) = (cx.lang, self.words_in.unwrap_or(cx.lang));
        let deck = Deck::clone(self.draft.deck());
        let edit = &mut Edit { deck, shown: self.draft.shown, lang, words_in, looks: &mut self.looks };
        match edit.shown.tab {
            Tab::Objectives | Tab::Actions => {
                let (left, right) = body.split_left_right_at_x(body.min.x + body.width() * 0.25);
                let (players, in_sight) = (self.tester.players, &mut self.card_in_sight);
                if widgets::region(ui, "list", left, |ui| card_list::show(ui, edit, players, in_sight)) {
                    self.sheet = Some(SheetDialog::new(pile_of(edit.shown.tab)));
                }
                card_form::show(ui, edit, right.with_min_x(right.min.x + S));
            }
            Tab::Rules => widgets::region(ui, "deck", body, |ui| deck_form::show(ui, edit)),
            Tab::Playtest => {
                let chosen =
                    widgets::region(ui, "test", body, |ui| self.tester.show(ui, cx, self.draft.deck(), edit.looks));
                if let Some(card) = chosen {
                    edit.shown.go_to(card);
                }
            }
        }
        if self.sheet.as_mut().is_some_and(|dialog| !dialog.show(ui, cx, edit)) {
            self.sheet = None;
        }
        if edit.words_in != words_in {
            self.words_in = Some(edit.words_in).filter(|&chosen| chosen != lang);
        }
        let field = if ui.ctx().text_edit_focused() { ui.memory(|memory| memory.focused()) } else { None };
        if edit.deck != **self.draft.deck() || edit.shown != self.draft.shown {
            ui.ctx().request_repaint();
        }
        self.draft.commit(cx, edit.deck.clone(), edit.shown, field);
    }

    /// A deck file goes to the library; anything else is taken for a spreadsheet of cards.
    fn take_file(&mut self, cx: &mut Cx, path: &Path) -> bool {
        let is_deck = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        if !is_deck {
            self.sheet.get_or_insert_with(|| SheetDialog::new(pile_of(self.draft.shown.tab))).open(cx, path);
        }
        !is_deck
    }

    fn close(&mut self, session: &mut Session) {
        if self.blank.as_ref() == Some(self.draft.deck()) {
            session.delete_deck(self.draft.deck().id);
        }
    }
}

impl Editor {
    fn tabs(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        ui.horizontal(|ui| {
            let tabs = [
                (Tab::Objectives, Icon::Cards, t!(lang, "studio-objectives")),
                (Tab::Actions, Icon::Shuffle, t!(lang, "studio-actions")),
                (Tab::Rules, Icon::Sliders, t!(lang, "studio-deck")),
                (Tab::Playtest, Icon::Chart, t!(lang, "studio-playtest")),
            ];
            for (tab, icon, name) in tabs {
                if Button::plain(name).icon(icon).selected(tab == self.draft.shown.tab).clicked(ui) {
                    self.draft.shown.tab = tab;
                    if tab == Tab::Playtest {
                        self.tester.catch_up(cx, self.draft.deck());
                    }
                }
            }
            widgets::actions(ui, |ui| {
                let play = if self.draft.shown.tab == Tab::Playtest { Button::plain } else { Button::primary };
                if play(t!(lang, "studio-play")).icon(Icon::Play).clicked(ui) {
                    let spec = Spec::Squares(SquaresSpec::for_new_game(self.draft.deck().clone()));
                    cx.open(Route::Play(PlayRoute::SetUpWith(spec)));
                }
            });
        });
    }

    /// A quiet line on what becomes of changes, and on who can open the deck.
    fn state(&self, ui: &Ui, lang: Lang, rect: Rect) {
        let deck = self.draft.deck();
        let mut state =
            if is_built_in(deck.id) { t!(lang, "studio-built-in-note") } else { t!(lang, "studio-saved-note") };
        let name = |novelty| match novelty {
            Novelty::Find => t!(lang, "studio-quoted", title = t!(lang, "rule-find")),
            Novelty::HeadStart => t!(lang, "studio-quoted", title = t!(lang, "rule-head-start")),
            Novelty::OwnActions => t!(lang, "novelty-own-actions"),
            Novelty::HiddenDrawing => t!(lang, "novelty-hidden-drawing"),
        };
        let novelties: Vec<String> = Novelty::of(deck).map(name).collect();
        if !novelties.is_empty() && !is_built_in(deck.id) {
            state = format!("{state} {}", t!(lang, "studio-needs-release", things = novelties.join(", ")));
        }
        paint::caption(ui.painter(), rect, &state, Type::regular(SMALL).coloured(palette::MUTED));
        widgets::describe(ui, "state", rect, &state);
    }
}

/// The pile that new cards go to.
fn pile_of(tab: Tab) -> Pile {
    if tab == Tab::Actions { Pile::Actions } else { Pile::Objectives }
}
