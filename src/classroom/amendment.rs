//! What the teacher changed in a lesson's results, seats and absences. It holds the difference alone, so that it can be
//! taken back or made again while the tables play on.

use std::collections::HashSet;

use super::{Class, Lesson, Round, Table};
use crate::{
    base::Id,
    game::{Record, Summary},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Amendment {
    away: Roll,
    rounds: Vec<RoundChange>,
}

#[derive(Clone, Debug, PartialEq)]
struct RoundChange {
    round: Id,
    unseated: Roll,
    tables: Vec<TableChange>,
}

/// A table that is opened has no `from`, and one that is closed no `to`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableChange {
    id: Id,
    pub(crate) from: Option<Table>,
    pub(crate) to: Option<Table>,
}

/// The pupils who joined a list, and those who left it.
#[derive(Clone, Debug, Default, PartialEq)]
struct Roll {
    joined: Vec<Id>,
    left: Vec<Id>,
}

/// Why an amendment no longer fits its lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overtaken {
    /// The table with this number has played since.
    Played(u32),
    /// Its seats or results have been changed in another way, or its round or a pupil has gone.
    Changed,
}

impl Amendment {
    pub(crate) fn between(from: &Lesson, to: &Lesson) -> Self {
        let rounds = from.rounds.iter().filter_map(|round| RoundChange::between(round, to.round(round.id)?));
        Self { away: Roll::between(&from.absent, &to.absent), rounds: rounds.collect() }
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = &TableChange> {
        self.rounds.iter().flat_map(|round| &round.tables)
    }

    /// Whether it marked this pupil absent, and took them from a table of this round.
    pub(crate) fn sent_away(&self, pupil: Id, round: Id) -> bool {
        self.away.joined == [pupil] && self.rounds.iter().any(|change| change.round == round)
    }

    pub(crate) fn reversed(mut self) -> Self {
        self.away.reverse();
        for round in &mut self.rounds {
            round.unseated.reverse();
            round.tables.iter_mut().for_each(|table| std::mem::swap(&mut table.from, &mut table.to));
        }
        self
    }

    /// Takes in a later change of the same table's typed scores, if nothing came between the two.
    pub(crate) fn absorb(&mut self, later: &Self) -> bool {
        let ([own], [theirs]) = (&mut self.rounds[..], &later.rounds[..]) else { return false };
        match (&mut own.tables[..], &theirs.tables[..]) {
            ([own], [theirs]) if own.to == theirs.from && own.is_typing() && theirs.is_typing() => {
                own.to = theirs.to.clone();
                true
            }
            _ => false,
        }
    }

    /// The lesson with this amendment made, whole or not at all.
    pub(crate) fn applied_to(&self, lesson: &Lesson, class: &Class) -> Result<Lesson, Overtaken> {
        let seated = self.tables().filter_map(|table| table.to.as_ref()).flat_map(Table::pupils);
        let unseated = self.rounds.iter().flat_map(|round| &round.unseated.joined).chain(&self.away.joined);
        if seated.chain(unseated.copied()).any(|pupil| class.pupil(pupil).is_none()) {
            return Err(Overtaken::Changed);
        }
        let mut lesson = lesson.clone();
        self.away.apply(&mut lesson.absent);
        for change in &self.rounds {
            change.apply(lesson.round_mut(change.round).ok_or(Overtaken::Changed)?)?;
        }
        Ok(lesson)
    }
}

impl RoundChange {
    fn between(from: &Round, to: &Round) -> Option<Self> {
        let opened = to.tables.iter().filter(|table| from.table(table.id).is_none());
        let ids = from.tables.iter().chain(opened).map(|table| table.id);
        let changed = ids.filter(|&id| from.table(id) != to.table(id));
        let tables: Vec<_> =
            changed.map(|id| TableChange { id, from: from.table(id).cloned(), to: to.table(id).cloned() }).collect();
        let unseated = Roll::between(&from.absent, &to.absent);
        (!tables.is_empty() || unseated != Roll::default()).then_some(Self { round: from.id, unseated, tables })
    }

    fn apply(&self, round: &mut Round) -> Result<(), Overtaken> {
        for change in &self.tables {
            let table = change.applied_to(round.table(change.id))?;
            round.tables.retain(|table| table.id != change.id);
            round.tables.extend(table);
        }
        round.tables.sort_by_key(|table| table.number);
        let mut seated = HashSet::new();
        let is_sound = round.tables.iter().flat_map(Table::pupils).all(|pupil| seated.insert(pupil))
            && round.tables.windows(2).all(|two| two[0].number != two[1].number);
        self.unseated.apply(&mut round.absent);
        round.absent.retain(|pupil| !seated.contains(pupil));
        // A merge may have left a pupil at two tables that both have results, and typing makes that no worse.
        if is_sound || self.tables.iter().all(TableChange::is_typing) { Ok(()) } else { Err(Overtaken::Changed) }
    }
}

impl TableChange {
    /// Whether only the typed scores changed.
    pub(crate) fn is_typing(&self) -> bool {
        matches!((&self.from, &self.to), (Some(from), Some(to)) if from.sides == to.sides && from.game == to.game)
    }

    /// Whatever the table has played stays with it, and a result that has arrived is never covered or handed to others.
    fn applied_to(&self, now: Option<&Table>) -> Result<Option<Table>, Overtaken> {
        let (from, now) = match (&self.from, now) {
            (None, None) => return Ok(self.to.as_ref().map(|to| Table { game: begun(to).cloned(), ..to.clone() })),
            (Some(from), Some(now)) if from.sides == now.sides && from.entered == now.entered => (from, now),
            _ => return Err(Overtaken::Changed),
        };
        let played = Err(Overtaken::Played(now.number));
        let Some(to) = &self.to else {
            let acts = |table| begun(table).map(|game| &game.acts);
            return if acts(from) == acts(now) { Ok(None) } else { played };
        };
        let (is_reseated, has_new_result) = (to.sides != now.sides, summary(from) != summary(now));
        let is_typed = |table: &Table, side: usize| table.entered.get(side).is_some_and(Option::is_some);
        let covers = (0..to.entered.len()).any(|side| is_typed(to, side) && !is_typed(now, side));
        if (is_reseated && now.has_begun() != from.has_begun()) || (has_new_result && (is_reseated || covers)) {
            return played;
        }
        let mut table = Table { sides: to.sides.clone(), entered: to.entered.clone(), ..now.clone() };
        if is_reseated {
            table.forget_unplayed_game();
        }
        Ok(Some(table))
    }
}

fn begun(table: &Table) -> Option<&Record> {
    if table.has_begun() { table.game.as_ref() } else { None }
}

fn summary(table: &Table) -> Option<&Summary> {
    table.game.as_ref()?.summary.as_ref()
}

impl Roll {
    fn between(from: &[Id], to: &[Id]) -> Self {
        let only_in = |list: &[Id], other: &[Id]| list.iter().copied().filter(|id| !other.contains(id)).collect();
        Self { joined: only_in(to, from), left: only_in(from, to) }
    }

    fn reverse(&mut self) {
        std::mem::swap(&mut self.joined, &mut self.left);
    }

    fn apply(&self, list: &mut Vec<Id>) {
        list.retain(|id| !self.left.contains(id) && !self.joined.contains(id));
        list.extend(&self.joined);
    }
}
