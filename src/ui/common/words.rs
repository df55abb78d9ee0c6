//! Pupils, sides, rounds and languages in words.

use crate::{
    base::{Id, Lang},
    classroom::{Class, Outcome, Round, Side},
    i18n::{self, t},
};

/// Longer names are shortened where room is tight, so that the letters stay large.
const SHORT_NAME: usize = 16;

pub(in crate::ui) fn name(class: &Class, pupil: Id) -> &str {
    class.pupil(pupil).map_or("—", |pupil| &pupil.name)
}

/// The first words of a long name: enough to be nobody else's, and never ending in `de` or `la`.
pub(in crate::ui) fn short_name(class: &Class, pupil: Id) -> &str {
    let whole = name(class, pupil);
    if whole.chars().count() <= SHORT_NAME {
        return whole;
    }
    let is_clear = |part: &&str| {
        let ends_well = part.rsplit(' ').next().is_some_and(|word| word.chars().count() > 3 || word == *part);
        ends_well && !class.current().any(|other| other.id != pupil && other.name.starts_with(*part))
    };
    let parts = whole.match_indices(' ').map(|(at, _)| &whole[..at]).filter(is_clear).chain([whole]);
    let mut short = parts.clone().filter(|part| part.chars().count() <= SHORT_NAME);
    short.next_back().or(parts.into_iter().next()).unwrap_or(whole)
}

/// `name` is [`name`] or [`short_name`].
pub(in crate::ui) fn side(lang: Lang, class: &Class, side: &Side, name: fn(&Class, Id) -> &str) -> String {
    let names: Vec<&str> = side.pupils.iter().map(|&pupil| name(class, pupil)).collect();
    match side.computer {
        Some(_) => t!(lang, "player-computer"),
        None if names.is_empty() => "—".to_owned(),
        None => names.join(" + "),
    }
}

/// For a tight spot: short names, and a long pair on two lines, so that neither name is cut in two.
pub(in crate::ui) fn short_side(lang: Lang, class: &Class, of: &Side) -> String {
    let line = side(lang, class, of, short_name);
    match of.pupils[..] {
        [a, b] if line.chars().count() > SHORT_NAME * 3 / 2 => {
            format!("{} +\n{}", short_name(class, a), short_name(class, b))
        }
        _ => line,
    }
}

pub(in crate::ui) fn round(lang: Lang, number: usize, round: &Round) -> String {
    t!(lang, "round-title", number = number, game = i18n::game_name(round.plan.spec.kind()))
}

pub(in crate::ui) fn outcome(lang: Lang, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win => t!(lang, "outcome-win"),
        Outcome::Draw => t!(lang, "outcome-draw"),
        Outcome::Loss => t!(lang, "outcome-loss"),
    }
}

/// A list that stays short however large the class.
pub(in crate::ui) fn some_names<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let first: Vec<&str> = names.by_ref().take(40).collect();
    first.join(", ") + if names.next().is_some() { "…" } else { "" }
}

pub(in crate::ui) fn language_options() -> [(Lang, String); 3] {
    Lang::ALL.map(|lang| (lang, t!(lang, "language-name")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::Pupil;

    #[test]
    fn short_names_are_clear_and_differ() {
        let names =
            ["Maria del Mar Llorenç Puig", "Pol de la Fuente Ruiz", "Anna Ferrer Camps", "Anna Ferrer Costa", "Ot Pi"];
        let class = Class { pupils: names.map(Pupil::new).into(), ..Class::new("") };
        let short: Vec<&str> = class.pupils.iter().map(|pupil| short_name(&class, pupil.id)).collect();
        assert_eq!(short, ["Maria", "Pol de la Fuente", "Anna Ferrer Camps", "Anna Ferrer Costa", "Ot Pi"]);
    }
}
