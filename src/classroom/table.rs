//! A table of a round: its sides and its result.

use crate::{
    base::Id,
    game::{Level, Record, Seat},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(crate) id: Id,
    /// What the class calls it. It stays the same when another table goes.
    pub(crate) number: u32,
    /// In the order of play. Quixo has two, also when four play.
    pub(crate) sides: Vec<Side>,
    /// The scores that the teacher typed, by side. They override the game's. A Quixo winner has 1, and others 0.
    pub(crate) entered: Vec<Option<u32>>,
    /// The game, when the table plays on the screen.
    pub(crate) game: Option<Record>,
}

/// A pupil, a team or the computer.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Side {
    pub(crate) pupils: Vec<Id>,
    pub(crate) computer: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win,
    /// Level with another side at the top.
    Draw,
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SideResult {
    pub(crate) outcome: Outcome,
    pub(crate) score: u32,
    /// From 1 to 3, whatever the game and the size of the table.
    pub(crate) points: f64,
}

impl Side {
    pub(crate) fn of(pupils: Vec<Id>) -> Self {
        Self { pupils, computer: None }
    }

    pub(crate) fn computer(level: Level) -> Self {
        Self { pupils: Vec::new(), computer: Some(level) }
    }
}

impl Table {
    pub(crate) const MAX_SCORE: u32 = 9_999;

    pub(crate) fn new(number: u32, sides: Vec<Side>) -> Self {
        Self { id: Id::fresh(), number, sides, entered: Vec::new(), game: None }
    }

    /// Who sits in a seat. In four-player Quixo a side's pupils take its two seats in turn,
    /// and a lone pupil plays both.
    pub(crate) fn seat(&self, seat: Seat, seats: usize) -> Side {
        let Some(side) = self.sides.get(seat % self.sides.len().max(1)) else { return Side::default() };
        if seats <= self.sides.len() || side.pupils.len() < 2 {
            return side.clone();
        }
        Side { pupils: side.pupils.iter().skip(seat / 2).step_by(2).copied().collect(), computer: side.computer }
    }

    pub(crate) fn pupils(&self) -> impl Iterator<Item = Id> + Clone {
        self.sides.iter().flat_map(|side| side.pupils.iter().copied())
    }

    pub(super) fn smallest_side(&self) -> usize {
        (0..self.sides.len()).min_by_key(|&side| self.sides[side].pupils.len()).unwrap_or(0)
    }

    pub(crate) fn has_computer(&self) -> bool {
        self.sides.iter().any(|side| side.computer.is_some())
    }

    /// Whether a move has been made on the screen.
    pub(crate) fn has_begun(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_unplayed())
    }

    /// What was typed, or else what the screen's game ended with.
    pub(crate) fn score(&self, side: usize) -> Option<u32> {
        let played = || self.game.as_ref()?.summary.as_ref()?.scores.get(side).copied();
        self.entered.get(side).copied().flatten().or_else(played)
    }

    pub(crate) fn has_any_score(&self) -> bool {
        (0..self.sides.len()).any(|side| self.score(side).is_some())
    }

    /// `None` takes back what was typed.
    pub(crate) fn enter(&mut self, side: usize, score: Option<u32>) {
        self.entered.resize(self.sides.len(), None);
        if let Some(entered) = self.entered.get_mut(side) {
            *entered = score.map(|score| score.min(Self::MAX_SCORE));
        }
        if self.entered.iter().all(Option::is_none) {
            self.entered.clear();
        }
    }

    /// There is none until every side has a score.
    pub(crate) fn result(&self, side: usize) -> Option<SideResult> {
        let score = self.score(side)?;
        let (mut beaten, mut tied, mut rivals) = (0, 0, 0);
        for rival in (0..self.sides.len()).filter(|&rival| rival != side) {
            let theirs = self.score(rival)?;
            beaten += u32::from(score > theirs);
            tied += u32::from(score == theirs);
            rivals += 1;
        }
        let outcome = match rivals - beaten {
            0 => Outcome::Win,
            rest if rest == tied => Outcome::Draw,
            _ => Outcome::Loss,
        };
        Some(SideResult { outcome, score, points: 1.0 + f64::from(2 * beaten + tied) / f64::from(rivals.max(1)) })
    }

    pub(crate) fn has_result(&self) -> bool {
        self.result(0).is_some()
    }

    /// Keeps the table playable after a pupil has gone. A result stays as it was played.
    pub(super) fn mend(&mut self) {
        let is_vacant = |side: &Side| side.pupils.is_empty() && side.computer.is_none();
        let (Some(vacant), false) = (self.sides.iter().position(is_vacant), self.has_any_score()) else { return };
        match self.sides.iter().position(|side| side.pupils.len() > 1) {
            // Partners know each other's secrets, so once the game has begun none of them becomes a rival.
            _ if self.has_begun() => self.sides[vacant] = Side::computer(Level::Easy),
            _ if self.sides.len() > 2 => _ = self.sides.remove(vacant),
            Some(team) => {
                let half = self.sides[team].pupils.len().div_ceil(2);
                self.sides[vacant].pupils = self.sides[team].pupils.split_off(half);
            }
            None => self.sides[vacant] = Side::computer(Level::Easy),
        }
        self.forget_unplayed_game();
    }

    /// The deal depends on the sides, so a game not yet begun is dealt again when they change.
    pub(super) fn forget_unplayed_game(&mut self) {
        self.game.take_if(|game| game.is_unplayed());
    }
}
