//! A round under way or long over: its timer, who sits where, and its results.

mod results;
mod seats;
pub(super) mod set_up;
mod typing;
mod view;

use egui::{Align, Layout, Ui, vec2};

use self::{results::Results, seats::Seats, view::View};
use super::{
    days,
    devices::{lobby, opening, wall},
    shared::WIDTH,
};
use crate::{
    base::Lang,
    classroom::{Moment, RoundRef, Table, TimerAct, TimerRef},
    documents::{
        export::{Cell, Grid},
        print::Printable,
    },
    figure::{Type, palette},
    i18n::{msg, t},
    ui::{
        Cx, Screen,
        common::{clock, history},
        route::{PrintRoute, Route, Scene, TeacherRoute},
        theme::{BODY, M},
        watch::live::{hold, invitation},
        widgets::{self, Button, Icon, parts},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Tab {
    /// This and the wall are there only while devices follow the round.
    Devices,
    Wall,
    Tables,
    Results,
}

struct RoundScreen {
    at: RoundRef,
    is_new: bool,
    tab: Tab,
    /// When this screen first saw the lesson open to devices.
    opened: Option<Moment>,
    was_fresh: bool,
    /// Whether play was over in the last frame: results come forward when it ends, unless they are being typed.
    had_ended: bool,
    seats: Seats,
    results: Results,
}

pub(super) fn screen(at: RoundRef) -> Box<dyn Screen> {
    Box::new(RoundScreen {
        at,
        is_new: true,
        tab: Tab::Tables,
        opened: None,
        was_fresh: true,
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
        self.follow(cx, &view);
        widgets::footer(ui, WIDTH, |ui| self.actions(ui, cx, &view));
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), 56.0));
        let top = top.shrink2(vec2(((top.width() - WIDTH) / 2.0).max(M), 0.0));
        let (tabs, timer) = top.split_left_right_at_x((top.max.x - 360.0).max(top.min.x + 520.0));
        widgets::region(ui, "tabs", tabs.with_min_y(tabs.min.y + 6.0), |ui| {
            let mut tabs = Vec::new();
            if let Some(hosted) = &view.hosted {
                tabs.push((Tab::Devices, t!(lang, "devices-tab", count = invitation::joined(hosted))));
                tabs.push((Tab::Wall, t!(lang, "wall")));
            }
            tabs.push((Tab::Tables, t!(lang, "round-tables")));
            tabs.push((
                Tab::Results,
                t!(lang, "results-count", entered = round.results_entered(), all = round.tables.len()),
            ));
            if widgets::choice(ui, &mut self.tab, tabs) {
                self.turn_to(self.tab);
            }
        });
        // More time for another day's round would take the results from its games.
        if view.is_today || round.timer.is_under_way() {
            clock::strip(ui, cx, timer, self.at.timer());
        }
        // Each tab scrolls by itself.
        ui.push_id(self.tab, |ui| match (self.tab, &view.hosted, self.opened) {
            (Tab::Devices, Some(hosted), Some(opened)) => {
                widgets::page(ui, WIDTH, |ui| lobby::show(ui, cx, hosted, opened))
            }
            (Tab::Wall, Some(hosted), _) => {
                if wall::show(ui, cx, hosted, round) {
                    self.turn_to(Tab::Tables);
                }
            }
            (Tab::Results, ..) => widgets::page(ui, WIDTH, |ui| self.results.show(ui, cx, &view)),
            (Tab::Tables | Tab::Devices | Tab::Wall, ..) => {
                widgets::page(ui, WIDTH, |ui| self.seats.show(ui, cx, &view))
            }
        });
    }
}

impl RoundScreen {
    fn turn_to(&mut self, tab: Tab) {
        (self.tab, self.seats, self.results) = (tab, Seats::default(), Results::default());
    }

