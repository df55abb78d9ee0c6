//! Text and sheets of one column, parted into cells by whatever they turn out to be.

use super::{
    addresses,
    cells::{self, Kind},
    column::Role,
    doubts::{Doubts, Topic, some},
    headers::{Holds, label},
    layout, names, run_in,
};
use crate::{
    documents::spreadsheet::{self, Look, MAX_ROWS, SPARE_ROWS, Sheet, Trouble},
    i18n::msg,
};

/// Enough lines to tell their shape by.
const SAMPLE_LINES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Grid {
    pub(super) sheet: Sheet,
    /// Known where the cells were cut out of lines by what they hold.
    pub(super) roles: Option<Vec<Role>>,
    pub(super) has_commas: bool,
}

/// Cells where the text has a separator, and otherwise a line to a row.
pub(super) fn sheet_of(text: &str) -> Result<Sheet, Trouble> {
    let is_addresses = !text.contains('\t') && addresses::are_in(text.lines().take(SAMPLE_LINES));
    match spreadsheet::separator(text) {
        _ if is_addresses => spreadsheet::cells(text, None),
        Some(b',') if is_quoted_csv(text) => spreadsheet::cells(text, Some(b',')),
        // Other commas are left for `of`, since names have them too.
        Some(b',') | None => spreadsheet::cells(&aligned(text).unwrap_or_else(|| text.replace('\t', " ")), Some(b'\t')),
        separator => spreadsheet::cells(text, separator),
    }
}

/// Quotes beside a comma or a declared separator leave no doubt that commas part cells.
fn is_quoted_csv(text: &str) -> bool {
    let is_declared =
        text.trim_start_matches(['\u{feff}', '"']).get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="));
    let is_quoted_title = |line: &str| line.starts_with('"') && line.ends_with('"') && line.contains(',');
    is_declared || text.lines().take(SAMPLE_LINES).any(is_quoted_title) || text.contains("\",") || text.contains(",\"")
}

/// With tabs for the runs of spaces, if they line the text up in columns.
fn aligned(text: &str) -> Option<String> {
    let pieces = |line: &str| line.split("  ").filter(|piece| !piece.trim().is_empty()).count();
    let mut counts: Vec<usize> = text.lines().take(SAMPLE_LINES).map(pieces).filter(|&count| count > 0).collect();
    counts.sort_unstable();
    let usual = *counts.get(counts.len() / 2)?;
    let is_aligned = usual > 1
        && text.contains("   ")
        && 10 * counts.iter().filter(|&&count| count == usual).count() >= 7 * counts.len();
    let tabbed =
        |line: &str| line.split("  ").map(str::trim).filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join("\t");
    is_aligned.then(|| text.lines().map(tabbed).collect::<Vec<_>>().join("\n"))
}

pub(super) fn of(source: &Sheet, doubts: &mut Doubts) -> Result<Grid, Trouble> {
    let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
    let grid = if source.rows.iter().all(|row| filled(row) == 1) {
        let lines =
            source.rows.iter().zip(&source.looks).filter_map(|(row, look)| Some((row.last()?.clone(), look.clone())));
        of_lines(lines.collect(), doubts)?
    } else if let Some(lines) = one_row_of_names(source) {
        of_lines(lines, doubts)?
    } else {
        Grid { sheet: source.clone(), ..Grid::default() }
    };
    if grid.sheet.rows.len() > MAX_ROWS + SPARE_ROWS { Err(Trouble::TooManyRows) } else { Ok(grid) }
}

