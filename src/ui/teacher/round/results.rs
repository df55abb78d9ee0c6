//! The grid of results, made for the keyboard: one key for Quixo, a number for each side of Squares.
//! The whole grid holds the focus and has its own cursor, so that no key is lost however fast they come.

use egui::{Event, EventFilter, Key, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::view::{View, card, card_size};
use crate::{
    base::Id,
    classroom::{Outcome, Round, Table},
    figure::{Type, palette},
    game::GameKind,
    i18n::t,
    ui::{
        Cx,
        common::words,
        paint,
        theme::{BODY, HEADING, RADIUS, S, TARGET, stroke},
        widgets::{self, Button, Icon, parts},
    },
};

const CELL: f32 = 54.0;

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Digit(u32),
    Draw,
    Erase,
    /// To the next result that is for typing.
    Next,
    /// To the next cell, whatever it holds.
    Forward,
    Previous,
}

/// A side, and its score or none.
type Typed = (usize, Option<u32>);

#[derive(Default)]
pub(super) struct Results {
    /// Among [`cells`]; at first, the first empty one.
    cursor: Option<usize>,
    /// The next digit goes after those just typed, not in place of the score.
    is_typing: bool,
    has_moved: bool,
}

fn is_quixo(round: &Round) -> bool {
    round.plan.spec.kind() == GameKind::Quixo
}

/// Whether the table's result came from its game on the screen, so that there is no slip to type.
fn is_from_screen(table: &Table) -> bool {
    table.entered.is_empty() && table.has_result()
}

/// The table and side of each stop of the cursor. A Quixo table is one stop.
fn cells(round: &Round) -> Vec<(usize, usize)> {
    let stops = |table: &Table| if is_quixo(round) { 1 } else { table.sides.len() };
    round.tables.iter().enumerate().flat_map(|(at, table)| (0..stops(table)).map(move |side| (at, side))).collect()
}

/// The stop after `cursor`, passing over other tables whose result came from the screen.
fn next_to_type(round: &Round, cursor: usize) -> Option<usize> {
    let cells = cells(round);
    let (here, _) = *cells.get(cursor)?;
    (cursor + 1..cells.len()).find(|&cell| cells[cell].0 == here || !is_from_screen(&round.tables[cells[cell].0]))
}

