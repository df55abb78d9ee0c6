//! One pupil over time: skills, points, the squares found, and every round played.

use std::{collections::BTreeMap, sync::Arc};

use egui::{Align, Layout, Rect, Ui, pos2, vec2};

use super::{
    shared::{Records, WIDTH},
    skills::{cell, family, sign},
};
use crate::{
    base::{Id, Lang},
    classroom::{
        Appearance, Class, GameRef, Lesson, Progress, RoundRef, Span, Tally, appearances,
        skills::{Reading, Skill},
        tallies,
    },
    figure::{Colour, Type, dots, palette},
    game::{GameKind, squares::Grid},
    i18n::{self, decimal, t},
    session::Session,
    ui::{
        Cx, Memo, Screen,
        common::words,
        paint,
        route::{Period, PlayRoute, Route, TeacherRoute},
        theme::{HEADING, M, S, SMALL, rgb, stroke},
        widgets::{self, Button, Icon, parts},
    },
};

struct PupilPage {
    class: Id,
    pupil: Id,
    period: Period,
    worked: Memo<(Records, Span, Lang), Worked>,
    open_skill: Option<Skill>,
}

struct Worked {
    readings: [Reading; 5],
    tally: Tally,
    found: Progress,
    chart: Chart,
    /// The latest first.
    rounds: Vec<Played>,
}

/// Points from 1 to 3, each with its label.
struct Chart {
    title: String,
    points: Vec<(String, f64)>,
}

impl Chart {
    /// By round until there are lessons enough to show a trend.
    fn new(lang: Lang, lessons: &[Arc<Lesson>], pupil: Id) -> Self {
        let day = |lesson: &Lesson| lesson.date.format("%-d/%-m").to_string();
        let mean = |one: &[Arc<Lesson>]| Some((day(&one[0]), tallies(one, None).get(&pupil)?.mean()?));
        let means: Vec<(String, f64)> = lessons.chunks(1).filter_map(mean).collect();
        if means.len() >= 4 {
            return Self { title: t!(lang, "progress-chart"), points: means };
        }
        let rounds = appearances(lessons).filter(|each| each.pupil == pupil);
        let points = rounds.filter_map(|each| Some((day(each.lesson), each.result()?.points)));
        Self { title: t!(lang, "progress-chart-rounds"), points: points.collect() }
    }
}

struct Played {
    at: RoundRef,
    title: String,
    detail: String,
    game: Option<GameRef>,
}

pub(super) fn screen(class: Id, pupil: Id) -> Box<dyn Screen> {
    Box::new(PupilPage { class, pupil, period: Period::default(), worked: Memo::default(), open_skill: None })
}

impl Worked {
    fn new(session: &Session, class: &Class, span: Span, pupil: Id, lang: Lang) -> Self {
        let (lessons, skills) = (&session.lessons_of(class.id, span), session.skills(class, span));
        let mut rounds: Vec<Played> = appearances(lessons)
            .filter(|each| each.pupil == pupil)
            .map(|each| Played::new(lang, class, each))
            .collect();
        rounds.reverse();
        Self {
            readings: Skill::ALL.map(|skill| skills.reading(pupil, skill).clone()),
            tally: tallies(lessons, None).remove(&pupil).unwrap_or_default(),
            found: Progress::of_all(lessons).remove(&pupil).unwrap_or_default(),
            chart: Chart::new(lang, lessons, pupil),
            rounds,
        }
    }
}

impl Played {
    fn new(lang: Lang, class: &Class, each: Appearance) -> Self {
        let at = RoundRef { lesson: each.lesson.id, round: each.round.id };
        let detail = each.seat.map_or_else(
            || t!(lang, "status-absent"),
            |(table, own)| {
                let rivals = table.sides.iter().enumerate().filter(|(side, _)| *side != own);
                let rivals: Vec<String> = rivals.map(|(_, side)| words::side(lang, class, side, words::name)).collect();
                let outcome = match (each.result(), each.kind()) {
                    (None, _) => t!(lang, "status-not-entered"),
                    (Some(result), GameKind::Quixo) => words::outcome(lang, result.outcome),
                    (Some(result), GameKind::Squares) => {
                        format!("{} ({})", words::outcome(lang, result.outcome), result.score)
                    }
                };
                t!(lang, "progress-against", outcome = outcome, rivals = rivals.join(", "))
            },
        );
        let title =
            format!("{} · {}", i18n::date(lang, each.lesson.date), words::round(lang, each.round_number, each.round));
        Self {
            at,
            title,
            detail,
            game: each.seat.filter(|(table, _)| table.has_begun()).map(|(table, _)| at.game(table.id)),
        }
    }

