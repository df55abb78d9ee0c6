//! What a playtest found: how each card fared, what to change, and the cards that were left out.

use std::sync::Arc;

use egui::{Painter, Rect, Ui, vec2};

use super::looks::Looks;
use crate::{
    base::Lang,
    bot::{ActionReport, CardReport, Playtest, Verdict},
    figure::{Colour, Type, palette},
    game::squares::{CardId, Deck},
    i18n::{self, Message, actions, t},
    ui::{
        paint,
        theme::{BODY, RADIUS, S, SMALL, TARGET, rgb},
        widgets::{self, Tone},
    },
};

pub(super) struct Tested {
    pub(super) deck: Arc<Deck>,
    pub(super) players: usize,
    pub(super) report: Playtest,
}

/// How much a verdict should worry the teacher. Every deck has some easy objectives, and cards that wait for their moment.
#[derive(Clone, Copy, PartialEq)]
enum Concern {
    None,
    Remark,
    Fault,
}

struct Row {
    card: CardId,
    share: f64,
    /// The own turns that an objective takes.
    turns: Option<f64>,
    verdict: String,
    concern: Concern,
    advice: Option<Message>,
}

impl Row {
    fn of_objective(lang: Lang, report: &CardReport) -> Self {
        let (verdict, concern) = match report.verdict() {
            _ if report.dealt == 0 => (t!(lang, "playtest-never-dealt"), Concern::Remark),
            Verdict::Fine => (t!(lang, "playtest-fine"), Concern::None),
            Verdict::Trivial => (t!(lang, "playtest-trivial"), Concern::Remark),
            Verdict::NearlyImpossible => (t!(lang, "playtest-hopeless"), Concern::Fault),
        };
        let (card, advice) = (CardId::Objective(report.card), actions::objective_advice(report.verdict()));
        Self { card, share: report.share_met(), turns: report.mean_turns(), verdict, concern, advice }
    }

    fn of_action(lang: Lang, deck: &Deck, report: &ActionReport) -> Self {
        let (verdict, concern) = match report {
            _ if report.drawn == 0 => (t!(lang, "playtest-never-dealt"), Concern::Remark),
            _ if report.is_idle() => (t!(lang, "playtest-idle"), Concern::Fault),
            _ if report.is_occasional() => (t!(lang, "playtest-occasional"), Concern::Remark),
            _ => (t!(lang, "playtest-fine"), Concern::None),
        };
        let (card, advice) = (CardId::Action(report.card), actions::action_advice(deck, report));
        Self { card, share: report.share_mattered(), turns: None, verdict, concern, advice }
    }
}

impl Tested {
    /// Gives the card that the teacher touches.
    pub(super) fn show(&self, ui: &mut Ui, lang: Lang, looks: &mut Looks) -> Option<CardId> {
        let objectives: Vec<Row> = self.report.cards.iter().map(|report| Row::of_objective(lang, report)).collect();
        let actions: Vec<Row> =
            self.report.actions.iter().map(|report| Row::of_action(lang, &self.deck, report)).collect();
        self.summary(ui, lang, objectives.iter().chain(&actions));
        let piles = [
            (objectives, vec![t!(lang, "playtest-card"), t!(lang, "playtest-often"), t!(lang, "playtest-soon")]),
            (actions, vec![t!(lang, "pile-actions"), t!(lang, "playtest-matters")]),
        ];
        let mut chosen = None;
        for (rows, headings) in piles.iter().filter(|(rows, _)| !rows.is_empty()) {
            chosen = widgets::panel(ui, |ui| self.pile(ui, lang, rows, headings, looks)).or(chosen);
        }
        if !self.report.left_out.is_empty() {
            chosen = widgets::panel(ui, |ui| self.left_out(ui, lang, looks)).or(chosen);
        }
        widgets::note(ui, &t!(lang, "playtest-note"));
        chosen
    }

