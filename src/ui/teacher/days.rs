//! A class's rounds, day by day, with those that have been deleted.

use egui::{Align, Layout, Ui, vec2};

use crate::{
    classroom::{Class, Lesson, Round, RoundRef, Span},
    figure::{palette, rules},
    game::GameKind,
    i18n::{self, msg, t},
    ui::{
        Cx,
        common::words,
        paint,
        route::{Route, TeacherRoute},
        theme::{M, S},
        widgets::{self, Button, Icon, parts},
    },
};

pub(super) fn all(ui: &mut Ui, cx: &mut Cx, class: &Class) {
    let mut lessons = cx.session.lessons_of(class.id, Span::Everything);
    lessons.retain(|lesson| !lesson.rounds.is_empty() || !lesson.deleted.is_empty());
    if lessons.is_empty() {
        parts::empty(ui, Icon::Shuffle, &t!(cx.lang, "rounds-none"), &t!(cx.lang, "rounds-none-text"));
    }
    for lesson in lessons.iter().rev() {
        ui.push_id(lesson.id, |ui| {
            heading(ui, cx, lesson);
            if !lesson.rounds.is_empty() {
                rounds(ui, cx, lesson);
            }
            if !lesson.deleted.is_empty() {
                deleted(ui, cx, lesson);
            }
        });
    }
}

fn heading(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson) {
    let (lang, id, date) = (cx.lang, lesson.id, i18n::date(cx.lang, lesson.date));
    widgets::actions(ui, |ui| {
        if lesson.rounds.is_empty() {
            let button = Button::plain(t!(lang, "day-bring-back")).named(t!(lang, "day-bring-back-of", date = &date));
            if button.icon(Icon::Undo).clicked(ui) {
                let all = lesson.deleted.iter().map(|deleted| RoundRef { lesson: id, round: deleted.round.id });
                bring_back(cx, all.collect());
            }
        } else if Button::quiet(t!(lang, "day-delete"))
            .named(t!(lang, "day-delete-of", date = &date))
            .icon(Icon::Bin)
            .clicked(ui)
        {
            let question = msg!("day-delete-text", date = &date, count = lesson.rounds.len());
            cx.confirm(question, msg!("day-delete"), move |cx| {
                let rounds = cx.session.delete_day(id);
                cx.toast_with_undo(msg!("day-deleted"), |cx| bring_back(cx, rounds));
            });
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| widgets::label(ui, &date));
    });
}

pub(super) fn bring_back(cx: &mut Cx, rounds: Vec<RoundRef>) {
    cx.session.bring_back_rounds(&rounds);
    cx.toast(msg!("rounds-brought-back", count = rounds.len()));
}

fn results(cx: &Cx, round: &Round) -> String {
    t!(cx.lang, "results-count", entered = round.results_entered(), all = round.tables.len())
}

pub(super) fn rounds(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson) {
    parts::grid(ui, vec2(300.0, 76.0), lesson.rounds.len(), |ui, index, cell| {
        let (round, lang) = (&lesson.rounds[index], cx.lang);
        let title = words::round(lang, index + 1, round);
        let name = format!("{title}, {}", i18n::date(lang, lesson.date));
        let tile = widgets::tile(ui, cell.size(), &name, |painter, rect| {
            let (picture, words) = rect.split_left_right_at_x(rect.min.x + rect.height() + M);
            let cover = match round.plan.spec.kind() {
                GameKind::Quixo => rules::quixo_cover(),
                GameKind::Squares => rules::squares_cover(),
            };
            paint::fitted(painter, &cover, picture);
            parts::two_lines(painter, words.with_min_x(words.min.x + S), &title, &results(cx, round));
        });
        if tile.clicked() {
            cx.open(Route::Teacher(TeacherRoute::Round(RoundRef { lesson: lesson.id, round: round.id })));
        }
    });
}

fn deleted(ui: &mut Ui, cx: &mut Cx, lesson: &Lesson) {
    parts::grid(ui, vec2(400.0, 56.0), lesson.deleted.len(), |ui, index, cell| {
        let (round, lang) = (&lesson.deleted[index].round, cx.lang);
        let title = t!(lang, "round-deleted-title", game = i18n::game_name(round.plan.spec.kind()));
        parts::plate(ui.painter(), cell, palette::SAND, palette::LINE);
        widgets::region(ui, "inside", cell.shrink2(vec2(12.0, 6.0)), |ui| {
            widgets::actions(ui, |ui| {
                if Button::plain(t!(lang, "round-bring-back")).icon(Icon::Undo).clicked(ui) {
                    bring_back(cx, vec![RoundRef { lesson: lesson.id, round: round.id }]);
                }
                let (words, results) = (ui.available_rect_before_wrap(), results(cx, round));
                parts::two_lines(ui.painter(), words, &title, &results);
                widgets::describe(ui, "what", words, &format!("{title}. {results}"));
            });
        });
    });
}
