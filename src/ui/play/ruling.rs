//! A judged objective or a challenge on the table, and the table's ruling on it.

use egui::Ui;

use super::{hold::Hold, layout::Layout, turn::Turn};
use crate::{
    base::Lang,
    figure::{Type, palette},
    game::{
        self,
        squares::{Act, CardId},
    },
    i18n::t,
    table::{Actor, Command, Paper},
    ui::{
        Cx,
        common::stage::{plate, side_by_side},
        paint,
        theme::{BODY, M, S, TARGET},
        watch::faces::Faces,
        widgets::{self, Button, Icon},
    },
};

/// The card that waits for a ruling.
pub(super) fn card(paper: &Paper) -> Option<CardId> {
    paper.challenge.map(CardId::Action).or(paper.shown.map(CardId::Objective))
}

/// Before a numbered card is laid face up. True once it is answered.
pub(super) fn ask_if_sure(ui: &Ui, lang: Lang, turn: &mut Turn<'_>) -> bool {
    let (mut is_sure, mut is_cancelled) = (false, false);
    let dismissed = widgets::dialog(ui, "show", &t!(lang, "show-card"), 520.0, |ui| {
        widgets::body(ui, &t!(lang, "show-card-sure"));
        widgets::actions(ui, |ui| {
            is_sure = Button::primary(t!(lang, "show-card")).clicked(ui);
            is_cancelled = Button::plain(t!(lang, "cancel")).clicked(ui);
        });
    });
    if is_sure {
        turn.send(Command::ShowCard);
    }
    is_sure || is_cancelled || dismissed
}

#[derive(Default)]
pub(super) struct Ruling {
    hold: Hold,
}

impl Ruling {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        layout: &Layout,
        turn: &mut Turn<'_>,
        paper: &Paper,
        faces: &mut Faces,
    ) {
        let (lang, seat, Some(card)) = (cx.lang, paper.position.turn.seat, card(paper)) else { return };
        // The table rules, in the name of any other person at it.
        let players = &turn.game.players;
        let rival = (0..players.len()).find(|&other| other != seat && players[other].computer.is_none());
        let (judge, holder) = match rival {
            Some(rival) if !turn.game.is_paused || cx.is_locked() => (Actor::Seat(rival), Actor::Seat(seat)),
            // Only the teacher can rule, but the card can still go back.
            None if cx.is_locked() => (Actor::Teacher, Actor::Seat(seat)),
            _ => (Actor::Teacher, Actor::Teacher),
        };
        let answer = rival.and_then(|rival| cx.session.view(turn.at, Some(rival))?.paper()?.answer.clone());
        let is_judged = paper.shown.is_none_or(|card| paper.deck.objectives[card].is_judged());

        widgets::sheet(ui, layout.column);
        let room = layout.column.shrink(M);
        let verdict = room.with_min_y(room.max.y - TARGET);
        let height = if answer.is_some() && !cx.class_view { 60.0 + TARGET } else { 60.0 };
        let note = room.with_min_y(verdict.min.y - S - height).with_max_y(verdict.min.y - S);
        let explain = |ui: &Ui, rect, words: &str| {
            paint::caption(ui.painter(), rect, words, Type::regular(BODY).coloured(palette::MUTED).centred());
            widgets::describe(ui, "ruling", rect, words);
        };
        let place = room.with_max_y(note.min.y - S);
        let covered = faces.show(ui, lang, paper, card, place);
        match (card, answer) {
            (_, Some(answer)) if !cx.class_view => {
                let (above, row) = note.split_top_bottom_at_y(note.max.y - TARGET - 4.0);
                // All share this screen, so only words can keep the answer from whoever is asked.
                explain(ui, above, &t!(lang, "challenge-look-away", name = turn.game.name(lang, seat)));
                if self.hold.show(ui, row, row, Button::plain(t!(lang, "challenge-answer"))) {
                    // Over the picture, so that the question can still be read.
                    let over = place.with_max_y(covered.center().y + M);
                    plate(ui, over, palette::GOLD_SOFT, palette::GOLD);
                    paint::caption(ui.painter(), over.shrink(M), answer.get(lang), Type::bold(24.0).centred());
                    widgets::announce(ui, "answer", over, answer.get(lang));
                }
            }
            (card, answer) => {
                let words = match card {
                    _ if answer.is_some() => t!(lang, "challenge-answer-hidden"),
                    CardId::Action(_) => t!(lang, "challenge-text"),
                    CardId::Objective(_) if is_judged => t!(lang, "ruling-text"),
                    CardId::Objective(_) => t!(lang, "ruling-not-needed"),
                };
                explain(ui, note, &words);
            }
        }
        if is_judged {
            let buttons = [
                Button::plain(t!(lang, "ruling-refuse")).icon(Icon::Close),
                Button::primary(t!(lang, "ruling-accept")).icon(Icon::Check),
            ];
            let [no, yes] = widgets::region(ui, "verdict", verdict, |ui| side_by_side(ui, buttons));
            if no || yes {
                let act =
                    if paper.challenge.is_some() { Act::Challenge { met: yes } } else { Act::Ruling { accepted: yes } };
                turn.ask(judge, Command::Play(game::Act::Squares(act)));
            }
        }
        let back = Button::plain(t!(lang, "ruling-put-back")).icon(Icon::Back);
        if widgets::region(ui, "put back", layout.buttons, |ui| back.clicked(ui)) {
            turn.ask(holder, Command::PutCardBack);
        }
    }
}
