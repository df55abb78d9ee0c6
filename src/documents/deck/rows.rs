//! Judged cards from a spreadsheet's rows of title, text, points and copies.

use std::path::Path;

use super::mistake::shortened;
use crate::{
    base::{Lang, Localized},
    classroom::Listed,
    documents::spreadsheet::{self, Rows, Source},
    game::squares::{Condition, Deck, Filter, Objective},
    i18n::{Message, msg},
};

/// The headers of title, text, points and copies, without capitals or accents.
const HEADERS: [&str; 4] = [
    "titol titulo title nom nombre name carta card",
    "text texto descripcio descripcion description enunciat enunciado repte reto challenge pregunta question",
    "punts puntos points puntuacio puntuacion score valor value",
    "copies copias quantitat cantidad quantity count",
];
/// A header may come after a few rows of titles.
const HEADER_ROWS: usize = 6;

/// Where title, text, points and copies are.
type Columns = [Option<usize>; 4];

/// `lang` is the language that the cards are taken to be in.
pub(crate) fn cards_from_text(lang: Lang, text: &str) -> Result<Vec<Objective>, Message> {
    let refused = |trouble: spreadsheet::Trouble| msg!("rows-refused", cause = trouble.message());
    cards(lang, &spreadsheet::split(text, separator(text)).map_err(refused)?)
}

pub(crate) fn cards_from_file(lang: Lang, path: &Path) -> Result<Vec<Objective>, Message> {
    let rows = spreadsheet::read(path).and_then(|source| match source {
        Source::Text(text) => spreadsheet::split(&text, separator(&text)),
        Source::Workbook(sheets) => Ok(sheets.into_iter().next().unwrap_or_default().rows),
    });
    cards(lang, &rows.map_err(|trouble| trouble.about(path))?)
        .map_err(|problem| msg!("rows-in-file", file = path, problem = problem))
}

/// The commas of a sentence, or of a number such as 2,5, separate no cells.
fn separator(text: &str) -> Option<u8> {
    let separates = |around: &[u8]| match *around {
        [before, b',', after] => !(after.is_ascii_whitespace() || (before.is_ascii_digit() && after.is_ascii_digit())),
        _ => false,
    };
    spreadsheet::separator(text).filter(|&separator| separator != b',' || text.as_bytes().windows(3).any(separates))
}

fn cards(lang: Lang, rows: &Rows) -> Result<Vec<Objective>, Message> {
    let header = rows.iter().take(HEADER_ROWS).enumerate().find_map(|(at, row)| Some((at + 1, headed(row, at)?)));
    let (first, columns) = header.unwrap_or_else(|| (0, guessed(rows)));
    if rows.len() - first > Deck::MAX_CARDS as usize {
        return Err(msg!("deck-full", limit = Deck::MAX_CARDS));
    }
    let mut cards = Vec::new();
    for row in &rows[first..] {
        let [title, text, points, copies] = columns.map(|at| at.and_then(|at| row.get(at)).map_or("", String::as_str));
        // A sum at the foot of the table is no card, and neither is a rule of dashes.
        let words = Listed::plain_words(&format!("{title} {text}")).join(" ");
        if matches!(words.as_str(), "total" | "totals" | "totales") || is_rule(title, text) {
            continue;
        }
        let card = shortened(if title.is_empty() { text } else { title });
        let points = count(points, Objective::MAX_POINTS).ok_or_else(|| {
            msg!("rows-bad-points", card = &card, value = shortened(points), limit = Objective::MAX_POINTS)
        })?;
        let copies = count(copies, Deck::MAX_CARDS)
            .ok_or_else(|| msg!("rows-bad-copies", card = &card, value = shortened(copies), limit = Deck::MAX_CARDS))?;
        let (title, text) = (Localized::only(lang, title), Localized::only(lang, text));
        cards.push(Objective { title, text, points, copies, ..Objective::new(Condition::Judged, Filter::default()) });
    }
    if cards.is_empty() { Err(msg!("rows-none")) } else { Ok(cards) }
}

