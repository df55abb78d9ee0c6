//! Class lists as schools have them. Columns are judged by their headers and by what they hold, and rows against
//! their neighbours. Every row of the source is accounted for, and what is unsure is asked.

mod across;
mod addresses;
mod cells;
mod column;
mod columns;
mod doubts;
mod echoes;
mod grid;
mod headers;
mod layout;
mod line;
mod name_columns;
mod names;
mod neighbours;
mod profile;
mod reading;
mod review;
mod run_in;
mod stacked;
#[cfg(test)]
mod tests;
mod unheaded;
mod vocabulary;
mod wording;

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
};

pub(crate) use column::{Column, Role};
pub(crate) use doubts::Topic;
pub(crate) use line::{LeftOut, Line, Place};

use self::{
    doubts::{Doubt, Doubts},
    reading::Reading,
};
use super::spreadsheet::{self, MAX_ROWS, Sheet, Source, Trouble};
use crate::{
    classroom::Field,
    i18n::{Message, msg},
};

/// One sheet or text, and how it is read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Roster {
    source: Sheet,
    /// The roles that the teacher has given, by column.
    chosen: BTreeMap<usize, Role>,
    /// About the workbook, and not about this sheet's cells.
    remark: Option<Message>,
    doubts: Doubts,
    reading: Reading,
}

/// Why there is no list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Refusal {
    Sheet(Trouble),
    Empty,
    NoPupils,
    NotAList,
    LongNames,
    /// Nothing tells where the names are. The teacher can, in the preview.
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
            Self::LongNames => msg!("list-long-names", limit = Field::Name.limit()),
            Self::NoNames(_) => msg!("list-no-names"),
        };
        match file {
            Some(file) => msg!("sheet-refused", file = file, cause = cause),
            None => msg!("list-text-refused", cause = cause),
        }
    }
}

/// Each sheet that holds a list, the likeliest first. There is at least one.
pub(crate) fn from_file(path: &Path) -> Result<Vec<Roster>, Refusal> {
    match spreadsheet::read(path)? {
        Source::Text(text) => Ok(vec![from_text(&text)?]),
        Source::Workbook(sheets) => from_sheets(sheets),
    }
}

pub(crate) fn from_text(text: &str) -> Result<Roster, Refusal> {
    Roster::new(grid::sheet_of(text)?)
}

fn from_sheets(sheets: Vec<Sheet>) -> Result<Vec<Roster>, Refusal> {
    let (mut lists, mut refusal) = (Vec::new(), None);
    for sheet in sheets {
        match Roster::new(sheet) {
            Ok(list) => lists.push(list),
            Err(why) => _ = refusal.get_or_insert(why),
        }
    }
    let is_of_adults = |list: &Roster| wording::says_pupil(list.name()) == Some(false);
    let most = lists.iter().filter(|list| list.has_people()).map(|list| list.pupils().count()).max().unwrap_or(0);
    lists.sort_by_cached_key(|list| {
        // A cover has a name or two.
        let is_cover = list.pupils().count() < most.min(4);
        (
            !list.has_people(),
            is_of_adults(list),
            is_cover,
            wording::says_pupil(list.name()).is_none(),
            !list.reading.has_header,
        )
    });
    let Some((first, others)) = lists.split_first_mut() else { return Err(refusal.unwrap_or(Refusal::Empty)) };
    // A sheet for each term has the same pupils again.
    let known: HashSet<&String> = first.pupils().map(|line| &line.pupil.name).collect();
    let has_more = |list: &&Roster| {
        list.has_people() && !is_of_adults(list) && list.pupils().any(|line| !known.contains(&line.pupil.name))
    };
    let more = doubts::some(others.iter().filter(has_more).map(Roster::name));
    if !more.is_empty() {
        let remark = msg!("doubt-other-sheets", sheet = first.name(), others = more);
        first.doubts.tell(remark.clone());
        first.remark = Some(remark);
    }
    Ok(lists)
}

