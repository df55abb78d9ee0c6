//! A round under way or long over: its timer, who sits where, and its results.

mod results;
mod seats;
pub(super) mod set_up;
mod view;

use egui::{Align, Layout, Ui, vec2};

use self::{
    results::Results,
    seats::Seats,
    view::{View, offer_undo},
};
use super::shared::WIDTH;
use crate::{
    base::Lang,
    classroom::{RoundRef, Table, TimerAct, TimerRef},
    documents::{
        export::{Cell, Grid},
        print::Printable,
    },
    i18n::{msg, t},
    ui::{
        Cx, Screen,
        common::clock,
        route::{PrintRoute, Route, Scene, TeacherRoute},
        theme::M,
        widgets::{self, Button, Icon},
    },
};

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
            let seating = Printable::Seating { about: view.title(lang), tables: names_by_number(lang, &view) };
            cx.open(Route::Print(PrintRoute::Preview(seating)));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(view), lang) = (View::of(cx.session, self.at), cx.lang) else { return cx.back() };
        cx.session.work_with(view.class.id);
        let round = view.round();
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
        if !view.is_today {
            if Button::primary(t!(lang, "done")).large().clicked(ui) {
                cx.back();
            }
        } else if round.is_fresh() && !self.shows_results {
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
            cx.replace(Route::Teacher(TeacherRoute::NewRound { class: view.class.id }));
        }
        if self.shows_results {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.results.keypad(ui, cx, view));
        } else if view.is_today {
            // The projector has moved on once later tables are drawn.
            let is_current = view.lesson.rounds[view.index + 1..].iter().all(|later| later.is_single_game);
            if is_current && Button::plain(t!(lang, "projector-show")).icon(Icon::Screen).clicked(ui) {
                cx.project(Scene::Tables);
            }
            if cx.session.can_redraw(self.at) && Button::plain(t!(lang, "round-redraw")).icon(Icon::Shuffle).clicked(ui)
            {
                match cx.session.redraw_round(self.at) {
                    Ok(earlier) => offer_undo(cx, earlier, msg!("round-redrawn")),
                    Err(problem) => cx.problem(problem),
                }
            }
        }
    }
}

fn remove(cx: &mut Cx, view: &View) {
    let (at, round) = (view.at, view.round().clone());
    if round.tables.iter().any(|table| table.has_any_score() || table.has_begun()) {
        let question = msg!("round-remove-text", number = view.index + 1);
        return cx.confirm(question, msg!("round-remove"), move |cx| cx.session.remove_round(at));
    }
    cx.session.remove_round(at);
    cx.toast_with_undo(msg!("round-removed"), move |cx| cx.session.bring_back_round(at.lesson, round));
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
