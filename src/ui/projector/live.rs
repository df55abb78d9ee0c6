//! The scenes of a lesson on pupils' devices: how to join, the wall, and one table to discuss.

use egui::{Rect, Ui, vec2};

use crate::{
    classroom::Round,
    figure::{Align, Type, palette},
    i18n::t,
    session::devices::Hosted,
    ui::{
        Cx,
        common::clock,
        route::{CloseUp, Route, Scene, TeacherRoute},
        theme::TARGET,
        watch::live::{
            close_up::{self, Audience},
            invitation, wall,
        },
        widgets::{self, Button, Icon, parts},
    },
};

pub(super) fn join(ui: &mut Ui, cx: &mut Cx, rect: Rect, hosted: &Hosted, is_touchable: bool) {
    let (lang, unit) = (cx.lang, rect.height());
    let (card, below) = rect.split_top_bottom_at_fraction(0.5);
    invitation::card(ui, cx, card, hosted);
    let (line, names) = below.split_top_bottom_at_y(below.min.y + (unit * 0.085).max(TARGET + 4.0));
    let (count, help) = line.shrink2(vec2(unit * 0.015, 2.0)).split_left_right_at_fraction(0.6);
    parts::say(ui, "count", count, &invitation::count(lang, hosted), Type::bold(unit * 0.05));
    if is_touchable && invitation::joined(hosted) == 0 {
        let button = Button::quiet(t!(lang, "join-trouble")).icon(Icon::Info);
        if widgets::region(ui, "help", help, |ui| widgets::actions(ui, |ui| button.clicked(ui))) {
            cx.open(Route::Teacher(TeacherRoute::Connection));
        }
    } else if hosted.round.is_some() {
        let style = Type { align: Align::Right, ..Type::regular(unit * 0.032) };
        parts::say(ui, "key", help, &t!(lang, "join-numbers"), style.coloured(palette::MUTED));
    }
    let pupils = invitation::expected(hosted);
    let (across, pitch) = parts::best_pitch(names, pupils.len(), vec2(3.3, 1.0));
    let pitch = pitch.min(vec2(0.5, 0.13) * unit);
    for (index, pupil) in pupils.into_iter().enumerate() {
        let corner = names.min + pitch * vec2((index % across) as f32, (index / across) as f32);
        let place = Rect::from_min_size(corner, pitch).shrink(pitch.y * 0.05);
        invitation::chip(ui.painter(), place, pupil);
        widgets::describe(ui, pupil.id, place, &invitation::chip_label(lang, pupil));
    }
}

/// Gives the scene of the table that was touched, if it has a game to show.
pub(super) fn wall(ui: &mut Ui, cx: &Cx, rect: Rect, at: (&Hosted, &Round), is_touchable: bool) -> Option<Scene> {
    let (top, below) = rect.split_top_bottom_at_fraction(0.11);
    let (title, timer) = top.with_max_y(top.max.y - top.height() * 0.12).split_left_right_at_fraction(0.8);
    let text = match invitation::reminder(cx, at.0) {
        _ if at.0.is_held => t!(cx.lang, "eyes-on-me"),
        Some(reminder) => reminder,
        None => t!(cx.lang, "wall"),
    };
    parts::say(ui, "title", title.shrink2(vec2(8.0, 0.0)), &text, Type::bold(top.height() * 0.48));
    clock::face(ui, cx, timer, at.1.timer);
    let game = wall::show(ui, cx, below, at, is_touchable)?;
    cx.session.view(game, None).is_some().then(|| Scene::Table(CloseUp::of(game)))
}

/// Gives the scene as its controls have left it. None if the table has no game to show.
pub(super) fn table(
    ui: &mut Ui,
    cx: &mut Cx,
    rect: Rect,
    hosted: &Hosted,
    mut shown: CloseUp,
    is_touchable: bool,
) -> Option<Scene> {
    let table = hosted.tables.iter().find(|table| table.game == shown.game);
    let (table, view) = table.zip(cx.session.view(shown.game, None))?;
    let audience = if is_touchable { Audience::Class } else { Audience::Projector };
    widgets::region(ui, "close-up", rect, |ui| close_up::show(ui, cx, rect, (table, &view), &mut shown, audience));
    Some(Scene::Table(shown))
}
