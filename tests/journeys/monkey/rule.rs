//! The rule that the monkey must not break: whatever changes or removes a result is deliberate, announced, and can be
//! undone.

use std::collections::BTreeMap;

use super::Journey;
use crate::{
    base::Id,
    classroom::{RoundRef, Side, Table, Timer},
    i18n::{Message, msg},
    session::{ChangeId, Direction, Session},
};

/// Who sat at a table with a result, and what each side scored.
type Scored = (Vec<Side>, Vec<u32>);

/// The results as they stood before an act.
pub(super) struct Ledger {
    results: BTreeMap<Id, (RoundRef, Scored, Timer)>,
    /// By lesson: what undo and redo would have reached.
    history: BTreeMap<Id, [Option<ChangeId>; 2]>,
    /// A question was on the screen, so that the act may have answered it.
    was_asked: bool,
    was_warned_of_erasing: bool,
}

fn scored(table: &Table) -> Option<Scored> {
    Some((table.sides.clone(), (0..table.sides.len()).map(|side| table.score(side)).collect::<Option<_>>()?))
}

fn result_at(session: &Session, at: RoundRef, table: Id) -> Option<Scored> {
    scored(session.round(at)?.table(table)?)
}

fn next_changes(session: &Session, lesson: Id) -> [Option<ChangeId>; 2] {
    [Direction::Undo, Direction::Redo].map(|direction| Some(session.next_change(lesson, direction)?.0))
}

impl Ledger {
    pub(super) fn of(journey: &mut Journey) -> Self {
        let (was_asked, was_warned_of_erasing) =
            (journey.sees(msg!("are-you-sure")), journey.sees(msg!("erase-for-good")));
        let (session, mut results, mut history) = (journey.session(), BTreeMap::new(), BTreeMap::new());
        for lesson in session.all_lessons() {
            history.insert(lesson.id, next_changes(session, lesson.id));
            for round in &lesson.rounds {
                let at = RoundRef { lesson: lesson.id, round: round.id };
                results.extend(
                    round.tables.iter().filter_map(|table| Some((table.id, (at, scored(table)?, round.timer)))),
                );
            }
        }
        Self { results, history, was_asked, was_warned_of_erasing }
    }

    /// True if the act changed or removed a result.
    pub(super) fn check(&self, journey: &mut Journey) -> bool {
        let mut has_changed = false;
        for (&table, (at, result, timer)) in &self.results {
            if result_at(journey.session(), *at, table).as_ref() == Some(result) {
                continue;
            }
            has_changed = true;
            if self.was_asked && self.was_warned_of_erasing {
                continue;
            }
            let Some(round) = journey.session().round(*at) else {
                let lesson = journey.session().lesson(at.lesson).expect("a lesson went unasked");
                let kept = lesson.deleted.iter().find_map(|deleted| scored(deleted.round.table(table)?));
                assert!(self.was_asked && kept.as_ref() == Some(result), "a round went unasked, or for good");
                continue;
            };
            // More time for a game that time had ended takes nothing from it but that end.
            if timer.has_ended() && !round.timer.has_ended() {
                assert!(round.table(table).is_some_and(|table| table.has_begun() && table.sides == result.0));
                continue;
            }
            self.check_history(journey, *at, table, result);
        }
        has_changed
    }

    /// One step of the history brings the result back, and the screen says what that step is.
    fn check_history(&self, journey: &mut Journey, at: RoundRef, table: Id, result: &Scored) {
        let ([was_undo, _], [undo, redo]) = (self.history[&at.lesson], next_changes(journey.session(), at.lesson));
        let is_undone = redo.is_some() && (redo == was_undo || undo == was_undo) && redo != self.history[&at.lesson][1];
        let (change, back, forth) = match (redo, undo) {
            (Some(redo), _) if is_undone => (redo, Direction::Redo, Direction::Undo),
            (_, Some(undo)) => (undo, Direction::Undo, Direction::Redo),
            _ => panic!("a result changed, and the history does not know: {:#?}", journey.texts()),
        };
        let what: Message = journey.session().next_change(at.lesson, back).unwrap().1.clone();
        // A new toast takes a frame to find its size.
        journey.settle();
        journey.lang = journey.session().lang();
        let (is_announced, texts) = (self.was_asked || journey.sees(what.clone()), journey.texts());

        let session = journey.session();
        let now = result_at(session, at, table);
        session.retrace(change, back).expect("it cannot be undone");
        // A further digit joins the entry of the slip that is being typed, and is undone with it.
        let is_same_slip = back == Direction::Undo && next_changes(session, at.lesson)[0] != was_undo;
        if is_same_slip {
            assert!(what.key.starts_with("change-result"), "one act made several changes: {what:?}");
        } else {
            assert!(is_announced, "unannounced: {what:?}\n{texts:#?}");
            assert_eq!(result_at(session, at, table).as_ref(), Some(result), "{what:?}");
        }
        session.retrace(change, forth).expect("it cannot be done again");
        assert_eq!(result_at(session, at, table), now);
    }
}
