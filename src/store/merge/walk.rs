//! A walk over two versions of one thing, part by part. The same walk stamps a change and merges two copies, so a
//! type says only once how each of its fields is treated.

use std::{
    collections::{HashMap, HashSet},
    fmt::{Debug, Display},
    hash::{Hash, Hasher},
};

use fnv::FnvHasher;

use crate::{
    base::Id,
    classroom::{Moment, Stamps},
};

/// Which version stays when the stamps do not tell, as in files of format 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ties {
    /// The one in use here. Its stamp moves on, so that another computer comes to the same choice.
    Own,
    /// The one that says more, whichever side it is on.
    Fuller,
}

#[derive(Clone, Copy)]
pub(super) enum Pass {
    /// The own version is new, and the other is what it replaces.
    Stamp(Moment),
    Merge(Ties),
}

/// Names a field or an entry of a list. The names given to [`Self::of`] are part of the stored format.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    key: Id,
    /// When the entry that holds it was added, on the own side and on the other.
    since: [Moment; 2],
}

impl Part {
    pub(super) fn of(self, name: impl Display) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(format!("{}/{name}", self.key).as_bytes());
        Self { key: Id::fixed(hasher.finish()), ..self }
    }

    /// For an entry that comes back just as it was, so that its return says nothing of the age of its parts.
    pub(super) fn ageless(self) -> Self {
        Self { since: [0; 2], ..self }
    }
}

pub(super) struct Walk<'a> {
    pub(super) pass: Pass,
    sides: [&'a Stamps; 2],
    /// The stamps of the outcome.
    pub(super) stamps: Stamps,
}

impl<'a> Walk<'a> {
    /// The stamp is later than all before it, even if the clock has been set back.
    pub(super) fn stamping(before: &'a Stamps, now: Moment) -> Self {
        let latest = before.changed.values().chain(before.replaced.values()).max().copied().unwrap_or(0);
        Self { pass: Pass::Stamp(now.max(latest.saturating_add(1))), sides: [before; 2], stamps: before.clone() }
    }

    pub(super) fn merging(own: &'a Stamps, other: &'a Stamps, ties: Ties) -> Self {
        let mut stamps = own.clone();
        for (&key, &at) in &other.changed {
            stamps.changed.entry(key).and_modify(|own| *own = at.max(*own)).or_insert(at);
        }
        for (key, &at) in &other.replaced {
            stamps.replaced.entry(key.clone()).and_modify(|own| *own = at.max(*own)).or_insert(at);
        }
        Self { pass: Pass::Merge(ties), sides: [own, other], stamps }
    }

    /// When the part last changed, on the own side and on the other.
    pub(super) fn changed(&self, part: Part) -> [Moment; 2] {
        [0, 1].map(|side| self.sides[side].changed.get(&part.key).copied().unwrap_or(0).max(part.since[side]))
    }

    /// When the part last changed in the outcome.
    pub(super) fn get(&self, part: Part) -> Moment {
        self.stamps.changed.get(&part.key).copied().unwrap_or(0)
    }

    pub(super) fn set(&mut self, part: Part, at: Moment) {
        if at == 0 {
            self.stamps.changed.remove(&part.key);
        } else {
            self.stamps.changed.insert(part.key, at);
        }
    }

    /// A value that is taken whole: the later one stays.
    pub(super) fn latest<T: Clone + PartialEq + Debug>(&mut self, part: Part, own: &mut T, other: &T) {
        self.latest_or_furthest(part, own, other, |_| 0);
    }

    /// Like [`Self::latest`], for a value that shows by itself how far it has come.
    pub(super) fn latest_or_furthest<T: Clone + PartialEq + Debug>(
        &mut self,
        part: Part,
        own: &mut T,
        other: &T,
        progress: fn(&T) -> i64,
    ) {
        if own == other {
            return;
        }
        let [own_at, other_at] = self.changed(part);
        let order = (other_at, progress(other)).cmp(&(own_at, progress(own)));
        match self.pass {
            Pass::Stamp(now) => self.set(part, now),
            Pass::Merge(Ties::Own) if order.is_eq() => self.set(part, own_at.saturating_add(1)),
            Pass::Merge(_) if order.then_with(|| fullness(other).cmp(&fullness(own))).is_gt() => own.clone_from(other),
            Pass::Merge(_) => {}
        }
    }

