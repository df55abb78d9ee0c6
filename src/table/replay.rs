//! A game to look back through, as an onlooker saw it.

use super::{Table, View};
use crate::{
    bot::review::{Miss, missed_squares},
    game::{self, Act, squares},
};

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    table: Table,
    stops: Vec<usize>,
}

impl Replay {
    pub(crate) fn of(table: Table) -> Result<Self, game::Refusal> {
        let acts = table.record.acts(table.spec.kind())?;
        let stops = (0..=acts.len()).filter(|&count| acts.get(count) != Some(&Act::Squares(squares::Act::EndTurn)));
        Ok(Self { stops: stops.collect(), table })
    }

    /// The numbers of acts at which it stops: the start, and after each act with the end of its turn.
    pub(crate) fn stops(&self) -> &[usize] {
        &self.stops
    }

    pub(crate) fn end(&self) -> View {
        self.table.view(None)
    }

    /// The game after its first `acts` acts.
    pub(crate) fn after(&self, acts: usize) -> View {
        let mut record = self.table.record.clone();
        record.rewind(acts);
        self.table.with_record(record).expect("the whole record replayed, so its beginning does").view(None)
    }

    /// The squares that each player could have closed or claimed.
    pub(crate) fn missed_squares(&self) -> Vec<Miss> {
        missed_squares(&self.table.spec, &self.table.record)
    }
}
