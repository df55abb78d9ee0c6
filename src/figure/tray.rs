//! What a player has won, as tokens whose numbers add up to the score.

use super::{Area, Colour, Figure, Pen, Type, Xy, palette, xy};
use crate::{
    base::Lang,
    game::{
        Seat,
        squares::{CardId, CardIndex, Event, Position, SquareId},
    },
    i18n::{self, t},
    table::{Paper, View},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    /// One square, or several of one size.
    Squares,
    Objective(CardIndex),
    /// Bonuses and challenges.
    Cards,
    /// All that there is no room for.
    Rest,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Token {
    pub(crate) prize: Prize,
    /// Those that it lights up on the paper.
    pub(crate) squares: Vec<SquareId>,
    pub(crate) points: i32,
}

/// At most `room` tokens. To fit, the 1×1 squares are stacked first, and then all squares of one size.
pub(crate) fn tokens(position: &Position, seat: Seat, room: usize) -> Vec<Token> {
    let grid = position.grid();
    let owned = position.sheet.owned().rev().filter(|&(_, owner)| owner == seat);
    let owned: Vec<SquareId> = owned.map(|(square, _)| square).collect();
    let (mut others, mut from_cards) = (Vec::new(), 0);
    for entry in position.entries(seat) {
        match &entry.event {
            Event::Met { card, squares } => {
                others.push(Token { prize: Prize::Objective(*card), squares: squares.clone(), points: entry.points });
            }
            Event::Bonus(_) | Event::Challenge { .. } => from_cards += entry.points,
            _ => {}
        }
    }
    if from_cards > 0 {
        others.push(Token { prize: Prize::Cards, squares: Vec::new(), points: from_cards });
    }
    let stacks = |up_to_area: u32| {
        let size = |square: SquareId| (grid.square(square).area, grid.square(square).tilted);
        owned.chunk_by(move |&a, &b| size(a) == size(b) && size(a).0 <= up_to_area)
    };
    let up_to_area = [0, 1].into_iter().find(|&area| stacks(area).count() + others.len() <= room).unwrap_or(u32::MAX);
    let points = |&square: &SquareId| grid.square(square).points(position.rules.by_length) as i32;
    let stack = |squares: &[SquareId]| Token {
        prize: Prize::Squares,
        squares: squares.into(),
        points: squares.iter().map(points).sum(),
    };
    let mut tokens: Vec<Token> = stacks(up_to_area).map(stack).chain(others).collect();
    if tokens.len() > room {
        let rest = tokens.split_off(room.saturating_sub(1));
        let squares = rest.iter().filter(|token| token.prize == Prize::Squares).flat_map(|token| &token.squares);
        let points = rest.iter().map(|token| token.points).sum();
        tokens.push(Token { prize: Prize::Rest, squares: squares.copied().collect(), points });
    }
    tokens
}

impl Token {
    pub(crate) fn words(&self, lang: Lang, view: &View, paper: &Paper, seat: Seat) -> String {
        let position = &paper.position;
        let what = match (self.prize, self.squares.as_slice()) {
            (Prize::Squares, &[square]) => i18n::ledger::square(lang, position.grid().square(square), position.rules),
            (Prize::Squares, squares) => t!(lang, "tray-stack", count = squares.len()),
            (Prize::Objective(card), _) => {
                t!(lang, "entry-met", title = i18n::actions::title_in(lang, &paper.deck, CardId::Objective(card)))
            }
            (Prize::Cards, _) => t!(lang, "tray-cards"),
            (Prize::Rest, _) => t!(lang, "tray-rest"),
        };
        t!(lang, "tray-token", name = view.name(lang, seat), points = self.points, what = what)
    }

    pub(crate) fn draw(&self, figure: &mut Figure, position: &Position, seat: Seat, centre: Xy, side: f32) {
        let (colour, mut ink) = (palette::seat(seat), palette::on_seat(seat));
        match self.prize {
            Prize::Squares => {
                let square = position.grid().square(self.squares[0]);
                let (x, y) = square.corners[0].vector_to(square.corners[1]);
                let along = xy(x as f32, -y as f32).unit();
                // Larger squares have larger tokens, as far as a tilted one leaves room.
                let half =
                    (0.2 + 0.055 * (square.area as f32).sqrt()).min(0.46 / (along.x.abs() + along.y.abs())) * side;
                let [u, v] = [along * half, along.across() * half];
                let outline = |at: Xy| [at - u - v, at + u - v, at + u + v, at - u + v];
                for layer in (1..self.squares.len().min(3)).rev() {
                    let at = centre + xy(0.07, -0.07) * (side * layer as f32);
                    figure.polygon(outline(at), colour.mixed(palette::WHITE, 0.45), palette::PAPER.pen(side * 0.025));
                }
                figure.polygon(outline(centre), colour, Pen::NONE);
            }
            Prize::Objective(_) => {
                ink = palette::WHITE;
                let card = Area::around(centre, xy(0.62, 0.84) * side);
                figure.rect(card, side * 0.1, palette::PLUM, Pen::NONE);
                figure.rect(card.shrink(side * 0.06), side * 0.06, Colour::NONE, palette::GOLD.pen(side * 0.03));
            }
            Prize::Cards => {
                ink = palette::INK;
                figure.circle(centre, side * 0.35, palette::GOLD, palette::WOOD_SIDE.pen(side * 0.04));
            }
            Prize::Rest => {
                ink = palette::INK;
                figure.circle(centre, side * 0.42, palette::WHITE, colour.pen(side * 0.05));
            }
        }
        let number = if self.prize == Prize::Rest { format!("+{}", self.points) } else { self.points.to_string() };
        let size = side * if number.len() > 2 { 0.27 } else { 0.37 };
        figure.label(centre, number, Type::bold(size).coloured(ink).centred());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::squares::{Act, Grid, HouseRules};

    #[test]
    fn tokens_fit_any_room_add_up_to_the_score_and_light_every_square_once() {
        let grid = Grid::of(5);
        let mut position = Position::start(grid, HouseRules::default(), 2);
        for (turn, &(a, b)) in grid.steps().iter().enumerate() {
            position.turn.seat = turn % 2;
            position.mark(Act::Stroke(a, b));
        }
        for (seat, room) in [0, 1].into_iter().flat_map(|seat| (1..60).map(move |room| (seat, room))) {
            let tokens = tokens(&position, seat, room);
            let owned = position.sheet.owned().rev().filter(|&(_, owner)| owner == seat).map(|(square, _)| square);
            let (owned, lit): (Vec<_>, Vec<_>) =
                (owned.collect(), tokens.iter().flat_map(|token| token.squares.clone()).collect());
            assert!(tokens.len() <= room && (room < owned.len() || tokens.len() == owned.len()));
            assert_eq!(tokens.iter().map(|token| token.points).sum::<i32>(), position.score(seat) as i32);
            assert_eq!(lit, owned);
        }
    }
}
