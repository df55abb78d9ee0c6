//! The obvious seat for a latecomer, and the obvious rival for a pupil whose own has gone.

use super::{Class, Method, OddPupil, Place, Round, Table};
use crate::{base::Id, game::GameKind};

impl Round {
    /// Where a latecomer disturbs least: in the computer's place, at a new table with a pupil who is to spare, or at
    /// the smallest table still playing. `away` are those who are absent now.
    pub(crate) fn place_for(&self, pupil: Id, class: &Class, away: &[Id]) -> Option<Place> {
        let table = self.playing().rev().min_by_key(|table| {
            let breaks_rule = table.pupils().any(|other| class.keeps_apart(pupil, other));
            (breaks_rule, !table.has_computer(), table.pupils().count())
        });
        if self.has_room_for_a_pair()
            && !table.is_some_and(Table::has_computer)
            && let Some(rival) = self.spare(class, away).find(|&id| id != pupil && !class.keeps_apart(pupil, id))
        {
            return Some(Place::Against(rival));
        }
        let (table, (team, sides)) = (table?, self.plan.shape());
        let makes_a_side = table.sides.len() < sides || (team == 1 && self.plan.seating.odd == OddPupil::Third);
        Some(if makes_a_side {
            Place::Table(table.id)
        } else {
            Place::Side { table: table.id, side: table.smallest_side() }
        })
    }

    /// A pupil who could take the computer's place at some table, with that place.
    pub(crate) fn relief(&self, class: &Class, away: &[Id]) -> Option<(Id, Place)> {
        if self.is_single_game || self.timer.has_ended() {
            return None;
        }
        self.playing().find_map(|table| {
            let side = table.sides.iter().position(|side| side.computer.is_some())?;
            let alone = self.playing().filter(|other| other.has_computer() && !other.has_begun());
            let alone = alone.rev().filter(|other| other.pupils().count() == 1).flat_map(Table::pupils);
            let fits = |&id: &Id| table.pupils().all(|seated| seated != id && !class.keeps_apart(id, seated));
            Some((alone.chain(self.spare(class, away)).find(fits)?, Place::Side { table: table.id, side }))
        })
    }

    fn playing(&self) -> impl DoubleEndedIterator<Item = &Table> {
        self.tables.iter().filter(|table| !table.has_any_score())
    }

    fn has_room_for_a_pair(&self) -> bool {
        let has_a_set = match self.plan.spec.kind() {
            GameKind::Quixo => self.plan.seating.sets.is_none_or(|sets| self.tables.len() < sets as usize),
            GameKind::Squares => true,
        };
        has_a_set && !self.is_single_game && self.plan.shape() == (1, 2) && self.plan.seating.method != Method::Hand
    }

    /// Those who wait for a seat, and then those whom a table with too many can do without.
    fn spare(&self, class: &Class, away: &[Id]) -> impl Iterator<Item = Id> {
        let (team, sides) = self.plan.shape();
        let is_here = |id: &Id| !away.contains(id) && class.pupil(*id).is_some_and(|pupil| !pupil.has_left);
        let crowded = self.playing().rev().filter(move |table| table.pupils().count() > team * sides);
        let extra = crowded.flat_map(move |table| {
            // A game that has begun keeps all its sides.
            let can_lose_a_side = table.sides.len() > sides && !table.has_begun();
            let can_shrink = table.sides.iter().rev().filter(move |side| side.pupils.len() > team || can_lose_a_side);
            can_shrink.flat_map(|side| side.pupils.iter().rev().copied())
        });
        self.absent.iter().copied().filter(is_here).chain(extra)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::{Side, tests::*};

    fn sizes(round: &Round) -> Vec<usize> {
        round.tables.iter().map(|table| table.pupils().count()).collect()
    }

    #[test]
    fn a_latecomer_to_an_odd_class_makes_pairs_of_all() {
        let class = class_of(28);
        let ids = ids(&class);
        for (plan, trio) in [(quixo_plan(), vec![1, 2]), (squares_plan(), vec![1, 1, 1])] {
            let mut round = round_of(plan, &ids[..26], 2);
            let mut three = ids[24..27].iter().copied();
            round.tables[12].sides = trio.iter().map(|&size| Side::of(three.by_ref().take(size).collect())).collect();
            let before = round.clone();
            round.seat(ids[27], round.place_for(ids[27], &class, &[ids[27]]).unwrap());
            assert_eq!(sizes(&round), [2; 14]);
            assert!(round.tables[..12] == before.tables[..12] && round.tables[12].sides.len() == 2);
        }
    }

    #[test]
    fn no_table_is_opened_without_a_set_or_against_a_keep_apart_rule() {
        let mut class = class_of(4);
        let ids = ids(&class);
        let mut round = Round::new(quixo_plan(), vec![vec![Side::of(ids[..2].into()), Side::of(vec![ids[2]])]]);
        class.set_apart(ids[3], ids[1], true);
        assert_eq!(round.place_for(ids[3], &class, &[]), Some(Place::Against(ids[0])));
        round.plan.seating.sets = Some(1);
        assert_eq!(round.place_for(ids[3], &class, &[]), Some(Place::Side { table: round.tables[0].id, side: 1 }));
    }

    #[test]
    fn two_pupils_left_alone_are_offered_each_other() {
        let class = class_of(6);
        let ids = ids(&class);
        let (mut round, away) = (round_of(quixo_plan(), &ids, 2), [ids[0], ids[2]]);
        round.excuse(away[0]);
        assert_eq!(round.relief(&class, &away), None);
        round.excuse(away[1]);
        let (pupil, place) = round.relief(&class, &away).unwrap();
        round.seat(pupil, place);
        assert!(sizes(&round) == [2, 2] && !round.tables.iter().any(Table::has_computer));
    }
}
