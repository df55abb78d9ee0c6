//! Numbering a round's tables so that as many pupils as possible stay where they sit.

use std::collections::{BTreeMap, HashMap};

use mwmatching::{Matching, SENTINEL};

use crate::{
    base::Id,
    classroom::{Round, Side},
};

/// The same tables, in the order of their new numbers. Between two rounds of pairs, one of each pair stays.
pub(super) fn keep_seated(tables: Vec<Vec<Side>>, before: &Round) -> Vec<Vec<Side>> {
    let count = tables.len();
    let seats = before.tables.iter().flat_map(|table| table.pupils().map(|pupil| (pupil, table.number as usize)));
    let sat_at: HashMap<Id, usize> = seats.filter(|(_, number)| (1..=count).contains(number)).collect();
    // The new tables are the vertices from 0, and the places in the room those from `count`.
    let mut stayers: BTreeMap<(usize, usize), i32> = BTreeMap::new();
    for (table, sides) in tables.iter().enumerate() {
        for number in sides.iter().flat_map(|side| &side.pupils).filter_map(|pupil| sat_at.get(pupil)) {
            *stayers.entry((table, count + number - 1)).or_default() += 1;
        }
    }
    let mates =
        Matching::new(stayers.into_iter().map(|((table, place), pupils)| (table, place, pupils)).collect()).solve();
    let (mut places, mut unplaced) = (vec![None; count], Vec::new());
    for (table, sides) in tables.into_iter().enumerate() {
        match mates.get(table) {
            None | Some(&SENTINEL) => unplaced.push(sides),
            Some(place) => places[place - count] = Some(sides),
        }
    }
    let mut unplaced = unplaced.into_iter();
    places.into_iter().filter_map(|place| place.or_else(|| unplaced.next())).collect()
}
