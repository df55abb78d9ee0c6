//! One table of the wall, enlarged: to follow it, rule on its card, project it, or move it elsewhere.

use egui::{Align, Layout, Ui, vec2};

use crate::{
    classroom::{GameRef, Round, RoundRef, Table},
    i18n::t,
    session::{
        Session,
        devices::{Hosted, HostedTable, Venue},
    },
    ui::{
        Cx, Screen,
        route::{CloseUp, PlayRoute, Route, Scene},
        teacher::shared::WIDTH,
        theme::{M, S},
        watch::live::{
            close_up::{self, Audience},
            hold,
            situation::{Situation, seat_name, venue_icon},
        },
        widgets::{self, Button, Icon, parts},
    },
};

struct LiveTable(CloseUp);

pub(in crate::ui::teacher) fn screen(game: GameRef) -> Box<dyn Screen> {
    Box::new(LiveTable(CloseUp::of(game)))
}

/// A table of the round that devices follow, as it is in this frame.
struct Found {
    hosted: Hosted,
    at: RoundRef,
    round: Round,
    index: usize,
}

impl Found {
    fn of(session: &Session, game: GameRef) -> Option<Self> {
        let hosted = session.hosted()?;
        let (at, index) = (hosted.round?, hosted.tables.iter().position(|table| table.game == game)?);
        Some(Self { round: session.round(at)?, hosted, at, index })
    }

    fn tables(&self) -> (&Table, &HostedTable) {
        (&self.round.tables[self.index], &self.hosted.tables[self.index])
    }
}

impl Screen for LiveTable {
    fn title(&self, cx: &Cx) -> String {
        let Some(found) = Found::of(cx.session, self.0.game) else { return String::new() };
        let (table, hosted) = found.tables();
        let state = Situation::of(&found.round, table, hosted).words(cx.lang);
        // Its number would give the names away.
        if self.0.hides_names { state } else { t!(cx.lang, "wall-table", table = table.number, state = state) }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (Some(found), lang, before) = (Found::of(cx.session, self.0.game), cx.lang, self.0) else {
            return cx.back();
        };
        let (hosted, view) = (found.tables().1, cx.session.view(self.0.game, None));
        widgets::footer(ui, WIDTH, |ui| {
            if Button::primary(t!(lang, "projector-show")).icon(Icon::Screen).enabled(view.is_some()).clicked(ui) {
                cx.project(Scene::Table(self.0));
            }
            hold::button(ui, cx, found.hosted.is_held, hold::Size::Plain);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| venues(ui, cx, &found));
        });
        let Some(view) = view else {
            let names: Vec<String> = hosted.seats.iter().map(|seat| seat_name(lang, seat)).collect();
            let text = match hosted.venue {
                Venue::Paper => t!(lang, "close-up-paper"),
                Venue::Devices | Venue::Laptop => t!(lang, "close-up-not-dealt"),
            };
            return widgets::page(ui, WIDTH, |ui| {
                parts::empty(ui, venue_icon(hosted.venue), &names.join(" – "), &text)
            });
        };
        let rect = ui.available_rect_before_wrap().shrink2(vec2(M, S));
        close_up::show(ui, cx, rect, (hosted, &view), &mut self.0, Audience::Teacher);
        if self.0 != before {
            cx.steer_projector(self.0);
        }
    }
}

/// Where it plays. That cannot change once it has a score.
fn venues(ui: &mut Ui, cx: &mut Cx, found: &Found) {
    let (lang, (table, hosted)) = (cx.lang, found.tables());
    if table.has_any_score() || found.round.is_too_late_for(table) {
        return;
    }
    ui.spacing_mut().item_spacing.x = S / 2.0;
    let options = [
        (Venue::Devices, t!(lang, "venue-devices")),
        (Venue::Laptop, t!(lang, "venue-laptop")),
        (Venue::Paper, t!(lang, "venue-paper")),
    ];
    for (venue, name) in options {
        if !Button::plain(name).icon(venue_icon(venue)).selected(venue == hosted.venue).clicked(ui) {
            continue;
        }
        match venue {
            Venue::Devices | Venue::Paper => cx.session.move_table(found.at, table.id, venue),
            Venue::Laptop => match cx.session.deal_table(found.at, table.id) {
                Ok(game) => {
                    cx.session.move_table(found.at, table.id, venue);
                    cx.open(Route::Play(PlayRoute::Game(game)));
                }
                Err(problem) => cx.problem(problem),
            },
        }
    }
}
