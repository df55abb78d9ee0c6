//! A round, and the changes of seat that a lesson brings. None of them pairs the class again.

use super::{Class, Plan, Side, Table, Timer};
use crate::{
    base::Id,
    game::{Spec, squares::Grid},
};

/// More than any side scores in a minute of Squares.
const POINTS_A_MINUTE: u32 = 15;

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
    /// The two open a table, and leave any that they had.
    Against(Id),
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

    /// Whether a typed score is so high that it is probably a slip. It still counts.
    pub(crate) fn doubts(&self, table: &Table, side: usize) -> bool {
        let Some(&Some(score)) = table.entered.get(side) else { return false };
        match &self.plan.spec {
            Spec::Quixo(_) => false,
            Spec::Squares(spec) => {
                let board: u32 =
                    Grid::of(spec.grid).squares().iter().map(|each| each.points(spec.rules.by_length)).sum();
                let best_card = spec.deck.objectives.iter().map(|card| card.points).max().unwrap_or(0);
                let in_time = POINTS_A_MINUTE.saturating_mul(self.plan.minutes.max(self.timer.minutes()));
                score > (board * 2 / 3).min(in_time) + 3 * best_card
            }
        }
    }

    /// Takes a pupil who has gone away from their table, unless it already has a result.
    pub(crate) fn excuse(&mut self, pupil: Id) {
        if self.table_of(pupil).is_some_and(|table| !table.has_any_score()) {
            self.seat(pupil, Place::Out);
        }
    }

    pub(crate) fn seat(&mut self, pupil: Id, place: Place) {
        let table_of = |pupil| self.table_of(pupil).map(|table| table.id);
        let (from, rivals) = (table_of(pupil), if let Place::Against(rival) = place { table_of(rival) } else { None });
        match place {
            Place::With(other) | Place::Against(other) if other == pupil => {}
            Place::Against(other) => self.open_table([other, pupil]),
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
        for left in [from, rivals].into_iter().flatten() {
            if let Some(table) = self.table_mut(left) {
                table.mend();
            }
            self.tables.retain(|table| table.id != left || table.pupils().next().is_some());
        }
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
        if !self.is_single_game {
            self.absent.extend(unseated);
        }
    }

    fn join(&mut self, pupil: Id, table: Id, side: Option<usize>) {
        self.lift(pupil);
        let most_sides = self.plan.most_sides();
        let Some(table) = self.table_mut(table) else { return };
        let smallest = table.smallest_side();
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