fn is_rule(title: &str, text: &str) -> bool {
    title.chars().chain(text.chars()).all(|sign| "-_=`:*| ".contains(sign))
}

/// The columns that a header row names. One header alone counts only as the whole first row.
fn headed(row: &[String], at: usize) -> Option<Columns> {
    let columns = HEADERS
        .map(|words| row.iter().position(|cell| words.split(' ').any(|word| Listed::plain_words(cell) == [word])));
    let named = columns.iter().flatten().count();
    (columns[..2] != [None, None] && (named > 1 || (at == 0 && row.len() == 1))).then_some(columns)
}

/// With no header, the first columns of words are title and text, or the text alone; numbers before them are row numbers.
fn guessed(rows: &Rows) -> Columns {
    let has_words = |at: usize| rows.iter().any(|row| row.get(at).is_some_and(|cell| count(cell, u32::MAX).is_none()));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let first = (0..width).find(|&at| has_words(at)).unwrap_or(0);
    let text = first + usize::from(has_words(first + 1));
    [(text > first).then_some(first), Some(text), Some(text + 1), Some(text + 2)]
}

/// A whole number as a spreadsheet may show it: `2`, `+2` or `2,00`. An empty cell is 1.
fn count(cell: &str, most: u32) -> Option<u32> {
    let (whole, decimals) = cell.split_once([',', '.']).unwrap_or((cell, ""));
    let number = if cell.is_empty() { 1 } else { whole.parse().ok()? };
    (matches!(decimals, "" | "0" | "00") && number <= most).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<String>, String> {
        let shown = |card: Objective| {
            assert!(card.is_judged());
            format!("{}|{}|{}|{}", card.title.exact(Lang::Ca), card.text.exact(Lang::Ca), card.points, card.copies)
        };
        let cards = cards_from_text(Lang::Ca, text).map_err(|problem| problem.text(Lang::En))?;
        Ok(cards.into_iter().map(shown).collect())
    }

    #[test]
    fn rows_are_read_in_the_shapes_that_teachers_keep_them() {
        for text in [
            "Rombe\tExplica-ho, si pots.\t2\t3\nEstel\tDibuixa’l.",
            "\u{feff}Unitat 3;;\r\n\r\nTÍTOL;Text;Punts;Còpies\r\nRombe;Explica-ho, si pots.;2,00;3\r\nEstel;Dibuixa’l.;;\r\n---\r\nTotal;;3;4\r\n",
            "Copias,Puntos,Título,Notas,Texto\n3,+2,Rombe,x,\"Explica-ho,\nsi pots.\"\n,,Estel,,Dibuixa’l.",
            "\t1\tRombe\tExplica-ho, si pots.\t2\t3\n\t2\tEstel\tDibuixa’l.\t1\t1",
        ] {
            assert_eq!(read(text).unwrap(), ["Rombe|Explica-ho, si pots.|2|3", "Estel|Dibuixa’l.|1|1"], "{text}");
        }
        assert_eq!(read("Fa 2,5 cm, o no?\nDigues, doncs").unwrap(), ["|Fa 2,5 cm, o no?|1|1", "|Digues, doncs|1|1"]);
        assert_eq!(read("Dibuixa un estel\t4").unwrap(), ["|Dibuixa un estel|4|1"]);
    }

    #[test]
    fn a_bad_number_is_named_with_its_card() {
        for (text, why) in [
            ("Rombe\tText u\t1,5", "“Rombe” has “1,5” for its points"),
            ("Rombe\tText u\t100", "from 0 to 99"),
            ("Rombe\tText u\t1\t1.000", "“1.000” for its copies"),
            ("Title;Text", "no cards"),
            (&"a\tb\n".repeat(501), "at most 500"),
        ] {
            assert!(read(text).unwrap_err().contains(why), "{why}");
        }
    }
}
