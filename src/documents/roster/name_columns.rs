//! Which columns hold the pupils' names, going by the headers first.

use std::ops::Range;

use super::{
    cells::{self, Kind},
    column::Role,
    columns::Judge,
    doubts::Topic,
    headers::{Holds, Owner},
    names,
};
use crate::i18n::msg;

impl Judge<'_> {
    pub(super) fn find_names(&mut self) {
        let headers = self.columns.iter().filter(|column| !column.header.is_empty()).count();
        let said = self.said_names(0..self.columns.len());
        if said.is_empty() || headers <= 1 {
            return self.names_by_content(headers > 1);
        }
        self.part_at_repeated_headers(&said);
        for list in self.lists() {
            self.names_by_header(list);
        }
    }

    /// The columns headed as a name that is not an adult's.
    fn said_names(&self, list: Range<usize>) -> Vec<usize> {
        let is_said = |&at: &usize| {
            let (said, cells) = (self.labels[at], &self.profiles[at]);
            let is_figures =
                [Kind::Number, Kind::Code, Kind::Date, Kind::Email].iter().any(|&kind| cells.is_mostly(kind));
            let fits = if said.vagueness == 0 { !is_figures } else { cells.is_names() };
            said.holds.is_name() && said.owner != Owner::Adult && fits
        };
        let mut said: Vec<usize> = list.filter(is_said).collect();
        // In `Alumne; Mare; Nom; Cognoms`, and under `Nom; Cognoms; Mare; Cognoms`, the later ones are the mother's.
        let is_adult = |at: &usize| self.labels[*at].owner == Owner::Adult && self.labels[*at].holds.is_name();
        if let Some(adult) = said.first().and_then(|&first| (first..self.labels.len()).find(is_adult)) {
            let is_pupils = |at: usize| self.labels[at].owner == Owner::Pupil || self.labels[at].ordinal.is_some();
            let repeats = |at: usize| (0..adult).any(|before| self.labels[before] == self.labels[at]);
            let has_whole = said.iter().any(|&at| at < adult && self.labels[at].holds == Holds::Whole);
            said.retain(|&at| at < adult || is_pupils(at) || !(repeats(at) || has_whole));
        }
        said
    }

    fn part_at_repeated_headers(&mut self, said: &[usize]) {
        // `Alumnes 1r A` and `Alumnes 1r B` are one header.
        let key = |at: usize| {
            let mut words = cells::words_and_numbers(&self.columns[at].header);
            words.retain(|word| word.len() > 2);
            (words, self.labels[at].holds)
        };
        let first = said[0];
        let is_second_surname = |at: usize| {
            self.labels[at].holds == Holds::Family
                && said.contains(&(at - 1))
                && self.labels[at - 1].holds == Holds::Family
        };
        let is_repeat = |&at: &usize| {
            key(at) == key(first)
                && !is_second_surname(at)
                && !self.profiles[at].is_empty()
                && (self.labels[at].holds != Holds::Family || self.labels[at].ordinal == self.labels[first].ordinal)
        };
        let repeats: Vec<usize> = said[1..].iter().copied().filter(is_repeat).collect();
        let Some(&second) = repeats.first() else { return };
        // `Nom 1; Nom 2; Cognoms` is one name.
        if second == first + 1 && said.iter().any(|&at| self.labels[at].holds == Holds::Family) {
            return;
        }
        let leads = |by: &usize| {
            second - by > first
                && !said.contains(&(second - by))
                && self.columns[second - by].header == self.columns[first - by].header
        };
        let lead = (1..=first).take_while(leads).count();
        let starts: Vec<usize> = repeats.iter().map(|at| at - lead).collect();
        self.part(&starts, second, !self.are_relatives(first..second, second..self.columns.len()));
    }

    fn names_by_header(&mut self, list: Range<usize>) {
        let said = self.said_names(list.clone());
        let best = |holds| {
            let rank = |&at: &usize| (self.profiles[at].is_empty(), self.labels[at].vagueness, self.labels[at].owner);
            said.iter().copied().filter(|&at| self.labels[at].holds == holds).min_by_key(rank)
        };
        let (mut whole, mut given, middle) = (best(Holds::Whole), best(Holds::Given), best(Holds::Middle));
        let mut family = self.family_columns(&said);
        let holds = |part: usize, whole: usize| self.profiles[part].beside(&self.profiles[whole], names::is_within);
        match (whole, given, family.first().copied()) {
            (None, Some(name), None) => (whole, given) = (Some(name), None),
            (None, Some(name), Some(part)) if holds(part, name) => {
                (whole, given, family) = (Some(name), None, Vec::new())
            }
            (Some(name), None, Some(part)) if holds(part, name) || self.profiles[name].is_whole_names() => {
                family.clear()
            }
            (Some(name), None, Some(_)) => (whole, given) = (None, Some(name)),
            (Some(name), Some(part), None) if self.labels[name].vagueness > self.labels[part].vagueness => {
                (whole, given) = (Some(part), None)
            }
            (Some(name), Some(part), None)
                if holds(part, name) || self.profiles[name].is_whole_names() || self.labels[part].vagueness > 0 =>
            {
                given = None
            }
            (Some(name), Some(_), None) => (whole, family) = (None, vec![name]),
            _ => {}
        }
        let roles = [
            (whole, Role::Name),
            (given, Role::Given),
            (given.and(middle), Role::Given),
            (family.first().copied(), Role::Family),
            (family.get(1).copied(), Role::SecondFamily),
        ];
        for (column, role) in roles {
            if let Some(column) = column {
                self.columns[column].role = role;
            }
        }
        match (whole, given, &family[..]) {
            (Some(name), None, []) | (None, None, &[name, ..]) => self.complete(name, &list),
            (_, Some(given), &[family, ..]) => {
                if self.runs_on(family, &list)
                    && self
                        .columns
                        .iter()
                        .all(|column| column.role != Role::SecondFamily || column.list != self.columns[family].list)
                {
                    self.columns[family + 1].role = Role::SecondFamily;
                }
                if self.profiles[family].is_given_names()
                    && self.profiles[given].share(names::has_given) < 0.15
                    && self.profiles[given].len() > 3
                {
                    let question = msg!("doubt-swapped", column = self.title(family));
                    if self.doubts.ask(
                        Topic::NameOrder,
                        question,
                        [msg!("answer-family-names"), msg!("answer-given-names")],
                    ) {
                        (self.columns[given].role, self.columns[family].role) = (Role::Family, Role::Given);
                    }
                }
            }
            _ => {}
        }
    }

    /// The first family name's, and the second's.
    fn family_columns(&self, said: &[usize]) -> Vec<usize> {
        let mut all: Vec<usize> = said.iter().copied().filter(|&at| self.labels[at].holds == Holds::Family).collect();
        all.sort_by_key(|&at| (self.labels[at].vagueness, self.labels[at].owner));
        let numbered = |ordinal| all.iter().copied().find(|&at| self.labels[at].ordinal == ordinal);
        let Some(first) = numbered(Some(1)).or(numbered(None)).or(numbered(Some(2))) else { return Vec::new() };
        let twin = all.iter().copied().find(|&at| at == first + 1 && self.labels[at] == self.labels[first]);
        let is_more = |&at: &usize| {
            at != first
                && !self.profiles[at]
                    .beside(&self.profiles[first], |part, both| part != both && names::is_within(part, both))
        };
        [first].into_iter().chain(numbered(Some(2)).or(twin).filter(is_more)).collect()
    }

    /// Whether its header is a merged one, which covers the names in the next column too.
    fn runs_on(&self, column: usize, list: &Range<usize>) -> bool {
        let next = column + 1;
        list.contains(&next)
            && self.is_free(next)
            && self.columns[next].header.is_empty()
            && self.labels[next].holds == Holds::Unknown
            && self.profiles[next].is_names()
            && !self.profiles[next].is_small_letters()
            && !self.profiles[next].is_whole_names()
    }

    /// Only one column is headed as a name. The rest of the name may be beside it.
    fn complete(&mut self, name: usize, list: &Range<usize>) {
        if self.profiles[name].is_whole_names() {
            return;
        }
        let mut parts = vec![name];
        while parts.len() < 3 && self.runs_on(name + parts.len() - 1, list) {
            parts.push(name + parts.len());
        }
        if self.columns[name].role == Role::Name && parts.len() > 1 {
            return self.join(&parts, self.labels[name].is_family_first);
        }
        let is_rest = |&at: &usize| {
            let cells = &self.profiles[at];
            // `Família` may head the family names, and in French `Nom` does.
            let is_of_family = cells::words_and_numbers(&self.columns[at].header) == ["familia"]
                && cells.share(names::has_given) < 0.3;
            let is_given = self.labels[at].holds == Holds::Given
                && cells.is_given_names()
                && !self.profiles[name].is_given_names();
            let is_unsaid = self.labels[at].holds == Holds::Unknown || is_of_family || is_given;
            self.columns[at].role == Role::Ignored
                && is_unsaid
                && cells.is_names()
                && !cells.is_small_letters()
                && 2 * cells.len() > self.profiles[name].len()
        };
        let Some(rest) =
            [name + 1, name.wrapping_sub(1), name + 2].into_iter().filter(|at| list.contains(at)).find(is_rest)
        else {
            return;
        };
        // The other family name is on its far side.
        let beyond = if rest > name { rest + 1 } else { rest.wrapping_sub(1) };
        let has_second = rest.abs_diff(name) == 1
            && list.contains(&beyond)
            && is_rest(&beyond)
            && !self.profiles[beyond].is_given_names();
        let question = msg!("doubt-rest-of-name", column = self.title(rest));
        if !self.doubts.ask(Topic::Column(rest), question, [msg!("answer-part-of-name"), msg!("answer-leave-out")]) {
            let is_family = self.columns[name].role == Role::Family || self.profiles[rest].is_given_names();
            (self.columns[name].role, self.columns[rest].role) =
                if is_family { (Role::Family, Role::Given) } else { (Role::Given, Role::Family) };
            if has_second && !is_family {
                self.columns[rest.min(beyond)].role = Role::Family;
                self.columns[rest.max(beyond)].role = Role::SecondFamily;
            }
        }
    }
}
