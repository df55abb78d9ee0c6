//! Names as devices get them: the given name, and as much of the family name as tells namesakes apart.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use crate::{
    base::Id,
    classroom::{Class, Pupil},
};

/// A pupil, with the given name and the letters of the family name.
type Namesake<'a> = (Id, &'a str, Vec<&'a str>);

pub(super) fn short_names(class: &Class) -> HashMap<Id, String> {
    let mut namesakes: HashMap<String, Vec<Namesake<'_>>> = HashMap::new();
    for pupil in class.current() {
        let (given, family) = parts(pupil);
        namesakes.entry(given.to_lowercase()).or_default().push((pupil.id, given, family.graphemes(true).collect()));
    }
    // A leaver may still have a seat at a table that has its result.
    let mut names: HashMap<Id, String> = class.pupils.iter().map(|pupil| (pupil.id, parts(pupil).0.into())).collect();
    for group in namesakes.values().filter(|group| group.len() > 1) {
        for (index, (id, given, family)) in group.iter().enumerate() {
            let is_same = |other: &[&str]| other.len() == family.len() && shared(other, family) == family.len();
            let differing = group.iter().filter(|(_, _, other)| !is_same(other));
            let needed = differing.map(|(_, _, other)| shared(other, family) + 1).max().unwrap_or(0);
            let mut name = format!("{given} {}", abbreviated(family, needed)).trim_end().to_owned();
            if group.iter().filter(|(_, _, other)| is_same(other)).count() > 1 {
                name += &format!(" ({})", group[..=index].iter().filter(|(_, _, other)| is_same(other)).count());
            }
            names.insert(*id, name);
        }
    }
    names
}

/// A name that came in one piece has its given name first.
fn parts(pupil: &Pupil) -> (&str, &str) {
    match pupil.given_name.as_deref() {
        Some(given) if !given.is_empty() => (given, pupil.family_name.as_deref().unwrap_or_default()),
        _ => pupil.name.split_once(' ').unwrap_or((&pupil.name, "")),
    }
}

/// How many letters two names begin with alike.
fn shared(a: &[&str], b: &[&str]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a.to_lowercase() == b.to_lowercase()).count()
}

fn abbreviated(family: &[&str], letters: usize) -> String {
    let (kept, rest) = family.split_at(letters.min(family.len()));
    let is_mid_word = kept.last().is_some_and(|&last| last != " ") && rest.first().is_some_and(|&next| next != " ");
    kept.concat() + if is_mid_word { "." } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shortened(names: &[&str]) -> Vec<String> {
        let class = Class { pupils: names.iter().map(|name| Pupil::new(name)).collect(), ..Class::new("") };
        let short = short_names(&class);
        class.pupils.iter().map(|pupil| short[&pupil.id].clone()).collect()
    }

    #[test]
    fn only_namesakes_get_any_of_their_family_name() {
        assert_eq!(shortened(&["Aina Puig", "Marc Gil", "Marc Àlvarez", "Nil"]), ["Aina", "Marc G.", "Marc À.", "Nil"]);
        assert_eq!(shortened(&["Pau Gil", "pau Garcia", "Pau Roca", "Pau"]), ["Pau Gi.", "pau Ga.", "Pau R.", "Pau"]);
        assert_eq!(shortened(&["Eva Gil Mas", "Eva Gil Pons", "Eva Gil"]), ["Eva Gil M.", "Eva Gil P.", "Eva Gil"]);
    }

    #[test]
    fn pupils_with_one_full_name_are_numbered() {
        assert_eq!(shortened(&["Li Wang", "Li Wang"]), ["Li (1)", "Li (2)"]);
        assert_eq!(shortened(&["Li Wang", "Li Chen", "Li Wang"]), ["Li W. (1)", "Li C.", "Li W. (2)"]);
    }
}
