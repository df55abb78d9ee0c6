//! Typing results.

use crate::{
    base::Id,
    classroom::{Amendment, RoundRef, Table},
    game::GameKind,
    i18n::{Message, msg},
    session::{Direction, Session, history::Edit},
};

impl Session {
    /// Types scores for a table, each with its side. `None` takes back what was typed.
    pub(crate) fn enter_scores(&mut self, at: RoundRef, table: Id, scores: &[(usize, Option<u32>)]) {
        if let Some(amendment) = self.type_scores(at, table, scores) {
            self.note_scores(at, amendment, false);
        }
    }

    /// As [`Self::enter_scores`], for the further digits and sides of one slip, which undo takes back together.
    pub(crate) fn go_on_typing(&mut self, at: RoundRef, table: Id, scores: &[(usize, Option<u32>)]) {
        let Some(mut amendment) = self.type_scores(at, table, scores) else { return };
        let last = self.history.entries(at.lesson, Direction::Undo).next().map(|entry| (entry.id, entry.edit.clone()));
        let mut was_announced = false;
        if let Some((id, Edit::Lesson(mut slip))) = last {
            let had_replaced = replaces_a_score(&slip);
            if slip.absorb(&amendment) {
                self.history.take(id, Direction::Undo);
                (amendment, was_announced) = (slip, had_replaced);
            }
        }
        self.note_scores(at, amendment, was_announced);
    }

    fn type_scores(&mut self, at: RoundRef, table: Id, scores: &[(usize, Option<u32>)]) -> Option<Amendment> {
        self.amend(at.lesson, |lesson| {
            if let Some(table) = lesson.round_mut(at.round).and_then(|round| round.table_mut(table)) {
                scores.iter().for_each(|&(side, score)| table.enter(side, score));
            }
        })
    }

    /// A first result shows in its cell. One that takes the place of another is announced, and so is the rest of its
    /// slip, or the notice would go on showing half a number.
    fn note_scores(&mut self, at: RoundRef, amendment: Amendment, was_announced: bool) {
        let Some(lesson) = self.lessons.get(at.lesson) else { return };
        let Some((round, kind)) = (1_usize..)
            .zip(&lesson.rounds)
            .find(|(_, round)| round.id == at.round)
            .map(|(n, r)| (n, r.plan.spec.kind()))
        else {
            return;
        };
        let Some((from, to)) = amendment.tables().find_map(|table| table.from.as_ref().zip(table.to.as_ref())) else {
            return;
        };
        let replaces = replaces_a_score(&amendment);
        let (table, result) = (to.number, result_words(kind, to));
        let what = if replaces {
            msg!(
                "change-result-replaced",
                round = round,
                table = table,
                old = result_words(kind, from),
                result = result
            )
        } else {
            msg!("change-result", round = round, table = table, result = result)
        };
        let change = self.history.note(at.lesson, what.clone(), Edit::Lesson(amendment));
        if replaces || was_announced {
            self.history.announce(change, what, None);
        }
    }
}

fn replaces_a_score(amendment: &Amendment) -> bool {
    let mut typed = amendment.tables().filter_map(|table| table.from.as_ref().zip(table.to.as_ref()));
    typed.any(|(from, to)| {
        (0..from.sides.len()).any(|side| from.score(side).is_some_and(|old| to.score(side) != Some(old)))
    })
}

fn result_words(kind: GameKind, table: &Table) -> Message {
    match kind {
        _ if !table.has_any_score() => msg!("typed-nothing"),
        GameKind::Quixo if table.score(0) == table.score(1) => msg!("typed-draw"),
        GameKind::Quixo => msg!("typed-winner", symbol = if table.score(0) > table.score(1) { "X" } else { "O" }),
        GameKind::Squares => {
            let score = |side| table.score(side).map_or("?".to_owned(), |score| score.to_string());
            msg!("typed-scores", scores = (0..table.sides.len()).map(score).collect::<Vec<_>>().join("–"))
        }
    }
}
