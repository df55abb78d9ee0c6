//! From a grid to its lines: the header, the columns, and then each list's rows.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    ops::Range,
};

use super::{
    cells::{self, Kind},
    column::{Column, Role},
    columns::Judge,
    doubts::{Doubts, Topic, some},
    grid::Grid,
    headers::{Holds, Label, Owner, label},
    layout,
    line::{LeftOut, Line, Reader},
    names, neighbours,
    profile::Profile,
    review::review,
    wording,
};
use crate::{
    classroom::Field,
    documents::spreadsheet::{MAX_ROWS, SPARE_ROWS, Sheet, Trouble},
    i18n::msg,
};

/// How many characters of a header or an example are kept, to show.
const SHOWN: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Reading {
    pub(super) has_header: bool,
    pub(super) columns: Vec<Column>,
    pub(super) lines: Vec<Line>,
}

/// `chosen` are the roles that the teacher has given.
pub(super) fn read(grid: &Grid, chosen: &BTreeMap<usize, Role>, doubts: &mut Doubts) -> Result<Reading, Trouble> {
    let sheet = &grid.sheet;
    let header = if grid.roles.is_some() { None } else { layout::header(sheet) };
    let mut ends = header.map_or(Vec::new(), |header| layout::later_headers(sheet, header));
    ends.push(sheet.rows.len());
    let mut columns = columns(grid, header, ends[0], doubts);
    for (at, column) in columns.iter_mut().enumerate() {
        column.role = chosen.get(&at).copied().unwrap_or(column.role);
    }
    let mut lines = table(sheet, &columns, header, 0..ends[0], doubts)?;
    for pair in ends.windows(2) {
        let later = later_table(grid, pair[0]..pair[1], &lines)?;
        lines.extend(later);
    }
    review(&mut lines, doubts);
    Ok(Reading { has_header: header.is_some(), columns, lines })
}

fn columns(grid: &Grid, header: Option<usize>, end: usize, doubts: &mut Doubts) -> Vec<Column> {
    let sheet = &grid.sheet;
    let profiles = Profile::all(sheet, header.map_or(0, |header| header + 1)..end);
    let column = |(at, profile): (usize, &Profile)| Column {
        role: grid.roles.as_ref().map_or(Role::Ignored, |roles| roles[at]),
        list: 0,
        header: header.map_or("", |header| sheet.cell(header, at)).chars().take(SHOWN).collect(),
        example: profile.example().chars().take(SHOWN).collect(),
    };
    let columns: Vec<Column> = profiles.iter().enumerate().map(column).collect();
    if grid.roles.is_some() {
        return columns;
    }
    let labels = header.map_or_else(|| vec![Label::default(); columns.len()], |header| layout::labels(sheet, header));
    let mut judge = Judge { labels, profiles, columns, has_commas: grid.has_commas, doubts };
    judge.find_names();
    judge.find_details();
    judge.ask_about_other_names();
    judge.columns
}

/// A table with another header. It has the same people again, or more pupils, or others such as their teachers.
fn later_table(grid: &Grid, rows: Range<usize>, earlier: &[Line]) -> Result<Vec<Line>, Trouble> {
    let (sheet, header, unasked) = (&grid.sheet, rows.start, &mut Doubts::default());
    let mut columns = columns(grid, Some(header), rows.end, unasked);
    let labels = layout::labels(sheet, header);
    let adults = labels.iter().position(|said| said.owner == Owner::Adult && said.holds.is_name());
    let is_of_adults = columns.iter().all(|column| !column.role.is_name());
    if let (true, Some(at)) = (is_of_adults, adults) {
        columns[at].role = Role::Name;
    }
    let mut lines = table(sheet, &columns, Some(header), rows, unasked)?;
    let known: HashSet<&String> = earlier.iter().map(|line| &line.pupil.name).collect();
    let is_report = lines.iter().any(|line| line.is_pupil() && known.contains(&line.pupil.name));
    let are_people = lines.iter().any(|line| line.is_pupil() && (line.has_key() || names::has_given(&line.form.name)));
    for line in lines.iter_mut().filter(|line| line.is_pupil() || line.left_out == Some(LeftOut::Staff)) {
        if known.contains(&line.pupil.name) {
            line.left_out = Some(LeftOut::Note);
        } else if is_of_adults {
            line.left_out = Some(LeftOut::Staff);
        } else if is_report || !are_people {
            line.left_out = line.left_out.or(Some(LeftOut::LaterTable));
        }
    }
    Ok(lines)
}

