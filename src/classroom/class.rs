//! A class and its pupils, kept over the year.

use rand::seq::IndexedRandom;

use super::{skills::Markbook, stamps::Stamps};
use crate::base::{Id, Random, tidy};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Class {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// Leavers too, since they keep their results.
    pub(crate) pupils: Vec<Pupil>,
    /// Pairs who must not share a table. Never shown to the class.
    pub(crate) apart: Vec<[Id; 2]>,
    /// Who has been called to the board since everybody last had a turn, in order.
    pub(crate) picked: Vec<Id>,
    /// How its lists are ordered on the screen and in exports.
    pub(crate) name_order: NameOrder,
    pub(crate) markbook: Markbook,
    /// Put away at the end of its year, with everything kept.
    pub(crate) is_archived: bool,
    pub(crate) stamps: Stamps,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupil {
    pub(crate) id: Id,
    /// Given name, then family names.
    pub(crate) name: String,
    /// The parts of the name, where a list or the teacher has told them apart. They are never guessed.
    pub(crate) given_name: Option<String>,
    pub(crate) family_name: Option<String>,
    /// The school's own ID, as text.
    pub(crate) school_id: Option<String>,
    pub(crate) email: Option<String>,
    pub(crate) group: Option<String>,
    pub(crate) has_left: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum NameOrder {
    #[default]
    Given,
    /// The order of gradebooks.
    Family,
}

impl Pupil {
    pub(crate) fn new(name: &str) -> Self {
        Self {
            id: Id::fresh(),
            name: tidy(name),
            given_name: None,
            family_name: None,
            school_id: None,
            email: None,
            group: None,
            has_left: false,
        }
    }

    /// As a list in that order shows it: `Puig Serra, Laia` by family name, if the parts are known.
    pub(crate) fn listed_name(&self, order: NameOrder) -> String {
        match (order, &self.given_name, &self.family_name) {
            (NameOrder::Family, Some(given), Some(family)) => format!("{family}, {given}"),
            _ => self.name.clone(),
        }
    }

    /// Sets the parts from the word, counted from 0, at which the teacher says that the family names start.
    pub(crate) fn split_name(&mut self, word: usize) {
        if let Some((at, _)) = word.checked_sub(1).and_then(|space| self.name.match_indices(' ').nth(space)) {
            (self.given_name, self.family_name) = (Some(self.name[..at].into()), Some(self.name[at + 1..].into()));
        }
    }
}

impl Class {
    pub(crate) fn new(name: &str) -> Self {
        Self {
            id: Id::fresh(),
            name: tidy(name),
            pupils: Vec::new(),
            apart: Vec::new(),
            picked: Vec::new(),
            name_order: NameOrder::default(),
            markbook: Markbook::default(),
            is_archived: false,
            stamps: Stamps::default(),
        }
    }

    pub(crate) fn pupil(&self, id: Id) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.id == id)
    }

    pub(crate) fn pupil_mut(&mut self, id: Id) -> Option<&mut Pupil> {
        self.pupils.iter_mut().find(|pupil| pupil.id == id)
    }

    /// The pupils who have not left.
    pub(crate) fn current(&self) -> impl Iterator<Item = &Pupil> + Clone {
        self.pupils.iter().filter(|pupil| !pupil.has_left)
    }

    pub(crate) fn keeps_apart(&self, a: Id, b: Id) -> bool {
        self.apart.contains(&[a, b]) || self.apart.contains(&[b, a])
    }

    pub(crate) fn set_apart(&mut self, a: Id, b: Id, apart: bool) {
        self.apart.retain(|pair| *pair != [a, b] && *pair != [b, a]);
        if apart && a != b {
            self.apart.push([a, b]);
        }
    }

    pub(crate) fn erase(&mut self, id: Id) {
        self.pupils.retain(|pupil| pupil.id != id);
        self.apart.retain(|pair| !pair.contains(&id));
        self.picked.retain(|&picked| picked != id);
        self.markbook.erase(id);
    }

    /// One of `present` at random. Nobody comes again until all have come, nor twice running.
    pub(crate) fn pick(&mut self, present: &[Id], random: &mut Random) -> Option<Id> {
        let mut waiting: Vec<Id> = present.iter().copied().filter(|id| !self.picked.contains(id)).collect();
        if waiting.is_empty() {
            let last = std::mem::take(&mut self.picked).pop();
            waiting.extend(present.iter().filter(|&&id| Some(id) != last || present.len() == 1));
        }
        let chosen = *waiting.choose(random)?;
        self.picked.push(chosen);
        Some(chosen)
    }
}