    /// Brings forward the tab that the lesson has come to.
    fn follow(&mut self, cx: &Cx, view: &View) {
        let (round, is_new) = (view.round(), std::mem::take(&mut self.is_new));
        let has_started = std::mem::replace(&mut self.was_fresh, round.is_fresh()) && !self.was_fresh;
        let is_just_opened = view.hosted.is_some() && self.opened.is_none();
        self.opened = view.hosted.is_some().then(|| self.opened.unwrap_or(cx.session.now()));
        let is_over = round.timer.has_ended() && !view.is_finishing();
        let has_just_ended = !std::mem::replace(&mut self.had_ended, is_over) && is_over;
        let tab = match &view.hosted {
            // A round that is opened with some results typed is opened for the rest.
            _ if has_just_ended || (is_new && round.tables.iter().any(|table| !table.entered.is_empty())) => {
                Tab::Results
            }
            None if matches!(self.tab, Tab::Devices | Tab::Wall) => Tab::Tables,
            Some(_) if has_started && self.tab != Tab::Results => Tab::Wall,
            Some(hosted) if is_just_opened && (!is_new || invitation::joined(hosted) == 0) => Tab::Devices,
            _ => self.tab,
        };
        if tab != self.tab {
            self.turn_to(tab);
        }
    }

    fn actions(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let (lang, round) = (cx.lang, view.round());
        if self.seats.has_selection() {
            return self.seats.actions(ui, cx, view);
        }
        let is_on_devices = matches!(self.tab, Tab::Devices | Tab::Wall);
        let is_complete = round.results_entered() == round.tables.len();
        // While devices play, the main thing to do is to stop them.
        let is_playing = is_on_devices && round.timer.is_under_way() && !is_complete;
        if !view.is_today {
            if Button::primary(t!(lang, "done")).large().clicked(ui) {
                cx.back();
            }
        } else if round.is_fresh() && self.tab != Tab::Results {
            let start = Button::primary(t!(lang, "round-start")).icon(Icon::Play).large();
            if start.enabled(!round.tables.is_empty()).clicked(ui) {
                cx.session.timer_act(self.at.timer(), TimerAct::Start);
            }
        } else if self.tab == Tab::Results || (is_on_devices && is_complete) {
            if Button::primary(t!(lang, "round-next")).icon(Icon::Shuffle).large().clicked(ui) {
                cx.replace(Route::Teacher(TeacherRoute::NewRound { class: view.class.id }));
            }
        } else if !is_playing && Button::primary(t!(lang, "round-enter")).icon(Icon::Pencil).large().clicked(ui) {
            self.turn_to(Tab::Results);
        }
        match (self.tab, &view.hosted) {
            (Tab::Results, _) => {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.results.keypad(ui, cx, view));
            }
            (Tab::Devices | Tab::Wall, Some(hosted)) => {
                hold::button(ui, cx, hosted.is_held, if is_playing { hold::Size::Main } else { hold::Size::Plain });
                if Button::plain(t!(lang, "projector-show")).icon(Icon::Screen).clicked(ui) {
                    cx.project(if self.tab == Tab::Wall { Scene::Wall } else { Scene::Join });
                }
                if let (Tab::Wall, Some(reminder)) = (self.tab, invitation::reminder(cx, hosted)) {
                    let style = Type::bold(BODY).coloured(palette::MUTED);
                    parts::say(ui, "reminder", ui.available_rect_before_wrap(), &reminder, style);
                }
            }
            _ if view.is_today => table_actions(ui, cx, view),
            _ => {}
        }
    }
}

fn table_actions(ui: &mut Ui, cx: &mut Cx, view: &View) {
    let (lang, round) = (cx.lang, view.round());
    // The projector has moved on once later tables are drawn.
    let is_current = view.lesson.rounds[view.index + 1..].iter().all(|later| later.is_single_game);
    if is_current && Button::plain(t!(lang, "projector-show")).icon(Icon::Screen).clicked(ui) {
        cx.project(Scene::Tables);
    }
    if cx.session.can_redraw(view.at)
        && Button::plain(t!(lang, "round-redraw")).icon(Icon::Shuffle).clicked(ui)
        && let Err(problem) = cx.session.redraw_round(view.at)
    {
        cx.problem(problem);
    }
    let is_open = cx.session.hosted_lesson().is_some_and(|lesson| lesson.id == view.at.lesson);
    if is_current && !is_open && !round.is_single_game && !round.timer.has_ended() {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| opening::open_button(ui, cx, view.class.id));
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
