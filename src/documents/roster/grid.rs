//! Text and sheets of one column, parted into cells by whatever they turn out to be.

use super::{
    across::{self, SAMPLE_LINES},
    addresses,
    cells::{self, Kind},
    column::Role,
    doubts::Doubts,
    headers::{Holds, label},
    layout, run_in, stacked,
};
use crate::documents::spreadsheet::{self, Look, MAX_ROWS, SPARE_ROWS, Sheet, Trouble};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Grid {
    pub(super) sheet: Sheet,
    /// Known where the cells were cut out of lines by what they hold.
    pub(super) roles: Option<Vec<Role>>,
    pub(super) has_commas: bool,
}

/// Cells where the text has a separator, and otherwise a line to a row.
pub(super) fn sheet_of(text: &str) -> Result<Sheet, Trouble> {
    let angled = addresses::with_angle_brackets(text);
    let text = angled.as_deref().unwrap_or(text);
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
    let mut grid = if source.rows.iter().all(|row| filled(row) == 1) {
        let lines =
            source.rows.iter().zip(&source.looks).filter_map(|(row, look)| Some((row.last()?.clone(), look.clone())));
        of_lines(lines.collect(), doubts)?
    } else if let Some(lines) = across::of_one_row(source) {
        of_lines(lines, doubts)?
    } else {
        Grid { sheet: across::turned(source, doubts).unwrap_or_else(|| source.clone()), ..Grid::default() }
    };
    if grid.roles.is_none() {
        addresses::part_cells(&mut grid.sheet);
    }
    if grid.sheet.rows.len() > MAX_ROWS + SPARE_ROWS { Err(Trouble::TooManyRows) } else { Ok(grid) }
}

fn of_lines(lines: Vec<(String, Look)>, doubts: &mut Doubts) -> Result<Grid, Trouble> {
    if addresses::are_in(lines.iter().map(|(line, _)| line.as_str())) {
        if lines.iter().map(|(line, _)| line.matches('<').count()).sum::<usize>() > MAX_ROWS + SPARE_ROWS {
            return Err(Trouble::TooManyRows);
        }
        return Ok(Grid {
            sheet: addresses::sheet(&lines),
            roles: Some(vec![Role::Name, Role::Email]),
            has_commas: false,
        });
    }
    let lines = match across::of_lines(&lines, doubts) {
        Some(names) => names,
        None => match as_csv(&lines)? {
            Some(grid) => return Ok(grid),
            None => lines,
        },
    };
    if lines.len() > MAX_ROWS + SPARE_ROWS {
        return Err(Trouble::TooManyRows);
    }
    if let Some(sheet) = stacked::sheet(&lines, doubts) {
        return Ok(Grid { sheet, roles: None, has_commas: false });
    }
    let (sheet, roles) = run_in::sheet(lines, doubts);
    Ok(Grid { sheet, roles, has_commas: false })
}

/// One for each number that the line has, or one in all, with a space after it. Decimal commas do not count.
fn has_only_commas_of_names(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let sides = line.match_indices(',').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let commas: Vec<_> =
        sides.filter(|(before, after)| !(before.ends_with(is_digit) && after.starts_with(is_digit))).collect();
    let names = 1 + line.split(' ').skip(1).filter(|word| cells::row_number(word).is_some()).count();
    commas.len() <= names && commas.iter().all(|(before, after)| after.starts_with(' ') && !before.ends_with(is_digit))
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
    let are_names =
        2 * with_separator.iter().filter(|line| has_only_commas_of_names(line)).count() >= with_separator.len();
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
