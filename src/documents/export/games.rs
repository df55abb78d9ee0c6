//! The scores of single games, with a row for each player.

use std::path::Path;

use chrono::{NaiveDate, NaiveDateTime};

use super::{
    grid::{Cell, Sheet},
    request::Format,
    saving,
};
use crate::{
    base::Lang,
    classroom::{Outcome, Side, Table},
    game::{GameKind, Spec},
    i18n::{Message, game_name, msg, t},
    table::Player,
};

pub(crate) struct FinishedGame {
    pub(crate) date: NaiveDate,
    /// Known only for a game outside a class.
    pub(crate) started: Option<NaiveDateTime>,
    pub(crate) spec: Spec,
    /// Both by seat.
    pub(crate) players: Vec<Player>,
    pub(crate) scores: Vec<u32>,
}

pub(crate) struct GamesExport {
    /// Oldest first.
    pub(crate) games: Vec<FinishedGame>,
    pub(crate) format: Format,
    pub(crate) lang: Lang,
}

impl GamesExport {
    pub(crate) fn sheet(&self) -> Sheet<'_> {
        let columns = [
            ("date", msg!("column-date")),
            ("time", msg!("column-time")),
            ("game_number", msg!("column-match")),
            ("game", msg!("column-game")),
            ("seat", msg!("column-player")),
            ("name", msg!("column-name")),
            ("score", msg!("column-score")),
            ("outcome", msg!("column-outcome")),
            ("points", msg!("column-points")),
        ];
        let seats = (1..)
            .zip(&self.games)
            .flat_map(|(number, game)| (0..game.players.len()).map(move |seat| (number, game, seat)));
        let headers = columns.map(|(fixed, words)| self.word(fixed, words)).into();
        Sheet::of_each(headers, seats.collect(), |(number, game, seat)| self.row(number, game, seat))
    }

    fn word(&self, fixed: &str, words: Message) -> String {
        self.format.word(self.lang, fixed, words)
    }

    fn row(&self, number: u32, game: &FinishedGame, seat: usize) -> Vec<Cell> {
        let kind = game.spec.kind();
        // Quixo has two sides, also when four play, and an outcome but no score.
        let (name, sides, score) = match kind {
            GameKind::Quixo => ("quixo", 2, None),
            GameKind::Squares => ("squares", game.players.len(), game.scores.get(seat).copied()),
        };
        let entered = game.scores.iter().copied().map(Some).collect();
        let result = Table { entered, ..Table::new(1, vec![Side::default(); sides]) }.result(seat % sides);
        let outcome = result.map(|result| match result.outcome {
            Outcome::Win => self.word("win", msg!("outcome-win")),
            Outcome::Draw => self.word("draw", msg!("outcome-draw")),
            Outcome::Loss => self.word("loss", msg!("outcome-loss")),
        });
        vec![
            Cell::Date(game.date),
            Cell::text(game.started.map(|started| started.format("%H:%M").to_string())),
            Cell::Number(number.into()),
            Cell::Text(self.word(name, game_name(kind))),
            Cell::Number((seat + 1) as f64),
            Cell::Text(game.players[seat].shown(self.lang, &game.spec, seat)),
            Cell::number(score),
            Cell::text(outcome),
            Cell::number(result.map(|result| result.points)),
        ]
    }

    pub(crate) fn save(&self, path: &Path) -> Result<(), Message> {
        saving::save(path, self.format, vec![(t!(self.lang, "export-games"), self.sheet())])
    }
}
