//! How many tables there are, and how many pupils each side has.

use crate::{
    classroom::{OddPupil, Plan},
    game::GameKind,
};

/// The number of pupils on each side. The computer's side has none.
pub(super) type Shape = Vec<usize>;

pub(crate) fn shapes(plan: &Plan, pupils: usize) -> Vec<Shape> {
    let (team, sides) = plan.shape();
    let sets = match plan.spec.kind() {
        GameKind::Quixo => plan.seating.sets.map_or(usize::MAX, |sets| sets.max(1) as usize),
        GameKind::Squares => usize::MAX,
    };
    let has_odd_pupil = (team, sides) == (1, 2) && pupils % 2 == 1;
    let one_each = |tables| spread(pupils, tables).map(|sides| vec![1; sides]).collect();
    let tables = match plan.seating.odd {
        _ if pupils < 2 => return vec![vec![1, 0]; pupils],
        OddPupil::Computer(_) if has_odd_pupil && pupils / 2 <= sets => {
            return [vec![vec![1, 1]; pupils / 2], vec![vec![1, 0]]].concat();
        }
        OddPupil::Third if has_odd_pupil && plan.most_sides() > 2 => return one_each(pupils / 2),
        _ if team == 1 && sides > 2 => return one_each(pupils.div_ceil(sides)),
        _ if team == 1 => pupils / 2,
        _ if plan.is_four_player_quixo() => {
            let tables = spread(pupils, pupils.div_ceil(2 * team).min(sets));
            return tables.map(|pupils| spread(pupils, 2).collect()).collect();
        }
        _ => ((pupils + team * sides / 2) / (team * sides)).max(1),
    };
    let teams: Vec<usize> = spread(pupils, (tables.min(sets) * sides).min(pupils)).collect();
    teams.chunks(sides).map(<[usize]>::to_vec).collect()
}

/// Parts that differ by one at most, the larger ones last.
pub(super) fn spread(total: usize, parts: usize) -> impl Iterator<Item = usize> {
    (0..parts).map(move |part| (total + part) / parts)
}

/// For each side of each table, whether it is the odd turn: a seat unlike the one that the plan asks for.
pub(super) fn odd_sides(plan: &Plan, shapes: &[Shape]) -> Vec<Vec<bool>> {
    let usual = usual_kind(plan, shapes.iter().map(|shape| shape.iter().copied()));
    let is_odd = |shape: &Shape, pupils: usize| Some(kind(shape.iter().copied(), pupils)) != usual;
    shapes.iter().map(|shape| shape.iter().map(|&pupils| is_odd(shape, pupils)).collect()).collect()
}

/// What a side has: its pupils, and the sides with pupils at its table.
pub(super) fn kind(table: impl Iterator<Item = usize>, pupils: usize) -> (usize, usize) {
    (pupils, table.filter(|&pupils| pupils > 0).count())
}

/// The planned kind of side if any side is of it, and otherwise the smallest. A table is the sizes of its sides.
pub(super) fn usual_kind(
    plan: &Plan,
    tables: impl Iterator<Item = impl Iterator<Item = usize> + Clone>,
) -> Option<(usize, usize)> {
    let planned = plan.shape();
    let kinds = tables.flat_map(|table| table.clone().map(move |pupils| kind(table.clone(), pupils)));
    kinds.filter(|&(pupils, _)| pupils > 0).min_by_key(|&kind| (kind != planned, kind))
}
