//! What the keys do in the grid of results. The cursor goes by itself only to empty cells, so a result changes only
//! when the teacher has chosen its cell.

use egui::{Event, Key};

use crate::{
    base::Id,
    classroom::{Round, Table},
    game::GameKind,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stroke {
    Digit(u32),
    /// In Quixo: the side that won.
    Winner(usize),
    Draw,
    Erase,
    /// Ends a number, so that `12 7`, `12-7` and `12, 7` all read alike.
    Separator,
    /// To the table's next side, or the next empty cell.
    Next,
    /// To the next cell, whatever it holds.
    Forward,
    Previous,
}

impl Stroke {
    pub(super) fn all_in(event: &Event, kind: GameKind) -> Vec<Self> {
        match event {
            Event::Text(text) => text.chars().filter_map(|key| Self::of_char(key, kind)).collect(),
            Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => match key {
                Key::Tab if modifiers.shift => vec![Self::Previous],
                Key::Enter | Key::Tab => vec![Self::Next],
                Key::ArrowDown | Key::ArrowRight => vec![Self::Forward],
                Key::ArrowUp | Key::ArrowLeft => vec![Self::Previous],
                Key::Backspace | Key::Delete => vec![Self::Erase],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn of_char(key: char, kind: GameKind) -> Option<Self> {
        match (kind, key.to_ascii_lowercase()) {
            (GameKind::Quixo, 'x' | '1') => Some(Self::Winner(0)),
            (GameKind::Quixo, 'o' | '2') => Some(Self::Winner(1)),
            (GameKind::Quixo, '=' | 'e' | 'd') => Some(Self::Draw),
            (GameKind::Quixo, _) => None,
            (GameKind::Squares, ' ' | '-' | ',' | '.' | '+') => Some(Self::Separator),
            (GameKind::Squares, key) => key.to_digit(10).map(Self::Digit),
        }
    }

    pub(super) fn changes_a_score(self) -> bool {
        matches!(self, Self::Digit(_) | Self::Winner(_) | Self::Draw | Self::Erase)
    }
}

/// A stop of the cursor. A Quixo table is one stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cell {
    pub(super) table: Id,
    pub(super) side: usize,
}

impl Cell {
    pub(super) fn of(kind: GameKind, table: &Table, side: usize) -> Self {
        match kind {
            GameKind::Quixo => Self { table: table.id, side: 0 },
            GameKind::Squares => Self { table: table.id, side },
        }
    }

    fn is_empty(self, round: &Round) -> bool {
        round.table(self.table).is_some_and(|table| table.score(self.side).is_none())
    }
}

fn cells(round: &Round) -> Vec<Cell> {
    let kind = round.plan.spec.kind();
    let sides =
        round.tables.iter().flat_map(|table| (0..table.sides.len()).map(move |side| Cell::of(kind, table, side)));
    let mut cells: Vec<Cell> = sides.collect();
    cells.dedup();
    cells
}

/// What a key enters.
pub(super) struct Typed {
    pub(super) table: Id,
    /// Each side, with its score or none.
    pub(super) scores: Vec<(usize, Option<u32>)>,
    /// It goes on with the slip that the key before it began.
    pub(super) is_same_slip: bool,
}

#[derive(Default)]
pub(super) struct Cursor {
    /// With none, keys change nothing.
    cell: Option<Cell>,
    /// The teacher put it at this table, or has typed there.
    is_chosen: bool,
    is_in_slip: bool,
    /// The next digit goes after those just typed, not in place of the score.
    is_in_number: bool,
}

impl Cursor {
    pub(super) fn at_first_gap(round: &Round) -> Self {
        Self { cell: cells(round).into_iter().find(|cell| cell.is_empty(round)), ..Self::default() }
    }

    pub(super) fn chosen(cell: Option<Cell>) -> Self {
        Self { cell, is_chosen: true, ..Self::default() }
    }

    pub(super) fn cell(&self) -> Option<Cell> {
        self.cell
    }

    /// Steps past a result that has arrived from a table's own game, and lets go of a cell that has gone.
    pub(super) fn follow(&mut self, round: &Round) {
        match self.cell {
            Some(cell) if !cells(round).contains(&cell) => *self = Self::default(),
            Some(cell) if !self.is_chosen && !cell.is_empty(round) => self.go_on(round),
            _ => {}
        }
    }

    /// As [`Self::follow`], and also past tables whose result is still to arrive by itself, unless one was chosen.
    pub(super) fn pass_over(&mut self, round: &Round, is_awaited: impl Fn(&Table) -> bool) {
        self.follow(round);
        while !self.is_chosen && self.cell.and_then(|cell| round.table(cell.table)).is_some_and(&is_awaited) {
            self.go_on(round);
        }
    }

    pub(super) fn next(&self, round: &Round) -> Option<Cell> {
        let here = self.cell?;
        let mut later = cells(round).into_iter().skip_while(|&cell| cell != here).skip(1);
        later.find(|cell| (self.is_chosen && cell.table == here.table) || cell.is_empty(round))
    }

    fn go_on(&mut self, round: &Round) {
        let cell = self.next(round);
        *self = if cell.map(|cell| cell.table) == self.cell.map(|cell| cell.table) {
            Self { cell, is_in_number: false, ..*self }
        } else {
            Self { cell, ..Self::default() }
        };
    }

    /// Moves, and gives what the key enters at the table where it was.
    pub(super) fn strike(&mut self, round: &Round, stroke: Stroke) -> Option<Typed> {
        self.follow(round);
        let cells = cells(round);
        let place = cells.iter().position(|&cell| Some(cell) == self.cell);
        let last = cells.len().checked_sub(1)?;
        match stroke {
            Stroke::Next => self.go_on(round),
            Stroke::Separator if self.is_in_number => self.go_on(round),
            Stroke::Separator => {}
            Stroke::Forward => *self = Self::chosen(Some(cells[place.map_or(0, |place| last.min(place + 1))])),
            Stroke::Previous => *self = Self::chosen(Some(cells[place.map_or(last, |place| place.saturating_sub(1))])),
            Stroke::Digit(_) | Stroke::Winner(_) | Stroke::Draw | Stroke::Erase => return self.enter(round, stroke),
        }
        None
    }

    fn enter(&mut self, round: &Round, stroke: Stroke) -> Option<Typed> {
        let Cell { table, side } = self.cell?;
        let so_far = if self.is_in_number { round.table(table)?.score(side) } else { None };
        let scores = match (round.plan.spec.kind(), stroke) {
            (GameKind::Quixo, Stroke::Erase) => vec![(0, None), (1, None)],
            (GameKind::Quixo, _) => (0..2).map(|side| (side, Some((stroke == Stroke::Winner(side)).into()))).collect(),
            (GameKind::Squares, Stroke::Digit(digit)) => {
                let score = so_far.unwrap_or(0) * 10 + digit;
                if score > Table::MAX_SCORE {
                    return None;
                }
                vec![(side, Some(score))]
            }
            (GameKind::Squares, _) => vec![(side, so_far.map(|score| score / 10).filter(|&rest| rest > 0))],
        };
        let is_same_slip = std::mem::replace(&mut self.is_in_slip, true);
        (self.is_chosen, self.is_in_number) = (true, scores[0].1.is_some());
        if matches!(stroke, Stroke::Winner(_) | Stroke::Draw) {
            self.go_on(round);
        }
        Some(Typed { table, scores, is_same_slip })
    }
}