    fn show(&self, ui: &mut Ui, cx: &mut Cx, rect: Rect) {
        parts::plate(ui.painter(), rect, palette::PAPER, palette::LINE);
        widgets::region(ui, "round", rect.shrink2(vec2(M, 6.0)), |ui| {
            widgets::actions(ui, |ui| {
                let button = |text: String| Button::plain(&text).named(format!("{text}: {}", self.title));
                if button(t!(cx.lang, "open")).clicked(ui) {
                    cx.open(Route::Teacher(TeacherRoute::Round(self.at)));
                }
                if let Some(game) = self.game
                    && button(t!(cx.lang, "table-replay")).icon(Icon::Play).clicked(ui)
                {
                    cx.open(Route::Play(PlayRoute::Replay(game)));
                }
                let room = ui.available_rect_before_wrap();
                parts::two_lines(ui.painter(), room, &self.title, &self.detail);
                widgets::describe(ui, "what", room, &format!("{}. {}", self.title, self.detail));
            });
        });
    }
}

impl Screen for PupilPage {
    fn title(&self, cx: &Cx) -> String {
        cx.session.class(self.class).map(|class| words::name(&class, self.pupil).to_owned()).unwrap_or_default()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(class), lang) = (cx.session.class(self.class), cx.lang) else { return cx.back() };
        let Some(pupil) = class.pupil(self.pupil) else { return cx.back() };
        widgets::footer(ui, WIDTH, |ui| {
            if Button::primary(t!(lang, "family-sheet")).icon(Icon::Printer).large().clicked(ui) {
                family::preview(cx, &class, self.period.term(cx.session, &class), &[pupil]);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.period.choose_term(ui, cx, &class));
        });
        let span = self.period.span(cx.session, &class);
        let key = (Records::of(cx.session, &class, span.with_year_so_far()), span, lang);
        let worked = self.worked.get(key, |_| Worked::new(cx.session, &class, span, pupil.id, lang));
        if let Some(skill) = self.open_skill
            && cell::dialog(ui, cx, &class, (pupil.id, skill), &worked.readings[skill as usize])
        {
            self.open_skill = None;
        }
        widgets::page(ui, WIDTH, |ui| {
            self.open_skill = skill_tiles(ui, lang, &worked.readings).or(self.open_skill);
            if worked.rounds.is_empty() {
                return parts::empty(ui, Icon::Chart, &t!(lang, "rounds-none"), &t!(lang, "standings-none-text"));
            }
            figures(ui, lang, worked);
            // Nothing is known of the squares of a pupil who plays on paper, so nothing is said.
            if worked.found.upright.is_empty() && worked.found.tilted.is_empty() {
                widgets::panel(ui, |ui| chart(ui, lang, &worked.chart));
            } else {
                widgets::columns(ui, [1.0, 1.0], |[left, right]| {
                    widgets::panel(left, |ui| chart(ui, lang, &worked.chart));
                    widgets::panel(right, |ui| squares(ui, lang, &worked.found));
                });
            }
            widgets::heading(ui, &t!(lang, "tab-rounds"));
            parts::rows(ui, 56.0, worked.rounds.len(), |ui, index, rect| worked.rounds[index].show(ui, cx, rect));
        });
    }
}

/// Gives the one that was pressed.
fn skill_tiles(ui: &mut Ui, lang: Lang, readings: &[Reading; 5]) -> Option<Skill> {
    let ((_, row), mut pressed) = (ui.allocate_space(vec2(ui.available_width(), 76.0)), None);
    for (skill, rect) in Skill::ALL.into_iter().zip(parts::split(row.expand2(vec2(3.0, 0.0)), [1.0; 5])) {
        let reading = &readings[skill as usize];
        let (name, grasp) = (i18n::skills::name(skill).text(lang), sign::words(lang, reading));
        let tile = |ui: &mut Ui| {
            widgets::tile(ui, rect.size(), &format!("{name}: {grasp}"), |painter, room| {
                let (picture, words) = room.split_left_right_at_x(room.min.x + 44.0);
                sign::paint_reading(painter, picture, reading);
                parts::two_lines(painter, words.with_min_x(words.min.x + S), &name, &grasp);
            })
        };
        if widgets::region(ui, skill.number(), rect, tile).clicked() {
            pressed = Some(skill);
        }
    }
    pressed
}

