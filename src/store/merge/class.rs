//! How a class and its pupils merge.

use super::{
    kind::{Merge, Merged},
    markbook::markbook,
    walk::{Part, Ties, Walk},
};
use crate::{
    base::Id,
    classroom::{Class, Moment, Pupil},
};

fn class(walk: &mut Walk, own: &mut Class, other: &Class) {
    let part = Part::default();
    let Class { id: _, name, pupils, apart, picked, name_order, markbook: book, is_archived, stamps: _ } = own;
    walk.latest(part.of("name"), name, &other.name);
    walk.each(part.of("pupils"), pupils, &other.pupils, |pupil| pupil.id, pupil);
    apart_rules(walk, part.of("apart"), apart, &other.apart);
    walk.latest(part.of("picked"), picked, &other.picked);
    walk.latest(part.of("name_order"), name_order, &other.name_order);
    markbook(walk, part.of("markbook"), book, &other.markbook, pupils);
    walk.latest(part.of("is_archived"), is_archived, &other.is_archived);
}

fn pupil(walk: &mut Walk, part: Part, own: &mut Pupil, other: &Pupil) {
    let Pupil { id: _, name, given_name, family_name, school_id, email, group, has_left } = own;
    walk.latest(part.of("name"), name, &other.name);
    walk.latest(part.of("given_name"), given_name, &other.given_name);
    walk.latest(part.of("family_name"), family_name, &other.family_name);
    walk.latest(part.of("school_id"), school_id, &other.school_id);
    walk.latest(part.of("email"), email, &other.email);
    walk.latest(part.of("group"), group, &other.group);
    walk.latest(part.of("has_left"), has_left, &other.has_left);
}

/// A pair is the same rule either way round.
fn apart_rules(walk: &mut Walk, part: Part, own: &mut Vec<[Id; 2]>, other: &[[Id; 2]]) {
    walk.each(part, own, other, |&[a, b]| format!("{}+{}", a.min(b), a.max(b)), Walk::latest);
}

impl Merge for Class {
    fn stamp(&mut self, before: Option<&Self>, now: Moment) {
        let Some(before) = before else { return };
        let mut walk = Walk::stamping(&before.stamps, now);
        class(&mut walk, self, before);
        self.stamps = walk.stamps;
    }

    fn merge(&self, other: &Self, ties: Ties) -> Merged<Self> {
        let (mut merged, mut walk) = (self.clone(), Walk::merging(&self.stamps, &other.stamps, ties));
        class(&mut walk, &mut merged, other);
        Merged::One(Self { stamps: walk.stamps, ..merged })
    }

    /// A name corrected in a text editor has no stamp, and must not be put back.
    fn follow(&self, file: &Self) -> Merged<Self> {
        file.merge(self, Ties::Own)
    }

    fn class(&self) -> Option<Id> {
        Some(self.id)
    }

    fn erase_pupil(&mut self, pupil: Id) {
        self.erase(pupil);
    }
}
