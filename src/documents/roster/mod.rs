//! Class lists as schools have them. Every row of the source is accounted for in the preview.

mod guess;
mod headers;
#[cfg(test)]
mod tests;

use std::{collections::HashSet, path::Path};

pub(crate) use headers::Role;

use super::spreadsheet::{self, MAX_ROWS, Rows, Sheet, Source, Trouble};
use crate::{
    classroom::Listed,
    i18n::{Message, msg},
};

/// How far down a header is looked for.
const HEADER_WITHIN: usize = 40;

/// One sheet or text, with what each column is taken to be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Roster {
    pub(crate) sheet: Sheet,
    header: Option<usize>,
    /// By column. The teacher may change them.
    pub(crate) roles: Vec<Role>,
}

/// A row as it is read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    /// Its place in the sheet's rows.
    pub(crate) row: usize,
    /// The name is empty if the row has none.
    pub(crate) pupil: Listed,
    /// The enrolment status, such as a transfer.
    pub(crate) status: Option<String>,
    /// False for titles, footers and rows with no name.
    pub(crate) is_pupil: bool,
    pub(crate) doubt: Option<Message>,
}

/// Why there is no list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    Sheet(Trouble),
    Empty,
    NoPupils,
    NotAList,
    /// It has a header that does not say where the names are. The teacher can, in the preview.
    NoNames(Box<Roster>),
}

impl From<Trouble> for Refusal {
    fn from(trouble: Trouble) -> Self {
        Self::Sheet(trouble)
    }
}

impl Refusal {
    pub(crate) fn message(self, file: Option<&Path>) -> Message {
        let cause = match self {
            Self::Sheet(Trouble::Unreadable(message)) => return message,
            Self::Sheet(trouble) => trouble.message(),
            Self::Empty => msg!("list-empty"),
            Self::NoPupils => msg!("list-no-pupils"),
            Self::NotAList => msg!("list-not-a-list"),
            Self::NoNames(_) => msg!("list-no-names"),
        };
        match file {
            Some(file) => msg!("sheet-refused", file = file, cause = cause),
            None => msg!("list-text-refused", cause = cause),
        }
    }
}

/// Each sheet that holds a list, those with a header first. There is at least one.
pub(crate) fn from_file(path: &Path) -> Result<Vec<Roster>, Refusal> {
    let sheets = match spreadsheet::read(path)? {
        Source::Text(text) => return Ok(vec![from_text(&text)?]),
        Source::Workbook(sheets) => sheets,
    };
    let (mut lists, mut refusal) = (Vec::new(), None);
    for sheet in sheets {
        match Roster::new(sheet).checked() {
            Ok(list) => lists.push(list),
            Err(why) => _ = refusal.get_or_insert(why),
        }
    }
    lists.sort_by_key(|list| list.header.is_none());
    if lists.is_empty() { Err(refusal.unwrap_or(Refusal::Empty)) } else { Ok(lists) }
}

pub(crate) fn from_text(text: &str) -> Result<Roster, Refusal> {
    let list = |rows| Roster::new(Sheet { name: String::new(), rows });
    let separator = spreadsheet::separator(text);
    let mut roster = list(spreadsheet::split(text, separator)?);
    if matches!(separator, None | Some(b',')) {
        let lines = spreadsheet::split(text, None)?;
        match guess::itaca(&lines).filter(|_| roster.header.is_none()) {
            Some(rows) => roster = list(rows),
            None if separator.is_some() && roster.has_commas_in_names(&lines) => roster = list(lines),
            None => roster.mend_unquoted_names(),
        }
    }
    roster.checked()
}

impl Roster {
    fn new(sheet: Sheet) -> Self {
        let width = sheet.rows.iter().map(Vec::len).max().unwrap_or(0);
        let candidates = sheet.rows.iter().take(HEADER_WITHIN).enumerate();
        // A title may be a header's word too, so the row that explains most columns is taken.
        let header = candidates.filter_map(|(at, row)| Some((at, headers::roles(row)?))).min_by_key(|(_, roles)| {
            let explained = roles.iter().filter(|&&role| role != Role::Ignored).count();
            std::cmp::Reverse((roles.iter().any(|role| role.is_name()), explained))
        });
        // Nor is a title a header when the rows under it are wider, or a footer when nothing follows it.
        let header = header.filter(|(at, roles)| {
            let below = &sheet.rows[at + 1..];
            let is_title = roles.len() == 1 && 2 * below.iter().filter(|row| row.len() > 1).count() > below.len();
            !is_title && (*at < 8 || below.len() > *at / 4)
        });
        let (header, mut roles) =
            header.map_or_else(|| (None, guess::roles(&sheet.rows, width)), |(at, roles)| (Some(at), roles));
        roles.resize(width, Role::Ignored);
        Self { sheet, header, roles }
    }

    pub(crate) fn header(&self) -> Option<&[String]> {
        self.header.map(|at| self.sheet.rows[at].as_slice())
    }

    /// Whether this text, split at its commas, was really one name to a line.
    fn has_commas_in_names(&self, lines: &Rows) -> bool {
        if let Some(header) = self.header() {
            return header.len() == 1;
        }
        let with_comma = lines.iter().map(|row| &row[0]).filter(|line| line.contains(','));
        let is_name = |line: &&String| line.matches(',').count() == 1 && line.contains(", ") && !line.contains('@');
        let is_numbered = self.roles.first() == Some(&Role::Ignored);
        let has_one_cell_header =
            self.sheet.rows.iter().take(HEADER_WITHIN).any(|row| row.len() == 1 && headers::roles(row).is_some());
        let (names, commas) = (with_comma.clone().filter(is_name).count(), with_comma.count());
        has_one_cell_header || (!is_numbered && (2 * names >= commas || 2 * commas <= lines.len()))
    }

