//! Bringing a class up to date with a list, so that known pupils keep their results.

use std::collections::{HashMap, HashSet, VecDeque};

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::{Class, Pupil};
use crate::base::Id;

/// A pupil as a class list gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listed {
    pub(crate) name: String,
    /// Both or neither: only where the list tells them apart.
    pub(crate) given_name: Option<String>,
    pub(crate) family_name: Option<String>,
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
    /// Names that match nobody's, but nearly do. The teacher is asked about each.
    pub(crate) alike: Vec<Alike>,
}

/// A listed name that may be a known pupil's, written another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alike {
    /// Its place in [`Enrolment::listed`].
    pub(crate) row: usize,
    pub(crate) pupil: Id,
}

/// How near two names are, the nearest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// `Bosch Vidal` and `Bosch i Vidal`, or the same words in another order.
    SameWords,
    /// A family name or a second given name more, or one cut to its initial.
    Longer,
    /// One letter differs.
    Misspelt,
}

/// Comparing every new name with every missing one is for a class, not for a whole school.
const MAX_COMPARISONS: usize = 10_000;

fn telling_words(name: &str) -> Vec<String> {
    let mut words = Listed::plain_words(&name.replace('·', ""));
    words.retain(|word| !["i", "y", "e", "d", "de", "del", "la", "las", "los", "el"].contains(&word.as_str()));
    words
}

fn likeness(one: &[String], other: &[String]) -> Option<Likeness> {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    let is_same =
        |a: &String, b: &String| a == b || (a.len().min(b.len()) == 1 && a.chars().next() == b.chars().next());
    let mut rest = long.iter();
    let is_within = short.iter().all(|word| rest.any(|each| is_same(word, each)));
    // `Puig Serra Laia` is `Laia Puig Serra`, but `Laia Serra Puig` is somebody else.
    let is_rotated = |by: usize| short[by..].iter().chain(&short[..by]).eq(long);
    if (0..short.len()).any(is_rotated) || short.concat() == long.concat() {
        Some(Likeness::SameWords)
    } else if is_within && short.first().is_some_and(|first| short.len() > 1 || *first == long[0]) {
        Some(Likeness::Longer)
    } else {
        (short.len() > 1 && strsim::osa_distance(&short.concat(), &long.concat()) == 1).then_some(Likeness::Misspelt)
    }
}

impl Listed {
    pub(crate) fn of(pupil: &Pupil) -> Self {
        let Pupil { name, given_name, family_name, school_id, email, group, .. } = pupil.clone();
        Self { name, given_name, family_name, school_id, email, group }
    }

    /// The words of a text without case, accents or punctuation.
    pub(crate) fn plain_words(text: &str) -> Vec<String> {
        let letters = if text.is_ascii() {
            text.to_ascii_lowercase()
        } else {
            let letters = DecomposingNormalizerBorrowed::new_nfkd().normalize(text).to_lowercase();
            letters.replace(|c| ('\u{300}'..='\u{36f}').contains(&c), "")
        };
        letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }

    /// Ways to know a pupil again, the surest first.
    fn keys(&self) -> [Option<String>; 5] {
        let name = Self::plain_words(&self.name).join(" ");
        let email = self.email.as_deref().map(str::to_lowercase);
        let with_name = |other: &Option<String>| other.as_ref().map(|other| format!("{name}\n{other}"));
        [self.id_key().map(str::to_owned), with_name(&email), with_name(&self.group), Some(name.clone()), email]
    }