fn strokes(event: &Event) -> Vec<Stroke> {
    let of_char = |c: char| match c.to_ascii_lowercase() {
        'x' | 'e' | 'd' | '=' => Some(Stroke::Draw),
        ' ' | '-' | ',' | '.' | '+' => Some(Stroke::Next),
        _ => c.to_digit(10).map(Stroke::Digit),
    };
    match event {
        Event::Text(text) => text.chars().filter_map(of_char).collect(),
        Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => match key {
            Key::Tab if modifiers.shift => vec![Stroke::Previous],
            Key::Enter | Key::Tab => vec![Stroke::Next],
            Key::ArrowDown | Key::ArrowRight => vec![Stroke::Forward],
            Key::ArrowUp | Key::ArrowLeft => vec![Stroke::Previous],
            Key::Backspace | Key::Delete => vec![Stroke::Erase],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

impl Results {
    fn go_to(&mut self, cursor: usize) {
        *self = Self { cursor: Some(cursor), is_typing: false, has_moved: true };
    }

    /// With nowhere to go it ends the number, and lets the focus leave.
    fn go_on(&mut self, next: Option<usize>) {
        self.is_typing = false;
        next.into_iter().for_each(|next| self.go_to(next));
    }

    /// Moves the cursor, and gives the scores that the key enters at the table where it was.
    fn strike(&mut self, round: &Round, stroke: Stroke) -> Option<(Id, Vec<Typed>)> {
        let (cells, is_quixo, cursor) = (cells(round), is_quixo(round), self.cursor?);
        let &(at, side) = cells.get(cursor)?;
        let (next, table) = (next_to_type(round, cursor), &round.tables[at]);
        let typed = if self.is_typing { table.score(side) } else { None };
        let mut scores = Vec::new();
        match stroke {
            Stroke::Next => self.go_on(next),
            Stroke::Forward => self.go_on(Some(cursor + 1).filter(|&cell| cell < cells.len())),
            Stroke::Previous => self.go_to(cursor.saturating_sub(1)),
            Stroke::Erase if is_quixo => scores.extend([(0, None), (1, None)]),
            Stroke::Digit(0..=2) | Stroke::Draw if is_quixo => {
                scores.extend((0..2).map(|side| (side, Some((stroke == Stroke::Digit(side as u32 + 1)).into()))));
                self.go_on(next);
            }
            Stroke::Digit(digit) if !is_quixo && typed.is_none_or(|score| score < 1_000) => {
                scores.push((side, Some(typed.unwrap_or(0) * 10 + digit)));
                (self.is_typing, self.has_moved) = (true, true);
            }
            Stroke::Erase => {
                let rest = typed.map(|score| score / 10).filter(|&rest| rest > 0);
                scores.push((side, rest));
                self.is_typing = rest.is_some();
            }
            Stroke::Digit(_) | Stroke::Draw => {}
        }
        (!scores.is_empty()).then_some((table.id, scores))
    }

    fn apply(&mut self, cx: &mut Cx, view: &View, strokes: Vec<Stroke>) {
        for stroke in strokes {
            if let Some((table, scores)) = cx.session.round(view.at).and_then(|round| self.strike(&round, stroke)) {
                cx.session.enter_scores(view.at, table, &scores);
            }
        }
    }

    /// The same keys, for a whiteboard.
    pub(super) fn keypad(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let (lang, is_quixo) = (cx.lang, is_quixo(view.round()));
        let gap = if ui.available_width() < 13.0 * TARGET { 0.0 } else { 3.0 };
        ui.spacing_mut().item_spacing.x = gap;
        let digit = |digit: u32| (Button::plain(digit.to_string()).width(TARGET), Stroke::Digit(digit));
        let mut keys: Vec<(Button, Stroke)> = match is_quixo {
            true => {
                vec![digit(1), (Button::plain(format!("X · {}", t!(lang, "outcome-draw"))), Stroke::Draw), digit(2)]
            }
            false => (1..=9).chain([0]).map(digit).collect(),
        };
        keys.push((Button::plain(t!(lang, "results-erase")).only(Icon::Bin), Stroke::Erase));
        keys.push((Button::plain(t!(lang, "results-next")).only(Icon::Next), Stroke::Next));
        let pressed: Vec<Stroke> =
            keys.into_iter().filter_map(|(key, stroke)| key.clicked(ui).then_some(stroke)).collect();
        self.has_moved |= !pressed.is_empty();
        self.apply(cx, view, pressed);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let (lang, round) = (cx.lang, view.round());
        let cells = cells(round);
        if self.cursor.is_none_or(|cursor| cursor >= cells.len()) {
            self.go_to(cells.iter().position(|&(at, side)| round.tables[at].score(side).is_none()).unwrap_or(0));
        }
        let hint = if is_quixo(round) { t!(lang, "results-hint-quixo") } else { t!(lang, "results-hint-squares") };
        let top = widgets::note(ui, &hint).rect;
        let grid = ui.interact(top, ui.scope_id().with("results"), Sense::focusable_noninteractive());
        grid.widget_info(|| WidgetInfo::labeled(Role::Group, true, &hint));
        let (has_focus, has_moved) = (grid.has_focus(), std::mem::take(&mut self.has_moved));
        if has_moved && !has_focus && ui.memory(|memory| memory.top_modal_layer().is_none()) {
            grid.request_focus();
        }
        let here = self.cursor.and_then(|cursor| cells.get(cursor)).copied();
        let has_teams = round.plan.shape().0 > 1;
        let size = card_size(
            if has_teams { 320.0 } else { 232.0 },
            round.tables.iter().map(|table| table.sides.len()).max().unwrap_or(2),
        );
        parts::grid(ui, size, round.tables.len(), |ui, at, rect| {
            let table = &round.tables[at];
            let (corner, line) = card(ui, rect, table);
            if is_from_screen(table) {
                Icon::Screen.paint(ui.painter(), corner.center(), 20.0, palette::MUTED);
            }
            for side in 0..table.sides.len() {
                let stop = (at, if is_quixo(round) { 0 } else { side });
                if side_line(ui, cx, view, (table, side), line(side), here == Some(stop)) {
                    self.go_to(cells.iter().position(|&cell| cell == stop).unwrap_or(0));
                    // In Quixo the cell itself is the key that says who won.
                    let pointer = ui.input(|input| input.pointer.interact_pos());
                    if is_quixo(round) && pointer.is_some_and(|pointer| pointer.x > line(side).max.x - CELL) {
                        self.apply(cx, view, vec![Stroke::Digit(side as u32 + 1)]);
                    }
                }
            }
            if here.is_some_and(|(table, _)| table == at) {
                ui.painter().rect_stroke(rect, RADIUS + 4.0, stroke(3.0, palette::PRIMARY), StrokeKind::Inside);
                has_moved.then(|| ui.scroll_to_rect(rect.expand(S), None));
            }
        });
        if has_focus && !grid.gained_focus() {
            // Tab leaves the grid only when there is nothing further to type.
            let tab = self.cursor.is_some_and(|cursor| next_to_type(round, cursor).is_some());
            let filter = EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(grid.id, filter));
        }
        // With the focus nowhere, as after a tap, keys still come here.
        let is_unclaimed = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        if has_focus || is_unclaimed {
            self.apply(cx, view, ui.input(|input| input.events.iter().flat_map(strokes).collect()));
        }
        if self.has_moved || has_moved {
            ui.ctx().request_repaint();
        }
    }
}

/// A side's names and its score. True when it is tapped.
fn side_line(ui: &Ui, cx: &Cx, view: &View, (table, side): (&Table, usize), rect: Rect, is_current: bool) -> bool {
    let (lang, is_quixo, outcome) = (cx.lang, is_quixo(view.round()), table.result(side).map(|result| result.outcome));
    let (names, painter) = (view.side(lang, &table.sides[side]), ui.painter());
    let (words, cell) = rect.split_left_right_at_x(rect.max.x - CELL);
    let short = words::short_side(lang, &view.class, &table.sides[side]);
    paint::caption(painter, words.shrink2(vec2(4.0, 1.0)), &short, Type::bold(BODY - 1.0));
    let (fill, edge) = match outcome {
        _ if is_current => (palette::PRIMARY_SOFT, palette::PRIMARY),
        Some(Outcome::Win) => (palette::GOLD_SOFT, palette::GOLD),
        _ => (palette::WHITE, palette::EDGE),
    };
    parts::plate(painter, cell.shrink(1.0), fill, edge);
    let score = table.score(side).map(|score| score.to_string());
    let (text, ink) = match outcome {
        _ if !is_quixo => (score.clone().unwrap_or_default(), palette::INK),
        None => ((side + 1).to_string(), palette::EDGE),
        Some(Outcome::Draw) => ("X".to_owned(), palette::INK),
        Some(_) => (String::new(), palette::INK),
    };
    paint::caption(painter, cell.shrink(4.0), &text, Type::bold(HEADING).coloured(ink).centred());
    if is_quixo && outcome == Some(Outcome::Win) {
        paint::sketch(painter, |figure| figure.star(paint::place(cell.center()), 15.0, palette::seat(1)));
    }
    let value = if is_quixo { outcome.map(|outcome| words::outcome(lang, outcome)) } else { score };
    let value = value.unwrap_or_else(|| t!(lang, "status-not-entered"));
    let label = t!(lang, "results-cell", table = table.number, names = names, value = value);
    if is_current {
        widgets::announce(ui, ("current", side), rect, &label);
    }
    let response = ui.interact(rect, ui.scope_id().with(side), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    response.clicked()
}