    fn summary<'a>(&self, ui: &mut Ui, lang: Lang, rows: impl Iterator<Item = &'a Row>) {
        let mean = |counts: &[u32]| (f64::from(counts.iter().sum::<u32>()) / counts.len() as f64).round() as u32;
        let games =
            t!(lang, "playtest-summary", turns = mean(&self.report.turns), squares = mean(&self.report.squares));
        let faulty: Vec<&Row> = rows.filter(|row| row.concern == Concern::Fault).collect();
        let (tone, verdict) = if faulty.is_empty() {
            (Tone::Good, t!(lang, "playtest-sound"))
        } else {
            (Tone::Warning, t!(lang, "playtest-faulty", cards = self.titles(lang, &faulty)))
        };
        widgets::notice(ui, tone, &format!("{verdict} {games}"));
    }

    fn titles(&self, lang: Lang, rows: &[&Row]) -> String {
        let title = |row: &&Row| t!(lang, "studio-quoted", title = actions::name_in(lang, &self.deck, row.card));
        rows.iter().map(title).collect::<Vec<_>>().join(", ")
    }

    fn pile(&self, ui: &mut Ui, lang: Lang, rows: &[Row], headings: &[String], looks: &mut Looks) -> Option<CardId> {
        ui.spacing_mut().item_spacing.y = 2.0;
        let (_, head) = ui.allocate_space(vec2(ui.available_width(), 24.0));
        for (heading, cell) in headings.iter().zip(columns(head)) {
            paint::caption(ui.painter(), cell, heading, Type::bold(SMALL).coloured(palette::MUTED));
        }
        let slowest = rows.iter().filter_map(|row| row.turns).fold(10.0, f64::max);
        let mut chosen = None;
        for row in rows {
            if self.row(ui, lang, row, slowest, looks) {
                chosen = Some(row.card);
            }
        }
        ui.spacing_mut().item_spacing.y = 6.0;
        // Each advice once, with the cards that it is for; that for faults first.
        for (concern, tone) in [(Concern::Fault, Tone::Warning), (Concern::Remark, Tone::Info)] {
            let mut left: Vec<&Row> = rows.iter().filter(|row| row.concern == concern).collect();
            while let Some(advice) = left.iter().find_map(|row| row.advice.clone()) {
                let alike: Vec<&Row> = left.extract_if(.., |row| row.advice.as_ref() == Some(&advice)).collect();
                ui.add_space(2.0);
                widgets::notice(ui, tone, &format!("{}: {}", self.titles(lang, &alike), advice.text(lang)));
            }
        }
        chosen
    }

    fn row(&self, ui: &mut Ui, lang: Lang, row: &Row, slowest: f64, looks: &mut Looks) -> bool {
        let often = t!(lang, "playtest-share", percent = (row.share * 100.0).round() as u32);
        let turns = |turns: f64| t!(lang, "playtest-turns", turns = i18n::decimal(lang, (turns * 10.0).round() / 10.0));
        let soon = matches!(row.card, CardId::Objective(_)).then(|| row.turns.map_or_else(|| "–".to_owned(), turns));
        let (colour, tint) = match row.concern {
            Concern::None => (palette::PRIMARY, palette::PRIMARY_SOFT),
            Concern::Remark => (palette::EDGE, palette::SAND),
            Concern::Fault => (palette::DANGER, palette::DANGER_SOFT),
        };
        let figures = soon.as_ref().map_or_else(|| often.clone(), |soon| format!("{often}, {soon}"));
        self.line(
            ui,
            lang,
            row.card,
            &format!("{figures}. {}", row.verdict),
            looks,
            |painter, [first, second, last]| {
                bar(painter, first, row.share as f32, colour, &often);
                if let Some(soon) = &soon {
                    bar(painter, second, (row.turns.unwrap_or(0.0) / slowest) as f32, palette::PLUM, soon);
                }
                let chip = last.shrink2(vec2(0.0, 7.0));
                painter.rect_filled(chip, chip.height() / 2.0, rgb(tint));
                paint::caption(painter, chip.shrink2(vec2(S, 0.0)), &row.verdict, Type::bold(SMALL).centred());
            },
        )
    }

    fn left_out(&self, ui: &mut Ui, lang: Lang, looks: &mut Looks) -> Option<CardId> {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::label(ui, &t!(lang, "playtest-left-out"));
        let mut chosen = None;
        for &(card, why) in &self.report.left_out {
            let why = actions::why_left_out(why, self.deck.grid).text(lang);
            let reason = |painter: &Painter, [first, _, last]: [Rect; 3]| {
                paint::caption(painter, first.union(last), &why, Type::regular(SMALL + 1.0))
            };
            if self.line(ui, lang, card, &why, looks, reason) {
                chosen = Some(card);
            }
        }
        chosen
    }

    /// A card's drawing and title, and three cells for `rest` to paint, which `about` puts in words. True when touched.
    fn line(
        &self,
        ui: &mut Ui,
        lang: Lang,
        card: CardId,
        about: &str,
        looks: &mut Looks,
        rest: impl FnOnce(&Painter, [Rect; 3]),
    ) -> bool {
        let title = actions::name_in(lang, &self.deck, card);
        let response =
            widgets::pressable(ui, vec2(ui.available_width(), TARGET), &format!("{title}: {about}"), |ui, response| {
                let (painter, [name, cells @ ..]) = (ui.painter(), columns(response.rect));
                if response.hovered() {
                    painter.rect_filled(response.rect, RADIUS, rgb(palette::SAND.faded(0.4)));
                }
                let (picture, words) = name.split_left_right_at_x(name.min.x + TARGET + S);
                paint::fitted(painter, &looks.of(lang, &self.deck, card).drawing, picture.shrink(2.0));
                paint::caption(painter, words, &title, Type::bold(BODY));
                rest(painter, cells);
            });
        response.clicked()
    }
}

/// A share of a trough, with its figure after it.
pub(super) fn bar(painter: &Painter, room: Rect, share: f32, colour: Colour, text: &str) {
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
