//! Where a sheet's header is, and what it says of each column.

use super::{
    cells::{self, Kind},
    headers::{Holds, Label, Owner, label},
    names,
    profile::Profile,
};
use crate::documents::spreadsheet::Sheet;

/// How far down a header is looked for.
const HEADER_WITHIN: usize = 40;
/// How many rows under a header must bear it out.
const WITNESSES: usize = 12;

/// How well a row would do as a header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    has_names: bool,
    explained: usize,
}

fn has_person(row: &[String]) -> bool {
    row.iter().any(|cell| cells::kind(cell) == Kind::Name && label(cell).holds == Holds::Unknown)
}

/// A header's words must be borne out by what is under them: a pupil called Nia heads no column of IDs.
fn is_borne_out(cell: &str, said: Label, below: &Profile, is_alone: bool) -> bool {
    let is_plain = said.vagueness == 0 || said.is_family_first.is_some();
    let has_figure = cells::has_digit(cell) && said.is_family_first.is_none() && !cell.contains('_');
    let is_title = (is_alone && (!is_plain || has_figure)) || cell.trim_end_matches(':').contains(':');
    // `Alumne 1` over `Alumne 2` is a pupil, and so is `Alumne` among other posts.
    if is_title || below.mostly(|text| label(text).holds == said.holds) {
        return false;
    }
    let is_words = |text: &str| matches!(cells::kind(text), Kind::Name | Kind::Text);
    match said.holds {
        Holds::Whole | Holds::Given | Holds::Middle | Holds::Family => {
            below.could_be_names() || (is_plain && (below.is_empty() || below.mostly(is_words)))
        }
        Holds::Id if names::has_given(cell) => {
            let is_only_header =
                cell.eq_ignore_ascii_case("nia") || said.owner == Owner::Pupil || cell.ends_with([')', ':']);
            is_only_header && !cells::has_digit(cell) && below.mostly(cells::has_digit)
        }
        Holds::Id => below.is_empty() || below.mostly(cells::has_digit),
        Holds::Email => below.is_empty() || below.count(Kind::Email) > 0,
        _ => said.vagueness == 0 && !cells::is_group(cell),
    }
}

fn claim(sheet: &Sheet, row: usize) -> Option<Claim> {
    let filled: Vec<(usize, &String)> =
        sheet.rows[row].iter().enumerate().filter(|(_, cell)| !cell.is_empty()).collect();
    let is_data = |cell: &str| cells::email(cell).is_some() || (cell.len() > 6 && cell.parse::<u64>().is_ok());
    if filled.iter().any(|(_, cell)| is_data(cell)) {
        return None;
    }
    let (mut claim, mut has_key) = (Claim { has_names: false, explained: 0 }, false);
    for &(column, cell) in &filled {
        let said = label(cell);
        if said.holds == Holds::Unknown {
            continue;
        }
        let below = Profile::of(sheet, (row + 1..sheet.rows.len()).take(WITNESSES), column);
        if is_borne_out(cell, said, &below, filled.len() == 1) {
            claim.explained += 1;
            claim.has_names |= said.holds.is_name() && said.owner != Owner::Adult;
            has_key |= matches!(said.holds, Holds::Id | Holds::Email);
        }
    }
    // `Tutora; Marta Cases` and `Alumnes; 28` are facts above a list.
    let is_fact = matches!(filled[..], [_, (_, value)] if claim.explained == 1 && label(value).holds == Holds::Unknown
        && (cells::kind(value) == Kind::Number && value != "1" || names::has_given(value)));
    let is_someone = |cell: &str| names::has_given(cell) || names::is_whole(cell) && names::has_family(cell);
    let has_pupil = filled
        .iter()
        .any(|(_, cell)| is_someone(cell) && names::has_shape(cell) && label(cell).holds == Holds::Unknown);
    let is_header = claim.has_names
        || (filled.len() > 1 && (has_key || (claim.explained >= 2 && 2 * claim.explained >= filled.len())));
    (is_header && !is_fact && (!has_pupil || claim.explained >= 2 && claim.has_names)).then_some(claim)
}

pub(super) fn header(sheet: &Sheet) -> Option<usize> {
    let rows = 0..sheet.rows.len().min(HEADER_WITHIN);
    let mut claims: Vec<(usize, Claim)> = rows.filter_map(|row| Some((row, claim(sheet, row)?))).collect();
    // A footer has pupils above it and next to nothing below.
    let people = |rows: &[Vec<String>]| rows.iter().take(HEADER_WITHIN).filter(|row| has_person(row)).count();
    claims.retain(|&(row, _)| people(&sheet.rows[..row]) <= 1 + 3 * people(&sheet.rows[row + 1..]));
    let best = claims.iter().map(|&(_, claim)| claim).max()?;
    claims.retain(|(_, claim)| claim.has_names == best.has_names);
    // A title may have a header's words too, but it has no pupils of its own.
    let heads_pupils = |pair: &&[(usize, Claim)]| {
        let [(row, claim), (next, next_claim)] = **pair else { return true };
        let between = people(&sheet.rows[row + 1..next]);
        between > 2
            || (between > 0 && claim >= next_claim)
            || (next == row + 1 && claim.explained > 2 * next_claim.explained)
    };
    claims.windows(2).find(heads_pupils).map(|pair| pair[0].0).or(claims.last().map(|&(row, _)| row))
}

/// The headers of further tables under the first, such as a report's next section.
pub(super) fn later_headers(sheet: &Sheet, header: usize) -> Vec<usize> {
    let is_named = |cell: &String| {
        let said = label(cell);
        said.holds.is_name() && said.vagueness == 0
    };
    let is_header = |&row: &usize| {
        sheet.rows[row].iter().take(12).any(is_named) && claim(sheet, row).is_some_and(|claim| claim.explained > 1)
    };
    let mut last = header;
    let differs = |&row: &usize| sheet.rows[std::mem::replace(&mut last, row)] != sheet.rows[row];
    (header + 2..sheet.rows.len()).filter(is_header).take(HEADER_WITHIN).filter(differs).collect()
}

/// What the header says of each column, with the help of a row of wider headings above it.
pub(super) fn labels(sheet: &Sheet, header: usize) -> Vec<Label> {
    let mut labels: Vec<Label> = (0..sheet.width()).map(|column| label(sheet.cell(header, column))).collect();
    if header == 0 || sheet.looks[header].follows_gap {
        return labels;
    }
    let above = header - 1;
    let headings: Vec<Label> = (0..labels.len()).map(|column| label(sheet.cell(above, column))).collect();
    let is_heading = |column: usize| {
        let text = sheet.cell(above, column);
        !text.is_empty() && !text.contains(':') && !names::has_given(text)
    };
    // One cell at the left is a title, and a row with a person's name is a fact.
    if !(1..labels.len()).any(is_heading) || sheet.rows[above].iter().any(|cell| names::has_given(cell)) {
        return labels;
    }
    let mut owner = Owner::Unsaid;
    for (column, said) in labels.iter_mut().enumerate() {
        if !sheet.cell(above, column).is_empty() {
            owner = if is_heading(column) { headings[column].owner } else { Owner::Unsaid };
        }
        if sheet.cell(header, column).is_empty() && headings[column].holds != Holds::Unknown {
            *said = headings[column];
        } else if said.owner == Owner::Unsaid {
            said.owner = owner;
        }
    }
    labels
}
