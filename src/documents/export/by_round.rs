//! The sheet with a row for each pupil and round, made a lesson at a time.

use std::{collections::HashMap, slice, sync::Arc};

use super::{
    by_pupil::{identity, identity_headers},
    grid::{Cell, Sheet},
    learning::{name_headers, name_parts},
    request::Export,
};
use crate::{
    base::Id,
    classroom::{Appearance, Lesson, Outcome, Pupil, Side, appearances},
    game::GameKind,
    i18n::{game_name, msg},
};

pub(super) fn sheet(export: &Export) -> Sheet<'_> {
    let tables = export.lessons.iter().flat_map(|lesson| &lesson.rounds).flat_map(|round| &round.tables);
    let most_rivals = tables.map(|table| table.sides.len().saturating_sub(1)).max().unwrap_or(1);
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
    let mut headers = identity_headers(export);
    headers.extend(columns.map(|(fixed, words)| export.word(fixed, words)));
    headers
        .extend((1..=most_rivals).map(|n| export.word(&format!("rival_{n}_score"), msg!("column-rival-score", n = n))));

    let pupils = export.pupils().into_iter().enumerate().map(|(place, pupil)| (pupil.id, (place, pupil))).collect();
    let rows = Rows { pupils, words: Words::of(export), width: headers.len() };
    headers.extend(name_headers(export));
    let len = appearances(&export.lessons).filter(|line| rows.pupils.contains_key(&line.pupil)).count();
    Sheet { headers, len, rows: Box::new(export.lessons.iter().flat_map(move |lesson| rows.of_lesson(lesson))) }
}

/// Worded once, since every row has some of them.
struct Words {
    quixo: String,
    squares: String,
    computer: String,
    absent: String,
    not_entered: String,
    played: String,
    win: String,
    draw: String,
    loss: String,
}

impl Words {
    fn of(export: &Export) -> Self {
        Self {
            quixo: export.word("quixo", game_name(GameKind::Quixo)),
            squares: export.word("squares", game_name(GameKind::Squares)),
            computer: export.word("computer", msg!("player-computer")),
            absent: export.word("absent", msg!("status-absent")),
            not_entered: export.word("not_entered", msg!("status-not-entered")),
            played: export.word("played", msg!("status-played")),
            win: export.word("win", msg!("outcome-win")),
            draw: export.word("draw", msg!("outcome-draw")),
            loss: export.word("loss", msg!("outcome-loss")),
        }
    }
}

struct Rows<'a> {
    /// Each with its place in the list.
    pupils: HashMap<Id, (usize, &'a Pupil)>,
    words: Words,
    /// Up to the last rival's score.
    width: usize,
}

impl Rows<'_> {
    fn of_lesson(&self, lesson: &Arc<Lesson>) -> Vec<Vec<Cell>> {
        let lines = appearances(slice::from_ref(lesson));
        let mut lines: Vec<_> = lines.filter_map(|line| Some((*self.pupils.get(&line.pupil)?, line))).collect();
        lines.sort_by_key(|((place, _), line)| (line.round_number, *place));
        let row = |((_, pupil), line): ((usize, &Pupil), Appearance)| {
            let mut row = identity(pupil);
            row.extend(self.round_cells(&line));
            row.resize(self.width, Cell::Empty);
            row.extend(name_parts(pupil));
            row
        };
        lines.into_iter().map(row).collect()
    }

    /// From the date on, as far as there is something to say.
    fn round_cells(&self, line: &Appearance) -> Vec<Cell> {
        let (words, word) = (&self.words, |word: &String| Cell::Text(word.clone()));
        let game = match line.kind() {
            GameKind::Quixo => &words.quixo,
            GameKind::Squares => &words.squares,
        };
        let mut cells = vec![Cell::Date(line.lesson.date), Cell::Number(line.round_number as f64), word(game)];
        let Some((table, own)) = line.seat else {
            cells.extend([Cell::Empty, Cell::Empty, Cell::Empty, word(&words.absent)]);
            return cells;
        };
        let names = |side: &Side| {
            let others = side.pupils.iter().filter(|&&id| id != line.pupil);
            let pupils = others.filter_map(|id| Some(self.pupils.get(id)?.1.name.as_str()));
            pupils.chain(side.computer.map(|_| words.computer.as_str())).collect::<Vec<_>>().join(" + ")
        };
        let rivals = (0..table.sides.len()).filter(|&side| side != own);
        let rival_names: Vec<String> = rivals.clone().map(|side| names(&table.sides[side])).collect();
        cells.push(Cell::Number(table.number.into()));
        cells.extend([names(&table.sides[own]), rival_names.join(" / ")].map(Some).map(Cell::text));
        let Some(result) = line.result() else {
            cells.push(word(&words.not_entered));
            return cells;
        };
        let outcome = match result.outcome {
            Outcome::Win => &words.win,
            Outcome::Draw => &words.draw,
            Outcome::Loss => &words.loss,
        };
        let score = |side| match line.kind() {
            // It has only an outcome.
            GameKind::Quixo => Cell::Empty,
            GameKind::Squares => Cell::number(table.score(side)),
        };
        cells.extend([word(&words.played), word(outcome), score(own), Cell::number(Some(result.points))]);
        cells.extend(rivals.map(score));
        cells
    }
}