/// `Ona Puig; Iu Roca; Biel Sala`, or a spreadsheet's row.
fn one_row_of_names(source: &Sheet) -> Option<Vec<(String, Look)>> {
    let [row] = &source.rows[..] else { return None };
    let cells: Vec<&str> = row.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    are_people(&cells).then(|| cells.iter().map(|&cell| (cell.to_owned(), Look::default())).collect())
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

fn of_lines(lines: Vec<(String, Look)>, doubts: &mut Doubts) -> Result<Grid, Trouble> {
    if addresses::are_in(lines.iter().map(|(line, _)| line.as_str())) {
        return Ok(Grid {
            sheet: addresses::sheet(&lines),
            roles: Some(vec![Role::Name, Role::Email]),
            has_commas: false,
        });
    }
    let lines = match names_in_a_row(&lines, doubts) {
        Some(names) => names,
        None => match as_csv(&lines)? {
            Some(grid) => return Ok(grid),
            None => lines,
        },
    };
    let (sheet, roles) = run_in::sheet(lines, doubts);
    Ok(Grid { sheet, roles, has_commas: false })
}

/// The pieces of `Grup 1: Ona, Iu i Biel.`, and the label before them.
fn pieces(line: &str) -> (Option<&str>, Vec<&str>) {
    let (heading, list) = line.split_once(": ").map_or((None, line), |(heading, list)| (Some(heading), list));
    let separator = if list.contains(';') { ';' } else { ',' };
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
fn names_in_a_row(lines: &[(String, Look)], doubts: &mut Doubts) -> Option<Vec<(String, Look)>> {
    let lists: Vec<Vec<&str>> =
        lines.iter().take(SAMPLE_LINES).map(|(line, _)| pieces(line).1).filter(|pieces| pieces.len() > 1).collect();
    let all = lists.concat();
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
    if lists.is_empty() || all.len() < lines.len() || !is_in_pairs && (!is_long || is_table || !are_people(&all)) {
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
        names.extend(texts.map(|text| (text, Look { follows_gap: false, ..look.clone() })));
    }
    Some(names)
}

/// The lines as a CSV's, unless their only separators are the commas of `Puig, Laia`.
fn as_csv(lines: &[(String, Look)]) -> Result<Option<Grid>, Trouble> {
    let sample: Vec<&str> =
        lines.iter().take(SAMPLE_LINES).map(|(line, _)| line.trim_end_matches([',', ' '])).collect();
    let Some(separator) = spreadsheet::separator(&sample.join("\n")) else { return Ok(None) };
    let with_separator: Vec<&str> =
        sample.iter().copied().filter(|line| line.contains(char::from(separator))).collect();
    let mut sheet = Sheet::default();
    let (mut follows_gap, mut kept) = (false, Vec::new());
    for (line, look) in lines {
        let row = spreadsheet::split(line, Some(separator))?.concat();
        let look = Look {
            follows_gap: std::mem::replace(&mut follows_gap, row.is_empty()) || look.follows_gap,
            ..look.clone()
        };
        if !row.is_empty() {
            sheet.push(row, look);
            kept.push(line.as_str());
        }
    }
    let header = layout::header(&sheet).map(|row| &sheet.rows[row]);
    let is_name = |line: &&&str| {
        let is_decimal = |at: usize| {
            line[..at].ends_with(|c: char| c.is_ascii_digit())
                && line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
        };
        let commas: Vec<usize> = line.match_indices(',').map(|(at, _)| at).filter(|&at| !is_decimal(at)).collect();
        let names = 1 + line.split(' ').skip(1).filter(|word| cells::row_number(word).is_some()).count();
        commas.len() <= names
            && commas
                .iter()
                .all(|&at| line[at..].starts_with(", ") && !line[..at].ends_with(|c: char| c.is_ascii_digit()))
    };
    let are_names = 2 * with_separator.iter().filter(is_name).count() >= with_separator.len();
    let is_table = match header.map(|header| header.iter().map(|cell| label(cell)).collect::<Vec<_>>()).as_deref() {
        Some([_]) => separator != b',' || sheet.width() > 2 && !are_names,
        // `Cognoms, Nom` heads one column or two, and means the same.
        Some([first, _]) if first.holds == Holds::Family || first.holds == Holds::Other && are_names => {
            separator != b',' || !are_names
        }
        Some(_) => true,
        None => (separator != b',' || !are_names) && 2 * with_separator.len() > sample.len(),
    };
    if separator == b',' {
        mend_unquoted_names(&mut sheet, &kept);
    }
    Ok(is_table.then_some(Grid { sheet, roles: None, has_commas: separator == b',' }))
}

/// `Puig, Laia` typed without quotes into a file of commas makes its row one cell too long, and is the
/// only comma with a space after it.
fn mend_unquoted_names(sheet: &mut Sheet, lines: &[&str]) {
    let Some(header) = layout::header(sheet) else { return };
    let labels: Vec<Holds> = sheet.rows[header].iter().map(|cell| label(cell).holds).collect();
    let named: Vec<usize> = (0..labels.len()).filter(|&at| labels[at].is_name()).collect();
    let [name] = named[..] else { return };
    for (row, line) in sheet.rows.iter_mut().zip(lines).skip(header + 1).filter(|(row, _)| row.len() > name + 1) {
        let is_spaced =
            !lines[header].contains(", ") && line.split(',').nth(name + 1).is_some_and(|cell| cell.starts_with(' '));
        if (row.len() == labels.len() + 1 || is_spaced) && labels.len() > 1 && cells::kind(&row[name + 1]) == Kind::Name
        {
            let given = row.remove(name + 1);
            row[name] = format!("{}, {given}", row[name]);
        }
    }
}
