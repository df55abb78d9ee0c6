//! Everything that a teacher has made, as it goes into one file.

use std::sync::Arc;

use super::erased::Erased;
use crate::{
    classroom::{Album, Class, Lesson, LooseGame, SavedPlan},
    game::squares::Deck,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Backup {
    pub(crate) classes: Vec<Arc<Class>>,
    pub(crate) lessons: Vec<Arc<Lesson>>,
    pub(crate) plans: Vec<Arc<SavedPlan>>,
    pub(crate) decks: Vec<Arc<Deck>>,
    pub(crate) games: Vec<Arc<LooseGame>>,
    pub(crate) albums: Vec<Arc<Album>>,
    pub(crate) erased: Vec<Arc<Erased>>,
}
