//! A list as it will be saved, with all that the teacher has said about it.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use crate::{
    base::Id,
    classroom::{Alike, Class, Enrolment},
    documents::roster::{Line, Place, Refusal, Role, Roster, Topic},
    i18n::Message,
};

#[derive(Default)]
pub(super) struct Preview {
    /// There is at least one.
    pub(super) lists: Vec<Roster>,
    sheet: usize,
    choices: Choices,
    /// Whether a listed name is a known pupil's, where the teacher has said.
    same: HashMap<(String, Id), bool>,
    /// By line.
    pub(super) included: Vec<bool>,
    pub(super) enrolment: Enrolment,
    /// The class that the enrolment was worked out for. None when it is out of date.
    basis: Option<Option<Arc<Class>>>,
    /// Why the last change could not be made.
    pub(super) refusal: Option<Message>,
    pub(super) shows_all_columns: bool,
    pub(super) shows_only_left_out: bool,
    pub(super) missing_have_left: bool,
}

/// Who goes in. These outlast an answer to a doubt, which reads the list again.
#[derive(Default)]
struct Choices {
    only_group: Option<String>,
    dropped_statuses: HashSet<String>,
    ticks: HashMap<Place, bool>,
}

impl Choices {
    fn includes(&self, line: &Line) -> bool {
        let is_in_group = self.only_group.is_none() || line.pupil.group == self.only_group;
        let is_dropped = line.status.as_ref().is_some_and(|status| self.dropped_statuses.contains(status));
        let tick = self.ticks.get(&line.place()).copied();
        line.has_name() && tick.unwrap_or(line.is_pupil() && is_in_group && !is_dropped)
    }
}

impl Preview {
    pub(super) fn new(lists: Vec<Roster>) -> Self {
        let shows_all_columns = lists[0].pupils().next().is_none();
        Self { shows_all_columns, lists, ..Self::default() }
    }

    pub(super) fn list(&self) -> &Roster {
        &self.lists[self.sheet]
    }

    pub(super) fn sheet(&self) -> usize {
        self.sheet
    }

    pub(super) fn only_group(&self) -> Option<&String> {
        self.choices.only_group.as_ref()
    }

    /// The group that all have, as a name for the class.
    pub(super) fn group(&self) -> Option<&str> {
        let mut groups = self.enrolment.listed.iter().map(|(pupil, _)| pupil.group.as_deref());
        groups.next().flatten().filter(|first| groups.all(|group| group == Some(first)))
    }

    /// Brings the ticks and the enrolment in line with the list and the class.
    pub(super) fn follow(&mut self, class: Option<&Arc<Class>>) {
        if self.basis.as_ref().is_some_and(|old| old.as_ref().map(Arc::as_ptr) == class.map(Arc::as_ptr)) {
            return;
        }
        self.basis = Some(class.cloned());
        self.included = self.list().lines().iter().map(|line| self.choices.includes(line)).collect();
        let listed = self.list().lines().iter().zip(&self.included).filter(|(_, included)| **included);
        let new_class = Class::new("");
        let class = class.map_or(&new_class, |class| class);
        self.enrolment = Enrolment::new(class, listed.map(|(line, _)| line.pupil.clone()).collect());
        for alike in self.enrolment.alike.clone() {
            if let Some(&is_same) = self.same.get(&self.key(alike)) {
                self.enrolment.answer(class, alike, is_same);
            }
        }
    }

    fn key(&self, alike: Alike) -> (String, Id) {
        (self.enrolment.listed[alike.row].0.name.clone(), alike.pupil)
    }

    pub(super) fn apply(&mut self, change: Change) {
        let (list, choices) = (&mut self.lists[self.sheet], &mut self.choices);
        let mut outcome: Result<(), Refusal> = Ok(());
        match change {
            Change::Sheet(sheet) => (self.sheet, *choices) = (sheet, Choices::default()),
            Change::Role(column, role) => outcome = list.set_role(column, role),
            Change::Overturn(topic) => {
                let before: HashMap<Place, bool> =
                    list.lines().iter().map(|line| (line.place(), line.is_pupil())).collect();
                outcome = list.overturn(topic);
                // An answer about a row is newer than its tick.
                for line in list.lines().iter().filter(|line| before.get(&line.place()) != Some(&line.is_pupil())) {
                    choices.ticks.remove(&line.place());
                }
            }
            Change::OnlyGroup(group) => {
                choices.only_group = group;
                choices.ticks.retain(|_, is_in| !*is_in);
            }
            Change::DropStatus(status) => {
                for line in list.lines().iter().filter(|line| line.status.as_ref() == Some(&status)) {
                    choices.ticks.remove(&line.place());
                }
                choices.dropped_statuses.insert(status);
            }
            Change::Tick(place, is_in) => _ = choices.ticks.insert(place, is_in),
            Change::Same(alike, is_same) => _ = self.same.insert(self.key(alike), is_same),
        }
        if !self.list().pupils().any(|line| line.pupil.group == self.choices.only_group) {
            self.choices.only_group = None;
        }
        (self.refusal, self.basis) = (outcome.err().map(|refusal| refusal.message(None)), None);
    }
}

/// What a tap in the preview asks for. It is applied once the frame is drawn.
pub(super) enum Change {
    Sheet(usize),
    Role(usize, Role),
    Overturn(Topic),
    OnlyGroup(Option<String>),
    DropStatus(String),
    Tick(Place, bool),
    Same(Alike, bool),
}
