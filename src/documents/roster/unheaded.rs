//! Columns of names that no header explains: the parts of one name, another list, or the pupils' parents.

use std::ops::Range;

use super::{
    cells::{self, Kind},
    column::Role,
    columns::Judge,
    doubts::{Topic, excerpt},
    headers::{Holds, Owner},
    names,
};
use crate::i18n::msg;

impl Judge<'_> {
    /// Numbers the lists, each from the column where it starts. True if they are all to be read.
    pub(super) fn part(&mut self, starts: &[usize], second_name: usize, is_likely: bool) -> bool {
        for (at, column) in self.columns.iter_mut().enumerate() {
            column.list = starts.iter().filter(|&&start| start <= at).count();
        }
        let question = msg!("doubt-side-by-side", column = self.title(second_name));
        let mut answers = [msg!("answer-put-in"), msg!("answer-leave-out")];
        if !is_likely {
            answers.reverse();
        }
        let is_read = is_likely != self.doubts.ask(Topic::SideBySide, question, answers);
        if !is_read {
            for label in &mut self.labels[starts[0]..] {
                label.owner = Owner::Adult;
            }
        }
        is_read
    }

    /// Parents share a family name with the pupil on their row, and a second group does not.
    pub(super) fn are_relatives(&self, one: Range<usize>, other: Range<usize>) -> bool {
        let is_names = |at: &usize| self.profiles[*at].is_names();
        let shares = |a: usize, b: usize| {
            self.profiles[a].len() > 1 && self.profiles[a].beside(&self.profiles[b], names::shares_a_word)
        };
        one.filter(is_names).take(4).any(|a| other.clone().filter(is_names).take(4).any(|b| shares(a, b)))
    }

    /// Makes one name of several columns that have no header of their own. Unless a header or a comma says that
    /// the family name comes first, they are joined in order, and nothing is said of which part is which.
    pub(super) fn join(&mut self, parts: &[usize], is_family_first: Option<bool>) {
        let parts = self.without_other_words(parts);
        let (first, last) = (parts[0], parts[parts.len() - 1]);
        let mut is_family_first = if parts.len() > 1 { is_family_first } else { None };
        let looks_turned = self.profiles[last].is_given_names()
            && !self.profiles[first].is_given_names()
            && !self.profiles[first].is_whole_names();
        if is_family_first.is_none() && looks_turned {
            let words: Vec<&str> = parts.iter().map(|&at| self.columns[at].example.as_str()).collect();
            let question = msg!("doubt-name-order", example = excerpt(&words.join(" ")));
            let mut answers = [msg!("answer-as-written"), msg!("answer-family-first")];
            if self.has_commas {
                answers.reverse();
            }
            is_family_first = (self.has_commas != self.doubts.ask(Topic::NameOrder, question, answers)).then_some(true);
        }
        for &at in parts {
            self.columns[at].role = match is_family_first {
                None => Role::Name,
                Some(true) if at == last => Role::Given,
                Some(false) if at == first => Role::Given,
                Some(_) => Role::Family,
            };
        }
    }

    /// Less a last column of subjects or towns: one with no common name, after one of family names.
    fn without_other_words<'a>(&mut self, parts: &'a [usize]) -> &'a [usize] {
        let [_, .., family, last] = *parts else { return parts };
        let cells = &self.profiles[last];
        if cells.len() < 5
            || cells.share(names::is_familiar) > 0.0
            || self.profiles[family].share(names::has_family) <= 0.5
        {
            return parts;
        }
        let question = msg!("doubt-rest-of-name", column = self.title(last));
        let is_part =
            self.doubts.ask(Topic::Column(last), question, [msg!("answer-leave-out"), msg!("answer-part-of-name")]);
        if is_part { parts } else { &parts[..parts.len() - 1] }
    }

    /// Runs of columns, each of which makes one person's name.
    fn people(&self) -> Vec<Vec<usize>> {
        let is_unsaid = |at: usize| matches!(self.labels[at].holds, Holds::Unknown) || self.labels[at].holds.is_name();
        let mut named: Vec<usize> = (0..self.columns.len())
            .filter(|&at| self.is_free(at) && is_unsaid(at) && self.profiles[at].is_names())
            .collect();
        // Beside names with capitals, words in small letters are accounts or remarks.
        if named.iter().any(|&at| !self.profiles[at].is_small_letters()) {
            named.retain(|&at| !self.profiles[at].is_small_letters());
        }
        let are_all_given = named.iter().all(|&at| self.profiles[at].share(names::is_only_given) > 0.6)
            && named.iter().any(|&at| self.profiles[at].len() > 1);
        let mut people: Vec<Vec<usize>> = Vec::new();
        for at in named {
            let cells = &self.profiles[at];
            let continues = |parts: &&mut Vec<usize>| {
                let (first, last) = (&self.profiles[parts[0]], parts[parts.len() - 1]);
                let is_next = (last + 1..at).all(|between| self.profiles[between].is_empty());
                let is_complete = first.share(|name| names::at_comma(name).is_some() || names::word_count(name) > 2)
                    > 0.5
                    && first.is_whole_names();
                let has_both = parts.iter().any(|&part| self.profiles[part].is_given_names())
                    && parts.iter().any(|&part| !self.profiles[part].is_given_names());
                let starts_anew = has_both && (cells.is_given_names() || !first.is_given_names());
                let is_someone =
                    cells.is_whole_names() && (first.is_whole_names() || cells.share(names::has_given) > 0.5);
                is_next && parts.len() < 4 && !is_complete && !starts_anew && !is_someone && !are_all_given
            };
            match people.last_mut().filter(continues) {
                Some(parts) => parts.push(at),
                None => people.push(vec![at]),
            }
        }
        people
    }

    /// `is_headed` says that there is a header, which is of no help.
    pub(super) fn names_by_content(&mut self, is_headed: bool) {
        let mut people = self.people();
        let has_given = |parts: &Vec<usize>| {
            parts.iter().any(|&at| self.profiles[at].is_whole_names() || self.profiles[at].is_given_names())
        };
        let fullest = people.iter().map(|parts| self.profiles[parts[0]].len()).max().unwrap_or(0);
        if people.iter().any(has_given) {
            // A column of towns or levels is nobody, and a teacher's name in a corner is no list.
            people.retain(|parts| has_given(parts) && (self.profiles[parts[0]].len() > 1 || fullest < 4));
        }
        let Some(first) = people.first().cloned() else {
            let is_text =
                |&at: &usize| self.profiles[at].mostly(|text| matches!(cells::kind(text), Kind::Name | Kind::Text));
            if let (false, Some(at)) = (is_headed, (0..self.columns.len()).find(is_text)) {
                self.columns[at].role = Role::Name;
            }
            return;
        };
        // A mark book often leaves the corner above its names empty.
        let is_corner = people.len() == 1
            && first.len() == 1
            && self.columns[first[0]].header.is_empty()
            && self.profiles[first[0]].is_whole_names()
            && self.profiles[first[0]].share(names::has_given) > 0.5;
        if is_headed && !is_corner {
            self.doubts.tell(msg!("doubt-names-guessed", column = self.title(first[0])));
        }
        let is_copy = |parts: &Vec<usize>| {
            parts != &first
                && self.profiles[first[0]]
                    .beside(&self.profiles[parts[0]], |a, b| names::is_within(a, b) || names::is_within(b, a))
        };
        people.retain(|parts| !is_copy(parts));
        if let Some(second) = people.get(1) {
            let end = first[first.len() - 1] + 1;
            let is_alike = |by: &usize| {
                second[0] - by >= end
                    && [Kind::Number, Kind::Code, Kind::Group].iter().any(|&kind| {
                        self.profiles[first[0] - by].is_mostly(kind) && self.profiles[second[0] - by].is_mostly(kind)
                    })
            };
            let lead = (1..=first[0]).take_while(is_alike).count();
            let starts: Vec<usize> = people[1..].iter().map(|parts| parts[0].saturating_sub(lead)).collect();
            let is_like_first = self.profiles[first[0]].is_given_names()
                || !self.profiles[second[0]].is_given_names()
                || second.len() > 1;
            let is_likely =
                !is_headed && is_like_first && !self.are_relatives(first[0]..end, second[0]..self.columns.len());
            if !self.part(&starts, second[0], is_likely) {
                people.truncate(1);
            }
        }
        for parts in people {
            self.join(&parts, self.labels[parts[0]].is_family_first);
        }
    }

    /// No name goes unseen: a column of people that nothing explains may be more pupils.
    pub(super) fn ask_about_other_names(&mut self) {
        let used: Vec<usize> = (0..self.columns.len()).filter(|&at| self.columns[at].role.is_name()).collect();
        let is_other = |&at: &usize| {
            let (cells, said) = (&self.profiles[at], self.labels[at].holds);
            let is_people = cells.is_names()
                && cells.is_varied()
                && cells.share(names::has_given) > 0.5
                && (cells.len() > 1 || self.columns[at].header.is_empty());
            let is_copy = |&name: &usize| {
                self.profiles[name].beside(cells, |a, b| names::is_within(a, b) || names::is_within(b, a))
            };
            let follows_adult = (0..at).any(|before| self.labels[before].owner == Owner::Adult);
            self.is_free(at)
                && (matches!(said, Holds::Unknown | Holds::Group) || said.is_name() && !follows_adult)
                && is_people
                && !used.iter().any(is_copy)
        };
        let others: Vec<usize> = (0..self.columns.len()).filter(is_other).take(3).collect();
        for at in others {
            let question = msg!("doubt-side-by-side", column = self.title(at));
            if self.doubts.ask(Topic::Column(at), question, [msg!("answer-leave-out"), msg!("answer-put-in")]) {
                self.columns[at].list = self.columns.iter().map(|column| column.list + 1).max().unwrap_or(0);
                self.columns[at].role = Role::Name;
            }
        }
    }
}
