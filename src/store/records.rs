//! How classes, lessons and lesson plans are kept in the data folder.

use super::Stored;
use crate::{
    base::Id,
    classroom::{Class, Lesson, LooseGame, SavedPlan},
};

impl Stored for Class {
    const KIND: &'static str = "classes";

    fn id(&self) -> Id {
        self.id
    }
}

impl Stored for Lesson {
    const KIND: &'static str = "lessons";

    fn id(&self) -> Id {
        self.id
    }

    fn is_valid(&self) -> bool {
        self.rounds.iter().all(|round| {
            let sides = 2..=round.plan.most_sides();
            round.plan.spec.is_valid() && round.tables.iter().all(|table| sides.contains(&table.sides.len()))
        })
    }
}

impl Stored for SavedPlan {
    const KIND: &'static str = "plans";

    fn id(&self) -> Id {
        self.id
    }

    fn is_valid(&self) -> bool {
        self.plan.spec.is_valid()
    }
}

impl Stored for LooseGame {
    const KIND: &'static str = "games";

    fn id(&self) -> Id {
        self.id
    }

    fn is_valid(&self) -> bool {
        self.players.len() == self.record.seats && self.record.start(&self.plan.spec).is_ok()
    }
}
