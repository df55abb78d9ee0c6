//! People's names as lists write them.

use super::vocabulary::{FAMILY, GIVEN, GUEST, LEAVING, NOTE, PARTICLES, PUPIL, STAFF, Words};
use crate::classroom::Listed;

/// Takes off a row's number or bullet, as in `3. Anna`, `3) Anna`, `3 Anna` or `- Anna`.
pub(super) fn without_number(name: &str) -> &str {
    let after_bracket = name.trim_start_matches(['(', '#']);
    let rest = after_bracket.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks = ['.', ')', '-', '–', '—', ':', 'º', '°', ' '];
    // A PDF may leave no space at all: `12Puig`.
    let is_glued = rest.starts_with(char::is_uppercase)
        && rest.chars().skip(1).take(1).all(char::is_lowercase)
        && rest.len() > 3
        && name.contains(',');
    let is_numbered = rest.len() < after_bracket.len() && (rest.starts_with(marks) || is_glued);
    if let [b'a'..=b'z', b')', b' ', _, ..] = name.as_bytes() {
        return &name[3..];
    }
    let bullets = ["- ", "– ", "— ", "* ", "•", "· ", "◦", "▪", "●", "☐", "□", "✓", "✔", "➢", "\u{f0b7}", "\u{f0a7}"];
    let bullet = || bullets.iter().find_map(|bullet| name.strip_prefix(bullet));
    let rest = if is_numbered { Some(rest.trim_start_matches(marks)) } else { bullet().map(str::trim_start) };
    rest.filter(|rest| rest.contains(char::is_alphabetic) || rest.is_empty() || rest.starts_with('=')).unwrap_or(name)
}

/// Takes off quotes around the whole, a line to sign on, or the ending of a file named after its pupil.
fn unwrapped(text: &str) -> &str {
    static FILES: Words = Words::new("pdf doc docx odt jpg jpeg png heic");
    const QUOTES: [char; 5] = ['"', '“', '”', '«', '»'];
    let quoted = text.strip_prefix(QUOTES).and_then(|text| text.strip_suffix(QUOTES));
    let name = match (quoted, text.rsplit_once('.')) {
        (Some(name), _) if !name.contains(QUOTES) => name.trim(),
        _ if ["...", "…", "__"].iter().any(|line| text.ends_with(line)) => {
            text.trim_end_matches(['.', '…', '_', ' '])
        }
        (_, Some((name, ending))) if name.contains(' ') && FILES.has(&ending.to_lowercase()) => name,
        _ => text,
    };
    if name.contains(char::is_alphabetic) { name } else { text }
}

/// The name without its number, the punctuation of a list, or a remark such as `(baixa)`; and that remark.
pub(super) fn bare(text: &str) -> (&str, Option<&str>) {
    let name = unwrapped(without_number(text).trim_end_matches([',', ';', '*', ' ']));
    // A full stop ends the line, unless it follows an initial or `Jr`.
    let is_long = |name: &&str| {
        name.rsplit([' ', '.']).next().is_some_and(|word| word.chars().count() > 2 || GIVEN.has(&word.to_lowercase()))
    };
    let name = name.strip_suffix('.').filter(is_long).unwrap_or(name);
    let bracketed = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    // Other brackets may be what tells two Marias apart.
    let is_remark = |remark: &str| {
        let words = Listed::plain_words(remark);
        let is_code =
            remark.len() > 1 && remark.chars().all(|c| c.is_ascii_uppercase()) && name.contains(char::is_lowercase);
        let is_listed = [&NOTE, &LEAVING, &PUPIL, &STAFF, &GUEST].iter().any(|list| list.any(&words));
        remark == "*" || remark == "R" || is_code || is_listed || is_reader(remark)
    };
    match bracketed.or_else(|| name.split_once(" - ")).or_else(|| name.split_once(" – ")) {
        Some((name, remark)) if !name.is_empty() && is_remark(remark) => (name.trim_end(), Some(remark)),
        _ => (name, None),
    }
}

/// `(Tu)`, as a meeting's list marks the teacher who is copying it.
pub(super) fn is_reader(remark: &str) -> bool {
    matches!(&Listed::plain_words(remark)[..], [word] if word == "tu" || word == "you")
}

/// Letters, and little else.
pub(super) fn has_shape(text: &str) -> bool {
    let name = bare(text).0;
    let is_foreign = |c: char| c.is_ascii_digit() || "@:/\\{}[]<>=_|%;".contains(c);
    name.len() > 1 && name.contains(char::is_alphabetic) && !name.contains(is_foreign) && name.split(' ').count() <= 10
}

/// The family names and the given name of `Puig Serra, Laia`.
pub(super) fn at_comma(name: &str) -> Option<(String, &str)> {
    let (family, given) = name.rsplit_once(',')?;
    let is_bracketed = family.matches('(').count() > family.matches(')').count();
    let family: Vec<&str> = family.split(',').map(str::trim).filter(|part| !part.is_empty()).collect();
    (!is_bracketed && !family.is_empty() && !given.trim().is_empty()).then(|| (family.join(" "), given.trim()))
}

