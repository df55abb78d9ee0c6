//! A whole game for those who only watch.

use egui::{Rect, Ui, vec2};

use super::{banner::Banner, following, players, quixo, squares};
use crate::{
    classroom::GameRef,
    figure::{
        card::{self, Format},
        palette,
    },
    table::{Board, View},
    ui::{
        Cx,
        board::{CubeBoard, draw_paper},
        common::clock,
        paint,
        theme::M,
        widgets,
    },
};

/// The board, the turn, the time and the scores, scaled to `rect`. It shows no objective until it is met, and takes no input.
pub(in crate::ui) fn spectate(ui: &mut Ui, cx: &Cx, rect: Rect, at: GameRef) {
    let Some(view) = &cx.session.view(at, None) else { return };
    let (mut banner, below) = rect.split_top_bottom_at_fraction(0.13);
    if let Some(timer) = cx.session.timer(at.timer()) {
        let (left, right) = banner.split_left_right_at_fraction(0.8);
        clock::face(ui, cx, right, timer);
        banner = left.with_max_x(left.max.x - M);
    }
    let side = (below.height() - M).min(below.width() * 0.66).max(1.0);
    let column = (below.width() - side - M).min(side * 0.7);
    let board = Rect::from_min_size(below.min + vec2((below.width() - side - M - column) / 2.0, M), vec2(side, side));
    let column = Rect::from_min_size(board.right_top() + vec2(M, 0.0), vec2(column, side));
    widgets::region(ui, "spectate", rect, |ui| {
        if !following::show(ui, cx, [banner, board, column], at, view) {
            show(ui, cx, [banner, board, column], view, &mut CubeBoard::default());
        }
    });
}

/// Fills the places of the banner, the board and the column beside it.
pub(in crate::ui) fn show(ui: &mut Ui, cx: &Cx, [top, left, right]: [Rect; 3], view: &View, cubes: &mut CubeBoard) {
    board(ui, cx, [top, left], view, cubes);
    column(ui, cx, right, view);
}

pub(super) fn board(ui: &mut Ui, cx: &Cx, [banner, board]: [Rect; 2], view: &View, cubes: &mut CubeBoard) {
    Banner::new(view, view.headline(cx.lang, 0)).show(ui, banner);
    match &view.board {
        Board::Quixo(game) => {
            quixo::board(cubes, ui, cx, board, view, quixo::cubes(game));
        }
        Board::Squares(paper) => {
            let dots = draw_paper(ui, board, &paper.position);
            paint::sketch(ui.painter(), |figure| dots.draw_dots(figure, palette::INK));
            squares::hidden(ui, cx.lang, board, view);
        }
    }
}

/// The turn's card, over the players.
pub(super) fn column(ui: &Ui, cx: &Cx, mut column: Rect, view: &View) {
    if let Some(paper) = view.paper()
        && let Some(action) = paper.position.turn.card
        && !view.status.is_over()
    {
        let (top, rest) = column.split_top_bottom_at_y(column.min.y + column.width() * card::WIDE.y / card::WIDE.x);
        let face = card::action(cx.lang, &paper.deck.action(action.id), paper.position.grid(), Format::Wide);
        paint::fitted(ui.painter(), &face, top);
        column = rest.with_min_y(rest.min.y + M);
    }
    players::list(ui, cx.lang, column, view);
}