    /// A list whose entries are added and removed one by one, and are no more than their keys.
    pub(super) fn members<T: Clone + PartialEq, K: Display + Hash + Ord>(
        &mut self,
        part: Part,
        own: &mut Vec<T>,
        other: &[T],
        key: fn(&T) -> K,
    ) {
        self.each(part, own, other, key, |_, _, _, _| ());
    }

    /// A list whose entries are added and removed one by one. `entry` walks those that both sides have.
    pub(super) fn each<T: Clone + PartialEq, K: Display + Hash + Ord>(
        &mut self,
        part: Part,
        own: &mut Vec<T>,
        other: &[T],
        key: fn(&T) -> K,
        entry: impl FnMut(&mut Self, Part, &mut T, &T),
    ) {
        let removed = self.gather(part, own, other, key, entry);
        own.retain(|entry| !removed.contains(&key(entry)));
    }

    /// Like [`Self::each`], but it leaves in the entries that one side has removed, and gives their keys.
    pub(super) fn gather<T: Clone + PartialEq, K: Display + Hash + Ord>(
        &mut self,
        part: Part,
        own: &mut Vec<T>,
        other: &[T],
        key: fn(&T) -> K,
        mut entry: impl FnMut(&mut Self, Part, &mut T, &T),
    ) -> HashSet<K> {
        let mut removed = HashSet::new();
        if own == other {
            return removed;
        }
        let keys: [Vec<K>; 2] = [&own[..], other].map(|list| list.iter().map(key).collect());
        let others: HashMap<&K, &T> = keys[1].iter().zip(other).collect();
        let own_keys: HashSet<&K> = keys[0].iter().collect();
        let mut alone = Vec::new();
        for (name, mine) in keys[0].iter().zip(own.iter_mut()) {
            match others.get(name) {
                Some(&theirs) if mine != theirs => {
                    entry(self, Part { since: self.changed(part.of(name)), ..part.of(name) }, mine, theirs);
                }
                Some(_) => {}
                None => alone.push((0, key(mine))),
            }
        }
        alone.extend(other.iter().map(|theirs| (1, key(theirs))).filter(|(_, name)| !own_keys.contains(name)));
        for (side, name) in alone {
            let changed = self.changed(part.of(&name));
            match self.pass {
                Pass::Stamp(now) => self.set(part.of(&name), now),
                // Lacking an entry is never enough: its removal must have been stamped.
                Pass::Merge(_) if changed[1 - side] > changed[side] => _ = removed.insert(name),
                Pass::Merge(_) => {}
            }
        }
        match self.pass {
            Pass::Stamp(now) if keys[0] != keys[1] => self.set(part, now),
            Pass::Stamp(_) => {}
            Pass::Merge(_) => {
                let changed = self.changed(part);
                let rank = |side: usize| (changed[side], keys[side].len(), &keys[side]);
                let leader = usize::from(rank(1) > rank(0));
                own.extend(other.iter().filter(|theirs| !own_keys.contains(&key(theirs))).cloned());
                let order = interleave(&keys[leader], &keys[1 - leader]);
                own.sort_by_cached_key(|entry| order.get(&key(entry)).copied());
            }
        }
        removed
    }
}

/// Places for the keys of both lists: the leader's order, with each other key before the next one that both have.
fn interleave<'k, K: Hash + Eq>(leader: &'k [K], follower: &'k [K]) -> HashMap<&'k K, (usize, usize)> {
    let mut places: HashMap<&K, _> = leader.iter().enumerate().map(|(place, key)| (key, (place, usize::MAX))).collect();
    let mut next = leader.len();
    for (index, key) in follower.iter().enumerate().rev() {
        next = places.entry(key).or_insert((next, index)).0;
    }
    places
}

/// An order for any values that does not depend on which side they come from.
pub(super) fn fullness(value: &impl Debug) -> (usize, String) {
    let text = format!("{value:?}");
    (text.len(), text)
}
