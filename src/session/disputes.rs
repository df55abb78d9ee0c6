//! Tables for which two copies of a lesson have different results, and the teacher's choice between them.

use std::sync::Arc;

use super::Session;
use crate::{
    base::{Id, Localized},
    classroom::{Class, Disputed, Lesson, Round, RoundRef, Table},
    i18n::{self, Message, msg},
};

pub(crate) struct Dispute {
    pub(crate) at: RoundRef,
    pub(crate) class: Arc<Class>,
    pub(crate) round: Round,
    /// Names the class, the day, the round and the table.
    pub(crate) place: Message,
    /// The table as it counts now, unless it has since been removed.
    pub(crate) counting: Option<Table>,
    pub(crate) others: Vec<Table>,
}

/// What a choice replaced, so that it can be taken back.
pub(crate) struct Chosen {
    at: RoundRef,
    table: Table,
    counted: Option<Table>,
    disputed: Vec<Disputed>,
}

fn round_place(class: &Class, lesson: &Lesson, round: Id) -> Message {
    let number = lesson.rounds.iter().position(|each| each.id == round).map_or(0, |index| index + 1);
    let date = Localized::from_fn(|lang| i18n::date(lang, lesson.date));
    msg!("place-round", class = &class.name, date = &date, round = number)
}

fn table_place(class: &Class, lesson: &Lesson, round: Id, table: &Table) -> Message {
    msg!("place-table", round = round_place(class, lesson, round), table = table.number)
}

/// `7–5`.
fn scores(table: &Table) -> String {
    let score = |side| table.score(side).map_or("?".to_owned(), |score| score.to_string());
    (0..table.sides.len()).map(score).collect::<Vec<_>>().join("–")
}

impl Dispute {
    /// For where nobody can be asked.
    pub(super) fn warning(&self) -> Message {
        let counting = self.counting.as_ref().map_or("?".to_owned(), scores);
        let others = self.others.iter().map(scores).collect::<Vec<_>>().join(", ");
        msg!("dispute-warning", place = self.place.clone(), counting = counting, others = others)
    }
}

impl Session {
    /// Oldest first. Those of a deleted round wait until it is brought back.
    pub(crate) fn disputes(&self) -> Vec<Dispute> {
        let mut lessons: Vec<_> = self.lessons.all().iter().filter(|lesson| !lesson.disputed.is_empty()).collect();
        lessons.sort_by_key(|lesson| (lesson.date, lesson.id));
        let mut disputes = Vec::new();
        for lesson in lessons {
            let Some(class) = self.classes.get(lesson.class) else { continue };
            for round in &lesson.rounds {
                let disputed = lesson.disputed.iter().filter(|each| each.round == round.id);
                let mut tables: Vec<&Table> = disputed.map(|each| &each.table).collect();
                tables.sort_by_key(|table| (round.table(table.id).unwrap_or(table).number, table.id));
                disputes.extend(tables.chunk_by(|a, b| a.id == b.id).map(|others| {
                    let counting = round.table(others[0].id);
                    Dispute {
                        at: RoundRef { lesson: lesson.id, round: round.id },
                        class: class.clone(),
                        round: round.clone(),
                        place: table_place(&class, lesson, round.id, counting.unwrap_or(others[0])),
                        counting: counting.cloned(),
                        others: others.iter().copied().cloned().collect(),
                    }
                }));
            }
        }
        disputes
    }

    /// Makes one of a dispute's tables the one that counts, and drops the others.
    pub(crate) fn choose_result(&mut self, at: RoundRef, table: Table) -> Option<Chosen> {
        let chosen = self.lessons.edit(at.lesson, |lesson| {
            let counted = seat(lesson.round_mut(at.round)?, table.id, Some(table.clone()));
            let disputed = lesson.disputed.extract_if(.., |each| each.table.id == table.id).collect();
            Some(Chosen { at, table, counted, disputed })
        });
        self.refresh_tables();
        chosen.flatten()
    }

    /// Refuses if the table has changed since.
    pub(crate) fn take_back_choice(&mut self, Chosen { at, table, counted, disputed }: Chosen) -> Result<(), Message> {
        if self.round(at).is_none_or(|round| round.table(table.id) != Some(&table)) {
            return Err(msg!("dispute-undo-too-late"));
        }
        self.lessons.edit(at.lesson, |lesson| {
            lesson.disputed.extend(disputed);
            lesson.round_mut(at.round).map(|round| seat(round, table.id, counted))
        });
        self.refresh_tables();
        Ok(())
    }

    /// Names what a merge has done to the results of the rounds that were in these lessons.
    pub(super) fn changed_results(&self, before: &[Arc<Lesson>]) -> Vec<Message> {
        let mut changes = Vec::new();
        for old in before {
            let (Some(new), Some(class)) = (self.lessons.get(old.id), self.classes.get(old.class)) else { continue };
            if Arc::ptr_eq(old, &new) {
                continue;
            }
            for earlier in &old.rounds {
                let Some(round) = new.round(earlier.id) else {
                    changes.push(msg!("merged-round-deleted", place = round_place(&class, old, earlier.id)));
                    continue;
                };
                let result = |round: &Round, id| round.table(id).filter(|table| table.has_result()).map(scores);
                let removed = earlier.tables.iter().filter(|table| round.table(table.id).is_none());
                for table in round.tables.iter().chain(removed) {
                    let place = || table_place(&class, &new, round.id, table);
                    changes.extend(match (result(earlier, table.id), result(round, table.id)) {
                        (None, Some(new)) => Some(msg!("merged-result-added", place = place(), new = new)),
                        (Some(old), None) => Some(msg!("merged-result-removed", place = place(), old = old)),
                        (Some(old), Some(new)) if old != new => {
                            Some(msg!("merged-result-changed", place = place(), old = old, new = new))
                        }
                        _ => None,
                    });
                }
            }
        }
        changes
    }
}

/// Puts a table in the place of the one with this ID, and gives that one.
fn seat(round: &mut Round, id: Id, table: Option<Table>) -> Option<Table> {
    let earlier = round.tables.extract_if(.., |table| table.id == id).last();
    round.tables.extend(table);
    round.tables.sort_by_key(|table| table.number);
    earlier
}