    /// Two different IDs are two pupils, whatever their names.
    fn may_be(&self, other: &Self) -> bool {
        self.id_key().zip(other.id_key()).is_none_or(|(one, other)| one == other)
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
                if let Some(key) = &keys[pass] {
                    by_key.entry(key).or_default().push_back(index);
                }
            }
            for (row, found) in matches.iter_mut().enumerate().filter(|(_, found)| found.is_none()) {
                let Some(candidates) = list_keys[row][pass].as_ref().and_then(|key| by_key.get_mut(key)) else {
                    continue;
                };
                // Brothers and sisters may share a parent's address, so it alone does not make them one.
                let is_sibling = |index: usize| {
                    let [one, other] = [&known[index], &list[row]].map(|pupil| telling_words(&pupil.name));
                    one.first() != other.first() && one.len() > 1 && one.get(1..) == other.get(1..)
                };
                let fits = |&index: &usize| known[index].may_be(&list[row]) && !(pass == 4 && is_sibling(index));
                *found = candidates.iter().position(fits).and_then(|at| candidates.remove(at));
                taken.extend(*found);
            }
        }
        let missing = class.pupils.iter().enumerate().filter(|(at, pupil)| !pupil.has_left && !taken.contains(at));
        let mut enrolment = Self {
            missing: missing.map(|(_, pupil)| pupil.id).collect(),
            listed: list.into_iter().zip(matches.into_iter().map(|at| Some(class.pupils[at?].id))).collect(),
            alike: Vec::new(),
        };
        let unmatched = class.pupils.iter().zip(&known).enumerate().filter(|(at, _)| !taken.contains(at));
        enrolment.find_alike(class, &unmatched.map(|(_, (pupil, listed))| (pupil.id, listed)).collect::<Vec<_>>());
        enrolment
    }

    /// Pairs off new names and unmatched pupils, the nearest first. Only the same words count as one pupil unasked.
    fn find_alike(&mut self, class: &Class, unmatched: &[(Id, &Listed)]) {
        let new: Vec<usize> = (0..self.listed.len()).filter(|&row| self.listed[row].1.is_none()).collect();
        if new.len() * unmatched.len() > MAX_COMPARISONS {
            return;
        }
        let known_words: Vec<Vec<String>> = unmatched.iter().map(|(_, known)| telling_words(&known.name)).collect();
        let mut pairs = Vec::new();
        for row in new {
            let (listed, words) = (&self.listed[row].0, telling_words(&self.listed[row].0.name));
            for (&(pupil, _), known) in
                unmatched.iter().zip(&known_words).filter(|((_, known), _)| known.may_be(listed))
            {
                pairs.extend(likeness(&words, known).map(|likeness| (likeness, Alike { row, pupil })));
            }
        }
        pairs.sort_by_key(|&(likeness, _)| likeness);
        for (likeness, alike) in pairs {
            if self.alike.iter().all(|other| other.row != alike.row && other.pupil != alike.pupil) {
                self.alike.push(alike);
                self.answer(class, alike, likeness == Likeness::SameWords);
            }
        }
        self.alike.sort_by_key(|alike| alike.row);
    }

    pub(crate) fn is_same(&self, alike: Alike) -> bool {
        self.listed[alike.row].1 == Some(alike.pupil)
    }

    /// Takes a listed name for the known pupil's, or for a new pupil's.
    pub(crate) fn answer(&mut self, class: &Class, alike: Alike, is_same: bool) {
        self.listed[alike.row].1 = is_same.then_some(alike.pupil);
        self.missing.retain(|&pupil| pupil != alike.pupil);
        if !is_same && class.pupil(alike.pupil).is_some_and(|pupil| !pupil.has_left) {
            self.missing.push(alike.pupil);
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
            // The parts of another name would be wrong ones.
            if listed.family_name.is_some() || Listed::plain_words(&listed.name) != Listed::plain_words(&pupil.name) {
                (pupil.given_name, pupil.family_name) = (listed.given_name, listed.family_name);
            }
            pupil.name = listed.name;
            pupil.school_id = listed.school_id.or(pupil.school_id.take());
            pupil.email = listed.email.or(pupil.email.take());
            pupil.group = listed.group.or(pupil.group.take());
            pupil.has_left = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(name: &str) -> Listed {
        Listed { name: name.into(), ..Listed::default() }
    }

    fn class_of(names: &[&str]) -> Class {
        Class { pupils: names.iter().map(|name| Pupil::new(name)).collect(), ..Class::new("1r A") }
    }

    #[test]
    fn a_name_written_another_way_is_asked_about() {
        // Whether it is asked about, and then whether it is taken for the same pupil until the teacher says.
        for (name, asked) in [
            ("Anna Bosch Vidal", Some(true)),
            ("BOSCH VIDAL ANNA", Some(true)),
            ("Anna Bosch", Some(false)),
            ("Anna B.", Some(false)),
            ("Anna Maria Bosch i Vidal", Some(false)),
            ("Ana Bosch i Vidal", Some(false)),
            ("Anna Vidal Bosch", None),
            ("Pere Bosch i Vidal", None),
        ] {
            let enrolment = Enrolment::new(&class_of(&["Anna Bosch i Vidal"]), vec![listed(name)]);
            assert_eq!(enrolment.alike.first().map(|&alike| enrolment.is_same(alike)), asked, "{name}");
        }
    }

    #[test]
    fn the_answer_decides_who_keeps_the_results() {
        let before = class_of(&["Anna Bosch i Vidal"]);
        for (is_same, names, missing) in
            [(true, &["Anna Bosch"][..], 0), (false, &["Anna Bosch i Vidal", "Anna Bosch"], 1)]
        {
            let (mut class, mut enrolment) = (before.clone(), Enrolment::new(&before, vec![listed("Anna Bosch")]));
            enrolment.answer(&class, enrolment.alike[0], is_same);
            enrolment.apply(&mut class);
            assert_eq!(class.pupils.iter().map(|pupil| pupil.name.as_str()).collect::<Vec<_>>(), names);
            assert_eq!((class.pupils[0].id, enrolment.missing.len()), (before.pupils[0].id, missing));
        }
    }

    #[test]
    fn a_shared_address_does_not_make_one_pupil_of_two_siblings() {
        let at_home = |name| Listed { email: Some("home@example.org".into()), ..listed(name) };
        let mut class = class_of(&[]);
        Enrolment::new(&class, vec![at_home("Anna Bosch Vidal")]).apply(&mut class);
        assert_eq!(Enrolment::new(&class, vec![at_home("Pere Bosch Vidal")]).listed[0].1, None);
    }

    #[test]
    fn an_older_class_gets_the_parts_of_its_names_and_keeps_them_while_they_hold() {
        let mut class = class_of(&["Joan Pau Mas"]);
        let mut import = |listed: Listed| {
            Enrolment::new(&class, vec![Listed { school_id: Some("7".into()), ..listed }]).apply(&mut class);
            class.pupils[0].given_name.clone().zip(class.pupils[0].family_name.clone())
        };
        let parted =
            Listed { given_name: Some("Joan Pau".into()), family_name: Some("Mas".into()), ..listed("Joan Pau Mas") };
        assert_eq!(import(parted), Some(("Joan Pau".into(), "Mas".into())));
        assert_eq!(import(listed("Joan Pau Mas")), Some(("Joan Pau".into(), "Mas".into())));
        assert_eq!(import(listed("Joan Pau Mas Roca")), None);
    }
}
