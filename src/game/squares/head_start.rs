//! The steps that are drawn before the first turn.

use std::{fmt, str::FromStr};

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{Grid, Sheet, StepId};
use crate::{
    base::Random,
    game::{BadNotation, Point},
};

/// A step by its ends, as it is stored and typed: `a1-c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Step(pub(crate) Point, pub(crate) Point);

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl FromStr for Step {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        Point::parse_list(text).map(|[a, b]| Self(a, b))
    }
}

impl From<Step> for String {
    fn from(step: Step) -> Self {
        step.to_string()
    }
}

impl TryFrom<String> for Step {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "not a step")
    }
}

/// Why steps cannot be a head start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadHeadStart {
    NotAStep(Step),
    CompletesSquare(Step),
}

impl Grid {
    pub(crate) fn check_head_start(&'static self, steps: &[Step]) -> Result<(), BadHeadStart> {
        let mut sheet = Sheet::blank(self);
        for &step @ Step(a, b) in steps {
            let id = self.step_between(a, b).ok_or(BadHeadStart::NotAStep(step))?;
            if !sheet.completed_by(a, b).is_empty() {
                return Err(BadHeadStart::CompletesSquare(step));
            }
            sheet.set_drawn(id, true);
        }
        Ok(())
    }

    /// One side each of a few squares that players seldom begin by themselves. With two sides, a second stroke
    /// would close one, which favours the first player.
    pub(crate) fn deal_head_start(&'static self, random: &mut Random) -> Vec<Step> {
        let mut sheet = Sheet::blank(self);
        let size = usize::from(self.size());
        for (areas, count) in [(5..=5, size - 2), (8..=10, size - 3), (4..=4, size - 4)] {
            for square in self.squares().iter().filter(|square| areas.contains(&square.area)).sample(random, count) {
                for &step in square.side_steps().choose(random).unwrap_or_default() {
                    draw_unless_it_gives_away(&mut sheet, step);
                }
            }
        }
        sheet.drawn_steps().map(|step| self.steps()[step]).map(|(a, b)| Step(a, b)).collect()
    }
}

/// Every square keeps two sides open, so that no first stroke closes one, however long.
fn draw_unless_it_gives_away(sheet: &mut Sheet, step: StepId) {
    let grid = sheet.grid();
    let is_open = |side: &&[StepId]| side.iter().any(|&other| other != step && !sheet.is_drawn(other));
    if grid.squares_on(step).iter().all(|&id| grid.square(id).side_steps().filter(is_open).count() >= 2) {
        sheet.set_drawn(step, true);
    }
}
