//! Everything but the settings, in one file.

use serde::Deserialize;

use super::{
    classes::{Class, Lesson},
    games::LooseGame,
    plans::{Deck, SavedPlan},
};
use crate::store::v2::{self, each};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Backup {
    classes: Vec<Class>,
    lessons: Vec<Lesson>,
    plans: Vec<SavedPlan>,
    decks: Vec<Deck>,
    games: Vec<LooseGame>,
}

impl From<Backup> for v2::Backup {
    fn from(Backup { classes, lessons, plans, decks, games }: Backup) -> Self {
        Self {
            classes: each(classes),
            lessons: each(lessons),
            plans: each(plans),
            decks: each(decks),
            games: each(games),
            ..Self::default()
        }
    }
}
