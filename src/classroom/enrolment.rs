//! Bringing a class up to date with a list, so that known pupils keep their results.

use std::collections::{HashMap, HashSet, VecDeque};

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::{Class, Pupil};
use crate::base::Id;

/// A pupil as a class list gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listed {
    pub(crate) name: String,
    pub(crate) school_id: Option<String>,
    pub(crate) email: Option<String>,
    pub(crate) group: Option<String>,
}

/// What a list would do to a class. The preview shows this, and this is what is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Enrolment {
    /// Each with the pupil that the class already has, if any.
    pub(crate) listed: Vec<(Listed, Option<Id>)>,
    /// Current pupils who are not on the list.
    pub(crate) missing: Vec<Id>,
}

impl Listed {
    pub(crate) fn of(pupil: &Pupil) -> Self {
        let Pupil { name, school_id, email, group, .. } = pupil.clone();
        Self { name, school_id, email, group }
    }

    /// The words of a text without case, accents or punctuation.
    pub(crate) fn plain_words(text: &str) -> Vec<String> {
        let letters = DecomposingNormalizerBorrowed::new_nfkd().normalize(text).to_lowercase();
        let letters = letters.replace(|c| ('\u{300}'..='\u{36f}').contains(&c), "");
        letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    /// Ways to know a pupil again, the surest first.
    fn keys(&self) -> [Option<String>; 5] {
        let name = Self::plain_words(&self.name).join(" ");
        let email = self.email.as_deref().map(str::to_lowercase);
        let with_name = |other: &Option<String>| other.as_ref().map(|other| format!("{name}\n{other}"));
        [self.id_key().map(str::to_owned), with_name(&email), with_name(&self.group), Some(name.clone()), email]
    }

    /// A spreadsheet may have dropped the leading zeros.
    fn id_key(&self) -> Option<&str> {
        self.school_id.as_deref().map(|id| id.trim_start_matches('0'))
    }
}

impl Enrolment {
    pub(crate) fn new(class: &Class, list: Vec<Listed>) -> Self {
        let known: Vec<Listed> = class.pupils.iter().map(Listed::of).collect();
        let [known_keys, list_keys] = [&known, &list].map(|all| all.iter().map(Listed::keys).collect::<Vec<_>>());
        let mut matches: Vec<Option<usize>> = vec![None; list.len()];
        let mut taken = HashSet::new();
        for pass in 0..5 {
            let mut by_key: HashMap<&String, VecDeque<usize>> = HashMap::new();
            for (index, keys) in known_keys.iter().enumerate().filter(|(index, _)| !taken.contains(index)) {
                keys[pass].iter().for_each(|key| by_key.entry(key).or_default().push_back(index));
            }
            for (row, found) in matches.iter_mut().enumerate().filter(|(_, found)| found.is_none()) {
                let Some(candidates) = list_keys[row][pass].as_ref().and_then(|key| by_key.get_mut(key)) else {
                    continue;
                };
                // Two different IDs are two pupils, whatever their names.
                let fits = |&index: &usize| known[index].id_key().zip(list[row].id_key()).is_none_or(|(a, b)| a == b);
                *found = candidates.iter().position(fits).and_then(|at| candidates.remove(at));
                taken.extend(*found);
            }
        }
        let missing = class.pupils.iter().enumerate().filter(|(at, pupil)| !pupil.has_left && !taken.contains(at));
        Self {
            missing: missing.map(|(_, pupil)| pupil.id).collect(),
            listed: list.into_iter().zip(matches.into_iter().map(|at| Some(class.pupils[at?].id))).collect(),
        }
    }

    /// Adds and updates. A detail that the list lacks is kept.
    pub(crate) fn apply(&self, class: &mut Class) {
        for (listed, known) in &self.listed {
            let at = known.and_then(|id| class.pupils.iter().position(|pupil| pupil.id == id)).unwrap_or_else(|| {
                class.pupils.push(Pupil::new(&listed.name));
                class.pupils.len() - 1
            });
            let (pupil, listed) = (&mut class.pupils[at], listed.clone());
            pupil.name = listed.name;
            pupil.school_id = listed.school_id.or(pupil.school_id.take());
            pupil.email = listed.email.or(pupil.email.take());
            pupil.group = listed.group.or(pupil.group.take());
            pupil.has_left = false;
        }
    }
}
