//! A check given to a class, on paper or on devices.

use chrono::NaiveDate;

use super::{Answers, Questions, Skill};
use crate::base::{Id, Random};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Check {
    pub(crate) id: Id,
    pub(crate) date: NaiveDate,
    /// Never empty.
    pub(crate) versions: Vec<Questions>,
    /// Which version each pupil has. Whoever joined the class later has the first.
    pub(crate) handed: Vec<(Id, usize)>,
    /// A pupil who is not here has no result, which is not the same as all right or all wrong.
    pub(crate) results: Vec<Marked>,
    /// Whether pupils' devices show it, on its own day.
    pub(crate) is_on_devices: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Marked {
    pub(crate) pupil: Id,
    /// By question.
    pub(crate) right: [bool; 5],
    /// Known only from a device.
    pub(crate) answers: Option<Answers>,
}

/// All that a pupil's device needs. The key follows from `questions`, so a device gets only their drawings and
/// words until there is a result.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PupilsCheck {
    pub(crate) check: Id,
    pub(crate) questions: Questions,
    pub(crate) marked: Option<Marked>,
}

impl Marked {
    pub(crate) fn count(&self) -> usize {
        self.right.iter().filter(|&&is_right| is_right).count()
    }
}

impl Check {
    /// `seated` has neighbours next to each other, and they get different versions.
    pub(crate) fn new(date: NaiveDate, seated: &[Id], random: &mut Random) -> Self {
        let versions = Questions::versions(random);
        let handed = seated.iter().copied().zip((0..versions.len()).cycle()).collect();
        Self { id: Id::fresh(), date, versions, handed, results: Vec::new(), is_on_devices: false }
    }

    /// The letter that a version is printed with.
    pub(crate) fn letter(version: usize) -> char {
        char::from(b'A' + (version % 26) as u8)
    }

    pub(crate) fn version_of(&self, pupil: Id) -> usize {
        self.handed.iter().find(|(id, _)| *id == pupil).map_or(0, |(_, version)| version % self.versions.len())
    }

    pub(crate) fn questions_of(&self, pupil: Id) -> &Questions {
        &self.versions[self.version_of(pupil)]
    }

    pub(crate) fn result(&self, pupil: Id) -> Option<&Marked> {
        self.results.iter().find(|marked| marked.pupil == pupil)
    }

    /// What the teacher types. `None` takes the result away.
    pub(crate) fn enter(&mut self, pupil: Id, right: Option<[bool; 5]>) {
        match (self.results.iter_mut().find(|marked| marked.pupil == pupil), right) {
            (Some(marked), Some(right)) => marked.right = right,
            (None, Some(right)) => self.results.push(Marked { pupil, right, answers: None }),
            (_, None) => self.results.retain(|marked| marked.pupil != pupil),
        }
    }

    /// Marks a pupil's own answers. The first result holds, since the pupil is then shown the key.
    pub(crate) fn hand_in(&mut self, pupil: Id, answers: Answers) {
        if self.result(pupil).is_none() {
            let right = Skill::ALL.map(|skill| self.questions_of(pupil).is_right(skill, &answers));
            self.results.push(Marked { pupil, right, answers: Some(answers) });
        }
    }

    pub(super) fn erase(&mut self, pupil: Id) {
        self.handed.retain(|(id, _)| *id != pupil);
        self.enter(pupil, None);
    }
}
