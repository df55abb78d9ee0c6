//! One row of one list, read by the roles of its columns.

use super::{
    cells::{self, Kind},
    column::{Column, Role},
    doubts::excerpt,
    headers::{self, Holds},
    names, wording,
};
use crate::{
    classroom::{Field, Listed},
    documents::spreadsheet::Sheet,
    i18n::Message,
};

/// Why a row is not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeftOut {
    NoName,
    TooLong,
    /// A title, a total, a legend or the header again.
    Note,
    /// Unlike the rows around it.
    Odd,
    AboveHeader,
    Hidden,
    Staff,
    /// The same pupil as an earlier row.
    Repeat,
    LaterTable,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Line {
    /// Its place in the sheet's rows.
    pub(super) row: usize,
    list: usize,
    /// What the source says, to show where it is left out.
    pub(crate) text: String,
    /// The name is empty if the row has none.
    pub(crate) pupil: Listed,
    /// The enrolment status, such as a transfer.
    pub(crate) status: Option<String>,
    pub(crate) left_out: Option<LeftOut>,
    pub(crate) warning: Option<Message>,
    pub(super) form: Form,
}

/// How a row is written, to compare it with its neighbours.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Form {
    /// The name's cells as they stand, with a comma between a family and a given name.
    pub(super) name: String,
    pub(super) is_numbered: bool,
    /// It has cells besides the name.
    pub(super) has_more: bool,
    /// Its other cells are words where its neighbours have figures or addresses, as in a header.
    pub(super) has_labels: bool,
    pub(super) follows_gap: bool,
    /// Its ID is there but cannot be used.
    pub(super) has_spoilt_id: bool,
    pub(super) has_long_detail: bool,
}

/// Tells a line again when the list is read another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place(usize, usize);

impl Line {
    pub(crate) fn place(&self) -> Place {
        Place(self.row, self.list)
    }

    pub(crate) fn is_pupil(&self) -> bool {
        self.left_out.is_none()
    }

    /// Whether the teacher may put it in.
    pub(crate) fn has_name(&self) -> bool {
        !self.pupil.name.is_empty()
    }

    pub(super) fn has_key(&self) -> bool {
        self.pupil.school_id.is_some() || self.pupil.email.is_some()
    }
}

/// The columns of one list.
pub(super) struct Reader<'a> {
    pub(super) sheet: &'a Sheet,
    pub(super) columns: Vec<(usize, &'a Column)>,
    pub(super) numbers: Option<usize>,
}

