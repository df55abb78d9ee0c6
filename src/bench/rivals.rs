//! Scripted players that stand for pupils, against which the levels are measured.

use rand::{RngExt, seq::IndexedRandom};

use crate::{
    base::Random,
    game::{
        Point, quixo,
        squares::{Act, Sheet, View},
    },
};

/// One of the options with the greatest merit, and that merit.
fn best<T: Copy, M: Ord + Copy>(options: Vec<T>, merit: impl Fn(T) -> M, random: &mut Random) -> Option<(M, T)> {
    let mut judged: Vec<(M, T)> = options.into_iter().map(|option| (merit(option), option)).collect();
    let most = judged.iter().map(|&(merit, _)| merit).max();
    judged.retain(|&(merit, _)| Some(merit) == most);
    judged.choose(random).copied()
}

/// Closes the most that it can, then leaves the least, and swaps when it may.
pub(super) fn careful_turn(view: &View<'_>, random: &mut Random) -> Vec<Act> {
    scripted_turn(view, false, random)
}

/// Takes every 1×1 square and avoids giving one. It sees no other square, claims none and makes no card's choice.
pub(super) fn newcomer_turn(view: &View<'_>, random: &mut Random) -> Vec<Act> {
    scripted_turn(view, true, random)
}

fn scripted_turn(view: &View<'_>, is_newcomer: bool, random: &mut Random) -> Vec<Act> {
    let (mut position, mut acts) = (view.position.clone(), Vec::new());
    let grid = position.grid();
    let seen: Vec<_> = (0..grid.squares().len()).filter(|&id| !is_newcomer || grid.square(id).is_unit()).collect();
    let points_lacking = |sheet: &Sheet, steps| {
        let open = seen.iter().filter(|&&id| sheet.missing(id) == steps && sheet.owner(id).is_none());
        open.map(|&id| grid.square(id).points(false) as i32).sum::<i32>()
    };
    while position.can_stroke() {
        let merit = |(a, b): (Point, Point)| {
            let mut sheet = position.sheet.clone();
            grid.steps_along(a, b).for_each(|step| sheet.set_drawn(step, true));
            // A newcomer draws along the lines of the grid for as long as that is safe.
            let is_natural = is_newcomer && (a.x == b.x || a.y == b.y);
            (points_lacking(&sheet, 0) - points_lacking(&position.sheet, 0), -points_lacking(&sheet, 1), is_natural)
        };
        match best(position.legal_strokes(), merit, random) {
            Some(((closes, ..), (a, b))) if acts.is_empty() || closes > 0 => {
                position.mark(Act::Stroke(a, b));
                acts.push(Act::Stroke(a, b));
            }
            _ => break,
        }
    }
    acts.extend(acts.is_empty().then_some(Act::Pass));
    if !is_newcomer {
        acts.extend(position.legal_choices().into_iter().find(|choice| matches!(choice, Act::Swap(_))));
    }
    acts.push(Act::EndTurn);
    acts
}

/// Wins when it can, and otherwise lengthens its best row or column in half its moves. It never looks at the rival.
pub(super) fn newcomer_move(game: &quixo::Game, random: &mut Random) -> Option<quixo::Move> {
    let (position, is_building) = (game.position(), random.random_bool(0.5));
    let (symbol, size) = (position.symbol(), position.setup.size);
    let merit = |played| {
        let after = position.after(played);
        let own = || Point::all(size).filter(|&place| after.board.at(place).is_some_and(|cube| cube.symbol == symbol));
        let in_line = |at| own().filter(|place| place.x == at).count().max(own().filter(|place| place.y == at).count());
        (after.winner() == Some(symbol), if is_building { (0..size as i8).map(in_line).max() } else { None })
    };
    best(game.legal_moves(), merit, random).map(|(_, played)| played)
}
