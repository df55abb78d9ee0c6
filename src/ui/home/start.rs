//! The first screen: go on with what was left, play, or open one of the teacher's tools.

use egui::{Align, Layout, Rect, Ui, pos2, vec2};

use crate::{
    classroom::{TimerAct, TimerRef, TimerState},
    figure::{Colour, Type, palette, rules},
    game::GameKind,
    i18n::{self, t},
    session::Unfinished,
    ui::{
        Cx, Screen, paint,
        route::{HomeRoute, LearnRoute, PlayRoute, PrintRoute, Route, StudioRoute, TeacherRoute},
        theme::{BODY, HEADING, M, RADIUS, S, SMALL, rgb, stroke},
        widgets::{self, Button, Icon},
    },
};

const WIDTH: f32 = 1180.0;
const TOOLS_HEIGHT: f32 = 150.0;

pub(in crate::ui) fn screen() -> Box<dyn Screen> {
    Box::new(Home)
}

struct Home;

impl Screen for Home {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "app-name")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if Button::quiet(t!(cx.lang, "settings")).icon(Icon::Sliders).clicked(ui) {
            cx.open(Route::Home(HomeRoute::Settings));
        }
        if !cx.session.loose_games().is_empty()
            && Button::quiet(t!(cx.lang, "saved-games")).icon(Icon::Folder).clicked(ui)
        {
            cx.open(Route::Play(PlayRoute::SavedGames));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let bottom = ui.available_rect_before_wrap().max.y;
        let top = ui.cursor().min.y;
        widgets::page(ui, WIDTH, |ui| {
            ui.spacing_mut().item_spacing = vec2(M, M);
            let start = ui.cursor().min.y;
            for unfinished in cx.session.unfinished() {
                resume(ui, cx, &unfinished);
            }
            let height = (bottom - top - (ui.cursor().min.y - start) - TOOLS_HEIGHT - 3.0 * M).clamp(240.0, 520.0);
            let width = (ui.available_width() - M) / 2.0;
            ui.horizontal(|ui| {
                for kind in [GameKind::Quixo, GameKind::Squares] {
                    game_tile(ui, cx, kind, vec2(width, height));
                }
            });
            tools(ui, cx);
        });
    }
}

/// One click goes on, with the timer too.
fn resume(ui: &mut Ui, cx: &mut Cx, unfinished: &Unfinished) {
    let (lang, timer) = (cx.lang, cx.session.timer(unfinished.timer));
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 68.0));
    ui.painter().rect_filled(rect, M, rgb(palette::GOLD_SOFT));
    ui.painter().rect_stroke(rect, M, stroke(2.0, palette::GOLD), egui::StrokeKind::Inside);
    let is_overdue = timer.is_some_and(|timer| matches!(timer.state(), TimerState::Overdue { .. }));
    let detail = match timer.map(|timer| (timer.has_ended(), timer.digits(cx.session.now()))) {
        Some((_, time)) if is_overdue => t!(lang, "timer-overdue-text", time = time),
        Some((false, time)) => t!(lang, "timer-left", time = time),
        Some((true, _)) => t!(lang, "timer-ended"),
        None => t!(lang, "home-untimed"),
    };
    widgets::region(ui, id, rect.shrink2(vec2(M, S)), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = S;
            let go_on =
                Button::primary(t!(lang, "timer-go-on")).icon(Icon::Play).clicked(ui).then_some(TimerAct::Start);
            let end =
                (is_overdue && Button::plain(t!(lang, "timer-end-round")).clicked(ui)).then_some(TimerAct::EndNow);
            if let Some(act) = go_on.or(end) {
                // Starting a timer, or taking back its end, is a choice of its own.
                if timer.is_some_and(|timer| timer.is_under_way()) {
                    cx.session.timer_act(unfinished.timer, act);
                }
                if !matches!(unfinished.timer, TimerRef::Game(_)) {
                    cx.open(Route::of_timer(unfinished.timer));
                }
                if let Some(game) = unfinished.game {
                    cx.open(Route::Play(PlayRoute::Game(game)));
                }
            }
            let (above, below) = ui.available_rect_before_wrap().split_top_bottom_at_fraction(0.54);
            let title = unfinished.title.text(lang);
            paint::caption(ui.painter(), above, &title, Type::bold(HEADING - 2.0));
            paint::caption(ui.painter(), below, &detail, Type::regular(SMALL).coloured(palette::MUTED));
            widgets::describe(ui, "what", above, &format!("{title}. {detail}"));
        });
    });
}

