//! The sheet for Moodle's gradebook, which matches users on one column and gives up at the first that it misses.

use std::collections::HashMap;

use super::{
    by_pupil::Tallies,
    grid::{Cell, Sheet, looks_like_formula},
    learning,
    request::{Export, Key},
};
use crate::classroom::Pupil;

impl Key {
    pub(crate) const ALL: [Self; 2] = [Self::Email, Self::Id];

    pub(crate) fn header(self) -> &'static str {
        match self {
            Self::Email => "email",
            Self::Id => "id",
        }
    }

    /// One that looks like a formula is of no use, since it is written with a `'` before it.
    fn of(self, pupil: &Pupil) -> Option<&str> {
        let value = match self {
            Self::Email => pupil.email.as_deref(),
            Self::Id => pupil.school_id.as_deref(),
        };
        value.filter(|value| !value.is_empty() && !looks_like_formula(value))
    }
}

/// The pupils of an export, sorted by what a key makes of them.
pub(crate) struct Matching<'a> {
    pub(crate) key: Key,
    pub(crate) matched: Vec<&'a Pupil>,
    pub(crate) lacking: Vec<&'a Pupil>,
    /// Moodle would give one user the grades of them all.
    pub(crate) sharing: Vec<&'a Pupil>,
}

impl<'a> Matching<'a> {
    pub(super) fn of(export: &'a Export) -> Self {
        let pupils = export.pupils();
        let [by_email, by_id] = Key::ALL.map(|key| Self::by(key, &pupils));
        match export.key {
            Some(Key::Email) => by_email,
            Some(Key::Id) => by_id,
            None if by_id.matched.len() > by_email.matched.len() => by_id,
            None => by_email,
        }
    }

    fn by(key: Key, pupils: &[&'a Pupil]) -> Self {
        // Moodle's database may ignore case.
        let folded = |pupil: &Pupil| key.of(pupil).map(str::to_lowercase);
        let mut holders: HashMap<String, usize> = HashMap::new();
        for value in pupils.iter().filter_map(|pupil| folded(pupil)) {
            *holders.entry(value).or_default() += 1;
        }
        let mut matching = Self { key, matched: Vec::new(), lacking: Vec::new(), sharing: Vec::new() };
        for &pupil in pupils {
            match folded(pupil).map(|value| holders[&value]) {
                None => matching.lacking.push(pupil),
                Some(1) => matching.matched.push(pupil),
                Some(_) => matching.sharing.push(pupil),
            }
        }
        matching
    }

    pub(crate) fn left_out(&self) -> impl Iterator<Item = &'a Pupil> {
        self.lacking.iter().chain(&self.sharing).copied()
    }
}

/// The key comes first, where Moodle's form starts. The other key follows only if it would serve as well.
pub(super) fn sheet(export: &Export) -> Sheet<'_> {
    let Matching { key, matched, .. } = Matching::of(export);
    let serves = |other: &Key| !matched.is_empty() && Matching::by(*other, &matched).matched.len() == matched.len();
    let others = Key::ALL.into_iter().filter(|other| *other != key).filter(serves);
    let keys: Vec<Key> = [key].into_iter().chain(others).collect();
    let headers = keys.iter().map(|key| key.header()).chain(["name", "quixo_mean_points", "squares_mean_points"]);
    let headers = headers.map(str::to_owned).chain(learning::headers(export)).collect();
    let tallies = Tallies::of(export);
    Sheet::of_each(headers, matched, move |pupil| {
        let [quixo, squares, _] = tallies.get(pupil);
        let mut row: Vec<Cell> = keys.iter().map(|key| Cell::text(key.of(pupil))).collect();
        row.extend([Cell::text(Some(&pupil.name)), Cell::number(quixo.mean()), Cell::number(squares.mean())]);
        row.extend(learning::cells(export, pupil));
        row
    })
}
