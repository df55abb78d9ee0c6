//! Quixo at the table: the board to play on, and the moves so far.

use egui::{Rect, Ui, Vec2, vec2};

use super::{layout::Layout, turn::Turn};
use crate::{
    base::Lang,
    figure::{Type, palette},
    game::{
        self, Refusal,
        quixo::{Act, Game, Move},
    },
    i18n::{Headline, t},
    table::{Command, Task, View},
    ui::{
        Cx, Sound,
        board::{CubeBoard, Cubes, move_words},
        paint,
        theme::{BODY, S},
        watch::{self, players},
        widgets::{self, Button, Tone},
    },
};

#[derive(Default)]
pub(super) struct QuixoTable {
    board: CubeBoard,
    /// How many moves have been heard.
    moves: Option<usize>,
}

impl QuixoTable {
    pub(super) fn headline(&self, lang: Lang, view: &View) -> Headline {
        view.headline(lang, self.board.touched())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, layout: &Layout, turn: &mut Turn<'_>, game: &Game) {
        let moves = game.moves_played().len();
        if self.moves.replace(moves).is_some_and(|heard| heard < moves) {
            cx.game_sound(Sound::cube());
        }
        let advice = turn
            .advice
            .iter()
            .find_map(|act| if let game::Act::Quixo(Act::Move(advised)) = act { Some(*advised) } else { None });
        let asked = watch::quixo::board(
            &mut self.board,
            ui,
            cx,
            layout.board,
            turn.game,
            Cubes { advice, takes_moves: turn.game.task != Task::Wait, ..watch::quixo::cubes(game) },
        );
        turn.play(asked.map(|asked| asked.map(|played| game::Act::Quixo(Act::Move(played))).map_err(Refusal::Quixo)));
        let mut room = layout.scores;
        let seats = turn.game.players.len();
        let height = (room.height() / seats as f32 - S).min(if seats == 2 { 76.0 } else { 58.0 });
        for seat in 0..seats {
            let rect = room.with_max_y(room.min.y + height);
            ui.push_id(seat, |ui| {
                players::player(ui, cx.lang, rect, turn.game, seat);
                players::wins(ui, cx.lang, rect, turn.wins.get(seat).copied());
            });
            room.min.y = rect.max.y + S;
        }
        widgets::region(ui, "moves", room, |ui| {
            if let Some(tip) = turn.game.quixo_tip(cx.lang) {
                widgets::notice(ui, Tone::Info, &tip);
            }
            history(ui, cx.lang, game);
        });
    }
}

pub(super) fn buttons(ui: &mut Ui, lang: Lang, turn: &mut Turn<'_>) {
    if turn.game.task == Task::Pass && Button::primary(t!(lang, "pass")).clicked(ui) {
        turn.send(Command::Play(game::Act::Quixo(Act::Move(Move::Pass))));
    }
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
                &t!(lang, "quixo-how"),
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
