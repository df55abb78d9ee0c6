//! When an objective is met. These types are also the deck format.

use serde::{Deserialize, Serialize};

use super::{Filter, Sheet, Square, SquareId};
use crate::game::Seat;

/// What is asked of the squares that pass a card's [`Filter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Condition {
    Own(u32),
    CloseAtOnce(u32),
    Pair(Relation),
    Lead,
    TotalArea(u32),
    /// Three squares with areas a + b = c.
    AreaSum,
    /// A person rules on it.
    Judged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Relation {
    DifferentAreas,
    /// Areas as the first number to the second, either way round.
    Ratio(u32, u32),
    Touching,
    SharedSide,
    Nested,
}

impl Relation {
    /// For two different squares, in either order.
    pub(crate) fn holds(self, a: &Square, b: &Square) -> bool {
        match self {
            Self::DifferentAreas => a.area != b.area,
            Self::Ratio(m, n) => {
                let is = |x: &Square, y: &Square| u64::from(x.area) * u64::from(n) == u64::from(y.area) * u64::from(m);
                m > 0 && (is(a, b) || is(b, a))
            }
            Self::Touching => a.touches(b),
            Self::SharedSide => a.shares_side(b),
            Self::Nested => a.lies_within(b) || b.lies_within(a),
        }
    }
}

/// A player's squares at the end of their turn.
#[derive(Clone, Copy)]
pub(crate) struct Holdings<'a> {
    pub(crate) sheet: &'a Sheet,
    pub(crate) seat: Seat,
    /// Closed in this turn.
    pub(crate) closed: &'a [SquareId],
    /// Taken from a rival in this turn.
    pub(crate) swapped: Option<SquareId>,
}

impl Condition {
    /// The squares that meet the condition, if it is met. One of them was gained in this turn.
    pub(crate) fn met_by(self, filter: Filter, holdings: Holdings<'_>) -> Option<Vec<SquareId>> {
        let Holdings { sheet, seat, closed, swapped } = holdings;
        let grid = sheet.grid();
        let passes = |id: &SquareId| filter.passes(grid.square(*id));
        let area = |id: SquareId| grid.square(id).area;
        let gained: Vec<SquareId> = closed.iter().copied().chain(swapped).filter(passes).collect();
        if gained.is_empty() {
            return None;
        }
        let owned_by =
            |owner: Seat| sheet.owned().filter(move |owned| owned.1 == owner).map(|owned| owned.0).filter(passes);
        // The gained ones come first, so that a prefix always shows one.
        let mine: Vec<SquareId> =
            gained.iter().copied().chain(owned_by(seat).filter(|id| !gained.contains(id))).collect();
        let pairs = || gained.iter().flat_map(|&a| mine.iter().filter(move |&&b| b != a).map(move |&b| (a, b)));
        match self {
            Self::Own(count) => mine.get(..count.max(1) as usize).map(<[_]>::to_vec),
            Self::CloseAtOnce(count) => {
                let closed: Vec<SquareId> = closed.iter().copied().filter(passes).collect();
                (closed.len() >= count.max(1) as usize).then_some(closed)
            }
            Self::Pair(relation) => {
                pairs().find(|&(a, b)| relation.holds(grid.square(a), grid.square(b))).map(|(a, b)| vec![a, b])
            }
            Self::Lead => {
                let mut rivals = (0..*super::PLAYERS.end()).filter(|&rival| rival != seat);
                rivals.all(|rival| owned_by(rival).count() < mine.len()).then_some(mine)
            }
            Self::TotalArea(total) => (mine.iter().map(|&id| area(id)).sum::<u32>() >= total).then_some(mine),
            Self::AreaSum => pairs().find_map(|(a, b)| {
                let thirds = [area(a) + area(b), area(a).abs_diff(area(b))];
                mine.iter().find(|&&c| c != a && c != b && thirds.contains(&area(c))).map(|&c| vec![a, b, c])
            }),
            Self::Judged => None,
        }
    }
}