/// The lines of each list of a table in turn.
fn table(
    sheet: &Sheet,
    columns: &[Column],
    header: Option<usize>,
    rows: Range<usize>,
    doubts: &mut Doubts,
) -> Result<Vec<Line>, Trouble> {
    let is_named = |list: &usize| columns.iter().any(|column| column.list == *list && column.role.is_name());
    let mut numbers: BTreeSet<usize> = columns.iter().map(|column| column.list).filter(is_named).collect();
    if numbers.is_empty() {
        numbers.insert(0);
    }
    let (mut lists, mut total) = (Vec::new(), 0);
    for list in numbers {
        let columns: Vec<(usize, &Column)> =
            columns.iter().enumerate().filter(|(_, column)| column.list == list).collect();
        let before_names = columns
            .iter()
            .take_while(|(_, column)| !column.role.is_name())
            .filter(|(_, column)| column.role == Role::Ignored);
        let numbers =
            before_names.map(|&(at, _)| at).find(|&at| Profile::of(sheet, rows.clone().take(60), at).counts_rows());
        let reader = Reader { sheet, columns, numbers };
        let mut lines: Vec<Line> =
            rows.clone().filter(|&row| Some(row) != header).filter_map(|row| reader.line(row)).collect();
        total += lines.len();
        if total > MAX_ROWS + SPARE_ROWS {
            return Err(Trouble::TooManyRows);
        }
        judge(sheet, &mut lines, header);
        carry_groups_down(&mut lines, doubts);
        lists.push((heading(&reader, &lines), lines));
    }
    if lists.len() > 1 && lists.iter().all(|(heading, _)| heading.is_some()) {
        for (heading, lines) in &mut lists {
            lines.iter_mut().for_each(|line| line.pupil.group = line.pupil.group.take().or(heading.clone()));
        }
    }
    let mut lines: Vec<Line> = lists.into_iter().flat_map(|(_, lines)| lines).collect();
    group_by_headings(&mut lines, doubts);
    Ok(lines)
}

fn judge(sheet: &Sheet, lines: &mut [Line], header: Option<usize>) {
    for line in lines.iter_mut().filter(|line| line.is_pupil()) {
        let Some(header) = header else { break };
        let is_someone = names::has_given(&line.form.name)
            && cells::kind(&line.form.name) == Kind::Name
            && label(&line.form.name).holds == Holds::Unknown
            || line.has_key();
        let is_staff = sheet.rows[line.row].iter().take(8).any(|cell| line.row < header && wording::names_staff(cell));
        if line.row < header && is_someone && !is_staff {
            line.left_out = Some(LeftOut::AboveHeader);
        } else if line.row < header || sheet.rows[line.row] == sheet.rows[header] {
            line.left_out = Some(LeftOut::Note);
        }
    }
    neighbours::judge(lines);
    for line in lines.iter_mut().filter(|line| line.is_pupil() && sheet.looks[line.row].is_hidden) {
        line.left_out = Some(LeftOut::Hidden);
    }
}

/// The group that is named above a list, in its own columns.
fn heading(reader: &Reader, lines: &[Line]) -> Option<String> {
    let first = lines.iter().find(|line| line.is_pupil())?.row;
    let above = (first.saturating_sub(3)..first)
        .rev()
        .flat_map(|row| reader.columns.iter().map(move |&(at, _)| reader.sheet.cell(row, at)));
    // `Alumnes de 2n A` ends in one.
    let endings = above.flat_map(|cell| {
        [0].into_iter().chain(cell.match_indices(' ').take(4).map(|(at, _)| at + 1)).map(move |at| &cell[at..])
    });
    endings.filter(|text| !text.starts_with("de ")).find(|text| cells::is_group(text)).map(str::to_owned)
}

/// A merged cell that is saved as CSV leaves its text in its first row only.
fn carry_groups_down(lines: &mut [Line], doubts: &mut Doubts) {
    let pupils: Vec<&mut Line> = lines.iter_mut().filter(|line| line.is_pupil()).collect();
    let groups: Vec<&str> = pupils.iter().filter_map(|line| line.pupil.group.as_deref()).collect();
    let starts_runs = pupils.first().is_some_and(|line| line.pupil.group.is_some())
        && groups.iter().collect::<HashSet<_>>().len() == groups.len();
    if !starts_runs || pupils.len() < 3 || 2 * groups.len() > pupils.len() {
        return;
    }
    let question = msg!("doubt-groups-carried", examples = some(groups));
    if doubts.ask(Topic::GroupsCarriedDown, question, [msg!("answer-rows-below"), msg!("answer-own-row")]) {
        return;
    }
    let mut group = None;
    for line in pupils {
        group = line.pupil.group.take().or(group);
        line.pupil.group.clone_from(&group);
    }
}

/// Lines such as `Grup A` and `Grup B` between the names may say each pupil's group.
fn group_by_headings(lines: &mut [Line], doubts: &mut Doubts) {
    let is_heading = |line: &Line| !line.is_pupil() && neighbours::is_group(line) && Field::Group.fits(&line.text);
    let name = |line: &Line| line.text.trim_end_matches(':').to_owned();
    let headings: BTreeSet<String> = lines.iter().filter(|line| is_heading(line)).map(name).collect();
    if headings.len() < 2 || lines.iter().any(|line| line.is_pupil() && line.pupil.group.is_some()) {
        return;
    }
    let question = msg!("doubt-headings", examples = some(headings.iter().map(String::as_str)));
    if !doubts.ask(Topic::Headings, question, [msg!("answer-only-titles"), msg!("answer-groups")]) {
        return;
    }
    let mut group = None;
    for line in lines {
        if is_heading(line) {
            group = Some(name(line));
        } else {
            line.pupil.group.clone_from(&group);
        }
    }
}
