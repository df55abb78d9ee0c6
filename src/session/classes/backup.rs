//! One file that holds everything. Restoring it only adds: what this computer has is never replaced.

use std::sync::Arc;

pub(crate) use crate::store::Backup;
use crate::{
    base::Id,
    classroom::{Lesson, Round},
    game::squares::Deck,
    session::Session,
    store::{Shelf, Stored},
};

/// What restoring did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    pub(crate) classes: usize,
    /// Rounds added, or given results that they lacked.
    pub(crate) rounds: usize,
    /// Decks, lesson plans and loose games.
    pub(crate) others: usize,
    /// Tables whose result differs from the backup's, and was kept.
    pub(crate) kept: usize,
}

impl Session {
    /// Cheap: it shares what the session holds, and can be written on another thread.
    pub(crate) fn backup(&self) -> Backup {
        Backup {
            classes: self.classes.all().to_vec(),
            lessons: self.lessons.all().to_vec(),
            plans: self.plans.all().to_vec(),
            decks: self.decks.all().to_vec(),
            games: self.loose_games.all().to_vec(),
        }
    }

    pub(crate) fn restore(&mut self, backup: Backup) -> Restored {
        let mut restored = Restored::default();
        for class in backup.classes.into_iter().map(Arc::unwrap_or_clone) {
            let merged = self.classes.edit(class.id, |own| {
                let lacking: Vec<_> = class.pupils.iter().filter(|pupil| own.pupil(pupil.id).is_none()).collect();
                own.pupils.extend(lacking.iter().copied().cloned());
                class.apart.iter().for_each(|&[a, b]| own.set_apart(a, b, true));
                !lacking.is_empty()
            });
            restored.classes += usize::from(merged != Some(false));
            if merged.is_none() {
                self.add_class(class);
            }
        }
        for lesson in backup.lessons.into_iter().map(Arc::unwrap_or_clone) {
            if self.lessons.edit(lesson.id, |own| merge_rounds(own, &lesson.rounds, &mut restored)).is_none() {
                restored.rounds += lesson.rounds.len();
                self.lessons.put(lesson);
            }
        }
        // A deck that has changed since comes back beside the present one.
        let mut decks = backup.decks;
        decks.retain(|deck| !self.decks.all().iter().any(|own| Deck { id: deck.id, ..Deck::clone(own) } == **deck));
        for deck in decks.iter_mut().filter(|deck| self.decks.get(deck.id).is_some()) {
            Arc::make_mut(deck).id = Id::fresh();
        }
        restored.others = add_lacking(&mut self.decks, decks)
            + add_lacking(&mut self.plans, backup.plans)
            + add_lacking(&mut self.loose_games, backup.games);
        self.reopen_timers();
        self.refresh_tables();
        restored
    }
}

fn add_lacking<T: Stored>(shelf: &mut Shelf<T>, mut items: Vec<Arc<T>>) -> usize {
    items.retain(|item| shelf.get(item.id()).is_none());
    items.iter().for_each(|item| shelf.put(T::clone(item)));
    items.len()
}

fn merge_rounds(lesson: &mut Lesson, rounds: &[Round], restored: &mut Restored) {
    for (at, theirs) in rounds.iter().enumerate() {
        let Some(own) = lesson.round_mut(theirs.id) else {
            lesson.rounds.insert(at.min(lesson.rounds.len()), theirs.clone());
            restored.rounds += 1;
            continue;
        };
        let mut has_gained = false;
        for table in theirs.tables.iter().filter(|table| table.has_result()) {
            match own.table_mut(table.id).filter(|own| own.sides == table.sides) {
                Some(own) if !own.has_any_score() => (*own, has_gained) = (table.clone(), true),
                Some(own) if (0..own.sides.len()).all(|side| own.score(side) == table.score(side)) => {}
                _ => restored.kept += 1,
            }
        }
        restored.rounds += usize::from(has_gained);
    }
}