/// The words that are not particles. `Gal·la` is one.
fn main_words(text: &str) -> Vec<String> {
    let mut words = Listed::plain_words(&text.replace(['·', '•', '.'], ""));
    words.retain(|word| !PARTICLES.has(word));
    words
}

/// Whether a known given name stands where one should.
pub(super) fn has_given(text: &str) -> bool {
    let name = bare(text).0;
    main_words(at_comma(name).map_or(name, |(_, given)| given)).first().is_some_and(|word| GIVEN.has(word))
}

pub(super) fn has_family(text: &str) -> bool {
    FAMILY.any(&main_words(bare(text).0))
}

/// Whether any word of it is a common given or family name. Beside capitals, `porta` is only a word.
pub(super) fn is_familiar(text: &str) -> bool {
    let has_capital = |text: &str| text.contains(char::is_uppercase);
    let words = bare(text).0.split(' ').filter(|word| has_capital(word) || !has_capital(text));
    words.flat_map(main_words).any(|word| GIVEN.has(&word) || FAMILY.has(&word))
}

/// `Laia` or `Maria del Mar`, with no family name.
pub(super) fn is_only_given(text: &str) -> bool {
    let words = main_words(bare(text).0);
    !text.contains(',') && !words.is_empty() && words.iter().all(|word| GIVEN.has(word))
}

/// Whether it needs no other cell to be somebody's name.
pub(super) fn is_whole(text: &str) -> bool {
    let name = bare(text).0;
    let words = name.split(' ').filter(|word| !main_words(word).is_empty()).count();
    at_comma(name).is_some() || (!is_only_given(name) && (words >= 3 || (words == 2 && has_given(name))))
}

pub(super) fn word_count(text: &str) -> usize {
    main_words(bare(text).0).len()
}

/// Whether the second name has all the words of the first.
pub(super) fn is_within(part: &str, whole: &str) -> bool {
    let whole = main_words(whole);
    main_words(part).iter().all(|word| whole.contains(word))
}

/// `Laia Puig Serra Pere Roca Gil`, where a PDF's next column has run into the first.
pub(super) fn is_two_people(name: &str) -> bool {
    let words = main_words(name);
    words.len() > 4 && words[2..words.len() - 1].iter().any(|word| GIVEN.has(word))
}

/// As a parent's name does with their child's.
pub(super) fn shares_a_word(one: &str, other: &str) -> bool {
    let other = main_words(other);
    main_words(one).iter().any(|word| other.contains(word))
}

/// Whether an address is made of this person's given name, or of its initial and a family name.
pub(super) fn is_in_address(name: &str, address: &str) -> bool {
    let user = Listed::plain_words(address.split('@').next().unwrap_or_default()).concat();
    let name = bare(name).0;
    let words = main_words(&at_comma(name).map_or(name.to_owned(), |(family, given)| format!("{given} {family}")));
    let Some((given, family)) = words.split_first() else { return false };
    let initial: String = given.chars().take(1).collect();
    user.starts_with(given.as_str()) || family.iter().any(|word| user.starts_with(&format!("{initial}{word}")))
}

/// Whether an address opens with a given name that is not this person's.
pub(super) fn is_another_persons_address(name: &str, address: &str) -> bool {
    let user = Listed::plain_words(address.split(|c: char| c == '@' || c.is_ascii_digit()).next().unwrap_or_default());
    user.first().is_some_and(|word| GIVEN.has(word) && !main_words(name).contains(word))
}

/// Signs that no name has, left by a wrong encoding or a PDF's loose accents.
pub(super) fn looks_garbled(name: &str) -> bool {
    let is_odd =
        |c: char| "\u{fffd}£¢¤¥‡†ˆ˜‰‚„ƒ©®³±¼½§¨¯¡¦¬µ¶¸×÷√∫œŒŸ™‹›".contains(c) || ('\u{2500}'..'\u{25a0}').contains(&c);
    let is_latin = |c: char| c.is_alphabetic() && (c < '\u{370}' || ('\u{1e00}'..'\u{1f00}').contains(&c));
    let is_other_script = |c: char| c.is_alphabetic() && !is_latin(c);
    let letters: Vec<char> = [' ', ' '].into_iter().chain(name.chars()).chain([' ']).collect();
    let is_broken = |window: &[char]| {
        let [before, last, c, next] = *window else { return false };
        let is_inside = last.is_lowercase() && next.is_lowercase();
        let is_in_capitals = last.is_uppercase() && next.is_uppercase();
        (c == '?' && next.is_alphabetic())
            || (is_inside && "–—•…“”`´".contains(c) && (c, last, next) != ('•', 'l', 'l'))
            || (is_in_capitals && "…“”".contains(c))
            || (last.is_lowercase() && c.is_uppercase() && !c.is_ascii())
            || (before.is_lowercase() && last.is_lowercase() && c == '’' && !next.is_uppercase())
            || (c == 'Ã' && !next.is_ascii_uppercase())
            || (last.is_ascii_alphabetic() && is_other_script(c))
    };
    name.contains(is_odd) || letters.windows(4).any(is_broken)
}
