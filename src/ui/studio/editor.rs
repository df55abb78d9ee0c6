//! The editor of one deck.

use std::{path::Path, sync::Arc};

use egui::{Key, Modifiers, Ui, vec2};

use super::{
    card_form, card_list, deck_form, draft::Draft, edit::Edit, files, looks::Looks, playtest::Tester,
    sheet_dialog::SheetDialog,
};
use crate::{
    base::Lang,
    documents::deck::is_built_in,
    figure::{Type, palette},
    game::{
        Spec, SquaresSpec,
        squares::{CardIndex, Deck},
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
        tab: Tab::Objectives,
        words_in: None,
        looks: Looks::default(),
        tester: Tester::default(),
        sheet: None,
        card_in_sight: 0,
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Objectives,
    Deck,
    Playtest,
}

struct Editor {
    draft: Draft,
    /// A new deck as it began. Left like that, it is not kept.
    blank: Option<Arc<Deck>>,
    tab: Tab,
    /// The language in which cards are written and shown, once it is other than the app's.
    words_in: Option<Lang>,
    looks: Looks,
    tester: Tester,
    sheet: Option<SheetDialog>,
    /// The card that the list last scrolled to.
    card_in_sight: CardIndex,
}

impl Screen for Editor {
    fn title(&self, cx: &Cx) -> String {
        self.draft.deck().name.get(cx.lang).to_owned()
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        if Button::quiet(t!(lang, "home-print")).only(Icon::Printer).clicked(ui) {
            cx.open(Route::Print(PrintRoute::Deck(self.draft.deck().clone())));
        }
        if Button::quiet(t!(lang, "studio-export")).only(Icon::Export).clicked(ui) {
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
        widgets::region(ui, "tabs", bar.with_min_y(bar.min.y + 4.0), |ui| self.tabs(ui, cx));

        let (lang, words_in) = (cx.lang, self.words_in.unwrap_or(cx.lang));
        let deck = Deck::clone(self.draft.deck());
        let edit = &mut Edit { deck, card: self.draft.card, lang, words_in, looks: &mut self.looks };
        match self.tab {
            Tab::Objectives => {
                let (left, right) = body.split_left_right_at_x(body.min.x + body.width() * 0.25);
                let (players, in_sight) = (self.tester.players, &mut self.card_in_sight);
                if widgets::region(ui, "list", left, |ui| card_list::show(ui, edit, players, in_sight)) {
                    self.sheet = Some(SheetDialog::default());
                }
                card_form::show(ui, edit, right.with_min_x(right.min.x + S));
            }
            Tab::Deck => widgets::region(ui, "deck", body, |ui| deck_form::show(ui, edit)),
            Tab::Playtest => {
                let chosen =
                    widgets::region(ui, "test", body, |ui| self.tester.show(ui, cx, self.draft.deck(), edit.looks));
                if let Some(card) = chosen {
                    (edit.card, self.tab) = (card, Tab::Objectives);
                }
            }
        }
        self.sheet.take_if(|dialog| !dialog.show(ui, cx, edit));
        if edit.words_in != words_in {
            self.words_in = Some(edit.words_in).filter(|&chosen| chosen != lang);
        }
        let field = ui.memory(|memory| memory.focused()).filter(|_| ui.ctx().text_edit_focused());
        if edit.deck != **self.draft.deck() || edit.card != self.draft.card {
            ui.ctx().request_repaint();
        }
        self.draft.commit(cx, edit.deck.clone(), edit.card, field);
    }

    /// A deck file goes to the library; anything else is taken for a spreadsheet of cards.
    fn take_file(&mut self, cx: &mut Cx, path: &Path) -> bool {
        let is_deck = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        if !is_deck {
            self.tab = Tab::Objectives;
            self.sheet.get_or_insert_default().open(cx, self.words_in.unwrap_or(cx.lang), path);
        }
        !is_deck
    }

    fn close(&mut self, session: &mut Session) {
        if self.blank.as_ref() == Some(self.draft.deck()) {
            return session.delete_deck(self.draft.deck().id);
        }
        session.name_nameless_deck(self.draft.deck().id);
    }
}

impl Editor {
    fn tabs(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let lang = cx.lang;
        ui.horizontal(|ui| {
            let tabs = [
                (Tab::Objectives, Icon::Cards, t!(lang, "studio-objectives")),
                (Tab::Deck, Icon::Sliders, t!(lang, "studio-deck")),
                (Tab::Playtest, Icon::Chart, t!(lang, "studio-playtest")),
            ];
            for (tab, icon, name) in tabs {
                if Button::plain(name).icon(icon).selected(tab == self.tab).clicked(ui) {
                    self.tab = tab;
                    if tab == Tab::Playtest {
                        self.tester.catch_up(cx, self.draft.deck());
                    }
                }
            }
            widgets::actions(ui, |ui| {
                let play = if self.tab == Tab::Playtest { Button::plain } else { Button::primary };
                if play(t!(lang, "studio-play")).icon(Icon::Play).clicked(ui) {
                    let spec = Spec::Squares(SquaresSpec::suggested_by(self.draft.deck().clone()));
                    cx.open(Route::Play(PlayRoute::SetUpWith(spec)));
                }
                let is_built_in = is_built_in(self.draft.deck().id);
                let state = if is_built_in { t!(lang, "studio-built-in-note") } else { t!(lang, "studio-saved-note") };
                let style = Type::regular(SMALL).coloured(palette::MUTED);
                let rect = ui.available_rect_before_wrap().shrink2(vec2(S, 0.0));
                paint::caption(ui.painter(), rect, &state, style.centred());
                widgets::describe(ui, "state", rect, &state);
            });
        });
    }
}
