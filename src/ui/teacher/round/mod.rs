//! A round under way or long over: its timer, who sits where, and its results.

mod results;
mod seats;
pub(super) mod set_up;
mod typing;
mod view;

use egui::{Align, Layout, Ui, vec2};

use self::{results::Results, seats::Seats, view::View};
use super::{days, shared::WIDTH};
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
        common::{clock, history},
        route::{PrintRoute, Route, Scene, TeacherRoute},
        theme::M,
        widgets::{self, Button, Icon},
    },
};

struct RoundScreen {
    at: RoundRef,
    is_new: bool,
    shows_results: bool,
    /// Whether time was up in the last frame: results come forward when it runs out, unless they are being typed.
    had_ended: bool,
    seats: Seats,
    results: Results,
}

pub(super) fn screen(at: RoundRef) -> Box<dyn Screen> {
    Box::new(RoundScreen {
        at,
        is_new: true,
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
        if Button::quiet(t!(lang, "round-remove")).only(Icon::Bin).clicked(ui) {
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
        if history::buttons(ui, cx, self.at.lesson) {
            self.results.forget_cursor();
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(view), lang) = (View::of(cx.session, self.at), cx.lang) else { return cx.back() };
        cx.session.work_with(view.class.id);
        let round = view.round();
        // A round that is opened with some results typed is opened for the rest.
        if std::mem::take(&mut self.is_new) {
            self.shows_results = round.tables.iter().any(|table| !table.entered.is_empty());
        }
        if !std::mem::replace(&mut self.had_ended, round.timer.has_ended()) && self.had_ended && !self.shows_results {
            self.turn_to(true);
        }
        widgets::footer(ui, WIDTH, |ui| self.actions(ui, cx, &view));
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 56.0));
        let top = top.shrink2(vec2(((top.width() - WIDTH) / 2.0).max(M), 0.0));
        let (tabs, timer) = top.split_left_right_at_x(top.max.x - 360.0);
        widgets::region(ui, "tabs", tabs.with_min_y(tabs.min.y + 6.0), |ui| {
            let results = t!(lang, "results-count", entered = round.results_entered(), all = round.tables.len());
            if widgets::choice(ui, &mut self.shows_results, [(false, t!(lang, "round-tables")), (true, results)]) {
                self.turn_to(self.shows_results);
            }
        });
        // More time for another day's round would take the results from its games.
        if view.is_today || round.timer.is_under_way() {
            clock::strip(ui, cx, timer, self.at.timer());
        }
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
            if cx.session.can_redraw(self.at)
                && Button::plain(t!(lang, "round-redraw")).icon(Icon::Shuffle).clicked(ui)
                && let Err(problem) = cx.session.redraw_round(self.at)
            {
                cx.problem(problem);
            }
        }
    }
}

fn remove(cx: &mut Cx, view: &View) {
    let at = view.at;
    let delete = move |cx: &mut Cx| {
        cx.session.delete_round(at);
        cx.toast_with_undo(msg!("round-removed"), move |cx| days::bring_back(cx, vec![at]));
    };
    if view.round().is_fresh() {
        delete(cx);
    } else {
        cx.confirm(msg!("round-delete-text", number = view.index + 1), msg!("round-remove"), delete);
    }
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
