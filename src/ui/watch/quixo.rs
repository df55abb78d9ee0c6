//! A game of Quixo to look at: the board with names on its sides.

use std::f32::consts::FRAC_PI_2;

use egui::{Rect, Ui, emath::Rot2, epaint::TextShape, vec2};

use crate::{
    figure::{Type, Weight, cubes::facing, palette, visual_order, xy},
    game::{
        self,
        quixo::{Compass, Game, Move},
    },
    table::View,
    ui::{
        Cx,
        board::{CubeBoard, Cubes},
        paint,
        theme::{self, rgb},
    },
};

pub(in crate::ui) fn board(
    board: &mut CubeBoard,
    ui: &mut Ui,
    cx: &Cx,
    rect: Rect,
    view: &View,
    cubes: Cubes<'_>,
) -> Option<Result<Move, game::quixo::Illegal>> {
    if view.players.len() < 4 {
        return board.show(ui, cx, rect, cubes);
    }
    let plate = rect.width() * 0.058;
    for seat in 0..4 {
        name_plate(ui, rect, plate, seat, &view.name(cx.lang, seat), view.to_play == Some(seat));
    }
    board.show(ui, cx, rect.shrink(plate + 2.0), cubes)
}

/// The board as it stands, to be looked at.
pub(in crate::ui) fn cubes(game: &Game) -> Cubes<'_> {
    Cubes { position: game.position(), last: game.moves_played().last().copied(), advice: None, takes_moves: false }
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
