//! Where the parts of a game go. The board takes all the room that the rest leaves.

use egui::{Rect, vec2};

use crate::{
    game::GameKind,
    table::View,
    ui::theme::{M, S, TARGET},
};

const GAP: f32 = 12.0;
const BANNER: f32 = 78.0;

pub(super) struct Layout {
    pub(super) banner: Rect,
    pub(super) timer: Rect,
    /// A square.
    pub(super) board: Rect,
    /// The cards in play, or the result.
    pub(super) cards: Rect,
    pub(super) scores: Rect,
    /// Room for one row, or for two at the end.
    pub(super) buttons: Rect,
}

#[derive(Default)]
struct Contents {
    is_squares: bool,
    is_over: bool,
    cards: usize,
    has_timer: bool,
}

impl Layout {
    pub(super) fn new(room: Rect, game: &View, has_timer: bool) -> Self {
        let is_squares = game.spec.kind() == GameKind::Squares;
        Self::with(
            room,
            Contents { is_squares, is_over: game.status.is_over(), cards: super::cards::count(game), has_timer },
        )
    }

    pub(super) fn two_columns(room: Rect) -> Self {
        Self::with(room, Contents::default())
    }

    fn with(room: Rect, Contents { is_squares, is_over, cards, has_timer }: Contents) -> Self {
        let room = Rect::from_min_max(room.min + vec2(M, 2.0), room.max - vec2(M, GAP));
        let height = (room.height() - BANNER - GAP).max(100.0);
        let cards_height = if is_over { 0.0 } else { cards as f32 * (height * 0.228 + S).min(140.0) };
        // With room for it, the scores get a column of their own.
        let has_third_column = is_squares && (cards > 0 || is_over) && room.width() - height >= 620.0;
        let columns = if has_third_column { 2.0 } else { 1.0 };
        let column = ((room.width() - height) / columns - GAP).clamp(310.0, 360.0);
        let side = height.min(room.width() - columns * (column + GAP)).max(100.0);
        let room = room.shrink2(vec2((room.width() - side - columns * (column + GAP)) / 2.0, 0.0));

        let (top, below) = (room.with_max_y(room.min.y + BANNER), room.with_min_y(room.min.y + BANNER + GAP));
        let right = below.with_min_x(below.max.x - column);
        let board = Rect::from_min_size(right.min - vec2(side + GAP, 0.0), vec2(side, side));
        let buttons = right.with_min_y(right.max.y - if is_over { 2.0 * TARGET + GAP + S } else { TARGET });
        let right = right.with_max_y(buttons.min.y - S);
        let (cards, scores) = if has_third_column {
            (right, below.with_max_x(below.min.x + column))
        } else {
            right.split_top_bottom_at_y(
                right.min.y + if is_over && !is_squares { right.height() * 0.5 } else { cards_height },
            )
        };
        let banner = if has_timer { top.with_max_x(board.max.x) } else { top };
        Self { banner, timer: top.with_min_x(right.min.x), board, cards, scores, buttons }
    }
}
