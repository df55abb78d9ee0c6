//! The end of a game: the cup, the confetti and what to do next.

use egui::{Rect, Ui, vec2};

use super::layout::Layout;
use crate::{
    classroom::GameRef,
    figure::{Area, Colour, Figure, Pen, Type, Xy, palette, xy},
    i18n::t,
    table::View,
    ui::{
        Cx, paint,
        route::{LearnRoute, PlayRoute, Route},
        theme::{M, S},
        watch::banner::emblem,
        widgets::{self, Button, Icon},
    },
};

const CONFETTI_SECONDS: f64 = 3.0;

#[derive(Default)]
pub(super) struct Ending {
    /// The last moment at which this screen saw the game still going.
    last_in_play: Option<f64>,
}

impl Ending {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout, at: GameRef, view: &View) {
        if view.to_play.is_some() {
            self.last_in_play = Some(ui.input(|input| input.time));
            return;
        }
        let winners = &view.winners;
        if layout.cards.height() > 100.0 {
            let rect = layout.cards.with_max_y(layout.cards.max.y - S);
            widgets::sheet(ui, rect);
            paint::fitted(ui.painter(), &cup(winners.iter().map(|&seat| emblem(view, seat)).collect()), rect.shrink(M));
        }
        widgets::region(ui, "next", layout.buttons, |ui| buttons(ui, cx, at));
        if let Some(since) = self.last_in_play
            && !winners.is_empty()
        {
            confetti(ui, layout.board, cx.progress(ui, since, CONFETTI_SECONDS));
        }
    }
}

fn buttons(ui: &mut Ui, cx: &mut Cx, at: GameRef) {
    let (lang, width) = (cx.lang, ui.available_width());
    ui.horizontal(|ui| {
        if Button::plain(t!(lang, "review")).icon(Icon::Search).width((width - S) / 2.0).clicked(ui) {
            cx.open(Route::Learn(LearnRoute::Review(at)));
        }
        if Button::plain(t!(lang, "replay")).icon(Icon::Play).width((width - S) / 2.0).clicked(ui) {
            cx.open(Route::Play(PlayRoute::Replay(at)));
        }
    });
    if !cx.session.allows_rematch(at) {
        if Button::primary(t!(lang, "back-to-round")).large().width(width).clicked(ui) {
            cx.back();
        }
    } else if Button::primary(t!(lang, "rematch")).icon(Icon::Redo).large().width(width).clicked(ui) {
        match cx.session.rematch(at) {
            Ok(game) => cx.replace(Route::Play(PlayRoute::Game(game))),
            Err(problem) => cx.problem(problem),
        }
    }
}

/// A gold cup with the winners' symbols; plain when nobody won.
fn cup(mut winners: Vec<usize>) -> Figure {
    winners.dedup();
    let mut figure = Figure::new(120.0, 120.0);
    let gold = if winners.is_empty() { palette::LINE } else { palette::GOLD };
    let shade = gold.mixed(palette::TRAY, 0.25);
    for x in [28.0, 92.0] {
        figure.circle(xy(x, 38.0), 15.0, Colour::NONE, shade.pen(6.0));
    }
    figure.polygon([xy(55.0, 70.0), xy(65.0, 70.0), xy(69.0, 100.0), xy(51.0, 100.0)], shade, Pen::NONE);
    let bowl = [xy(29.0, 14.0), xy(91.0, 14.0)].into_iter().chain(Figure::arc(xy(60.0, 48.0), 31.0, 0.25, 0.75));
    figure.polygon(bowl.collect::<Vec<_>>(), gold, Pen::NONE);
    figure.rect(Area::new(24.0, 9.0, 72.0, 9.0), 4.0, shade, Pen::NONE);
    figure.rect(Area::new(34.0, 97.0, 52.0, 15.0), 4.0, palette::TRAY, Pen::NONE);
    let radius = 17.0 / (winners.len() as f32).powf(0.62).max(1.0);
    for (index, &seat) in winners.iter().enumerate() {
        figure.badge(seat, xy(60.0 + (2.0 * index as f32 + 1.0 - winners.len() as f32) * radius, 45.0), radius * 0.96);
    }
    if winners.is_empty() {
        figure.label(xy(60.0, 44.0), "=", Type::bold(48.0).coloured(palette::MUTED).centred());
    }
    figure
}

fn confetti(ui: &Ui, rect: Rect, progress: f32) {
    if progress >= 1.0 {
        return;
    }
    paint::sketch(&ui.painter().with_clip_rect(rect), |figure| {
        for piece in 0..70_u8 {
            // Multiples of irrational numbers scatter evenly, with no generator to keep.
            let [across, delay, spin] =
                [0.618_034, 0.414_214, 0.732_051].map(|step: f32| (f32::from(piece) * step).fract());
            let fall = progress * 1.7 - delay * 0.6 - 0.05;
            let centre =
                paint::place(rect.min + rect.size() * vec2(across + 0.03 * (fall * 9.0 + spin * 6.0).sin(), fall));
            let corners = [0.0, 0.25, 0.5, 0.75].map(|corner| centre + Xy::heading(corner + spin + fall * 2.0) * 9.0);
            figure.polygon(corners, palette::seat(usize::from(piece % 5)), Pen::NONE);
        }
    });
}
