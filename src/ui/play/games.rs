//! Games played outside a class: to go on with, look at again, pass on or delete.

use std::path::Path;

use egui::{Align, Layout, ScrollArea, Ui, vec2};

use super::score_sheet;
use crate::{
    classroom::{GameRef, LooseGame},
    documents::cause,
    figure::{Type, palette, rules},
    game::GameKind,
    i18n::{self, msg, t},
    session::local_time,
    store::Stored,
    ui::{
        Cx, Screen, paint,
        route::{PlayRoute, Route},
        theme::{BODY, M, S, SMALL},
        widgets::{self, Button, Icon},
    },
};

const ROW: f32 = 76.0;

pub(super) fn screen() -> Box<dyn Screen> {
    Box::new(SavedGames)
}

pub(in crate::ui) fn open_file(cx: &mut Cx, path: &Path) {
    match cx.session.import_game(path) {
        Ok(game) => cx.open(Route::Play(PlayRoute::Game(game))),
        Err(problem) => cx.problem(problem),
    }
}

struct SavedGames;

impl Screen for SavedGames {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "saved-games")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if Button::quiet(t!(cx.lang, "file-open-title")).icon(Icon::Folder).clicked(ui) {
            cx.choose_file(&["json"]);
        }
        if cx.session.loose_games().iter().any(|game| game.record.summary.is_some()) {
            let games = cx.session.loose_game_refs();
            score_sheet::button(ui, cx, &games);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let mut games = cx.session.loose_games().to_vec();
        games.sort_by_key(|game| std::cmp::Reverse(game.started));
        if games.is_empty() {
            widgets::page(ui, 900.0, |ui| widgets::panel(ui, |ui| widgets::body(ui, &t!(cx.lang, "saved-games-none"))));
            return;
        }
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, games.len(), |ui, rows| {
            games[rows].iter().for_each(|game| row(ui, cx, game));
        });
    }
}

fn row(ui: &mut Ui, cx: &mut Cx, game: &LooseGame) {
    let (lang, kind) = (cx.lang, game.plan.spec.kind());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    let rect = rect.shrink2(vec2(((rect.width() - 900.0) / 2.0).max(M), 2.0));
    widgets::sheet(ui, rect);
    let (picture, rest) = rect.shrink(S).split_left_right_at_x(rect.min.x + ROW);
    paint::fitted(
        ui.painter(),
        &match kind {
            GameKind::Quixo => rules::quixo_cover(),
            GameKind::Squares => rules::squares_cover(),
        },
        picture,
    );
    let started = local_time(game.started);
    let title = format!(
        "{} · {}, {}",
        i18n::game_name(kind).text(lang),
        i18n::date(lang, started.date_naive()),
        started.format("%H:%M")
    );
    let players = game.players.iter().enumerate().map(|(seat, player)| {
        let name = player.shown(lang, &game.plan.spec, seat);
        let score = game.record.summary.as_ref().and_then(|summary| summary.scores.get(seat));
        score.map_or(name.clone(), |score| format!("{name} {score}"))
    });
    let players = players.collect::<Vec<_>>().join(" · ");
    widgets::region(ui, game.id, rest, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if Button::quiet(t!(lang, "delete")).only(Icon::Bin).clicked(ui) {
                let deleted = game.clone();
                cx.session.delete_game(game.id);
                cx.toast_with_undo(msg!("saved-game-deleted"), |cx| cx.session.bring_back_game(deleted));
            }
            if Button::quiet(t!(lang, "saved-game-export")).only(Icon::Export).clicked(ui) {
                let game = game.clone();
                cx.save_file(&title, "json", move || game.encode().map_err(|error| cause(&error)));
            }
            if Button::quiet(t!(lang, "games-save-one"))
                .only(Icon::Spreadsheet)
                .enabled(game.record.summary.is_some())
                .clicked(ui)
            {
                score_sheet::save(cx, &[GameRef::Loose(game.id)]);
            }
            let verb = if game.record.summary.is_some() { t!(lang, "open") } else { t!(lang, "timer-go-on") };
            if Button::plain(verb).width(130.0).clicked(ui) {
                cx.open(Route::Play(PlayRoute::Game(GameRef::Loose(game.id))));
            }
            let (above, below) =
                ui.available_rect_before_wrap().shrink2(vec2(S, 4.0)).split_top_bottom_at_fraction(0.52);
            paint::caption(ui.painter(), above, &title, Type::bold(BODY));
            paint::caption(ui.painter(), below, &players, Type::regular(SMALL).coloured(palette::MUTED));
            widgets::describe(ui, "game", above, &format!("{title}. {players}"));
        });
    });
}
