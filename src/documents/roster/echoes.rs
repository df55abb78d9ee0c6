//! What a web page puts beside each name, and a paste brings along: the label of its tick box, the caption of its
//! picture, or the initials that stand for one.

use super::{names, vocabulary::Words};
use crate::documents::spreadsheet::Sheet;

static SELECT: Words = Words::new("select selecciona seleccionar seleccione seleccioneu");
static PICTURE: Words = Words::new("picture photo image imatge imagen foto fotografia fotografía avatar");

/// The sheet with each name once. An echo that stands alone gives the name itself.
pub(super) fn without(source: &Sheet) -> Sheet {
    let mut sheet = Sheet { name: source.name.clone(), ..Sheet::default() };
    let mut below: Vec<Cell> = Vec::new();
    // From the foot up, since several echoes may each take a line above the name.
    for (texts, look) in source.rows.iter().zip(&source.looks).rev() {
        let row: Vec<Cell> = texts.iter().map(|text| Cell::of(text)).collect();
        let mut filled = row.iter().filter(|cell| !cell.text.is_empty());
        if let (Some(only), None) = (filled.next(), filled.next())
            && below.iter().any(|cell| cell.source != only.source && only.stands_for(cell.text))
        {
            continue;
        }
        // Of two echoes of one name, the later is nearer to where the name belongs.
        let is_spare = |at: usize| {
            let is_kept = |other: usize| other > at || (other < at && !row[other].is_echo);
            row[at].is_echo && (0..row.len()).any(|other| is_kept(other) && row[at].stands_for(row[other].text))
        };
        let texts = (0..row.len()).map(|at| if is_spare(at) { String::new() } else { row[at].text.to_owned() });
        sheet.push(texts.collect(), look.clone());
        below = row;
    }
    sheet.rows.reverse();
    sheet.looks.reverse();
    sheet
}

struct Cell<'a> {
    source: &'a str,
    /// The name, if it is an echo of one.
    text: &'a str,
    is_echo: bool,
}

impl<'a> Cell<'a> {
    fn of(text: &'a str) -> Self {
        match selected(text).or_else(|| pictured(text)).filter(|name| names::has_shape(name)) {
            Some(name) => Self { source: text, text: name, is_echo: true },
            None => Self { source: text, text: after_initials(text).unwrap_or(text), is_echo: false },
        }
    }

    fn stands_for(&self, name: &str) -> bool {
        if self.is_echo { self.text == name } else { are_initials(self.text, name) }
    }
}

/// `Selecciona 'Laia Puig'`.
fn selected(text: &str) -> Option<&str> {
    let (verb, quoted) = text.split_once(' ')?;
    let name = quoted.strip_prefix(['\'', '"', '‘', '“', '«'])?.strip_suffix(['\'', '"', '’', '”', '»'])?;
    SELECT.has(&verb.to_lowercase()).then_some(name)
}

/// `Imatge de Laia Puig`, which the name itself may follow.
fn pictured(text: &str) -> Option<&str> {
    let (noun, rest) = text.split_once(' ')?;
    let name = ["de ", "of ", "d'", "d’"].iter().find_map(|of| rest.strip_prefix(of))?;
    if !PICTURE.has(&noun.to_lowercase()) || !name.starts_with(char::is_uppercase) || !name.contains(' ') {
        return None;
    }
    let halves = name.split_at_checked(name.len() / 2);
    Some(halves.filter(|(first, second)| *first == second.trim_start()).map_or(name, |(first, _)| first))
}

/// `LPLaia Puig`.
fn after_initials(text: &str) -> Option<&str> {
    let (initials, name) = text.split_at(text.char_indices().nth(2)?.0);
    let name = name.trim_start();
    (name.chars().nth(1).is_some_and(char::is_lowercase) && are_initials(initials, name)).then_some(name)
}

/// The first letters of a name's first word and of a later one.
fn are_initials(text: &str, name: &str) -> bool {
    let mut letters = text.chars();
    let (Some(first), Some(second), None) = (letters.next(), letters.next(), letters.next()) else { return false };
    let starts_a_word = |word: &str| word.chars().take(1).flat_map(char::to_uppercase).eq([second]);
    first.is_uppercase() && name.starts_with(first) && name.split(' ').skip(1).any(starts_a_word)
}