    /// `Puig, Laia` typed without quotes into a file of commas makes its row one cell too long.
    fn mend_unquoted_names(&mut self) {
        let (Some(header), Some(name)) = (self.header, self.roles.iter().position(|&role| role == Role::Name)) else {
            return;
        };
        let width = self.sheet.rows[header].len();
        let (_, below) = self.sheet.rows.split_at_mut(header + 1);
        for row in below.iter_mut().filter(|row| row.len() == width + 1 && !guess::is_unlike_a_name(&row[name + 1])) {
            let given = row.remove(name + 1);
            row[name] = format!("{}, {given}", row[name]);
        }
    }

    fn checked(self) -> Result<Self, Refusal> {
        let lines = self.lines();
        let names = lines.iter().filter(|line| line.is_pupil).map(|line| &line.pupil.name);
        let (pupils, unlike) = (names.clone().count(), names.filter(|name| guess::is_unlike_a_name(name)).count());
        match self.header {
            _ if self.sheet.rows.is_empty() => Err(Refusal::Empty),
            _ if pupils > MAX_ROWS => Err(Trouble::TooManyRows.into()),
            Some(_) if !self.roles.iter().any(|role| role.is_name()) => Err(Refusal::NoNames(Box::new(self))),
            Some(_) if pupils == 0 => Err(Refusal::NoPupils),
            None if 2 * unlike >= pupils || 4 * pupils < lines.len() => Err(Refusal::NotAList),
            _ => Ok(self),
        }
    }

    /// Every row but the header, in order.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let rows = (0..self.sheet.rows.len()).filter(|&row| Some(row) != self.header);
        let mut lines: Vec<Line> = rows.map(|row| self.line(row)).collect();
        let mut seen = HashSet::new();
        let is_headed_by_one_cell =
            matches!(&self.sheet.rows[..], [first, .., last] if first.len() == 1 && last.len() > 1);
        for line in lines.iter_mut().filter(|line| line.is_pupil) {
            let Listed { name, school_id, .. } = &line.pupil;
            let is_new = seen.insert(school_id.clone().unwrap_or_else(|| name.clone()));
            line.doubt = match school_id {
                _ if guess::looks_garbled(name) => Some(msg!("list-doubt-garbled")),
                _ if line.row == 0 && is_headed_by_one_cell => Some(msg!("list-doubt-title")),
                _ if is_new => None,
                Some(_) => Some(msg!("list-doubt-same-id")),
                None => Some(msg!("list-doubt-same-name")),
            };
        }
        lines
    }

    fn cells(&self, row: usize, role: Role) -> impl Iterator<Item = &str> {
        let cells = self.sheet.rows[row].iter().zip(&self.roles).filter(move |(_, each)| **each == role);
        cells.map(|(cell, _)| cell.as_str()).filter(|cell| !matches!(*cell, "" | "-" | "–" | "—"))
    }

    fn name(&self, row: usize) -> String {
        let parts = |role| self.cells(row, role).map(guess::without_number).filter(|part| !part.is_empty());
        let split: Vec<&str> = [Role::Given, Role::Family, Role::SecondFamily].into_iter().flat_map(parts).collect();
        let whole: Vec<&str> = parts(Role::Name).collect();
        let has_both = [Role::Given, Role::Family].iter().all(|&role| parts(role).next().is_some());
        match split[..] {
            _ if !has_both && !whole.is_empty() => guess::given_first(&whole.join(" ")),
            [only] => guess::given_first(only),
            _ => split.join(" "),
        }
    }

    fn line(&self, row: usize) -> Line {
        let cell = |role| self.cells(row, role).next().map(str::to_owned);
        // A spreadsheet may have written a whole number as `123.0`.
        let whole =
            |id: String| id.strip_suffix(".0").filter(|id| id.parse::<u64>().is_ok()).map_or(id.clone(), str::to_owned);
        let pupil = Listed {
            name: self.name(row),
            school_id: cell(Role::Id).map(whole),
            email: cell(Role::Email),
            group: cell(Role::Group),
        };
        let cells = &self.sheet.rows[row];
        let mut names = Role::ALL.into_iter().filter(|role| role.is_name()).flat_map(|role| self.cells(row, role));
        let (first, second) = (names.next().unwrap_or_default(), names.next());
        let is_alone = pupil.email.is_none() && pupil.school_id.as_ref().is_none_or(|id| id.len() < 4);
        // As in `Total; 28` or `Printed on:; 14/09/2026`.
        let is_one_text = second
            .is_none_or(|cell| first.ends_with(':') || cell.ends_with(':') || !cell.chars().any(char::is_alphabetic));
        let is_note = is_alone && is_one_text && [first].into_iter().chain(second).any(guess::is_note);
        let is_header = match self.header() {
            Some(header) => cells == header,
            None => cells.len() == 1 && headers::roles(cells).is_some(),
        };
        let is_pupil =
            !(pupil.name.is_empty() || is_note || is_header || self.header.is_some_and(|header| row < header));
        Line { row, pupil, status: cell(Role::Status), is_pupil, doubt: None }
    }
}
