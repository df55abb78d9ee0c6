//! The sheet with a row for each pupil.

use std::collections::HashMap;

use super::{
    grid::{Cell, Sheet},
    learning,
    request::Export,
};
use crate::{
    base::Id,
    classroom::{Pupil, Tally, tallies},
    game::GameKind,
    i18n::msg,
};

pub(super) fn identity_headers(export: &Export) -> Vec<String> {
    vec![
        export.word("name", msg!("column-name")),
        export.word("id", msg!("column-id")),
        export.word("email", msg!("column-email")),
        export.word("group", msg!("column-group")),
    ]
}

pub(super) fn identity(pupil: &Pupil) -> Vec<Cell> {
    [Some(&pupil.name), pupil.school_id.as_ref(), pupil.email.as_ref(), pupil.group.as_ref()].map(Cell::text).into()
}

/// Everybody's totals in Quixo, in Squares and in both.
pub(super) struct Tallies([HashMap<Id, Tally>; 3]);

impl Tallies {
    pub(super) fn of(export: &Export) -> Self {
        Self([Some(GameKind::Quixo), Some(GameKind::Squares), None].map(|kind| tallies(&export.lessons, kind)))
    }

    pub(super) fn get(&self, pupil: &Pupil) -> [Tally; 3] {
        self.0.each_ref().map(|tallies| tallies.get(&pupil.id).copied().unwrap_or_default())
    }
}

pub(super) fn sheet(export: &Export) -> Sheet<'_> {
    let totals = [
        ("quixo_rounds", msg!("column-quixo-rounds")),
        ("quixo_points", msg!("column-quixo-points")),
        ("quixo_mean_points", msg!("column-quixo-mean")),
        ("squares_rounds", msg!("column-squares-rounds")),
        ("squares_points", msg!("column-squares-points")),
        ("squares_mean_points", msg!("column-squares-mean")),
        ("squares_score", msg!("column-squares-score")),
        ("mean_points", msg!("column-mean")),
    ];
    let mut headers = identity_headers(export);
    headers.extend(totals.map(|(fixed, words)| export.word(fixed, words)));
    headers.extend(learning::headers(export));
    let tallies = Tallies::of(export);
    Sheet::of_each(headers, export.pupils(), move |pupil| {
        let [quixo, squares, both] = tallies.get(pupil);
        // With no round there is no total, which is not the same as zero.
        let total = |tally: Tally, total: f64| (tally.rounds > 0).then_some(total);
        let of_game = |tally: Tally| [Some(tally.rounds.into()), total(tally, tally.points), tally.mean()];
        let numbers =
            [&of_game(quixo)[..], &of_game(squares), &[total(squares, squares.score as f64), both.mean()]].concat();
        identity(pupil)
            .into_iter()
            .chain(numbers.into_iter().map(Cell::number))
            .chain(learning::cells(export, pupil))
            .collect()
    })
}
