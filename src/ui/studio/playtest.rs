//! The playtest: the computer plays the deck in the background, and a chart shows how each card fares.

use std::{mem::discriminant, sync::Arc, time::Duration};

use egui::{Ui, vec2};

use super::{
    chart::{Tested, bar},
    looks::Looks,
};
use crate::{
    base::Lang,
    bot,
    documents::deck::check_playtest,
    figure::palette,
    game::{
        SquaresSpec,
        squares::{CardId, Deck, PLAYERS},
    },
    i18n::{Message, t},
    ui::{
        Cx, Task,
        theme::S,
        widgets::{self, Button, Icon, Tone},
    },
};

const GAMES: u32 = 300;

pub(super) struct Tester {
    pub(super) players: usize,
    task: Option<Task<Option<Tested>>>,
    progress: bot::Job,
    tested: Option<Tested>,
    /// Why the last playtest could not start.
    refusal: Option<Message>,
}

impl Default for Tester {
    fn default() -> Self {
        Self { players: 2, task: None, progress: bot::Job::default(), tested: None, refusal: None }
    }
}

impl Drop for Tester {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Tester {
    /// Gives the card that the teacher wants to edit.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, deck: &Arc<Deck>, looks: &mut Looks) -> Option<CardId> {
        if let Some(tested) = Task::finish(&mut self.task).flatten() {
            self.tested = Some(tested);
        }
        widgets::scroll(ui, "playtest", |ui| {
            widgets::panel(ui, |ui| self.controls(ui, cx, deck, looks));
            let tested = self.tested.as_ref()?;
            if self.task.is_none() && (tested.deck != *deck || tested.players != self.players) {
                widgets::notice(ui, Tone::Info, &t!(cx.lang, "playtest-stale"));
            }
            // Cards may have been added or deleted since.
            let chosen = tested.show(ui, cx.lang, looks)?;
            let is_same = |card: &CardId| {
                discriminant(card) == discriminant(&chosen) && deck.id_of(*card) == tested.deck.id_of(chosen)
            };
            deck.card_ids().find(is_same)
        })
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, deck: &Arc<Deck>, looks: &mut Looks) {
        let lang = cx.lang;
        widgets::note(ui, &t!(lang, "playtest-text", games = GAMES));
        ui.horizontal(|ui| {
            widgets::label(ui, &t!(lang, "setup-players"));
            for players in PLAYERS {
                if Button::plain(players.to_string()).selected(players == self.players).clicked(ui) {
                    self.players = players;
                }
            }
            widgets::actions(ui, |ui| {
                if self.task.is_some() {
                    self.show_progress(ui, lang);
                } else if Button::primary(t!(lang, "playtest-start", games = GAMES)).icon(Icon::Play).clicked(ui) {
                    self.start(cx, deck.clone());
                }
            });
        });
        if let Some(problem) = looks.pile(deck, self.players) {
            widgets::notice(ui, if problem.serious { Tone::Bad } else { Tone::Warning }, &problem.why.text(lang));
        } else if let Some(refusal) = &self.refusal {
            widgets::notice(ui, Tone::Warning, &refusal.text(lang));
        }
    }

    /// Starts a playtest unless this very deck has had one, so that the tab is never empty.
    pub(super) fn catch_up(&mut self, cx: &Cx, deck: &Arc<Deck>) {
        if self.tested.as_ref().is_none_or(|tested| tested.deck != *deck) {
            self.start(cx, deck.clone());
        }
    }

    fn start(&mut self, cx: &Cx, deck: Arc<Deck>) {
        let (spec, players) = (SquaresSpec::suggested_by(deck.clone()), self.players);
        self.progress.cancel();
        (self.task, self.refusal) = (None, check_playtest(&spec, players).err());
        if self.refusal.is_some() {
            return;
        }
        self.progress = bot::Job::default();
        let progress = self.progress.clone();
        // One seed, so that the figures move only when the deck does.
        let test =
            move || bot::playtest(&spec, players, GAMES, 0, &progress).map(|report| Tested { deck, players, report });
        self.task = Some(Task::spawn(cx.wake, test));
    }

    fn show_progress(&mut self, ui: &mut Ui, lang: Lang) {
        if Button::plain(t!(lang, "cancel")).clicked(ui) {
            self.progress.cancel();
            self.task = None;
        }
        let (done, rect) = (self.progress.done(), ui.available_rect_before_wrap().shrink2(vec2(S, 0.0)));
        let text = t!(lang, "playtest-progress", done = done, games = GAMES);
        bar(ui.painter(), rect, done as f32 / GAMES as f32, palette::GOLD, &text);
        widgets::describe(ui, "progress", rect, &text);
        ui.ctx().request_repaint_after(Duration::from_millis(100));
    }
}
