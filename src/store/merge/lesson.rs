//! How a lesson and its rounds merge.

use chrono::NaiveDate;

use super::{
    kind::{Merge, Merged},
    tables,
    walk::{Part, Pass, Ties, Walk},
};
use crate::{
    base::Id,
    classroom::{Lesson, Moment, Round, Table, Timer, TimerState},
};

fn lesson(walk: &mut Walk, own: &mut Lesson, other: &Lesson) {
    let part = Part::default();
    // Rounds, deleted rounds and disputed results go together, below.
    let Lesson { id: _, class: _, date, absent, rounds: _, deleted: _, disputed: _, stamps: _ } = own;
    walk.latest(part.of("date"), date, &other.date);
    walk.members(part.of("absent"), absent, &other.absent, |&pupil| pupil);
    rounds(walk, part.of("rounds"), own, other);
}

fn round(walk: &mut Walk, part: Part, (own, is_deleted): &mut (Round, bool), (other, was_deleted): &(Round, bool)) {
    // Tables have rules of their own.
    let Round { id: _, plan, timer, tables: _, absent, is_single_game } = own;
    walk.latest(part.of("deleted"), is_deleted, was_deleted);
    walk.latest(part.of("plan"), plan, &other.plan);
    clock(walk, part.of("timer"), timer, other.timer);
    walk.members(part.of("absent"), absent, &other.absent, |&pupil| pupil);
    walk.latest(part.of("is_single_game"), is_single_game, &other.is_single_game);
}

/// What a timer does by itself is not stamped, or merely opening an old copy would restart a round that has ended.
fn clock(walk: &mut Walk, part: Part, own: &mut Timer, other: Timer) {
    let has_only_run = match (other.state, own.state) {
        (TimerState::Running { deadline: before, .. }, TimerState::Running { deadline, .. }) => before == deadline,
        (TimerState::Running { .. }, TimerState::Overdue { .. }) => true,
        _ => false,
    };
    if has_only_run && matches!(walk.pass, Pass::Stamp(_)) {
        return;
    }
    walk.latest_or_furthest(part, own, &other, |timer| match timer.state {
        TimerState::Ready => 0,
        TimerState::Paused { .. } => 1,
        TimerState::Running { seen, .. } => seen,
        TimerState::Overdue { .. } => i64::MAX - 1,
        TimerState::Stopped { .. } | TimerState::Ended => i64::MAX,
    });
}

fn rounds(walk: &mut Walk, part: Part, own: &mut Lesson, other: &Lesson) {
    let pass = walk.pass;
    let copy = |round: &Round| match pass {
        // Every act is stamped, and the tables, which are most of a round, are stamped in place below.
        Pass::Stamp(_) => {
            Round { plan: round.plan.clone(), tables: Vec::new(), absent: round.absent.clone(), ..*round }
        }
        Pass::Merge(_) => round.clone(),
    };
    let owned = |lesson: &Lesson| -> Vec<(Round, bool)> {
        lesson.all_rounds().into_iter().map(|(round, is_deleted)| (copy(round), is_deleted)).collect()
    };
    let mut all = owned(own);
    let removed = walk.gather(part, &mut all, &owned(other), |(round, _)| round.id, round);
    match walk.pass {
        Pass::Stamp(now) => {
            // A result entered after another computer deleted the round brings the round back.
            for scored in tables::stamp(walk, own, other, now) {
                walk.set(part.of(scored).of("deleted"), now);
            }
        }
        Pass::Merge(ties) => {
            let mut disputed = Vec::new();
            for (round, _) in &mut all {
                disputed.extend(tables::merge(walk, round, [own, other], ties));
            }
            all.retain(|(round, _)| !removed.contains(&round.id) || round.tables.iter().any(Table::has_result));
            // In the order in which they were drawn, on whichever computer.
            all.sort_by_key(|(round, _)| walk.get(part.of(round.id)));
            disputed.sort_by_key(|each| each.round);
            own.set_all_rounds(all);
            own.disputed = disputed;
        }
    }
}

impl Merge for Lesson {
    fn stamp(&mut self, before: Option<&Self>, now: Moment) {
        let blank = Self::new(self.class, self.date);
        let before = before.unwrap_or(&blank);
        let mut walk = Walk::stamping(&before.stamps, now);
        lesson(&mut walk, self, before);
        self.stamps = walk.stamps;
    }

    fn merge(&self, other: &Self, ties: Ties) -> Merged<Self> {
        if self == other {
            return Merged::One(self.clone());
        }
        let (mut merged, mut walk) = (self.clone(), Walk::merging(&self.stamps, &other.stamps, ties));
        lesson(&mut walk, &mut merged, other);
        Merged::One(Self { stamps: walk.stamps, ..merged })
    }

    fn class(&self) -> Option<Id> {
        Some(self.class)
    }

    fn day(&self) -> Option<NaiveDate> {
        Some(self.date)
    }

    fn erase_pupil(&mut self, pupil: Id) {
        self.erase(pupil);
    }
}
