//! What a cell holds, by its shape alone.

use super::{
    names,
    vocabulary::{MONTHS, NOTHING, Words},
    wording::{self, Wording},
};
use crate::classroom::Listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing, a dash or a spreadsheet's error.
    Blank,
    Email,
    Date,
    /// A row's number or a mark.
    Number,
    /// A phone's number or an identity card's, which are not kept.
    Private,
    /// What could be a school's ID.
    Code,
    Group,
    Name,
    Text,
}

/// Longer cells are prose, and are not looked into.
const LONGEST: usize = 500;

pub(super) fn kind(text: &str) -> Kind {
    match text {
        _ if text.len() > LONGEST => Kind::Text,
        _ if is_blank(text) => Kind::Blank,
        _ if email(text).is_some() => Kind::Email,
        _ if is_date(text) => Kind::Date,
        _ if is_private(text) => Kind::Private,
        _ if is_number(text) => Kind::Number,
        _ if is_group(text) => Kind::Group,
        _ if is_rounded(text) || (text.len() > 3 && !text.contains(' ') && 2 * digits(text) >= text.len()) => {
            Kind::Code
        }
        _ if names::has_shape(text) && wording::of(text) < Wording::Likely => Kind::Name,
        _ => Kind::Text,
    }
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

pub(super) fn has_digit(text: &str) -> bool {
    digits(text) > 0
}

pub(super) fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub(super) fn is_blank(text: &str) -> bool {
    static ERRORS: Words = Words::new("#N/A #N/D #N/V #NA");
    let is_error = text.starts_with('#') && !text.contains(' ') && (text.ends_with(['!', '?']) || ERRORS.has(text));
    is_error || text.starts_with("Err:5") || text.chars().all(|c| "-–—_.?*#/ ".contains(c))
}

/// `no en té`, `pendiente` and the like.
pub(super) fn says_nothing(text: &str) -> bool {
    let words = Listed::plain_words(text);
    text == "0" || (text.len() > 1 && words.iter().all(|word| NOTHING.has(word)) && !is_group(text))
}

/// The address, if the cell is one and nothing more.
pub(super) fn email(text: &str) -> Option<&str> {
    let bracketed = text.strip_suffix('>').and_then(|text| text.split_once('<')).map(|(_, address)| address);
    let address = bracketed.unwrap_or(text).trim_start_matches("mailto:").trim_end_matches([',', ';', '.']);
    let (user, domain) = address.split_once('@')?;
    let is_plain = |part: &str| !part.is_empty() && !part.contains(|c| " @,;:<>()\"/".contains(c));
    (is_plain(user) && is_plain(domain) && domain.contains('.')).then_some(address)
}

/// `3`, `3.` or `(3)`.
pub(super) fn row_number(text: &str) -> Option<usize> {
    let bare = text.trim_start_matches(['(', '#']).trim_end_matches(['.', ')', '-', ':']);
    if bare.len() <= 4 && digits(bare) == bare.len() { bare.parse().ok() } else { None }
}

fn is_number(text: &str) -> bool {
    let parts: Vec<&str> =
        text.trim_matches(['(', ')', '#', '-', '+', '%', '.', ':', ' ']).split([',', '.', '/']).collect();
    let is_short = parts[0].len() <= 3
        || (parts.len() == 2 && parts[0].len() <= 4 && parts[1].len() <= 2 && !text.ends_with(".0"));
    is_short && parts.len() <= 2 && parts.iter().all(|part| !part.is_empty() && digits(part) == part.len())
}

/// `1/3/2013`, `2013-03-01 08:00`, `01-mar`, `12 oct 2026` or `9:05`.
fn is_date(text: &str) -> bool {
    if !has_digit(text) {
        return false;
    }
    let parts: Vec<&str> =
        text.split(['/', '-', '.', ' ', ',', 'T']).filter(|part| !["", "de"].contains(part)).collect();
    let up_to = |part: &str, most: u32| part.len() <= 2 && part.parse().is_ok_and(|n: u32| (1..=most).contains(&n));
    let is_year = |part: &str| {
        digits(part) == part.len() && (part.len() == 2 || (part.len() == 4 && ("19".."21").contains(&part)))
    };
    let is_month = |part: &str| MONTHS.has(&part.to_lowercase());
    match parts[..] {
        [a, b, c, ..] if up_to(b, 31) && ((up_to(a, 31) && is_year(c)) || (is_year(a) && up_to(c, 31))) => true,
        [day, month, ..] if up_to(day, 31) && is_month(month) => parts.get(2).is_none_or(|year| is_year(year)),
        [month, year] if is_month(month) => text.contains('-') && is_year(year),
        _ => {
            text.contains(':') && !text.ends_with(':') && text.bytes().all(|byte| byte == b':' || byte.is_ascii_digit())
        }
    }
}

fn is_private(text: &str) -> bool {
    let bare = text.trim_start_matches("+34").replace([' ', '-', '.'], "");
    match bare.as_bytes() {
        [b'6'..=b'9', rest @ ..] if rest.len() == 8 && rest.iter().all(u8::is_ascii_digit) => true,
        [b'0'..=b'9' | b'X'..=b'Z', middle @ .., b'A'..=b'Z'] => {
            middle.len() == 7 && middle.iter().all(u8::is_ascii_digit)
        }
        _ => false,
    }
}

/// `1,23457E+11`: a spreadsheet has thrown most of its digits away.
pub(super) fn is_rounded(text: &str) -> bool {
    let is_figure = |part: &str| has_digit(part) && !has_letter(part);
    text.split_once(['E', 'e']).is_some_and(|(figure, power)| {
        is_figure(figure) && is_figure(power) && (power.starts_with('+') || figure.contains([',', '.']))
    })
}

/// The cell as an ID, unless it is plainly something else.
pub(super) fn id(text: &str) -> Option<&str> {
    let has_words = text.contains(' ') && has_letter(text);
    // A platform's own key for an account.
    let is_guid = text.len() == 36 && text.matches('-').count() == 4;
    if is_blank(text)
        || is_guid
        || has_words
        || is_date(text)
        || is_rounded(text)
        || text.contains('@')
        || says_nothing(text)
    {
        return None;
    }
    // A spreadsheet may have written a whole number as `123.0`.
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
    Some(whole.filter(|whole| digits(whole) == whole.len()).unwrap_or(text))
}

/// `2n ESO A`, `1ºB`, `ESO2A`, `Primer A` or `Grup blau`.
pub(super) fn is_group(text: &str) -> bool {
    static HEADS: Words =
        Words::new("grup grupo group classe clase class equip equipo team taula mesa table aula year");
    static YEARS: Words = Words::new(
        "primer primero segon segundo tercer tercero quart cuarto cinque quinto sise sexto eso bat batx bach bachillerato \
         batxillerat primaria prim pri ep secundaria dbh cfgm cfgs fpb pmar pdc",
    );
    static OTHERS: Words = Words::new("r n t e o a er on rt do ro to st nd rd th de curs curso");
    if text.len() > 40 || text.contains([':', '@']) {
        return false;
    }
    let words = words_and_numbers(text);
    let is_year = |word: &String| word.len() <= 2 && word.parse().is_ok_and(|year: u8| (1..=13).contains(&year));
    // The group's letter may be stuck to the word before it.
    let is_among = |list: &Words, word: &str| list.has(word) || list.has(word.get(..word.len() - 1).unwrap_or(word));
    let fits = |word: &String| {
        is_year(word)
            || word.len() == 1
            || HEADS.has(word)
            || is_among(&YEARS, word)
            || OTHERS.has(word)
            || (is_among(&OTHERS, word) && !text.ends_with(char::is_lowercase))
    };
    match &words[..] {
        // `Mesa, Aloma` is a pupil.
        [head, rest] if HEADS.has(head) => {
            !text.contains(',') && (rest.len() <= 2 || wording::of_word(rest) == Wording::Name)
        }
        [first, second, ..] if is_year(first) && is_year(second) => false,
        [first, _, ..] => {
            let is_named = words.iter().any(|word| YEARS.has(word) || HEADS.has(word));
            words.iter().all(fits) && has_letter(text) && (is_year(first) || is_named)
        }
        _ => false,
    }
}

/// Plain words, parted also where letters meet digits.
pub(super) fn words_and_numbers(text: &str) -> Vec<String> {
    let mut parted = String::new();
    for c in text.chars() {
        if parted.ends_with(|last: char| last.is_ascii_digit() != c.is_ascii_digit()) {
            parted.push(' ');
        }
        parted.push(c);
    }
    Listed::plain_words(&parted)
}
