//! Pupils who are listed across a line or a row, and not down the page.

use super::{
    cells::{self, Kind},
    doubts::{Doubts, Topic, some},
    headers::{Holds, label},
    names,
};
use crate::{
    documents::spreadsheet::{Look, MAX_ROWS, SPARE_ROWS, Sheet},
    i18n::msg,
};

/// Enough lines to tell their shape by.
pub(super) const SAMPLE_LINES: usize = 200;

/// `Laia Puig; Ot Roca; Eva Sala`, or a spreadsheet's row.
pub(super) fn of_one_row(source: &Sheet) -> Option<Vec<(String, Look)>> {
    let [row] = &source.rows[..] else { return None };
    let cells: Vec<&str> = row.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    are_people(&cells).then(|| cells.iter().map(|&cell| (cell.to_owned(), Look::default())).collect())
}

/// A sheet with a column for each pupil, as a rubric has, with its columns made rows.
pub(super) fn turned(source: &Sheet, doubts: &mut Doubts) -> Option<Sheet> {
    let count =
        |row: &[String]| row.iter().filter(|cell| cells::kind(cell) == Kind::Name && names::has_given(cell)).count();
    let is_of_people = |row: &&Vec<String>| count(row) >= 4 && 2 * count(row) >= row.len();
    let people = source.rows.iter().take(3).find(is_of_people)?;
    if source.rows.len() > SAMPLE_LINES || source.rows.iter().filter(|row| count(row) > 1).count() > 1 {
        return None;
    }
    let question = msg!("doubt-one-line", examples = some(people.iter().skip(1).map(String::as_str)));
    if doubts.ask(Topic::OneLine, question, [msg!("answer-each-a-pupil"), msg!("answer-one-pupil")]) {
        return None;
    }
    let mut sheet = Sheet::default();
    for column in 0..source.width() {
        let row: Vec<String> = (0..source.rows.len()).map(|row| source.cell(row, column).to_owned()).collect();
        if row.iter().any(|cell| !cell.is_empty()) {
            sheet.push(row, Look::default());
        }
    }
    Some(sheet)
}

/// Whether each piece is a person, and not a part of one.
fn are_people(pieces: &[&str]) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| pieces.iter().filter(|piece| test(piece)).count();
    let (whole, given) = (count(&names::is_whole), count(&names::is_only_given));
    let are_names = 10 * count(&|piece| cells::kind(piece) == Kind::Name && label(piece).holds == Holds::Unknown)
        >= 8 * pieces.len();
    are_names
        && (2 * whole > pieces.len()
            || (pieces.len() > 2 && 10 * (whole + given) > 7 * pieces.len())
            || pieces.len() > 4)
}

/// The pieces of `Grup 1: Laia, Ot i Eva.`, and the label before them.
fn pieces(line: &str) -> (Option<&str>, Vec<&str>) {
    let (heading, list) = line.split_once(": ").map_or((None, line), |(heading, list)| (Some(heading), list));
    let is_used = |separator: &&str| list.matches(separator).count() > usize::from(*separator != ";");
    let separator = [";", " / ", " - ", " – ", " · ", " • "].into_iter().find(is_used).unwrap_or(",");
    let mut pieces: Vec<&str> =
        list.trim_end_matches('.').split(separator).map(str::trim).filter(|piece| !piece.is_empty()).collect();
    // The `i` of `Bosch i Vidal` has no given name after it.
    let is_someone = |(before, after): &(&str, &str)| {
        names::has_given(after) || names::word_count(after) >= names::word_count(before).min(2)
    };
    let joined = pieces.last().and_then(|last| {
        [" i ", " y ", " e ", " and "].iter().find_map(|and| last.rsplit_once(and).filter(is_someone))
    });
    if let (Some((before, after)), true) = (joined, pieces.len() > 1 || heading.is_some()) {
        pieces.pop();
        pieces.extend([before, after]);
    }
    (heading, pieces)
}

/// A name to a line, if the lines hold several each.
pub(super) fn of_lines(lines: &[(String, Look)], doubts: &mut Doubts) -> Option<Vec<(String, Look)>> {
    let lists: Vec<Vec<&str>> =
        lines.iter().take(SAMPLE_LINES).map(|(line, _)| pieces(line).1).filter(|pieces| pieces.len() > 1).collect();
    let all: Vec<&str> = lists.iter().flatten().copied().take(5 * SAMPLE_LINES).collect();
    let share = |pieces: &[&str], test: fn(&str) -> bool| {
        100 * pieces.iter().filter(|piece| test(piece)).count() / pieces.len().max(1)
    };
    let [odd, even] = [0, 1].map(|skip| all.iter().copied().skip(skip).step_by(2).collect::<Vec<_>>());
    // `Puig Serra, Laia, Roca Pi, Ot`
    let is_in_pairs = lists.iter().all(|list| list.len() % 2 == 0)
        && lists.iter().any(|list| list.len() > 4 || list.len() == 4 && lists.len() == 1)
        && share(&all, names::has_shape) == 100
        && share(&even, names::is_only_given) >= 50
        && share(&odd, names::has_given) < 20;
    let is_known = share(&all, names::is_whole) > 70 || share(&all, names::is_only_given) > 70;
    let is_long = lists.iter().any(|list| list.len() > 2)
        || share(&all, names::is_whole) == 100 && lines.len() == 1
        || lines.iter().filter(|(line, _)| line.contains(": ")).count() >= lists.len();
    // Rows of a pupil and their parents, or of a name's parts, are a table.
    let is_table = lists.len() > 1 && (!is_known || lists.iter().all(|list| names::shares_a_word(list[0], list[1])));
    if lists.is_empty()
        || all.len() < lines.len().min(SAMPLE_LINES)
        || !is_in_pairs && (!is_long || is_table || !are_people(&all))
    {
        return None;
    }
    if !is_in_pairs && share(&all, names::is_whole) <= 50 {
        let question = msg!("doubt-one-line", examples = some(all.iter().copied()));
        if doubts.ask(Topic::OneLine, question, [msg!("answer-each-a-pupil"), msg!("answer-one-pupil")]) {
            return None;
        }
    }
    let mut names = Vec::new();
    for (line, look) in lines {
        let (heading, pieces) = pieces(line);
        let people = pieces.chunks(if is_in_pairs { 2 } else { 1 }).map(|parts| parts.join(", "));
        let texts = heading.map(|heading| format!("{heading}:")).into_iter().chain(people);
        if names.len() > MAX_ROWS + SPARE_ROWS {
            break;
        }
        names.extend(texts.map(|text| (text, Look { follows_gap: false, ..look.clone() })));
    }
    Some(names)
}