fn figures(ui: &mut Ui, lang: Lang, Worked { tally, found, .. }: &Worked) {
    let on_screen = |count: u32| if found.games > 0 { count.to_string() } else { "—".to_owned() };
    let figures = [
        (tally.rounds.to_string(), t!(lang, "tab-rounds")),
        (decimal(lang, tally.points), t!(lang, "column-points")),
        (tally.mean().map_or("—".to_owned(), |mean| decimal(lang, mean)), t!(lang, "column-mean")),
        (on_screen(found.objectives), t!(lang, "progress-objectives")),
        (on_screen(found.wrong_claims), t!(lang, "progress-wrong-claims")),
    ];
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 84.0));
    for (rect, (number, name)) in parts::split(row.expand2(vec2(3.0, 0.0)), [1.0; 5]).into_iter().zip(figures) {
        widgets::sheet(ui, rect);
        let (above, below) = rect.shrink(S).split_top_bottom_at_fraction(0.64);
        paint::caption(ui.painter(), above, &number, Type::bold(32.0).coloured(palette::PRIMARY).centred());
        paint::caption(ui.painter(), below, &name, Type::regular(SMALL).coloured(palette::MUTED).centred());
        widgets::describe(ui, &name, rect, &format!("{name}: {number}"));
    }
}

fn chart(ui: &mut Ui, lang: Lang, Chart { title, points: means }: &Chart) {
    widgets::heading(ui, title);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 214.0));
    let (plot, painter) = (Rect::from_min_max(rect.min + vec2(28.0, 12.0), rect.max - vec2(S, 34.0)), ui.painter());
    let quiet = Type::regular(SMALL).coloured(palette::MUTED).centred();
    let height = |points: f64| plot.max.y - plot.height() * (points as f32 - 1.0) / 2.0;
    for points in [1.0, 2.0, 3.0] {
        painter.hline(plot.x_range(), height(points), stroke(1.0, palette::LINE));
        let room = Rect::from_center_size(pos2(rect.min.x + 10.0, height(points)), vec2(20.0, 22.0));
        paint::caption(painter, room, &points.to_string(), quiet);
    }
    let step = plot.width() / means.len().max(1) as f32;
    let places =
        means.iter().enumerate().map(|(at, (_, mean))| pos2(plot.min.x + step * (at as f32 + 0.5), height(*mean)));
    painter.line(places.clone().collect(), stroke(3.0, palette::PRIMARY));
    for (at, place) in places.enumerate() {
        painter.circle(place, (step / 3.0).min(6.0), rgb(palette::GOLD), stroke(2.0, palette::PRIMARY));
        if at % ((60.0 / step).ceil() as usize).max(1) == 0 {
            let room = Rect::from_center_size(pos2(place.x, rect.max.y - 11.0), vec2(58.0, 22.0));
            paint::caption(painter, room, &means[at].0, quiet);
        }
    }
    let spoken: Vec<String> = means.iter().map(|(day, mean)| format!("{day}: {}", decimal(lang, *mean))).collect();
    widgets::describe(ui, id, rect, &format!("{title}. {}", spoken.join("; ")));
}

fn squares(ui: &mut Ui, lang: Lang, found: &Progress) {
    widgets::heading(ui, &t!(lang, "progress-squares"));
    widgets::note(ui, &t!(lang, "progress-games", count = found.games));
    for (is_tilted, areas) in
        [(false, &found.upright), (true, &found.tilted)].into_iter().filter(|(_, areas)| !areas.is_empty())
    {
        let count: u32 = areas.values().sum();
        let title = if is_tilted {
            t!(lang, "progress-tilted", count = count)
        } else {
            t!(lang, "progress-upright", count = count)
        };
        widgets::label(ui, &title);
        sizes(ui, lang, areas, is_tilted, if is_tilted { palette::PLUM_SOFT } else { palette::PRIMARY_SOFT });
    }
}

/// A small drawing of each size of square, with how often it was found.
fn sizes(ui: &mut Ui, lang: Lang, areas: &BTreeMap<u32, u32>, is_tilted: bool, ground: Colour) {
    let areas: Vec<(&u32, &u32)> = areas.iter().collect();
    parts::grid(ui, vec2(132.0, 70.0), areas.len(), |ui, index, rect| {
        let (&area, &count) = areas[index];
        parts::plate(ui.painter(), rect, ground, ground);
        let (picture, words) = rect.shrink(6.0).split_left_right_at_x(rect.min.x + 64.0);
        let example = Grid::SIZES.map(Grid::of).find_map(|grid| {
            let square = grid.squares().iter().position(|square| (square.area, square.tilted) == (area, is_tilted))?;
            Some(dots::example(grid, &[square], false))
        });
        if let Some(figure) = example {
            paint::fitted(ui.painter(), &figure, picture);
        }
        let (above, below) = words.with_min_x(words.min.x + 6.0).split_top_bottom_at_fraction(0.56);
        let size = t!(lang, "progress-area", area = area);
        paint::caption(ui.painter(), above, &format!("× {count}"), Type::bold(HEADING));
        paint::caption(ui.painter(), below, &size, Type::regular(SMALL).coloured(palette::MUTED));
        widgets::describe(ui, "size", rect, &format!("{size}: {count}"));
    });
}
