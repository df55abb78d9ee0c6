//! Whether a card can be met on a grid.

use super::{Condition, Grid, HouseRules, Objective};

impl Objective {
    /// Whether set-up keeps the card on this grid.
    pub(crate) fn suits(&self, grid: &'static Grid, _rules: HouseRules) -> bool {
        let passing = grid.squares().iter().filter(|square| self.filter.passes(square)).count();
        // Leading in a single square is a race, not an objective.
        passing > usize::from(self.condition == Condition::Lead)
    }
}
