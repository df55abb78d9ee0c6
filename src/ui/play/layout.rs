//! Where the parts of a game go. The board takes all the room that the rest leaves.

use egui::{Rect, vec2};

use crate::{
    game::GameKind,
    table::View,
    ui::theme::{M, S, TARGET},
};

const GAP: f32 = 12.0;
const BANNER: f32 = 84.0;
/// A card on its side, with the space below it.
const CARD_ROW: f32 = 122.0;
const RESULT: f32 = 164.0;

pub(super) struct Layout {
    pub(super) banner: Rect,
    pub(super) timer: Rect,
    /// A square.
    pub(super) board: Rect,
    /// The cards in play, the check of a claim, or the result.
    pub(super) cards: Rect,
    pub(super) scores: Rect,
    /// All that lies between the clock and the buttons, for what needs more room than the cards have.
    pub(super) column: Rect,
    /// Room for one row, or for two at the end.
    pub(super) buttons: Rect,
    /// Off the board while it is played on, and off the banner once that names the winner.
    pub(super) toast: Rect,
}

#[derive(Default)]
struct Contents {
    has_trays: bool,
    is_over: bool,
    card_rows: usize,
    has_timer: bool,
}

impl Layout {
    pub(super) fn new(room: Rect, game: &View, has_timer: bool, card_rows: usize) -> Self {
        let has_trays = match game.spec.kind() {
            GameKind::Squares => true,
            GameKind::Quixo => false,
        };
        Self::with(room, Contents { has_trays, is_over: game.status.is_over(), card_rows, has_timer })
    }

    pub(super) fn two_columns(room: Rect) -> Self {
        Self::with(room, Contents::default())
    }

    fn with(room: Rect, Contents { has_trays, is_over, card_rows, has_timer }: Contents) -> Self {
        let room = Rect::from_min_max(room.min + vec2(M, 2.0), room.max - vec2(M, GAP));
        let height = (room.height() - BANNER - GAP).max(100.0);
        // With room for it, the players get a column of their own.
        let has_third_column = has_trays && room.width() - height >= 620.0;
        let (columns, widest) = if has_third_column { (2.0, 380.0) } else { (1.0, 384.0) };
        let width = ((room.width() - height) / columns - GAP).clamp(310.0, widest);
        let side = height.min(room.width() - columns * (width + GAP)).max(100.0);
        let room = room.shrink2(vec2((room.width() - side - columns * (width + GAP)) / 2.0, 0.0));

        let right = room.with_min_x(room.max.x - width);
        let banner = Rect::from_min_size(right.min - vec2(side + GAP, 0.0), vec2(side, BANNER));
        let board = Rect::from_min_size(banner.left_bottom() + vec2(0.0, GAP), vec2(side, side));
        let timer = right.with_max_y(right.min.y + TARGET + 2.0);
        let buttons = right.with_min_y(right.max.y - if is_over { 2.0 * TARGET + GAP + S } else { TARGET });
        let column =
            right.with_min_y(if has_timer { timer.max.y + S } else { right.min.y }).with_max_y(buttons.min.y - S);
        let (cards, scores) = if has_third_column {
            (column, room.with_max_x(room.min.x + width))
        } else {
            let above = if is_over { RESULT + S } else { card_rows as f32 * CARD_ROW.min(column.height() * 0.22) };
            let (cards, scores) = column.split_top_bottom_at_y(column.min.y + above);
            (cards.with_max_y(cards.max.y - S), scores)
        };
        let toast = if is_over { board.with_min_y(board.max.y - BANNER) } else { banner };
        Self { banner, timer, board, cards, scores, column, buttons, toast }
    }
}