impl Reader<'_> {
    fn cells(&self, row: usize, role: Role) -> impl Iterator<Item = &str> {
        let cells = self.columns.iter().filter(move |(_, column)| column.role == role);
        cells.map(move |&(at, _)| self.sheet.cell(row, at)).filter(|cell| !cells::is_blank(cell))
    }

    fn words(&self, row: usize, role: Role) -> String {
        // A formula that points at an empty cell shows 0.
        let cells = self.cells(row, role).filter(|cell| cells::row_number(cell).is_none());
        cells.map(names::without_number).collect::<Vec<_>>().join(" ")
    }

    /// The name as one text, and its two parts if the list tells them apart.
    fn name(&self, row: usize) -> (String, Option<(String, String)>) {
        let family = [Role::Family, Role::SecondFamily].map(|role| self.words(row, role)).join(" ");
        let (family, given, whole) = (family.trim(), self.words(row, Role::Given), self.words(row, Role::Name));
        if !given.is_empty() && !family.is_empty() {
            let parts = (names::bare(&given).0.to_owned(), names::bare(family).0.to_owned());
            return (format!("{}, {given}", family.trim_end_matches(',')), Some(parts));
        }
        let text = if whole.is_empty() { given + family } else { whole };
        let parts = names::at_comma(names::bare(&text).0).map(|(family, given)| (given.to_owned(), family));
        (text, parts)
    }

    fn group(&self, row: usize) -> Option<String> {
        let mut parts: Vec<&str> = self.cells(row, Role::Group).filter(|cell| !cells::says_nothing(cell)).collect();
        // The year before the letter.
        parts.sort_by_key(|part| !cells::has_digit(part) && part.len() == 1);
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    /// Where the usual post is a pupil's, any other is an adult's.
    fn is_staff(&self, row: usize) -> bool {
        self.columns.iter().any(|&(at, column)| {
            let cell = self.sheet.cell(row, at);
            match column.role {
                Role::Post => match wording::says_pupil(cell) {
                    Some(is_pupil) => !is_pupil,
                    None => cells::has_letter(cell) && wording::says_pupil(&column.example) == Some(true),
                },
                Role::Group => !cell.contains(' ') && wording::names_staff(cell),
                _ => false,
            }
        })
    }

    /// None if the list has nothing in this row, or only the rest of a merged name.
    pub(super) fn line(&self, row: usize) -> Option<Line> {
        let look = &self.sheet.looks[row];
        let own = self.columns.iter().filter(|(at, _)| !look.merged.contains(at));
        let filled: Vec<(usize, &Column, &str)> = own
            .map(|&(at, column)| (at, column, self.sheet.cell(row, at)))
            .filter(|(.., cell)| !cell.is_empty())
            .collect();
        let first = filled.first()?.2;
        let (written, parts) = self.name(row);
        let (bare, remark) = names::bare(&written);
        let name = parts.as_ref().map_or_else(
            || bare.trim_start_matches([',', ' ']).to_owned(),
            |(given, family)| format!("{given} {family}"),
        );
        let id = self.cells(row, Role::Id).next();
        let needs_digit =
            self.columns.iter().any(|(_, column)| column.role == Role::Id && cells::has_digit(&column.example));
        let (given_name, family_name) = parts.unzip();
        let mut pupil = Listed {
            name,
            given_name,
            family_name,
            school_id: id.and_then(cells::id).filter(|id| !needs_digit || cells::has_digit(id)).map(str::to_owned),
            email: self.cells(row, Role::Email).find_map(cells::email).map(str::to_owned),
            group: self.group(row),
        };
        let mut has_long_detail = false;
        for (field, detail) in
            [(Field::Id, &mut pupil.school_id), (Field::Email, &mut pupil.email), (Field::Group, &mut pupil.group)]
        {
            has_long_detail |= detail.take_if(|text| !field.fits(text)).is_some();
        }
        let (named, others): (Vec<_>, Vec<_>) = filled.iter().partition(|(_, column, _)| column.role.is_name());
        let is_label = |&&(_, column, cell): &&(usize, &Column, &str)| {
            let is_figure = |text| !matches!(cells::kind(text), Kind::Name | Kind::Text | Kind::Blank);
            cell.len() > 2
                && !cells::says_nothing(cell)
                && !cells::is_blank(cell)
                && !is_figure(cell)
                && (is_figure(&column.example) || headers::label(cell).holds != Holds::Unknown)
        };
        let has_prefix = named.first().is_some_and(|&&(_, _, cell)| {
            names::without_number(cell) != cell
                && !cell.starts_with('*')
                && cell.bytes().take_while(u8::is_ascii_digit).count() < 4
        });
        let form = Form {
            is_numbered: has_prefix
                || self.numbers.is_some_and(|at| cells::row_number(self.sheet.cell(row, at)).is_some()),
            has_more: others.iter().any(|(at, ..)| Some(*at) != self.numbers),
            has_labels: row < 8 && !others.is_empty() && others.iter().take(8).all(is_label),
            follows_gap: look.follows_gap,
            has_spoilt_id: id.is_some_and(|id| cells::is_rounded(id) || cells::kind(id) == Kind::Date),
            has_long_detail,
            name: written.clone(),
        };
        let left_out = if pupil.name.is_empty() {
            Some(LeftOut::NoName)
        } else if !Field::Name.fits(&pupil.name) {
            Some(LeftOut::TooLong)
        } else if named.is_empty() {
            return None;
        } else {
            self.is_staff(row).then_some(LeftOut::Staff)
        };
        let text = match (named.first(), left_out) {
            (Some(only), None) if named.len() == 1 => only.2,
            (_, Some(LeftOut::NoName)) => pupil.email.as_deref().unwrap_or(first),
            _ => &pupil.name,
        };
        let text = text.chars().take(2 * Field::Name.limit()).collect();
        if left_out == Some(LeftOut::TooLong) {
            pupil = Listed::default();
        }
        let status = self.cells(row, Role::Status).next().or(remark.filter(|remark| *remark != "*")).map(excerpt);
        Some(Line { row, list: self.columns[0].1.list, text, pupil, status, left_out, warning: None, form })
    }
}
