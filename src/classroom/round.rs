//! A round, and the changes of seat that a lesson brings. None of them pairs the class again.

use super::{Class, OddPupil, Plan, Side, Table, Timer};
use crate::base::Id;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    pub(crate) id: Id,
    pub(crate) plan: Plan,
    pub(crate) timer: Timer,
    pub(crate) tables: Vec<Table>,
    /// The pupils of the class who have no seat in it.
    pub(crate) absent: Vec<Id>,
    /// One game on the screen while the rest watch: they are neither absent nor scored.
    pub(crate) is_single_game: bool,
}

/// Where the teacher puts a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The two change places. If neither has one, they open a table.
    With(Id),
    /// Joins a side, or takes it over from the computer.
    Side {
        table: Id,
        side: usize,
    },
    /// A side of their own if the game has room for one, else the smallest side.
    Table(Id),
    Out,
}

impl Round {
    pub(crate) fn new(plan: Plan, tables: Vec<Vec<Side>>) -> Self {
        let tables = (1..).zip(tables).map(|(number, sides)| Table::new(number, sides)).collect();
        let timer = Timer::new(plan.minutes);
        Self { id: Id::fresh(), plan, timer, tables, absent: Vec::new(), is_single_game: false }
    }

    pub(crate) fn table(&self, id: Id) -> Option<&Table> {
        self.tables.iter().find(|table| table.id == id)
    }

    pub(crate) fn table_mut(&mut self, id: Id) -> Option<&mut Table> {
        self.tables.iter_mut().find(|table| table.id == id)
    }

    pub(crate) fn table_of(&self, pupil: Id) -> Option<&Table> {
        self.tables.iter().find(|table| table.pupils().any(|id| id == pupil))
    }

    pub(crate) fn results_entered(&self) -> usize {
        self.tables.iter().filter(|table| table.has_result()).count()
    }

    /// The keep-apart rules that the seats break, each with its table's number.
    pub(crate) fn broken_rules(&self, class: &Class) -> Vec<(u32, [Id; 2])> {
        let broken = |&[a, b]: &[Id; 2]| {
            self.table_of(a).filter(|table| table.pupils().any(|id| id == b)).map(|table| (table.number, [a, b]))
        };
        class.apart.iter().filter_map(broken).collect()
    }

    /// Where a latecomer disturbs least: in the computer's place, or at the smallest table still playing.
    pub(crate) fn place_for(&self, pupil: Id, class: &Class) -> Option<Place> {
        let table = self.tables.iter().rev().filter(|table| !table.has_any_score()).min_by_key(|table| {
            let breaks_rule = table.pupils().any(|other| class.keeps_apart(pupil, other));
            (breaks_rule, !table.has_computer(), table.pupils().count())
        })?;
        let (team, sides) = self.plan.shape();
        let makes_a_side = table.sides.len() < sides || (team == 1 && self.plan.seating.odd == OddPupil::Third);
        Some(if makes_a_side {
            Place::Table(table.id)
        } else {
            Place::Side { table: table.id, side: smallest_side(table) }
        })
    }

    /// Takes a pupil who has gone away from their table, unless it already has a result.
    pub(crate) fn excuse(&mut self, pupil: Id) {
        if self.table_of(pupil).is_some_and(|table| !table.has_any_score()) {
            self.seat(pupil, Place::Out);
        }
    }

    pub(crate) fn seat(&mut self, pupil: Id, place: Place) {
        let from = self.table_of(pupil).map(|table| table.id);
        match place {
            Place::With(other) if other == pupil => {}
            Place::With(other) if from.is_none() && self.table_of(other).is_none() => self.open_table([other, pupil]),
            Place::With(other) => self.exchange(pupil, other),
            Place::Side { table, .. } | Place::Table(table) if self.table(table).is_none() => {}
            Place::Side { table, side } => self.join(pupil, table, Some(side)),
            Place::Table(table) => self.join(pupil, table, None),
            Place::Out => {
                self.lift(pupil);
                self.absent.extend((!self.is_single_game).then_some(pupil));
            }
        }
        from.and_then(|id| self.table_mut(id)).into_iter().for_each(Table::mend);
        self.tables.retain(|table| Some(table.id) != from || table.pupils().next().is_some());
    }

    fn lift(&mut self, pupil: Id) {
        let sides = self.tables.iter_mut().flat_map(|table| &mut table.sides);
        sides.map(|side| &mut side.pupils).chain([&mut self.absent]).for_each(|ids| ids.retain(|&id| id != pupil));
    }

    fn open_table(&mut self, pupils: [Id; 2]) {
        pupils.into_iter().for_each(|pupil| self.lift(pupil));
        let number = (1..).find(|&number| self.tables.iter().all(|table| table.number != number)).unwrap_or(1);
        self.tables.push(Table::new(number, pupils.map(|pupil| Side::of(vec![pupil])).into()));
        self.tables.sort_by_key(|table| table.number);
    }

    fn exchange(&mut self, a: Id, b: Id) {
        for id in self.tables.iter_mut().flat_map(|table| &mut table.sides).flat_map(|side| &mut side.pupils) {
            *id = [(a, b), (b, a)].iter().find(|(old, _)| old == id).map_or(*id, |(_, new)| *new);
        }
        self.absent.retain(|&id| id != a && id != b);
        let unseated = [a, b].into_iter().find(|&id| self.table_of(id).is_none());
        self.absent.extend(unseated.filter(|_| !self.is_single_game));
    }

    fn join(&mut self, pupil: Id, table: Id, side: Option<usize>) {
        self.lift(pupil);
        let most_sides = self.plan.most_sides();
        let Some(table) = self.table_mut(table) else { return };
        let smallest = smallest_side(table);
        let has_room = table.sides.len() < most_sides && !table.has_begun();
        let side = side.filter(|&side| side < table.sides.len());
        if side.is_none() && has_room && !table.sides[smallest].pupils.is_empty() {
            table.sides.push(Side::of(vec![pupil]));
        } else {
            let side = &mut table.sides[side.unwrap_or(smallest)];
            side.computer = None;
            side.pupils.push(pupil);
        }
        table.forget_unplayed_game();
    }
}

fn smallest_side(table: &Table) -> usize {
    (0..table.sides.len()).min_by_key(|&side| table.sides[side].pupils.len()).unwrap_or(0)
}
