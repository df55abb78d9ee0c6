//! Seats after a merge, when a round's tables have come from versions that seated the class differently.

use std::{cmp::Reverse, collections::BTreeSet};

use crate::{
    base::Id,
    classroom::{Moment, Round, Table},
};

/// Leaves nobody at a second table, unless both have a result, and gives the tables that it changed or removed.
/// Such a seat goes to one of `earlier` who has been left with none.
pub(super) fn mend(round: &mut Round, earlier: BTreeSet<Id>, changed: impl Fn(Id) -> Moment) -> Vec<Id> {
    let mut spare = earlier;
    spare.retain(|&pupil| round.table_of(pupil).is_none() && !round.absent.contains(&pupil));
    let mut tables = std::mem::take(&mut round.tables);
    tables.sort_by_key(|table| Reverse((table.has_result(), table.has_begun(), changed(table.id), table.id)));
    let (mut seated, mut mended) = (BTreeSet::new(), Vec::new());
    for table in tables {
        let is_taken = |number: &u32| round.tables.iter().any(|other| other.number == *number);
        let is_clear = !is_taken(&table.number) && table.pupils().all(|pupil| !seated.contains(&pupil));
        let kept = if is_clear || table.has_result() {
            Some(table)
        } else {
            mended.push(table.id);
            let number = [table.number].into_iter().chain(1..).find(|number| !is_taken(number)).unwrap_or(1);
            reseat(Table { number, ..table }, &seated, &mut spare)
        };
        seated.extend(kept.iter().flat_map(Table::pupils));
        round.tables.extend(kept);
    }
    mended
}

/// None if the table is left with no game to play.
fn reseat(mut table: Table, seated: &BTreeSet<Id>, spare: &mut BTreeSet<Id>) -> Option<Table> {
    for side in &mut table.sides {
        let own_or_spare = |&pupil: &Id| if seated.contains(&pupil) { spare.pop_first() } else { Some(pupil) };
        side.pupils = side.pupils.iter().filter_map(own_or_spare).collect();
    }
    if table.has_begun() || table.has_any_score() {
        return Some(table);
    }
    table.sides.retain(|side| !side.pupils.is_empty() || side.computer.is_some());
    // It was dealt for other sides.
    table.game = None;
    (table.sides.len() >= 2 && table.pupils().next().is_some()).then_some(table)
}
