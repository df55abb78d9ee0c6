//! Quixo at the table: the board with names on its sides, and the moves so far.

use std::f32::consts::FRAC_PI_2;

use egui::{Rect, Ui, Vec2, emath::Rot2, epaint::TextShape, vec2};

use super::{Banner, Layout, Turn, scores};
use crate::{
    base::Lang,
    figure::{Type, Weight, cubes::facing, palette, visual_order, xy},
    game::{
        self, Refusal,
        quixo::{Act, Compass, Ending, Game, Move, Symbol},
    },
    i18n::t,
    session::LiveGame,
    ui::{
        Cx,
        board::{CubeBoard, Cubes},
        paint,
        theme::{self, BODY, rgb},
        widgets::{self, Button},
    },
};

#[derive(Default)]
pub(super) struct QuixoTable {
    board: CubeBoard,
}

impl QuixoTable {
    pub(super) fn banner(&self, lang: Lang, live: &LiveGame, game: &Game) -> Banner {
        let task = |name: String| match () {
            () if game.legal_moves() == [Move::Pass] => t!(lang, "turn-no-cube", name = name),
            () if self.board.is_turning_dot() => t!(lang, "turn-dot", name = name),
            () if self.board.has_lifted() => t!(lang, "turn-push", name = name),
            () => t!(lang, "turn-take", name = name),
        };
        let moves = game.moves_played();
        let last_mover = moves.len().checked_sub(1).map(|index| game.positions()[index].seat);
        let news = match (game.ending(), last_mover.zip(moves.last())) {
            (Some(Ending::Line(symbol)), Some((mover, _))) if Symbol::of_seat(mover) != symbol => {
                t!(lang, "end-rivals-line", name = live.name(lang, mover))
            }
            (Some(Ending::Line(_)), _) => t!(lang, "end-line", size = game.position().setup.size),
            (Some(Ending::Repetition), _) => t!(lang, "end-repetition"),
            (Some(Ending::Time), _) => t!(lang, "end-time"),
            (None, Some((mover, &last))) => format!("{}: {}", live.name(lang, mover), move_words(lang, last)),
            (None, None) => t!(lang, "quixo-goal", size = game.position().setup.size),
        };
        Banner::new(lang, live, task, news)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx, layout: &Layout, turn: &mut Turn<'_>, game: &Game) {
        let advice = turn
            .advice
            .iter()
            .find_map(|act| if let game::Act::Quixo(Act::Move(advised)) = act { Some(*advised) } else { None });
        let asked = self.board(
            ui,
            cx,
            layout.board,
            turn.game,
            Cubes { advice, takes_moves: turn.game.human_to_play().is_some(), ..cubes(game) },
        );
        turn.asked = asked.map(|asked| asked.map(|played| game::Act::Quixo(Act::Move(played))).map_err(Refusal::Quixo));
        widgets::region(ui, "scores", layout.scores, |ui| {
            scores::players(ui, cx.lang, turn.game);
            history(ui, cx.lang, game);
        });
    }

    pub(super) fn board(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        rect: Rect,
        live: &LiveGame,
        cubes: Cubes<'_>,
    ) -> Option<Result<Move, game::quixo::Illegal>> {
        if live.players.len() < 4 {
            return self.board.show(ui, cx, rect, cubes);
        }
        let plate = rect.width() * 0.058;
        for seat in 0..4 {
            name_plate(ui, rect, plate, seat, &live.name(cx.lang, seat), live.play().seat() == Some(seat));
        }
        self.board.show(ui, cx, rect.shrink(plate + 2.0), cubes)
    }
}

/// The board as it stands, to be looked at.
pub(super) fn cubes(game: &Game) -> Cubes<'_> {
    Cubes { position: game.position(), last: game.moves_played().last().copied(), advice: None, takes_moves: false }
}

pub(super) fn buttons(ui: &mut Ui, lang: Lang, turn: &mut Turn<'_>, game: &Game) {
    if game.legal_moves() == [Move::Pass] && Button::primary(t!(lang, "pass")).clicked(ui) {
        turn.asked = Some(Ok(game::Act::Quixo(Act::Move(Move::Pass))));
    }
}

pub(in crate::ui) fn move_words(lang: Lang, played: Move) -> String {
    match played {
        Move::Pass => t!(lang, "move-pass"),
        Move::Push { from, to, .. } => t!(lang, "move-push", from = from.to_string(), to = to.to_string()),
    }
}

/// A name along its own side of the board.
fn name_plate(ui: &Ui, board: Rect, height: f32, seat: usize, name: &str, is_to_play: bool) {
    let outwards = paint::pos(facing(Compass::of_seat(seat))).to_vec2();
    let centre = board.center() + outwards * (board.width() - height) / 2.0;
    let (style, _) = Type::bold(height * 0.62).fitted(name, xy(board.width() * 0.6, 0.0));
    let (fill, ink) =
        if is_to_play { (palette::seat(seat % 2), palette::WHITE) } else { (palette::PAPER, palette::INK) };
    let text = ui.painter().layout_no_wrap(
        visual_order(name).into_owned(),
        theme::font(style.size.round().max(1.0), Weight::Bold),
        rgb(ink),
    );
    let angle = [0.0, -FRAC_PI_2, 0.0, FRAC_PI_2][seat];
    let size = vec2((text.size().x + 2.0 * height).min(board.width() * 0.8), height);
    let plate = Rect::from_center_size(centre, if seat.is_multiple_of(2) { size } else { size.yx() });
    ui.painter().rect(
        plate,
        height / 2.0,
        rgb(fill),
        theme::stroke(2.0, palette::seat(seat % 2)),
        egui::StrokeKind::Inside,
    );
    let corner = centre - Rot2::from_angle(angle) * (text.size() / 2.0);
    ui.painter().with_clip_rect(plate).add(TextShape::new(corner, text, rgb(ink)).with_angle(angle));
}

/// The latest moves that fit, newest first.
fn history(ui: &mut Ui, lang: Lang, game: &Game) {
    let rect = ui.available_rect_before_wrap();
    if rect.height() < 80.0 {
        return;
    }
    widgets::sheet(ui, rect);
    let inside = rect.shrink2(vec2(16.0, 10.0));
    let row =
        |index: usize| Rect::from_min_size(inside.min + Vec2::DOWN * 30.0 * index as f32, vec2(inside.width(), 30.0));
    paint::caption(ui.painter(), row(0), &t!(lang, "moves"), Type::bold(BODY).coloured(palette::MUTED));
    if game.moves_played().is_empty() {
        paint::sketch(ui.painter(), |figure| {
            figure.paragraph(
                paint::area(inside.with_min_y(row(1).min.y)),
                &t!(lang, "rules-push-text"),
                Type::regular(BODY).coloured(palette::MUTED),
            )
        });
    }
    let moves = game.moves_played().iter().enumerate().rev().take((inside.height() / 30.0) as usize - 1);
    for (place, (index, &played)) in moves.enumerate() {
        let (symbol, words) = row(place + 1).split_left_right_at_x(inside.min.x + 32.0);
        paint::sketch(ui.painter(), |figure| {
            figure.badge(index % 2, paint::place(symbol.left_center() + vec2(11.0, 0.0)), 11.0)
        });
        paint::caption(
            ui.painter(),
            words,
            &format!("{}. {}", index + 1, move_words(lang, played)),
            Type::regular(BODY),
        );
    }
}
