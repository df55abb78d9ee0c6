//! One file that holds everything. Restoring merges it with what this computer has, like any other copy.

use std::sync::Arc;

pub(crate) use crate::store::Backup;
use crate::{
    base::Id,
    classroom::{Class, Lesson, Side},
    game::squares::Deck,
    i18n::{Message, msg},
    session::Session,
    store::{Erased, Merge, Shelf},
};

/// What restoring did.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Restored {
    pub(crate) classes: usize,
    /// Rounds added, or given results that they lacked.
    pub(crate) rounds: usize,
    /// Decks, lesson plans and loose games.
    pub(crate) others: usize,
    /// The tables whose result changed, by name, and what was left out.
    pub(crate) details: Vec<Message>,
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
            albums: self.albums.all().to_vec(),
            erased: self.erased.all().to_vec(),
        }
    }

    pub(crate) fn restore(&mut self, backup: Backup) -> Restored {
        let Backup { classes, lessons, plans, mut decks, games, albums, erased } = backup;
        let mut restored = Restored::default();

        // Erasing cannot be undone, so opening a file must not do it.
        let (here, gone): (Vec<_>, Vec<_>) = erased.into_iter().partition(|each| holds(self.classes.all(), each));
        self.erase(&gone);
        let left_out = self.erased.all().iter().filter(|each| holds(&classes, each)).count();
        if left_out > 0 {
            restored.details.push(msg!("restore-left-out", count = left_out));
        }
        if !here.is_empty() {
            restored.details.push(msg!("restore-not-erased", count = here.len()));
        }

        for class in classes {
            let is_new = self.classes.get(class.id).is_none();
            restored.classes += usize::from(self.classes.absorb(Arc::unwrap_or_clone(class.clone())));
            if is_new {
                self.rename_class(class.id, &class.name);
            }
        }
        let before = self.lessons.all().to_vec();
        let kept: Vec<Id> = here.iter().filter_map(|erased| erased.pupil).collect();
        for lesson in lessons {
            let own = self.lessons.same_as(&lesson);
            let mut copy = Lesson::clone(&lesson);
            if let Some(own) = &own {
                seat_again(&mut copy, own, &kept);
            }
            self.lessons.absorb(copy);
            restored.rounds += self.lessons.same_as(&lesson).map_or(0, |merged| gained(own.as_deref(), &merged));
        }
        restored.details.extend(self.changed_results(&before));

        let own_decks = self.decks.all();
        decks.retain(|deck| !own_decks.iter().any(|own| Deck { id: deck.id, ..Deck::clone(own) } == **deck));
        restored.others =
            absorb(&mut self.decks, decks) + absorb(&mut self.plans, plans) + absorb(&mut self.loose_games, games);
        absorb(&mut self.albums, albums);
        self.after_merging();
        restored
    }
}

/// Whether what was erased is among these classes.
fn holds(classes: &[Arc<Class>], erased: &Erased) -> bool {
    let class = classes.iter().find(|class| class.id == erased.class);
    class.is_some_and(|class| erased.pupil.is_none_or(|pupil| class.pupil(pupil).is_some()))
}

/// Gives their seats back to pupils whom the copy has erased and this computer keeps. Otherwise each of their results
/// would be in dispute with itself.
fn seat_again(copy: &mut Lesson, own: &Lesson, kept: &[Id]) {
    let without_them = |side: &Side| Side {
        pupils: side.pupils.iter().copied().filter(|pupil| !kept.contains(pupil)).collect(),
        ..side.clone()
    };
    let own_rounds = own.all_rounds();
    let rounds = copy.rounds.iter_mut().chain(copy.deleted.iter_mut().map(|deleted| &mut deleted.round));
    for table in rounds.flat_map(|round| &mut round.tables) {
        if let Some(own) = own_rounds.iter().find_map(|(round, _)| round.table(table.id))
            && own.sides.iter().map(without_them).eq(table.sides.iter().cloned())
        {
            table.sides.clone_from(&own.sides);
        }
    }
}

/// How many rounds are new, or have more results.
fn gained(before: Option<&Lesson>, after: &Lesson) -> usize {
    let earlier = |round| before.and_then(|lesson| lesson.round(round)).map(|round| round.results_entered());
    after.rounds.iter().filter(|round| earlier(round.id) < Some(round.results_entered())).count()
}

fn absorb<T: Merge>(shelf: &mut Shelf<T>, items: Vec<Arc<T>>) -> usize {
    items.into_iter().map(|item| usize::from(shelf.absorb(Arc::unwrap_or_clone(item)))).sum()
}
