//! Everything but the settings, in one file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    album::Album, class::Class, deck::Deck, erased::Erased, lesson::Lesson, loose::LooseGame, plan::SavedPlan,
};
use crate::store::backup;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Backup {
    pub(crate) classes: Vec<Class>,
    pub(crate) lessons: Vec<Lesson>,
    pub(crate) plans: Vec<SavedPlan>,
    pub(crate) decks: Vec<Deck>,
    pub(crate) games: Vec<LooseGame>,
    pub(crate) albums: Vec<Album>,
    pub(crate) erased: Vec<Erased>,
}

impl From<backup::Backup> for Backup {
    fn from(backup: backup::Backup) -> Self {
        let backup::Backup { classes, lessons, plans, decks, games, albums, erased } = backup;
        Self {
            classes: unshared(classes),
            lessons: unshared(lessons),
            plans: unshared(plans),
            decks: unshared(decks),
            games: unshared(games),
            albums: unshared(albums),
            erased: unshared(erased),
        }
    }
}

impl From<Backup> for backup::Backup {
    fn from(backup: Backup) -> Self {
        let Backup { classes, lessons, plans, decks, games, albums, erased } = backup;
        Self {
            classes: shared(classes),
            lessons: shared(lessons),
            plans: shared(plans),
            decks: shared(decks),
            games: shared(games),
            albums: shared(albums),
            erased: shared(erased),
        }
    }
}

fn unshared<T: Clone, U: From<T>>(items: Vec<Arc<T>>) -> Vec<U> {
    items.into_iter().map(|item| Arc::unwrap_or_clone(item).into()).collect()
}

fn shared<T, U: From<T>>(items: Vec<T>) -> Vec<Arc<U>> {
    items.into_iter().map(|item| Arc::new(item.into())).collect()
}
