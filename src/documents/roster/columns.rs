//! Gives each column its role, by its header and by what it holds. The names are found in `name_columns`.

use std::ops::Range;

use super::{
    cells::{self, Kind},
    column::{Column, Role},
    doubts::{Doubts, Topic, excerpt},
    headers::{Holds, Label, Owner},
    names,
    profile::Profile,
    vocabulary::PUPIL,
    wording,
};
use crate::{
    classroom::Listed,
    i18n::{Message, msg},
};

/// The evidence about each column of one table, and the roles given so far.
pub(super) struct Judge<'a> {
    pub(super) labels: Vec<Label>,
    pub(super) profiles: Vec<Profile<'a>>,
    pub(super) columns: Vec<Column>,
    /// Its cells were parted by commas, as `Puig,Laia` would be.
    pub(super) has_commas: bool,
    pub(super) doubts: &'a mut Doubts,
}

impl Judge<'_> {
    /// A column as a question names it.
    pub(super) fn title(&self, column: usize) -> Message {
        let Column { header, example, .. } = &self.columns[column];
        match header.as_str() {
            "" => msg!("doubt-column-number", number = column + 1, example = excerpt(example)),
            _ => msg!("doubt-column-header", header = excerpt(header), example = excerpt(example)),
        }
    }

    pub(super) fn is_free(&self, column: usize) -> bool {
        self.columns[column].role == Role::Ignored && self.labels[column].owner != Owner::Adult
    }

    /// The columns of each list, from left to right.
    pub(super) fn lists(&self) -> Vec<Range<usize>> {
        let mut lists: Vec<Range<usize>> = Vec::new();
        for run in self.columns.chunk_by(|one, next| one.list == next.list) {
            let start = lists.last().map_or(0, |list| list.end);
            lists.push(start..start + run.len());
        }
        lists
    }

    /// The free column whose header says so most plainly, of those whose cells fit.
    fn headed(&self, list: &Range<usize>, holds: Holds, fits: impl Fn(&Profile) -> bool) -> Option<usize> {
        let said = list.clone().filter(|&at| self.is_free(at) && self.labels[at].holds == holds);
        let rank = |&at: &usize| (self.profiles[at].is_empty(), self.labels[at].vagueness, self.labels[at].owner);
        said.filter(|&at| fits(&self.profiles[at]) || (self.profiles[at].is_empty() && self.labels[at].vagueness == 0))
            .min_by_key(rank)
    }

    fn give(&mut self, column: Option<usize>, role: Role) {
        if let Some(column) = column {
            self.columns[column].role = role;
        }
    }

    pub(super) fn find_details(&mut self) {
        for list in self.lists() {
            let email = self.email(&list);
            self.give(email, Role::Email);
            self.give(self.id(&list), Role::Id);
            for column in self.group(&list) {
                self.columns[column].role = Role::Group;
            }
            self.give(self.post(&list), Role::Post);
            self.give(self.headed(&list, Holds::Status, |cells| !cells.is_mostly(Kind::Number)), Role::Status);
        }
    }

    fn email(&mut self, list: &Range<usize>) -> Option<usize> {
        let is_wanted = |&at: &usize| {
            let (cells, is_said) = (&self.profiles[at], self.labels[at].holds == Holds::Email);
            let is_recovery =
                self.columns[at].header.to_lowercase().contains("rec") && self.labels[at].holds == Holds::Other;
            // `Correu de contacte` may be anybody's.
            let is_own_contact =
                self.columns[at].header.to_lowercase().contains("contact") && self.has_own_addresses(list, at);
            (self.is_free(at) || is_own_contact)
                && !is_recovery
                && (cells.is_mostly(Kind::Email) || (is_said && cells.count(Kind::Email) > 0))
        };
        let candidates: Vec<usize> = list.clone().filter(is_wanted).collect();
        let rank = |&&at: &&usize| {
            let said = self.labels[at];
            (
                said.owner,
                !self.has_own_addresses(list, at),
                self.follows_adult(list, at),
                said.holds != Holds::Email,
                said.vagueness,
            )
        };
        let &best = candidates.iter().min_by_key(rank)?;
        if self.labels[best].owner == Owner::Pupil
            || self.has_own_addresses(list, best)
            || !(self.has_others_addresses(list, best) || self.follows_adult(list, best))
        {
            return Some(best);
        }
        // One address after each parent leaves no doubt.
        if candidates.len() > 1 && self.follows_adult(list, best) {
            return None;
        }
        let question = msg!("doubt-whose-email", column = self.title(best));
        self.doubts
            .ask(Topic::Column(best), question, [msg!("answer-family-email"), msg!("answer-pupil-email")])
            .then_some(best)
    }

    /// Whether the nearest person that the columns to its left speak of is a parent or a teacher.
    fn follows_adult(&self, list: &Range<usize>, column: usize) -> bool {
        let is_adult = |at: usize| {
            let (said, cells) = (self.labels[at], &self.profiles[at]);
            let is_unexplained = said.holds == Holds::Unknown
                && cells.is_names()
                && cells.is_whole_names()
                && cells.share(names::has_given) > 0.5;
            self.columns[at].role == Role::Ignored
                && (is_unexplained || said.owner == Owner::Adult && said.holds != Holds::Email)
        };
        (list.start..column).rev().find(|&at| is_adult(at) || self.columns[at].role.is_name()).is_some_and(is_adult)
    }

    fn has_own_addresses(&self, list: &Range<usize>, column: usize) -> bool {
        let mut named = list.clone().filter(|&at| matches!(self.columns[at].role, Role::Name | Role::Given));
        named.any(|at| self.profiles[at].beside(&self.profiles[column], names::is_in_address))
    }

    /// Whether they are made of a word such as `mare`, or of somebody else's name.
    fn has_others_addresses(&self, list: &Range<usize>, column: usize) -> bool {
        let addresses = &self.profiles[column];
        let says_home = |address: &str| {
            let user = cells::words_and_numbers(address.split('@').next().unwrap_or_default());
            user.iter().any(|word| wording::says_pupil(word) == Some(false))
        };
        let tells = |at: usize| match self.columns[at].role {
            Role::Name | Role::Given => self.profiles[at].beside(addresses, names::is_another_persons_address),
            Role::Ignored => {
                self.profiles[at].share(names::has_given) > 0.5
                    && self.profiles[at].beside(addresses, names::is_in_address)
            }
            _ => false,
        };
        addresses.mostly(says_home) || list.clone().any(tells)
    }

    fn id(&self, list: &Range<usize>) -> Option<usize> {
        let is_ids = |cells: &Profile| {
            let ids: Vec<&str> =
                cells.texts().filter(|text| cells::id(text).is_some() || cells::is_rounded(text)).collect();
            3 * ids.len() >= cells.len().max(1)
                && (cells.is_varied() || ids.iter().any(|id| cells::is_rounded(id)) || 2 * ids.len() <= cells.len() + 2)
        };
        // A form numbers its answers under `ID`.
        let is_row_number = |&at: &usize| self.labels[at].vagueness > 0 && self.profiles[at].counts_rows();
        let is_account = |&at: &usize| self.labels[at].vagueness > 1 && !self.profiles[at].mostly(cells::has_digit);
        let unheaded = || {
            list.clone().find(|&at| {
                let cells = &self.profiles[at];
                self.is_free(at)
                    && self.columns[at].header.is_empty()
                    && cells.is_mostly(Kind::Code)
                    && cells.is_varied()
                    && cells.mostly(|text| text.len() > 4)
            })
        };
        self.headed(list, Holds::Id, is_ids).filter(|at| !is_row_number(at) && !is_account(at)).or_else(unheaded)
    }

    /// One column, or a year and then a letter.
    fn group(&self, list: &Range<usize>) -> Vec<usize> {
        let is_text =
            |cells: &Profile| ![Kind::Date, Kind::Email, Kind::Private].iter().any(|&kind| cells.is_mostly(kind));
        let is_year = |cells: &Profile| {
            // `2n`, or `1º Bachillerato Ciencias`.
            let start = |text: &str| text.split(' ').take(2).collect::<Vec<_>>().join(" ");
            cells.is_mostly(Kind::Group) || cells.mostly(|text| cells::is_group(&format!("{} A", start(text))))
        };
        let is_sure = |&at: &usize| {
            self.labels[at].vagueness == 0
                || self.profiles[at].is_mostly(Kind::Group)
                || !self.profiles[at].is_varied() && !self.profiles[at].is_mostly(Kind::Number)
        };
        let group =
            self.headed(list, Holds::Group, is_text).filter(is_sure).filter(|&at| !self.profiles[at].is_empty());
        let course = self.headed(list, Holds::Course, is_year).filter(|&at| !self.profiles[at].is_empty());
        let is_letter = |at: usize| self.profiles[at].mostly(|text| text.len() == 1 && cells::has_letter(text));
        let unheaded = list.clone().find(|&at| {
            let is_unsaid = self.labels[at].holds == Holds::Unknown;
            self.is_free(at) && is_unsaid && self.profiles[at].is_mostly(Kind::Group)
        });
        match (course, group) {
            (Some(course), Some(group)) if is_letter(group) => vec![course, group],
            (_, Some(group)) => vec![group],
            (Some(course), None) if !self.profiles[course].is_mostly(Kind::Number) => vec![course],
            _ => unheaded.into_iter().collect(),
        }
    }

    fn post(&self, list: &Range<usize>) -> Option<usize> {
        list.clone().find(|&at| {
            let cells = &self.profiles[at];
            let is_short = |text: &str| Listed::plain_words(text).len() <= 5 && !text.contains('@');
            let has = |pupil| cells.texts().any(|text| wording::says_pupil(text) == Some(pupil));
            let is_said = self.labels[at].holds == Holds::Post
                && !cells.mostly(|text| wording::says_pupil(text) == Some(false) && cells.len() > 3);
            // Not by words such as `Delegada`, which a column of remarks has too.
            let is_of_pupils = cells.mostly(|text| matches!(&Listed::plain_words(text)[..], [word] if PUPIL.has(word)));
            let is_of_posts = is_said || (has(true) && cells.mostly(|text| wording::says_pupil(text).is_some()));
            let has_others = cells.texts().any(|text| wording::says_pupil(text).is_none());
            self.is_free(at)
                && cells.mostly(is_short)
                && (is_of_posts && has(false) || is_of_pupils && has_others && !cells.is_varied())
        })
    }
}
