//! The end of a game: the cup or a kind word, the tally of rematches, and what to do next.

use egui::{Rect, Ui, vec2};

use super::{layout::Layout, turn::Turn};
use crate::{
    base::Lang,
    classroom::GameRef,
    figure::{
        Pen, Type, Xy, palette,
        trophy::{cup, smile},
    },
    i18n::t,
    table::{Status, View, Why},
    ui::{
        Cx, Sound,
        common::stage::side_by_side,
        paint,
        route::{LearnRoute, PlayRoute, Route},
        theme::{BODY, M},
        watch::banner::emblem,
        widgets::{self, Button, Icon},
    },
};

const CONFETTI_SECONDS: f64 = 3.0;

#[derive(Default)]
pub(super) struct Ending {
    was_in_play: bool,
    /// When this screen saw the game end.
    since: Option<f64>,
}

impl Ending {
    /// `beside` adds a button to the row of those that look back.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        layout: &Layout,
        turn: &Turn<'_>,
        beside: impl FnOnce(&mut Ui, &Cx),
    ) {
        let view = turn.game;
        if view.to_play.is_some() {
            (self.was_in_play, self.since) = (true, None);
            return;
        }
        if std::mem::take(&mut self.was_in_play) && !view.winners.is_empty() && !view.is_lost_to_computer() {
            self.since = Some(ui.input(|input| input.time));
            cx.game_sound(Sound::victory());
        }
        result(ui, cx.lang, layout.cards, turn, cx.session.allows_rematch(turn.at));
        widgets::region(ui, "next", layout.buttons, |ui| buttons(ui, cx, turn.at, beside));
        if let Some(since) = self.since {
            confetti(ui, layout.board, cx.progress(ui, since, CONFETTI_SECONDS));
        }
    }
}

fn result(ui: &Ui, lang: Lang, rect: Rect, turn: &Turn<'_>, allows_rematch: bool) {
    let view = turn.game;
    widgets::sheet(ui, rect);
    let (inside, is_tall) = (rect.shrink2(vec2(M, 10.0)), rect.height() > 300.0);
    let (picture, words) = if is_tall {
        inside.split_top_bottom_at_y(inside.max.y - 230.0)
    } else {
        let (left, right) = inside.split_left_right_at_x(inside.min.x + 100.0);
        (left, right.with_min_x(right.min.x + 10.0))
    };
    let (figure, title) = if view.is_lost_to_computer() {
        (smile(), t!(lang, "cheer-title"))
    } else {
        let winners = view.winners.iter().map(|&seat| emblem(view, seat)).collect();
        let title = match view.winners.len() {
            _ if view.status == Status::Over(Why::Unplayed) => t!(lang, "result-none"),
            0 => t!(lang, "result-even"),
            _ => t!(lang, "result-well-done"),
        };
        (cup(winners), title)
    };
    paint::fitted(ui.painter(), &figure, if is_tall { picture.shrink(M) } else { picture });
    let lines = [
        view.is_lost_to_computer().then(|| view.encouragement(lang)),
        turn.wins.iter().any(|&wins| wins > 0).then(|| tally(lang, view, &turn.wins)),
        allows_rematch.then(|| t!(lang, "rematch-starts", name = view.name(lang, 1))),
    ];
    let text = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let (above, below) = words.split_top_bottom_at_y(words.min.y + if is_tall { 48.0 } else { 36.0 });
    let (heading, body) = if is_tall {
        (Type::bold(32.0).centred(), Type::regular(BODY + 3.0).centred())
    } else {
        (Type::bold(26.0), Type::regular(BODY))
    };
    paint::caption(ui.painter(), above, &title, heading);
    paint::sketch(ui.painter(), |figure| figure.paragraph(paint::area(below), &text, body));
    widgets::announce(ui, "result", words, &format!("{title} {text}"));
}

/// Partners in Quixo share their wins, so they are counted once.
fn tally(lang: Lang, view: &View, wins: &[u32]) -> String {
    let sides =
        wins.iter().enumerate().filter(|&(seat, &count)| emblem(view, seat) == seat && (count > 0 || wins.len() == 2));
    let sides: Vec<String> = sides.map(|(seat, count)| format!("{}\u{a0}{count}", view.name(lang, seat))).collect();
    t!(lang, "tally", wins = sides.join(", "))
}

fn buttons(ui: &mut Ui, cx: &mut Cx, at: GameRef, beside: impl FnOnce(&mut Ui, &Cx)) {
    let (lang, width) = (cx.lang, ui.available_width());
    ui.horizontal(|ui| {
        beside(ui, cx);
        if cx.is_locked() {
            return;
        }
        let [review, replay] = side_by_side(
            ui,
            [Button::plain(t!(lang, "review")).icon(Icon::Search), Button::plain(t!(lang, "replay")).icon(Icon::Play)],
        );
        if review {
            cx.open(Route::Learn(LearnRoute::Review(at)));
        }
        if replay {
            cx.open(Route::Play(PlayRoute::Replay(at)));
        }
    });
    if cx.is_locked() {
        return;
    }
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
