//! A round under way or long over: its timer, who sits where, and its results.

mod results;
mod seats;
mod set_up;

use std::sync::Arc;

use egui::{Align, Layout, Rect, Ui, Vec2, vec2};
pub(super) use set_up::set_up;

use self::{results::Results, seats::Seats};
use super::{
    WIDTH, parts,
    projector::{self, Scene},
    words, work_with,
};
use crate::{
    base::Lang,
    classroom::{Class, Lesson, Round, Side, Table, TimerAct, TimerState},
    documents::export::{Cell, Grid},
    figure::palette,
    i18n::{self, Message, msg, t},
    session::{Session, TimerRef, classes::RoundRef},
    ui::{
        Cx, Screen, clock, print,
        theme::{M, S, TARGET},
        widgets::{self, Button, Icon},
    },
};

/// A round with what it belongs to, as it is in this frame.
struct View {
    at: RoundRef,
    class: Arc<Class>,
    lesson: Arc<Lesson>,
    index: usize,
    is_today: bool,
}

impl View {
    fn of(session: &Session, at: RoundRef) -> Option<Self> {
        let lesson = session.lessons.get(at.lesson)?;
        let index = lesson.rounds.iter().position(|round| round.id == at.round)?;
        Some(Self {
            at,
            class: session.classes.get(lesson.class)?,
            is_today: lesson.date == session.today(),
            lesson,
            index,
        })
    }

    fn round(&self) -> &Round {
        &self.lesson.rounds[self.index]
    }

    fn side(&self, lang: Lang, side: &Side) -> String {
        words::side(lang, &self.class, side, words::name)
    }

    fn title(&self, lang: Lang) -> String {
        let day = if self.is_today { String::new() } else { format!(" · {}", i18n::date(lang, self.lesson.date)) };
        format!("{}{day} · {}", self.class.name, words::round(lang, self.index + 1, self.round()))
    }
}

struct RoundScreen {
    at: RoundRef,
    shows_results: bool,
    /// Whether time was up in the last frame: results come forward when it runs out, unless they are being typed.
    had_ended: bool,
    seats: Seats,
    results: Results,
}

pub(super) fn screen(at: RoundRef) -> Box<dyn Screen> {
    Box::new(RoundScreen {
        at,
        shows_results: false,
        had_ended: false,
        seats: Seats::default(),
        results: Results::default(),
    })
}

impl Screen for RoundScreen {
    fn title(&self, cx: &Cx) -> String {
        View::of(cx.session, self.at).map(|view| view.title(cx.lang)).unwrap_or_default()
    }

    fn timer(&self) -> Option<TimerRef> {
        Some(self.at.timer())
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(view), lang) = (View::of(cx.session, self.at), cx.lang) else { return };
        let is_last = view.index + 1 == view.lesson.rounds.len();
        if is_last && Button::quiet(t!(lang, "round-remove")).only(Icon::Bin).clicked(ui) {
            remove(cx, &view);
        }
        if Button::quiet(t!(lang, "round-copy")).only(Icon::Copy).clicked(ui) {
            ui.ctx().copy_text(pairings(lang, &view).tabbed(false));
            cx.toast(msg!("clipboard-copied"));
        }
        if Button::quiet(t!(lang, "round-print")).only(Icon::Printer).clicked(ui) {
            print::open_seating(cx, view.title(lang), names_by_number(lang, &view));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(view), lang) = (View::of(cx.session, self.at), cx.lang) else { return cx.back() };
        work_with(cx, view.class.id);
        let round = view.round();
        // A game opened and left untouched would end as a draw, though its table played on paper.
        if cx.session.live().is_none() && round.tables.iter().any(|table| table.game.is_some() && !table.has_begun()) {
            cx.session.edit_round(self.at, |round| round.tables.iter_mut().for_each(Table::forget_unplayed_game));
        }
        if !std::mem::replace(&mut self.had_ended, round.timer.has_ended()) && self.had_ended && !self.shows_results {
            self.turn_to(true);
        }
        widgets::footer(ui, WIDTH, |ui| self.actions(ui, cx, &view));
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 56.0));
        let top = top.shrink2(vec2(((top.width() - WIDTH) / 2.0).max(M), 0.0));
        let (tabs, timer) = top.split_left_right_at_x(top.max.x - 320.0);
        widgets::region(ui, "tabs", tabs.with_min_y(tabs.min.y + 6.0), |ui| {
            let results = t!(lang, "results-count", entered = round.results_entered(), all = round.tables.len());
            if widgets::choice(ui, &mut self.shows_results, [(false, t!(lang, "round-tables")), (true, results)]) {
                self.turn_to(self.shows_results);
            }
        });
        clock::strip(ui, cx, timer, self.at.timer());
        // Each tab scrolls by itself.
        ui.push_id(self.shows_results, |ui| {
            widgets::page(ui, WIDTH, |ui| match self.shows_results {
                true => self.results.show(ui, cx, &view),
                false => self.seats.show(ui, cx, &view),
            })
        });
    }
}

