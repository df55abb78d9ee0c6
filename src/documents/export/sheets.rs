//! The columns of each export.

use std::collections::HashMap;

use super::{Cell, Export, Grid};
use crate::{
    base::Id,
    classroom::{Appearance, Outcome, Pupil, Side, Tally, appearances, tallies},
    game::GameKind,
    i18n::{game_name, msg},
};

fn identity_headers(export: &Export) -> [String; 4] {
    [
        export.word("name", msg!("column-name")),
        export.word("id", msg!("column-id")),
        export.word("email", msg!("column-email")),
        export.word("group", msg!("column-group")),
    ]
}

fn identity(pupil: &Pupil) -> [Cell; 4] {
    [Some(&pupil.name), pupil.school_id.as_ref(), pupil.email.as_ref(), pupil.group.as_ref()].map(Cell::text)
}

/// For Quixo, Squares and both.
fn all_tallies(export: &Export) -> impl Fn(&Pupil) -> [Tally; 3] {
    let all = [Some(GameKind::Quixo), Some(GameKind::Squares), None].map(|kind| tallies(&export.lessons, kind));
    move |pupil| all.each_ref().map(|tallies| tallies.get(&pupil.id).copied().unwrap_or_default())
}

pub(super) fn by_pupil(export: &Export) -> Grid {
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
    let tallies = all_tallies(export);
    let row = |pupil: &Pupil| {
        let [quixo, squares, both] = tallies(pupil);
        // With no round there is no total, which is not the same as zero.
        let total = |tally: Tally, total: f64| (tally.rounds > 0).then_some(total);
        let of_game = |tally: Tally| [Some(tally.rounds.into()), total(tally, tally.points), tally.mean()];
        let numbers =
            [&of_game(quixo)[..], &of_game(squares), &[total(squares, squares.score as f64), both.mean()]].concat();
        identity(pupil).into_iter().chain(numbers.into_iter().map(Cell::number)).collect()
    };
    Grid {
        headers: identity_headers(export)
            .into_iter()
            .chain(totals.map(|(fixed, words)| export.word(fixed, words)))
            .collect(),
        rows: export.pupils().into_iter().map(row).collect(),
    }
}

/// Only the columns to match on that somebody has, since Moodle refuses a file over one that is empty.
pub(super) fn moodle(export: &Export) -> Grid {
    let mut pupils = export.pupils();
    pupils.retain(|pupil| pupil.email.is_some() || pupil.school_id.is_some());
    let has_ids = pupils.iter().any(|pupil| pupil.school_id.is_some());
    let has_emails = !has_ids || pupils.iter().any(|pupil| pupil.email.is_some());
    let tallies = all_tallies(export);
    let row = |pupil: &Pupil| {
        let ([name, id, email, _], [quixo, squares, _]) = (identity(pupil), tallies(pupil));
        let keys = has_emails.then_some(email).into_iter().chain(has_ids.then_some(id));
        keys.chain([name, Cell::number(quixo.mean()), Cell::number(squares.mean())]).collect()
    };
    let keys = has_emails.then_some("email").into_iter().chain(has_ids.then_some("id"));
    Grid {
        headers: keys.chain(["name", "quixo_mean_points", "squares_mean_points"]).map(str::to_owned).collect(),
        rows: pupils.into_iter().map(row).collect(),
    }
}

pub(super) fn by_round(export: &Export) -> Grid {
    let pupils: HashMap<Id, (usize, &Pupil)> =
        export.pupils().into_iter().enumerate().map(|(place, pupil)| (pupil.id, (place, pupil))).collect();
    let tables = export.lessons.iter().flat_map(|lesson| &lesson.rounds).flat_map(|round| &round.tables);
    let most_rivals = tables.map(|table| table.sides.len().saturating_sub(1)).max().unwrap_or(1);
    let mut lines: Vec<Appearance> =
        appearances(&export.lessons).filter(|line| pupils.contains_key(&line.pupil)).collect();
    for round in lines.chunk_by_mut(|a, b| a.round.id == b.round.id) {
        round.sort_by_key(|line| pupils[&line.pupil].0);
    }
    let mut headers = Vec::from(identity_headers(export));
    let columns = [
        ("date", msg!("column-date")),
        ("round", msg!("column-round")),
        ("game", msg!("column-game")),
        ("table", msg!("column-table")),
        ("partners", msg!("column-partners")),
        ("rivals", msg!("column-rivals")),
        ("status", msg!("column-status")),
        ("outcome", msg!("column-outcome")),
        ("score", msg!("column-score")),
        ("points", msg!("column-points")),
    ];
    headers.extend(columns.map(|(fixed, words)| export.word(fixed, words)));
    headers
        .extend((1..=most_rivals).map(|n| export.word(&format!("rival_{n}_score"), msg!("column-rival-score", n = n))));
    let row = |line: &Appearance| {
        let mut row = Vec::from(identity(pupils[&line.pupil].1));
        row.extend(round_cells(export, line, |id| Some(pupils.get(&id)?.1.name.clone())));
        row.resize(headers.len(), Cell::Empty);
        row
    };
    Grid { rows: lines.iter().map(row).collect(), headers }
}

fn round_cells(export: &Export, line: &Appearance, name: impl Fn(Id) -> Option<String>) -> Vec<Cell> {
    let word = |fixed, words| Cell::Text(export.word(fixed, words));
    let is_squares = line.kind() == GameKind::Squares;
    let game = word(if is_squares { "squares" } else { "quixo" }, game_name(line.kind()));
    let mut cells = vec![Cell::Date(line.lesson.date), Cell::Number(line.round_number as f64), game];
    let Some((table, own)) = line.seat else {
        cells.extend([Cell::Empty, Cell::Empty, Cell::Empty, word("absent", msg!("status-absent"))]);
        return cells;
    };
    let names = |side: &Side| {
        let pupils = side.pupils.iter().filter(|&&id| id != line.pupil).filter_map(|&id| name(id));
        let computer = side.computer.map(|_| export.word("computer", msg!("player-computer")));
        pupils.chain(computer).collect::<Vec<_>>().join(" + ")
    };
    let rivals = (0..table.sides.len()).filter(|&side| side != own);
    let rival_names: Vec<String> = rivals.clone().map(|side| names(&table.sides[side])).collect();
    cells.push(Cell::Number(table.number.into()));
    cells.extend([names(&table.sides[own]), rival_names.join(" / ")].map(Some).map(Cell::text));
    let Some(result) = line.result() else {
        cells.push(word("not_entered", msg!("status-not-entered")));
        return cells;
    };
    let outcome = match result.outcome {
        Outcome::Win => word("win", msg!("outcome-win")),
        Outcome::Draw => word("draw", msg!("outcome-draw")),
        Outcome::Loss => word("loss", msg!("outcome-loss")),
    };
    // Quixo has no score, only an outcome.
    let score = |side| Cell::number(table.score(side).filter(|_| is_squares));
    cells.extend([word("played", msg!("status-played")), outcome, score(own), Cell::number(Some(result.points))]);
    cells.extend(rivals.map(score));
    cells
}
