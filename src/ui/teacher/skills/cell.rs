//! The figures behind one cell of the class grid.

use egui::{Rect, Ui, vec2};

use super::sign;
use crate::{
    base::{Id, Lang},
    classroom::{
        Class,
        skills::{Attempt, Example, Grasp, Reading, Skill, Source},
    },
    figure::{Type, check, palette},
    game::squares::{Grid, Seen},
    i18n::{self, skills, t},
    ui::{
        Cx,
        common::words,
        paint,
        route::{PlayRoute, Route},
        theme::{HEADING, M, S, SMALL, TARGET},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

/// Older attempts are only counted.
const MOST_SHOWN: usize = 12;

/// True when it closes.
pub(in crate::ui::teacher) fn dialog(
    ui: &Ui,
    cx: &mut Cx,
    class: &Class,
    (pupil, skill): (Id, Skill),
    reading: &Reading,
) -> bool {
    let (lang, mut is_done) = (cx.lang, false);
    let title = format!("{} · {}", words::name(class, pupil), skills::name(skill).text(lang));
    let is_dismissed = widgets::dialog(ui, "skill", &title, 720.0, |ui| {
        widgets::actions(ui, |ui| {
            is_done = Button::primary(t!(lang, "done")).clicked(ui);
            let room = ui.available_rect_before_wrap();
            let (picture, rest) = room.split_left_right_at_x(room.min.x + TARGET);
            sign::paint_reading(ui.painter(), picture, reading);
            let (grasp, plain) = (sign::words(lang, reading), skills::in_plain_words(skill).text(lang));
            parts::two_lines(ui.painter(), rest.shrink2(vec2(S, 0.0)), &grasp, &plain);
            widgets::describe(ui, "grasp", room, &format!("{plain}: {grasp}"));
        });
        if reading.attempts.is_empty() {
            return widgets::notice(ui, Tone::Info, &t!(lang, "cell-none"));
        }
        widgets::note(ui, &t!(lang, "skills-rule"));
        let counted: Vec<&Attempt> = reading.counted().collect();
        let others: Vec<&Attempt> = reading.attempts.iter().filter(|attempt| !counted.contains(attempt)).collect();
        for (index, attempt) in counted.iter().chain(&others).take(MOST_SHOWN).enumerate() {
            if index == counted.len() {
                widgets::label(ui, &t!(lang, "cell-uncounted", count = others.len()));
            }
            ui.push_id(index, |ui| widgets::panel(ui, |ui| show_attempt(ui, cx, class, (pupil, skill), attempt)));
        }
    });
    is_done || is_dismissed
}

fn show_attempt(ui: &mut Ui, cx: &mut Cx, class: &Class, (pupil, skill): (Id, Skill), attempt: &Attempt) {
    let (lang, date) = (cx.lang, i18n::date(cx.lang, attempt.date));
    let (title, game) = match attempt.source {
        Source::Check(check) => return show_check(ui, lang, class, check, (pupil, skill), attempt),
        Source::Game(game) => (t!(lang, "cell-game", date = date), game),
        Source::TeamGame(game) => (t!(lang, "cell-team-game", date = date), game),
    };
    widgets::actions(ui, |ui| {
        if Button::quiet(t!(lang, "table-replay")).icon(Icon::Play).clicked(ui) {
            cx.open(Route::Play(PlayRoute::Replay(game)));
        }
        let count = match skill {
            Skill::NotSquare => t!(lang, "cell-mistaken-count", count = attempt.out_of),
            _ => t!(lang, "cell-found-count", found = attempt.right, all = attempt.out_of),
        };
        let room = ui.available_rect_before_wrap();
        parts::two_lines(ui.painter(), room, &title, &count);
        widgets::describe(ui, "what", room, &format!("{title}. {count}"));
    });
    parts::grid(ui, vec2(100.0, 112.0), attempt.examples.len(), |ui, index, rect| {
        show_example(ui, lang, rect, &attempt.examples[index]);
    });
}

fn show_example(ui: &Ui, lang: Lang, rect: Rect, example: &Example) {
    let (colour, text) = match example.seen {
        Seen::Found => (palette::PRIMARY, t!(lang, "cell-found")),
        Seen::Missed => (palette::DANGER, t!(lang, "cell-missed")),
        Seen::Mistaken => (palette::PLUM, i18n::shapes::verdict(example.shape().kind).0.text(lang)),
    };
    let (picture, words) = rect.split_top_bottom_at_y(rect.max.y - 22.0);
    paint::fitted(ui.painter(), &check::outline(Grid::of(example.grid), example.corners, colour), picture);
    paint::caption(ui.painter(), words, &text, Type::bold(SMALL - 1.0).coloured(colour).centred());
    widgets::describe(ui, "figure", rect, &text);
}

fn show_check(ui: &mut Ui, lang: Lang, class: &Class, check: Id, (pupil, skill): (Id, Skill), attempt: &Attempt) {
    let Some(check) = class.markbook.check(check) else { return };
    let (questions, answers) =
        (check.questions_of(pupil), check.result(pupil).and_then(|marked| marked.answers.as_ref()));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 136.0));
    let (words, picture) = rect.split_left_right_at_x(rect.max.x - 240.0);
    paint::fitted(ui.painter(), &check::solution(questions, skill, answers), picture);
    let (grasp, verdict) = if attempt.right > 0 {
        (Grasp::Secure, t!(lang, "cell-right"))
    } else {
        (Grasp::NotYet, t!(lang, "cell-wrong"))
    };
    let detail = match answers.map(|answers| answers.area) {
        None => t!(lang, "cell-on-paper"),
        Some(Some(area)) if skill == Skill::Area => t!(lang, "cell-area-given", area = area),
        Some(_) => t!(lang, "cell-on-device"),
    };
    let title = t!(lang, "cell-check", date = i18n::date(lang, check.date));
    let question = skills::question(skill).text(lang);
    let (above, rest) = words.with_max_x(words.max.x - M).split_top_bottom_at_y(words.min.y + 64.0);
    parts::two_lines(ui.painter(), above, &title, &question);
    let (line, below) = rest.split_top_bottom_at_y(rest.min.y + 32.0);
    sign::paint(ui.painter(), line.left_center() + vec2(12.0, 0.0), 12.0, Some(grasp));
    paint::caption(ui.painter(), line.with_min_x(line.min.x + 32.0), &verdict, Type::bold(HEADING));
    paint::caption(ui.painter(), below, &detail, Type::regular(SMALL).coloured(palette::MUTED));
    widgets::describe(ui, id, rect, &format!("{title}. {question} {verdict}. {detail}"));
}