impl RoundScreen {
    fn turn_to(&mut self, results: bool) {
        (self.shows_results, self.seats, self.results) = (results, Seats::default(), Results::default());
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let (lang, round) = (cx.lang, view.round());
        if self.seats.has_selection() {
            return self.seats.actions(ui, cx, view);
        }
        let is_fresh = round.timer.state() == TimerState::Ready
            && !round.tables.iter().any(|table| table.has_any_score() || table.has_begun());
        if !view.is_today {
            if Button::primary(t!(lang, "done")).large().clicked(ui) {
                cx.back();
            }
        } else if is_fresh && !self.shows_results {
            if Button::primary(t!(lang, "round-start"))
                .icon(Icon::Play)
                .large()
                .enabled(!round.tables.is_empty())
                .clicked(ui)
            {
                cx.session.timer_act(self.at.timer(), TimerAct::Start);
            }
        } else if !self.shows_results {
            self.shows_results = Button::primary(t!(lang, "round-enter")).icon(Icon::Pencil).large().clicked(ui);
        } else if Button::primary(t!(lang, "round-next")).icon(Icon::Shuffle).large().clicked(ui) {
            cx.replace(set_up(cx, view.class.id));
        }
        if self.shows_results {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.results.keypad(ui, cx, view));
        } else if view.is_today {
            // The projector has moved on once later tables are drawn.
            let is_current = view.lesson.rounds[view.index + 1..].iter().all(|later| later.is_single_game);
            if is_current && Button::plain(t!(lang, "projector-show")).icon(Icon::Screen).clicked(ui) {
                projector::ask_for(ui, Scene::Tables);
            }
            let is_redrawable = is_fresh && !round.is_single_game && view.index + 1 == view.lesson.rounds.len();
            if is_redrawable && Button::plain(t!(lang, "round-redraw")).icon(Icon::Shuffle).clicked(ui) {
                cx.session.redraw_round(self.at);
                offer_undo(cx, view, msg!("round-redrawn"));
            }
        }
    }
}

/// Offers to put the seats back as `before` has them, unless that would lose what has been played or typed since.
fn offer_undo(cx: &mut Cx, before: &View, message: Message) {
    let (at, Round { tables, absent, .. }) = (before.at, before.round().clone());
    let tables_now = move |cx: &Cx| View::of(cx.session, at).map(|view| view.round().tables.clone());
    let after = tables_now(cx);
    cx.toast_with_undo(message, move |cx| match tables_now(cx) == after {
        true => cx.session.edit_round(at, |round| (round.tables, round.absent) = (tables, absent)),
        false => cx.toast(msg!("round-undo-too-late")),
    });
}

fn remove(cx: &mut Cx, view: &View) {
    let (at, round) = (view.at, view.round().clone());
    if round.tables.iter().any(|table| table.has_any_score() || table.has_begun()) {
        let question = msg!("round-remove-text", number = view.index + 1);
        return cx.confirm(question, msg!("round-remove"), move |cx| cx.session.remove_round(at));
    }
    cx.session.remove_round(at);
    cx.toast_with_undo(msg!("round-removed"), move |cx| {
        _ = cx.session.lessons.edit(at.lesson, |lesson| lesson.rounds.push(round))
    });
}

fn pairings(lang: Lang, view: &View) -> Grid {
    let tables = &view.round().tables;
    let sides = tables.iter().map(|table| table.sides.len()).max().unwrap_or(0);
    let row = |table: &Table| {
        let names = (0..sides).map(|side| Cell::text(table.sides.get(side).map(|side| view.side(lang, side))));
        [Cell::number(Some(table.number))].into_iter().chain(names).collect()
    };
    let headers = (1..=sides).map(|number| t!(lang, "round-side", number = number));
    Grid {
        headers: [t!(lang, "column-table")].into_iter().chain(headers).collect(),
        rows: tables.iter().map(row).collect(),
    }
}

fn names_by_number(lang: Lang, view: &View) -> Vec<(u32, Vec<String>)> {
    let names = |table: &Table| table.sides.iter().map(|side| view.side(lang, side)).collect();
    view.round().tables.iter().map(|table| (table.number, names(table))).collect()
}

/// The room for a table's card with this many lines, each a target high.
fn card_size(width: f32, lines: usize) -> Vec2 {
    vec2(width, lines.max(2) as f32 * (TARGET + 2.0) + 6.0)
}

/// Paints a table's card with its number. Gives the room under the number, and each line's.
fn card(ui: &Ui, rect: Rect, table: &Table) -> (Rect, impl Fn(usize) -> Rect + use<>) {
    widgets::sheet(ui, rect);
    let corner = Rect::from_min_size(rect.min + vec2(4.0, 4.0), Vec2::splat(TARGET));
    let (fill, ink) =
        if table.has_result() { (palette::PRIMARY, palette::WHITE) } else { (palette::WOOD, palette::INK) };
    parts::token(ui.painter(), corner.center(), 18.0, &table.number.to_string(), fill, ink);
    let first = Rect::from_x_y_ranges(corner.max.x + 2.0..=rect.max.x - S / 2.0 - 1.0, corner.y_range());
    let down = |rect: Rect, line: usize| rect.translate(vec2(0.0, line as f32 * (TARGET + 2.0)));
    (down(corner, 1), move |line| down(first, line))
}
