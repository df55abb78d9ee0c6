//! A table whose cells have fallen one to a line, as when it is copied from a PDF or a web page.

use std::ops::Range;

use super::{
    across::SAMPLE_LINES,
    cells::{self, Kind, row_number},
    doubts::{Doubts, Topic, some},
    headers::{Holds, label},
    names,
    profile::Profile,
};
use crate::{
    documents::spreadsheet::{Look, Sheet},
    i18n::msg,
};

type Lines = [(String, Look)];

/// With fewer rows, a pattern in words alone may be chance.
const FEWEST_ROWS: usize = 4;

/// The rows again, if each pupil takes several lines.
pub(super) fn sheet(lines: &Lines, doubts: &mut Doubts) -> Option<Sheet> {
    by_details(lines).or_else(|| by_names(lines, doubts))
}

/// Where a number, an ID or an address comes round every few lines.
fn by_details(lines: &Lines) -> Option<Sheet> {
    let kinds: Vec<Kind> = lines.iter().map(|(line, _)| cells::kind(line)).collect();
    let is_detail = |kind: &Kind| matches!(kind, Kind::Number | Kind::Code | Kind::Email | Kind::Date | Kind::Private);
    let details = kinds.iter().filter(|kind| is_detail(kind)).count();
    if details < 2 || 6 * details < lines.len() || !kinds.contains(&Kind::Name) {
        return None;
    }
    let mut counted: Vec<usize> = Vec::new();
    for (at, (line, _)) in lines.iter().enumerate() {
        if row_number(line) == Some(counted.len() + 1) {
            counted.push(at);
        }
    }
    let first_detail = kinds.iter().position(is_detail)?;
    let last = kinds.iter().rposition(|kind| is_detail(kind) || *kind == Kind::Name)?;
    let starts: Vec<usize> = if counted.len() > 1 && counted[0] == first_detail {
        counted
    } else if kinds[last] == Kind::Name && (first_detail == 0 || kinds[first_detail - 1] != Kind::Name) {
        (0..lines.len()).filter(|&at| kinds[at] == kinds[first_detail]).collect()
    } else {
        let is_start = |at: usize| at == 0 || kinds[at - 1] != Kind::Name || names::is_whole(&lines[at - 1].0);
        (0..lines.len()).filter(|&at| kinds[at] == Kind::Name && is_start(at)).collect()
    };
    // The numbers of a few pages start no rows.
    if lines.iter().filter(|(line, _)| names::is_whole(line) && cells::kind(line) == Kind::Name).count()
        > 2 * starts.len() + 1
    {
        return None;
    }
    let mut lengths: Vec<usize> = starts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    lengths.sort_unstable();
    let length = *lengths.get(lengths.len() / 2).filter(|&&length| length > 1)?;
    let name =
        starts.iter().find_map(|&start| kinds[start..].iter().take(length).position(|&kind| kind == Kind::Name))?;
    Some(rows(lines, &starts, length, name))
}

/// Where there are only words: a status or a group under each name, or the parts of a name.
fn by_names(lines: &Lines, doubts: &mut Doubts) -> Option<Sheet> {
    let sample = &lines[..lines.len().min(SAMPLE_LINES)];
    let (first, length) = headed_shape(sample).or_else(|| recurring_shape(sample))?;
    let examples = some(lines[first..first + length].iter().map(|(line, _)| line.as_str()));
    let question = msg!("doubt-stacked", count = length, examples = examples);
    if doubts.ask(Topic::Stacked, question, [msg!("answer-one-pupil-in-all"), msg!("answer-one-pupil")]) {
        return None;
    }
    Some(rows(lines, &starts(first..lines.len(), length), length, 0))
}

fn starts(lines: Range<usize>, length: usize) -> Vec<usize> {
    lines.step_by(length).collect()
}

/// The first row's line and its length, where the top lines head the parts of a name.
fn headed_shape(lines: &Lines) -> Option<(usize, usize)> {
    let said = lines.iter().map(|(line, _)| label(line));
    let header: Vec<Holds> =
        said.take_while(|said| said.holds != Holds::Unknown && said.vagueness == 0).map(|said| said.holds).collect();
    let length = header.len();
    (header.contains(&Holds::Given) && header.contains(&Holds::Family) && lines.len() >= 2 * length)
        .then_some((length, length))
}

/// The first row's line and its length, where a name comes round every few lines.
fn recurring_shape(lines: &Lines) -> Option<(usize, usize)> {
    let known = lines.iter().position(|(line, _)| cells::kind(line) == Kind::Name && names::is_familiar(line))?;
    // The first few pupils may have uncommon names.
    let top = lines[..known].iter().rposition(|(line, _)| label(line).holds != Holds::Unknown).map_or(0, |at| at + 1);
    let fits = |&(first, length): &(usize, usize)| {
        let body = &lines[first..];
        body.len() / length >= FEWEST_ROWS
            && has_one_pupil_to_a_row(&rows(body, &starts(0..body.len(), length), length, 0))
    };
    (2..=4).flat_map(|length| (top..=known).take(6).map(move |first| (first, length))).find(fits)
}

/// Whether the rows open with a whole name or with its two parts, and hold nobody else.
fn has_one_pupil_to_a_row(sheet: &Sheet) -> bool {
    let columns = Profile::all(sheet, 0..sheet.rows.len());
    let is_family = |cells: &Profile| cells.share(names::has_family) > 0.25 && cells.share(names::has_given) < 0.3;
    let is_given = |cells: &Profile| cells.share(names::is_only_given) > 0.25 && cells.share(names::is_whole) < 0.15;
    let others = match &columns[..] {
        [one, two, others @ ..] if is_given(one) && is_family(two) || is_family(one) && is_given(two) => others,
        [name, others @ ..] if name.is_names() && name.share(names::is_familiar) > 0.5 => others,
        _ => return false,
    };
    others.iter().all(|cells| !cells.is_names() && !cells.texts().any(names::has_given))
}

/// A row of up to `length` lines from each start. The lines between go in the names' column, to be judged among them.
fn rows(lines: &Lines, starts: &[usize], length: usize, name: usize) -> Sheet {
    let is_header =
        |&start: &usize| lines[start..start + length].iter().all(|(line, _)| label(line).holds != Holds::Unknown);
    let header = starts.first().and_then(|first| first.checked_sub(length)).filter(is_header);
    let starts: Vec<usize> = header.into_iter().chain(starts.iter().copied()).collect();
    let (mut sheet, mut at) = (Sheet::default(), 0);
    while at < lines.len() {
        let (row, end) = match starts.binary_search(&at) {
            Ok(index) => {
                let end = starts.get(index + 1).map_or(lines.len(), |&next| next).min(at + length);
                (lines[at..end].iter().map(|(line, _)| line.clone()).collect(), end)
            }
            Err(_) => (std::iter::repeat_n(String::new(), name).chain([lines[at].0.clone()]).collect(), at + 1),
        };
        sheet.push(row, lines[at].1.clone());
        at = end;
    }
    sheet
}
