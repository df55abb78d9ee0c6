//! How much a text reads like a title, a total or a footer, by its own words.

use super::{
    names,
    vocabulary::{FILLERS, GIVEN, MEMBER, MONTHS, NOTE, NOTE_OR_NAME, PARTICLES, PUPIL, RELATIVE, STAFF},
};
use crate::classroom::Listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wording {
    Name,
    /// A word of it is one that notes have.
    Possible,
    Likely,
    Note,
}

pub(super) fn of_word(word: &str) -> Wording {
    if GIVEN.has(word) {
        Wording::Name
    } else if NOTE_OR_NAME.has(word) {
        Wording::Possible
    } else if [&NOTE, &PUPIL, &STAFF, &MEMBER].iter().any(|list| list.has(word)) {
        Wording::Note
    } else {
        Wording::Name
    }
}

/// A word in small letters that is no particle, after one with a capital: `Resolució de problemes`.
pub(super) fn is_sentence(text: &str) -> bool {
    let is_small = |word: &str| {
        let is_particle = Listed::plain_words(word).iter().all(|word| PARTICLES.has(word));
        word.starts_with(char::is_lowercase) && !word.contains(char::is_uppercase) && !is_particle
    };
    text.starts_with(char::is_uppercase) && text.split(' ').any(is_small)
}

pub(super) fn of(text: &str) -> Wording {
    if text.len() > 500 {
        return Wording::Likely;
    }
    // A remark with a figure, as in `Santa Maria - 2n ESO`, is a part of what it reads like.
    let text = match names::bare(text) {
        (_, Some(remark)) if remark.contains(|c: char| c.is_ascii_digit()) => names::without_number(text),
        (name, _) => name,
    };
    let all = Listed::plain_words(&text.replace('·', ""));
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    let is_word =
        |word: &&String| !FILLERS.has(word) && word.len() > 1 && !word.starts_with(|c: char| c.is_ascii_digit());
    let words: Vec<&String> = all.iter().filter(is_word).collect();
    let weights: Vec<Wording> = words.iter().map(|word| of_word(word)).collect();
    // After a first name, `Escolà` and `Page` are family names.
    let may_be_surname = |word: &&String| of_word(word) < Wording::Note || *word == "escola";
    let (least, most) = (weights.iter().min().copied(), weights.iter().max().copied().unwrap_or(Wording::Name));
    let is_legend = text.contains(": ") || text.ends_with(':') || text.contains(" = ");
    let is_title_case = text.contains(char::is_lowercase) && !is_sentence(text) && all.len() == words.len();
    match &all[..] {
        // `Alumne 3` stands for a name.
        [word, number] if PUPIL.has(word) && !word.ends_with('s') && number.parse::<u32>().is_ok() => Wording::Name,
        // What only looks like a formula is a pupil's joke, and stays as it was typed.
        [_, ..] if text.starts_with(['=', '+', '@']) => Wording::Name,
        _ if is_legend || text.starts_with("```") || text.contains("www.") => Wording::Note,
        _ if has_digit && (most > Wording::Name || MONTHS.any(&all)) && !names::has_given(text) => Wording::Note,
        _ if has_digit && most == Wording::Note && weights.first() == Some(&Wording::Note) => Wording::Note,
        [_, _, ..] if weights.first() == Some(&Wording::Possible) && is_title_case => Wording::Possible,
        _ if least > Some(Wording::Name) && (most == Wording::Note || text.to_lowercase() == "media") => Wording::Note,
        _ if names::has_given(text) && names::has_shape(text) && (!is_sentence(text) || all.len() <= 4) => {
            Wording::Name
        }
        [first, _, ..] if ["els", "les", "los", "las", "the"].contains(&first.as_str()) && !text.contains(',') => {
            most.max(Wording::Possible).min(Wording::Likely)
        }
        _ if weights.first() == Some(&Wording::Name)
            && words.iter().all(may_be_surname)
            && names::has_shape(text)
            && !is_sentence(text) =>
        {
            Wording::Name
        }
        _ if names::at_comma(text).is_some() && !is_sentence(text) && !has_digit => most.min(Wording::Possible),
        _ if most > Wording::Name && is_sentence(text) => Wording::Note,
        _ if weights.first() == Some(&Wording::Note) || text.starts_with(['*', '(']) => Wording::Likely,
        _ if most == Wording::Note && !names::is_familiar(text) => Wording::Likely,
        _ if has_digit && all.len() > 2 || all.len() > 4 && is_sentence(text) => Wording::Likely,
        _ if most > Wording::Name || is_sentence(text) || has_digit => Wording::Possible,
        _ => Wording::Name,
    }
}

/// `Prof. Marta Cases`, `Tutora: Marta Cases` or `Marta Cases (tutora)`.
pub(super) fn names_staff(text: &str) -> bool {
    let (name, remark) = names::bare(text);
    let has_title = Listed::plain_words(name).first().is_some_and(|word| STAFF.has(word));
    has_title || remark.is_some_and(|remark| names::is_reader(remark) || STAFF.any(&Listed::plain_words(remark)))
}

/// Whether a cell that says what someone is, such as `student` or `/Professorat`, says a pupil.
pub(super) fn says_pupil(text: &str) -> Option<bool> {
    let words = Listed::plain_words(text);
    if STAFF.any(&words) || RELATIVE.any(&words) {
        Some(false)
    } else {
        (PUPIL.any(&words) || MEMBER.any(&words)).then_some(true)
    }
}