fn game_tile(ui: &mut Ui, cx: &mut Cx, kind: GameKind, size: egui::Vec2) {
    let (name, lang) = (i18n::game_name(kind).text(cx.lang), cx.lang);
    let (cover, ground, blurb) = match kind {
        GameKind::Quixo => (rules::quixo_cover(), palette::GOLD_SOFT, t!(lang, "home-quixo")),
        GameKind::Squares => (rules::squares_cover(), palette::PRIMARY_SOFT, t!(lang, "home-squares")),
    };
    let tile = widgets::tile(ui, size, &name, |painter, rect| {
        let (picture, words) = rect.split_top_bottom_at_y(rect.max.y - 88.0);
        painter.rect_filled(picture, RADIUS, rgb(ground));
        paint::fitted(painter, &cover, picture.shrink(M));
        let play = pos2(words.max.x - 36.0, words.center().y + 6.0);
        painter.circle_filled(play + vec2(0.0, 3.0), 29.0, rgb(palette::PRIMARY.mixed(palette::INK, 0.45)));
        painter.circle_filled(play, 29.0, rgb(palette::PRIMARY));
        Icon::Play.paint(painter, play + vec2(1.0, 0.0), 30.0, palette::WHITE);
        let (title, line) = Rect::from_min_max(words.min + vec2(S, S), pos2(play.x - 40.0, words.max.y))
            .split_top_bottom_at_fraction(0.48);
        paint::caption(painter, title, &name, Type::bold(30.0));
        paint::caption(painter, line, &blurb, Type::regular(BODY - 0.5).coloured(palette::MUTED));
    });
    if tile.clicked() {
        cx.open(Route::Play(PlayRoute::SetUp(kind)));
    }
}

fn tools(ui: &mut Ui, cx: &mut Cx) {
    let lang = cx.lang;
    let tools: [(Icon, Colour, String, String, Route); 5] = [
        (
            Icon::People,
            palette::seat(0),
            t!(lang, "home-classes"),
            t!(lang, "home-classes-text"),
            Route::Teacher(TeacherRoute::Classes),
        ),
        (Icon::Clock, palette::seat(1), t!(lang, "timer"), t!(lang, "home-timer-text"), Route::Home(HomeRoute::Timer)),
        (
            Icon::Cards,
            palette::PLUM,
            t!(lang, "home-decks"),
            t!(lang, "home-decks-text"),
            Route::Studio(StudioRoute::Library),
        ),
        (
            Icon::Bulb,
            palette::seat(2),
            t!(lang, "home-learn"),
            t!(lang, "home-learn-text"),
            Route::Learn(LearnRoute::Hub),
        ),
        (
            Icon::Printer,
            palette::seat(3),
            t!(lang, "home-print"),
            t!(lang, "home-print-text"),
            Route::Print(PrintRoute::Chooser),
        ),
    ];
    let size = vec2((ui.available_width() - 4.0 * M) / 5.0, TOOLS_HEIGHT);
    ui.horizontal(|ui| {
        for (icon, colour, name, blurb, route) in tools {
            let tile = widgets::tile(ui, size, &name, |painter, rect| {
                let centre = rect.center_top() + vec2(0.0, 28.0);
                painter.circle_filled(centre, 26.0, rgb(colour));
                icon.paint(painter, centre, 28.0, palette::WHITE);
                let (title, line) = rect.with_min_y(centre.y + 30.0).split_top_bottom_at_fraction(0.42);
                paint::caption(painter, title, &name, Type::bold(HEADING - 1.0).centred());
                paint::caption(painter, line, &blurb, Type::regular(SMALL).coloured(palette::MUTED).centred());
            });
            if tile.clicked() {
                cx.open(route);
            }
        }
    });
}
