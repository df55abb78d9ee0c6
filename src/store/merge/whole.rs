//! Things that have no stamps, and are taken whole. Where neither version can be dropped, both are kept.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::{
    kind::{Merge, Merged},
    walk::Ties,
};
use crate::{
    base::{Id, Localized},
    classroom::{Album, LooseGame, SavedPlan},
    game::squares::Deck,
    store::{erased::Erased, hosting::Hosting, settings::Settings},
};

/// From the contents, so that meeting one version twice keeps it once.
fn id_for(version: &impl std::fmt::Debug) -> Id {
    let mut hasher = FnvHasher::default();
    hasher.write(format!("{version:?}").as_bytes());
    Id::fixed(hasher.finish())
}

fn second(name: &str) -> String {
    if name.is_empty() { String::new() } else { format!("{name} (2)") }
}

impl Merge for LooseGame {
    /// The one that has gone further, unless the other ended with a result of its own.
    fn merge(&self, other: &Self, _: Ties) -> Merged<Self> {
        let progress = |game: &Self| (game.record.step(), game.timer.is_some_and(|timer| timer.has_ended()));
        let (behind, ahead) = if progress(other) > progress(self) { (self, other) } else { (other, self) };
        if behind.record.summary.is_none() || behind.record.summary == ahead.record.summary {
            Merged::One(ahead.clone())
        } else {
            Merged::Two(Self { id: id_for(&(other.id, &other.record.acts)), ..other.clone() })
        }
    }
}

impl Merge for SavedPlan {
    fn merge(&self, other: &Self, _: Ties) -> Merged<Self> {
        if self == other {
            return Merged::One(self.clone());
        }
        Merged::Two(Self { id: id_for(other), name: second(&other.name), plan: other.plan.clone() })
    }

    fn follow(&self, file: &Self) -> Merged<Self> {
        Merged::One(file.clone())
    }
}

impl Merge for Deck {
    fn merge(&self, other: &Self, _: Ties) -> Merged<Self> {
        if self == other {
            return Merged::One(self.clone());
        }
        let name = Localized::from_fn(|lang| second(other.name.exact(lang)));
        Merged::Two(Self { id: id_for(other), name, ..other.clone() })
    }

    fn follow(&self, file: &Self) -> Merged<Self> {
        Merged::One(file.clone())
    }
}

impl Merge for Album {
    fn merge(&self, other: &Self, _: Ties) -> Merged<Self> {
        Merged::One(self.joined(other))
    }
}

impl Merge for Settings {
    const MATTERS: bool = false;

    /// Another computer must not change the language or the timer in the middle of a lesson.
    fn merge(&self, _: &Self, _: Ties) -> Merged<Self> {
        Merged::One(self.clone())
    }
}

impl Merge for Hosting {
    const MATTERS: bool = false;

    /// A copy must not bring back a token that has been released.
    fn merge(&self, _: &Self, _: Ties) -> Merged<Self> {
        Merged::One(self.clone())
    }
}

impl Merge for Erased {
    const MATTERS: bool = false;

    fn merge(&self, _: &Self, _: Ties) -> Merged<Self> {
        Merged::One(*self)
    }
}
