//! At which table each device stands, and which seats it plays there.

use std::collections::{HashMap, HashSet};

use crate::{
    base::Id,
    classroom::{Round, Side, Table},
    store::Device,
};

/// Who sits in each seat of the table's game, whether or not it has been dealt.
pub(super) fn sitting(round: &Round, table: &Table) -> Vec<Side> {
    let seats = table.game.as_ref().map_or(round.plan.seats(table.sides.len()), |record| record.seats);
    (0..seats).map(|seat| table.seat(seat, seats)).collect()
}

pub(super) fn plays(device: &Device, table: &Table, seat: &Side) -> bool {
    device.table == Some(table.id) && seat.pupils.iter().any(|pupil| device.pupils.contains(pupil))
}

/// A table for each device, among those of its pupils. A device stays where it is if it can. When a new round
/// parts the pupils who share devices, these spread over as many tables as they can reach.
pub(super) fn place(devices: &[Device], round: Option<&Round>) -> Vec<Option<Id>> {
    let tables = round.iter().flat_map(|round| &round.tables);
    let table_of: HashMap<Id, Id> = tables.flat_map(|table| table.pupils().map(|pupil| (pupil, table.id))).collect();
    let reachable = |device: &Device| {
        let mut tables: Vec<Id> = device.pupils.iter().filter_map(|pupil| table_of.get(pupil).copied()).collect();
        match device.table {
            Some(table) if tables.contains(&table) => return vec![table],
            _ => tables.dedup(),
        }
        tables
    };
    let options: Vec<Vec<Id>> = devices.iter().map(reachable).collect();
    let mut served = HashMap::new();
    for device in 0..devices.len() {
        find_table(device, &options, &mut served, &mut HashSet::new());
    }
    let mut places: Vec<Option<Id>> = options.iter().map(|tables| tables.first().copied()).collect();
    for (table, device) in served {
        places[device] = Some(table);
    }
    places
}

/// One augmenting path of a bipartite matching.
fn find_table(device: usize, options: &[Vec<Id>], served: &mut HashMap<Id, usize>, tried: &mut HashSet<Id>) -> bool {
    for &table in &options[device] {
        if tried.insert(table)
            && served.get(&table).copied().is_none_or(|other| find_table(other, options, served, tried))
        {
            served.insert(table, device);
            return true;
        }
    }
    false
}
