//! The grid of results, made for the keyboard: one key for Quixo, a number for each side of Squares.
//! The whole grid holds the focus and has its own cursor, so that no key is lost however fast they come.

use egui::{Event, EventFilter, FocusDirection, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{
    typing::{Cell, Cursor, Stroke, Typed},
    view::{View, card, card_size},
};
use crate::{
    classroom::{Outcome, Table},
    figure::{Type, palette},
    game::GameKind,
    i18n::{msg, t},
    ui::{
        Cx,
        common::words,
        paint,
        theme::{BODY, HEADING, RADIUS, S, TARGET, stroke},
        widgets::{self, Button, Icon, Tone, parts},
    },
};

const CELL: f32 = 54.0;

#[derive(Default)]
pub(super) struct Results {
    /// None until the grid is first shown.
    cursor: Option<Cursor>,
    has_moved: bool,
    had_focus: bool,
}

impl Results {
    /// After an undo, typing starts afresh from the first gap.
    pub(super) fn forget_cursor(&mut self) {
        self.cursor = None;
    }

    /// Another day's round is there to be read, so it starts with no cell chosen.
    fn cursor(&mut self, view: &View) -> &mut Cursor {
        self.has_moved |= self.cursor.is_none();
        self.cursor
            .get_or_insert_with(|| if view.is_today { Cursor::at_first_gap(view.round()) } else { Cursor::default() })
    }

    fn apply(&mut self, cx: &mut Cx, view: &View, strokes: Vec<Stroke>) {
        for stroke in strokes {
            let Some(round) = cx.session.round(view.at) else { return };
            let cursor = self.cursor(view);
            cursor.pass_over(&round, |table| view.is_awaited(table));
            if cursor.cell().is_none() && stroke.changes_a_score() {
                cx.remind(msg!("results-choose-first"));
            }
            match cursor.strike(&round, stroke) {
                Some(Typed { table, scores, is_same_slip: true }) => cx.session.go_on_typing(view.at, table, &scores),
                Some(Typed { table, scores, is_same_slip: false }) => cx.session.enter_scores(view.at, table, &scores),
                None => {}
            }
            self.has_moved |= cursor.cell().is_some();
        }
    }

    /// The same keys, for a whiteboard.
    pub(super) fn keypad(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let lang = cx.lang;
        ui.spacing_mut().item_spacing.x = if ui.available_width() < 13.0 * TARGET { 0.0 } else { 3.0 };
        let digit = |digit: u32| (Button::plain(digit.to_string()).width(TARGET).repeatable(), Stroke::Digit(digit));
        let mut keys: Vec<(Button, Stroke)> = match view.kind() {
            GameKind::Quixo => vec![
                (Button::plain(t!(lang, "results-key-winner", symbol = "X")), Stroke::Winner(0)),
                (Button::plain(t!(lang, "results-key-winner", symbol = "O")), Stroke::Winner(1)),
                (Button::plain(format!("= {}", t!(lang, "outcome-draw"))), Stroke::Draw),
            ],
            GameKind::Squares => (1..=9).chain([0]).map(digit).collect(),
        };
        keys.push((Button::plain(t!(lang, "results-erase")).only(Icon::Bin), Stroke::Erase));
        keys.push((Button::plain(t!(lang, "results-next")).only(Icon::Next), Stroke::Next));
        let pressed = keys.into_iter().filter_map(|(key, stroke)| key.clicked(ui).then_some(stroke)).collect();
        self.apply(cx, view, pressed);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, view: &View) {
        let (lang, round) = (cx.lang, view.round());
        self.cursor(view).pass_over(round, |table| view.is_awaited(table));
        let here = self.cursor(view).cell();
        let hint = match view.kind() {
            _ if here.is_none() => t!(lang, "results-choose-first"),
            GameKind::Quixo => t!(lang, "results-hint-symbols"),
            GameKind::Squares => t!(lang, "results-hint-squares"),
        };
        let top = widgets::note(ui, &hint).rect;
        let grid = ui.interact(top, ui.scope_id().with("results"), Sense::focusable_noninteractive());
        grid.widget_info(|| WidgetInfo::labeled(Role::Group, true, &hint));
        let has_moved = std::mem::take(&mut self.has_moved);
        let size = card_size(
            if round.plan.shape().0 > 1 { 320.0 } else { 232.0 },
            round.tables.iter().map(|table| table.sides.len()).max().unwrap_or(2),
        );
        parts::grid(ui, size, round.tables.len(), |ui, at, rect| {
            let table = &round.tables[at];
            self.table(ui, cx, view, table, rect, here);
            if here.is_some_and(|here| here.table == table.id) {
                ui.painter().rect_stroke(rect, RADIUS + 4.0, stroke(3.0, palette::PRIMARY), StrokeKind::Inside);
                if has_moved {
                    ui.scroll_to_rect(rect.expand(S), None);
                }
            }
        });
        // Below the grid, so that no cell moves while it is being typed.
        arrivals(ui, cx, view);
        let doubtful = round.tables.iter().filter(|table| (0..table.sides.len()).any(|side| round.doubts(table, side)));
        let doubtful: Vec<String> = doubtful.map(|table| table.number.to_string()).collect();
        if !doubtful.is_empty() {
            let text = t!(lang, "results-doubtful", count = doubtful.len(), tables = doubtful.join(", "));
            widgets::notice(ui, Tone::Warning, &text);
        }
        self.take_keys(ui, cx, view, &grid, has_moved);
        if self.has_moved || has_moved {
            ui.ctx().request_repaint();
        }
    }

    /// What is typed comes here wherever the focus is. Keys that would press a button come only if no button has it.
    fn take_keys(&mut self, ui: &Ui, cx: &mut Cx, view: &View, grid: &Response, has_moved: bool) {
        let had_focus = std::mem::take(&mut self.had_focus);
        if ui.memory(|memory| memory.top_modal_layer().is_some()) || ui.ctx().text_edit_focused() {
            return;
        }
        let is_unclaimed = ui.memory(|memory| memory.focused().is_none());
        let is_ours = |event: &&Event| had_focus || is_unclaimed || matches!(event, Event::Text(_));
        let strokes = ui.input(|input| {
            input.events.iter().filter(is_ours).flat_map(|event| Stroke::all_in(event, view.kind())).collect()
        });
        self.apply(cx, view, strokes);
        if (is_unclaimed || has_moved || self.has_moved) && !grid.has_focus() {
            grid.request_focus();
        }
        if self.has_moved {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        // Tab leaves the grid only when there is nothing further to type.
        let tab = self.cursor(view).next(view.round()).is_some();
        let filter = EventFilter { tab, horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(grid.id, filter));
        self.had_focus = ui.memory(|memory| memory.has_focus(grid.id));
    }

    fn table(&mut self, ui: &Ui, cx: &mut Cx, view: &View, table: &Table, rect: Rect, here: Option<Cell>) {
        let (corner, line) = card(ui, rect, table);
        if (0..table.sides.len()).any(|side| view.round().doubts(table, side)) {
            Icon::Warning.paint(ui.painter(), corner.center(), 24.0, palette::DANGER);
        } else if view.is_awaited(table) {
            let ink = if table.has_result() { palette::PRIMARY } else { palette::EDGE };
            Icon::Signal.paint(ui.painter(), corner.center(), 22.0, ink);
        } else if table.entered.is_empty() && table.has_result() {
            // It came from the table's own game, so there is no slip to type.
            Icon::Laptop.paint(ui.painter(), corner.center(), 20.0, palette::MUTED);
        }
        for side in 0..table.sides.len() {
            let cell = Cell::of(view.kind(), table, side);
            let response = side_line(ui, cx, view, (table, side), line(side), here == Some(cell));
            if !response.clicked() {
                continue;
            }
            (self.cursor, self.has_moved) = (Some(Cursor::chosen(Some(cell))), true);
            let is_on_cell = response.interact_pointer_pos().is_some_and(|tap| tap.x > line(side).max.x - CELL);
            let may_change = here == Some(cell) || !table.has_any_score();
            match view.kind() {
                // The symbol itself is the key that says who won.
                GameKind::Quixo if is_on_cell && may_change => self.apply(cx, view, vec![Stroke::Winner(side)]),
                GameKind::Quixo | GameKind::Squares => {}
            }
        }
    }
}

/// Says which results need no typing.
fn arrivals(ui: &mut Ui, cx: &Cx, view: &View) {
    let tables = view.round().tables.iter().filter(|table| view.is_awaited(table));
    let (arrived, all) = (tables.clone().filter(|table| table.has_result()).count(), tables.count());
    if all > 0 {
        let tone = if arrived == all { Tone::Good } else { Tone::Info };
        widgets::notice(ui, tone, &t!(cx.lang, "results-arrived", arrived = arrived, all = all));
    }
}

/// A side's names and its score.
fn side_line(ui: &Ui, cx: &Cx, view: &View, (table, side): (&Table, usize), rect: Rect, is_current: bool) -> Response {
    let (lang, outcome) = (cx.lang, table.result(side).map(|result| result.outcome));
    let (names, painter) = (view.side(lang, &table.sides[side]), ui.painter());
    let (words, cell) = rect.split_left_right_at_x(rect.max.x - CELL);
    let short = words::short_side(lang, &view.class, &table.sides[side]);
    paint::caption(painter, words.shrink2(vec2(4.0, 1.0)), &short, Type::bold(BODY - 1.0));
    let is_doubtful = view.round().doubts(table, side);
    let (fill, edge) = match outcome {
        _ if is_doubtful => (palette::DANGER_SOFT, if is_current { palette::PRIMARY } else { palette::DANGER }),
        _ if is_current => (palette::PRIMARY_SOFT, palette::PRIMARY),
        Some(Outcome::Win) => (palette::GOLD_SOFT, palette::GOLD),
        _ => (palette::WHITE, palette::EDGE),
    };
    parts::plate(painter, cell.shrink(1.0), fill, edge);
    let value = match view.kind() {
        GameKind::Quixo => {
            paint_symbol(painter, cell, side, outcome);
            outcome.map(|outcome| words::outcome(lang, outcome))
        }
        GameKind::Squares => {
            let score = table.score(side).map(|score| score.to_string());
            let style = Type::bold(HEADING).coloured(if is_doubtful { palette::DANGER } else { palette::INK });
            paint::caption(painter, cell.shrink(4.0), score.as_deref().unwrap_or(""), style.centred());
            score
        }
    };
    let value = value.unwrap_or_else(|| t!(lang, "status-not-entered"));
    let label = t!(lang, "results-cell", table = table.number, names = names, value = value);
    if is_current {
        widgets::announce(ui, ("current", side), rect, &label);
    }
    let response = ui.interact(rect, ui.scope_id().with(side), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    response
}

/// A side's cross or circle: starred for a win, with an equals sign for a draw, and faint for a loss.
fn paint_symbol(painter: &egui::Painter, cell: Rect, side: usize, outcome: Option<Outcome>) {
    let [left, middle, right] = [-11.0, 0.0, 12.0].map(|x| paint::place(cell.center() + vec2(x, 0.0)));
    paint::sketch(painter, |figure| match outcome {
        None => figure.symbol(side, middle, 10.0, palette::seat(side)),
        Some(Outcome::Loss) => figure.symbol(side, middle, 8.0, palette::LINE),
        Some(Outcome::Win) => {
            figure.badge(side, left, 12.0);
            figure.star(right, 11.0, palette::GOLD.mixed(palette::INK, 0.2));
        }
        Some(Outcome::Draw) => {
            figure.symbol(side, left, 8.0, palette::seat(side));
            figure.label(right, "=", Type::bold(HEADING + 4.0).centred());
        }
    });
}
