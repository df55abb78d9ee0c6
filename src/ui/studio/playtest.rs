//! The playtest: the computer plays the deck in the background, and a chart shows how each card fares.

use std::{sync::Arc, time::Duration};

use egui::{Painter, Rect, Ui, vec2};

use super::looks::Looks;
use crate::{
    base::Lang,
    bot::{self, CardReport, Playtest, Verdict},
    documents::deck::check_playtest,
    figure::{Colour, Type, palette},
    game::{
        SquaresSpec,
        squares::{CardIndex, Deck, PLAYERS},
    },
    i18n::{self, Message, cards, t},
    ui::{
        Cx, Task, paint,
        theme::{BODY, RADIUS, S, SMALL, TARGET, rgb},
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

struct Tested {
    deck: Arc<Deck>,
    players: usize,
    report: Playtest,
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
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, deck: &Arc<Deck>, looks: &mut Looks) -> Option<CardIndex> {
        if let Some(tested) = Task::finish(&mut self.task).flatten() {
            self.tested = Some(tested);
        }
        widgets::scroll(ui, "playtest", |ui| {
            widgets::panel(ui, |ui| self.controls(ui, cx, deck, looks));
            let tested = self.tested.as_ref()?;
            if self.task.is_none() && (tested.deck != *deck || tested.players != self.players) {
                widgets::notice(ui, Tone::Info, &t!(cx.lang, "playtest-stale"));
            }
            let chosen = &tested.deck.objectives[widgets::panel(ui, |ui| tested.chart(ui, cx.lang, looks))?];
            deck.objectives.iter().position(|card| card.id == chosen.id)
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

/// A share of a trough, with its figure after it.
fn bar(painter: &Painter, room: Rect, share: f32, colour: Colour, text: &str) {
    let (left, words) = room.split_left_right_at_x(room.max.x - 96.0);
    let trough = Rect::from_center_size(left.center(), vec2(left.width() - S, 20.0));
    painter.rect_filled(trough, 7.0, rgb(palette::SAND));
    painter.rect_filled(trough.with_max_x(trough.min.x + trough.width() * share.clamp(0.0, 1.0)), 7.0, rgb(colour));
    paint::caption(painter, words, text, Type::bold(SMALL + 1.0));
}

/// The card, how often, how soon, and the verdict.
fn columns(row: Rect) -> [Rect; 4] {
    let edges = [0.0, 0.27, 0.57, 0.83, 1.0].map(|share| row.min.x + row.width() * share);
    std::array::from_fn(|at| row.with_min_x(edges[at]).with_max_x(edges[at + 1] - S))
}

impl Tested {
    fn chart(&self, ui: &mut Ui, lang: Lang, looks: &mut Looks) -> Option<CardIndex> {
        let mean = |counts: &[u32]| (f64::from(counts.iter().sum::<u32>()) / f64::from(GAMES)).round() as u32;
        let Playtest { turns, squares, cards: reports, .. } = &self.report;
        widgets::body(ui, &t!(lang, "playtest-summary", turns = mean(turns), squares = mean(squares)));
        ui.spacing_mut().item_spacing.y = 2.0;
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), 30.0));
        let headings = [t!(lang, "playtest-card"), t!(lang, "playtest-often"), t!(lang, "playtest-soon")];
        for (heading, cell) in headings.iter().zip(columns(head)).filter(|_| !reports.is_empty()) {
            paint::caption(ui.painter(), cell, heading, Type::bold(SMALL).coloured(palette::MUTED));
        }
        let slowest = reports.iter().filter_map(CardReport::mean_turns).fold(10.0, f64::max);
        let mut chosen = None;
        for report in reports {
            if self.row(ui, lang, report, slowest, looks) {
                chosen = Some(report.card);
            }
        }
        ui.add_space(S);
        let left_out = self.deck.objectives.len() - reports.len();
        if left_out > 0 {
            widgets::note(ui, &t!(lang, "playtest-left-out", n = left_out));
        }
        widgets::note(ui, &t!(lang, "playtest-note"));
        chosen
    }

    fn row(&self, ui: &mut Ui, lang: Lang, report: &CardReport, slowest: f64, looks: &mut Looks) -> bool {
        let title = cards::title(lang, &self.deck.objectives[report.card]);
        let often = t!(lang, "playtest-share", percent = (report.share_met() * 100.0).round() as u32);
        let turns = |turns: f64| t!(lang, "playtest-turns", turns = i18n::decimal(lang, (turns * 10.0).round() / 10.0));
        let soon = report.mean_turns().map_or_else(|| "–".to_owned(), turns);
        let (verdict, colour, tint) = match report.verdict() {
            _ if report.dealt == 0 => (t!(lang, "playtest-never-dealt"), palette::EDGE, palette::SAND),
            Verdict::Fine => (t!(lang, "playtest-fine"), palette::PRIMARY, palette::PRIMARY_SOFT),
            Verdict::Trivial => (t!(lang, "playtest-trivial"), palette::GOLD, palette::GOLD_SOFT),
            Verdict::NearlyImpossible => (t!(lang, "playtest-hopeless"), palette::DANGER, palette::DANGER_SOFT),
        };
        let name = format!("{title}: {often}, {soon}. {verdict}");
        let response = widgets::pressable(ui, vec2(ui.available_width(), TARGET), &name, |ui, response| {
            let (painter, [card, first, second, last]) = (ui.painter(), columns(response.rect));
            if response.hovered() {
                painter.rect_filled(response.rect, RADIUS, rgb(palette::SAND.faded(0.4)));
            }
            let (picture, words) = card.split_left_right_at_x(card.min.x + TARGET + S);
            paint::fitted(painter, &looks.of(lang, &self.deck, report.card).drawing, picture.shrink(2.0));
            paint::caption(painter, words, &title, Type::bold(BODY));
            bar(painter, first, report.share_met() as f32, colour, &often);
            bar(painter, second, (report.mean_turns().unwrap_or(0.0) / slowest) as f32, palette::PLUM, &soon);
            let chip = last.shrink2(vec2(0.0, 7.0));
            painter.rect_filled(chip, chip.height() / 2.0, rgb(tint));
            paint::caption(painter, chip.shrink2(vec2(S, 0.0)), &verdict, Type::bold(SMALL).centred());
        });
        response.clicked()
    }
}