impl Roster {
    fn new(source: Sheet) -> Result<Self, Refusal> {
        if source.rows.is_empty() {
            return Err(Refusal::Empty);
        }
        let mut roster = Self {
            source,
            chosen: BTreeMap::new(),
            remark: None,
            doubts: Doubts::default(),
            reading: Reading::default(),
        };
        roster.read()?;
        let (lines, pupils) = (roster.lines(), roster.pupils().count());
        let unlike = roster.pupils().filter(|line| is_unlike_a_name(&line.pupil.name)).count();
        let has = |why| lines.iter().any(|line| line.left_out == Some(why));
        let has_names = roster.columns().iter().any(|column| column.role.is_name());
        match roster.reading.has_header {
            _ if pupils > MAX_ROWS => Err(Trouble::TooManyRows.into()),
            _ if pupils == 0 && has(LeftOut::TooLong) => Err(Refusal::LongNames),
            _ if pupils == 0 && has(LeftOut::Hidden) => Ok(roster),
            true if lines.is_empty() || (has_names && pupils == 0) => Err(Refusal::NoPupils),
            true if !has_names => Err(Refusal::NoNames(Box::new(roster))),
            false if 2 * unlike >= pupils || 5 * pupils < lines.iter().filter(|line| line.has_name()).count() => {
                Err(Refusal::NotAList)
            }
            _ => Ok(roster),
        }
    }

    fn read(&mut self) -> Result<(), Trouble> {
        let mut doubts = Doubts { overturned: self.doubts.overturned.clone(), raised: Vec::new() };
        let grid = grid::of(&echoes::without(&self.source), &mut doubts)?;
        self.reading = reading::read(&grid, &self.chosen, &mut doubts)?;
        let is_prose = |line: &&Line| wording::of(&line.form.name) > wording::Wording::Name;
        if !self.has_people() && 3 * self.pupils().filter(is_prose).count() > self.pupils().count().max(2) {
            doubts.tell(msg!(
                "doubt-not-people",
                examples = doubts::some(self.pupils().map(|line| line.pupil.name.as_str()))
            ));
        }
        if let Some(remark) = &self.remark {
            doubts.tell(remark.clone());
        }
        self.doubts = doubts;
        Ok(())
    }

    /// Whether there is some sign that its rows are people, and not criteria or a timetable.
    fn has_people(&self) -> bool {
        let is_person = |line: &&Line| {
            line.pupil.email.is_some() || line.pupil.family_name.is_some() || names::has_given(&line.form.name)
        };
        4 * self.pupils().filter(is_person).count() > self.pupils().count()
    }

    /// The sheet's name. Text has none.
    pub(crate) fn name(&self) -> &str {
        &self.source.name
    }

    pub(crate) fn columns(&self) -> &[Column] {
        &self.reading.columns
    }

    /// Every row but the header, in order. Lists that stand side by side come one after the other.
    pub(crate) fn lines(&self) -> &[Line] {
        &self.reading.lines
    }

    pub(crate) fn pupils(&self) -> impl Iterator<Item = &Line> {
        self.lines().iter().filter(|line| line.is_pupil())
    }

    pub(crate) fn doubts(&self) -> &[Doubt] {
        &self.doubts.raised
    }

    /// Reads it again with the teacher's word on a column. Nothing changes if that would pass a limit.
    pub(crate) fn set_role(&mut self, column: usize, role: Role) -> Result<(), Refusal> {
        self.change(|roster| _ = roster.chosen.insert(column, role))
    }

    /// Reads it again with the other answer to a doubt, or with the first one again.
    pub(crate) fn overturn(&mut self, topic: Topic) -> Result<(), Refusal> {
        self.change(|roster| {
            if !roster.doubts.overturned.remove(&topic) {
                roster.doubts.overturned.insert(topic);
            }
            if topic.shapes_columns() {
                roster.chosen.clear();
            }
        })
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), Refusal> {
        let mut changed = self.clone();
        change(&mut changed);
        changed.read()?;
        *self = changed;
        Ok(())
    }
}

/// Prose, code or figures, where a name was expected.
fn is_unlike_a_name(name: &str) -> bool {
    let digits = name.chars().filter(char::is_ascii_digit).count();
    let is_figures = (!cells::has_letter(name) || digits > 5) && !name.starts_with(['=', '+', '-', '@']);
    is_figures || name.split(' ').count() > 9 || name.contains(['{', '}', '[', ']']) || name.contains("\":")
}
