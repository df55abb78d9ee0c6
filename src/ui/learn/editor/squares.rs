//! A Squares position: draw any strokes, give squares to anybody, and play on without cards.

use egui::Ui;

use super::{Chip, History, seats};
use crate::{
    base::Lang,
    figure::{Pen, dots::Dots, palette},
    game::{
        Point, Refusal, Seat,
        squares::{Act, Grid, HouseRules, PLAYERS, Position, Quadrilateral, Sheet, SquareId},
    },
    i18n::{self, Message, msg, t},
    ui::{
        Cx, Screen,
        board::{self, DotBoard, Picking},
        common::stage::{self, Mood, Stage},
        paint,
        widgets::{self, Tone},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Strokes,
    Squares,
    Play,
}

struct Editor {
    history: History<Position>,
    tool: Tool,
    shows_chances: bool,
    /// Why the last thing that was tried did nothing.
    refusal: Option<(Message, Message)>,
    board: DotBoard,
}

pub(in crate::ui::learn) fn screen() -> Box<dyn Screen> {
    let history = History::new(Position::start(Grid::of(Grid::DEFAULT_SIZE), HouseRules::default(), 2));
    Box::new(Editor { history, tool: Tool::Strokes, shows_chances: false, refusal: None, board: DotBoard::default() })
}

/// Draws the segment, or erases it if it is all there. A square that loses a side loses its owner.
fn toggle_segment(sheet: &mut Sheet, a: Point, b: Point) {
    let (grid, is_new) = (sheet.grid(), sheet.new_steps(a, b).next().is_some());
    for step in grid.steps_along(a, b) {
        sheet.set_drawn(step, is_new);
        if !is_new {
            grid.squares_on(step).iter().for_each(|&square| sheet.set_owner(square, None));
        }
    }
}

fn give(sheet: &mut Sheet, square: SquareId, owner: Option<Seat>) {
    sheet.grid().square(square).steps.iter().for_each(|&step| sheet.set_drawn(step, true));
    sheet.set_owner(square, owner);
}

/// The same position on another grid or for other players, less whatever no longer fits.
fn refitted(position: &Position, grid: &'static Grid, players: usize) -> Position {
    let (old, mut next) = (position.grid(), Position::start(grid, position.rules, players));
    next.turn.seat = position.turn.seat % players;
    let steps = position.sheet.drawn_steps().map(|step| old.steps()[step]);
    steps.filter_map(|(a, b)| grid.step_between(a, b)).for_each(|step| next.sheet.set_drawn(step, true));
    for (square, owner) in position.sheet.owned().filter(|&(_, owner)| owner < players) {
        grid.square_with(old.square(square).corners)
            .into_iter()
            .for_each(|square| next.sheet.set_owner(square, Some(owner)));
    }
    next
}

/// Each square that one stroke would complete, with the part of its side that is missing.
fn chances(position: &Position) -> Vec<(SquareId, (Point, Point))> {
    let (grid, sheet) = (position.grid(), &position.sheet);
    let chance = |square: SquareId| {
        let missing =
            Some(sheet.missing(square)).filter(|&missing| missing == 1 || (missing > 1 && position.rules.long))?;
        let (a, b) =
            grid.square(square).sides().into_iter().find(|&(a, b)| sheet.new_steps(a, b).count() == missing)?;
        let ends = sheet.new_steps(a, b).flat_map(|step| <[Point; 2]>::from(grid.steps()[step]));
        Some((square, (ends.clone().min()?, ends.max()?)))
    };
    (0..grid.squares().len()).filter_map(chance).collect()
}

fn score(position: &Position, seat: Seat) -> u32 {
    let owned = position.sheet.owned().filter(|&(_, owner)| owner == seat);
    owned.map(|(square, _)| position.grid().square(square).points(position.rules.by_length)).sum()
}

impl Editor {
    fn pick(&mut self, ui: &Ui, lang: Lang, dots: Dots) {
        let (position, tool) = (&self.history.now, self.tool);
        let allows = |a, b| tool != Tool::Play || position.check(Act::Stroke(a, b)).is_ok();
        let colour = if tool == Tool::Strokes { palette::INK } else { palette::seat(position.turn.seat) };
        let picking = Picking { count: if tool == Tool::Squares { 4 } else { 2 }, colour, allows: &allows };
        let Some(picked) = self.board.show(ui, lang, dots, Some(picking)) else { return };
        self.refusal = None;
        self.history.edit(|position| match picked[..] {
            [a, b] if tool == Tool::Strokes => {
                toggle_segment(&mut position.sheet, a, b);
                position.last_stroke = None;
            }
            [a, b] => match position.check(Act::Stroke(a, b)) {
                Ok(()) => {
                    position.mark(Act::Stroke(a, b));
                    position.begin_next_turn(None);
                }
                Err(why) => self.refusal = Some((msg!("learn-not-allowed"), i18n::refusal(Refusal::Squares(why)))),
            },
            [a, b, c, d] => match position.grid().square_with([a, b, c, d]) {
                Some(square) => {
                    let owner = Some(position.turn.seat).filter(|&seat| position.sheet.owner(square) != Some(seat));
                    give(&mut position.sheet, square, owner);
                }
                None => self.refusal = Some(i18n::shapes::verdict(Quadrilateral::of([a, b, c, d]).kind)),
            },
            _ => {}
        });
        ui.ctx().request_repaint();
    }

    fn settings(&mut self, ui: &mut Ui, lang: Lang, chances: usize) {
        let position = &self.history.now;
        let (grid, players, mut long) = (position.grid(), position.players, position.rules.long);
        let chip = |seat| {
            let text = score(position, seat).to_string();
            Chip { emblem: seat, name: format!("{}: {text}", t!(lang, "player-team", seat = seat)), text }
        };
        if let Some(seat) = seats(ui, &(0..players).map(chip).collect::<Vec<_>>(), position.turn.seat) {
            self.history.edit(|position| position.turn.seat = seat);
        }
        widgets::toggle(ui, &mut self.shows_chances, &t!(lang, "editor-chances"), "");
        if self.shows_chances {
            widgets::notice(ui, Tone::Info, &t!(lang, "editor-chances-count", count = chances));
        }
        if widgets::toggle(ui, &mut long, &t!(lang, "rule-long"), "") {
            self.history.edit(|position| position.rules.long = long);
        }
        let range = *PLAYERS.start() as u8..=*PLAYERS.end() as u8;
        let other_players = stage::counter(ui, lang, &t!(lang, "setup-players"), players as u8, range);
        let other_grid = stage::choose_grid(ui, lang, grid);
        if other_players.is_some() || other_grid.is_some() {
            let (grid, players) = (other_grid.unwrap_or(grid), other_players.map_or(players, usize::from));
            self.history.edit(|position| *position = refitted(position, grid, players));
        }
    }

    fn words(&self, lang: Lang) -> (Mood, String, String) {
        let seat = self.history.now.turn.seat;
        let name = t!(lang, "player-team", seat = seat);
        match (&self.refusal, self.tool) {
            (Some((title, why)), _) => (Mood::Oops, title.text(lang), why.text(lang)),
            (_, Tool::Strokes) => (Mood::Task, t!(lang, "editor-strokes"), t!(lang, "editor-strokes-text")),
            (_, Tool::Squares) => (Mood::Seat(seat), name, t!(lang, "editor-owners-text")),
            (_, Tool::Play) => {
                (Mood::Seat(seat), t!(lang, "editor-turn", name = name), t!(lang, "editor-squares-play"))
            }
        }
    }
}

impl Screen for Editor {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "editor-squares")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.history.buttons(ui, cx.lang) {
            self.history
                .edit(|position| *position = Position::start(position.grid(), position.rules, position.players));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut stage) = (cx.lang, Stage::new(ui));
        let dots = board::draw_paper(ui, stage.board, &self.history.now);
        let chances = if self.shows_chances { chances(&self.history.now) } else { Vec::new() };
        paint::sketch(ui.painter(), |figure| {
            let fill = palette::GOLD.faded(0.34 / (chances.len() as f32 / 3.0).max(1.0));
            for &(square, _) in &chances {
                figure.polygon(dots.grid.square(square).corners.map(|corner| dots.at(corner)), fill, Pen::NONE);
            }
            for &(_, (a, b)) in &chances {
                figure.dashed(dots.at(a), dots.at(b), palette::PLUM.pen(dots.ink() * 1.4));
            }
        });
        self.pick(ui, lang, dots);
        let tools = [
            (Tool::Strokes, t!(lang, "editor-strokes")),
            (Tool::Squares, t!(lang, "editor-owners")),
            (Tool::Play, t!(lang, "play")),
        ];
        if stage.tabs(ui, &mut self.tool, tools) {
            self.board.clear();
            self.refusal = None;
        }
        let (mood, title, text) = self.words(lang);
        stage::speech(ui, "words", stage.top_share(0.38), mood, &title, &text);
        widgets::region(ui, "settings", stage.column, |ui| {
            widgets::scroll(ui, "list", |ui| self.settings(ui, lang, chances.len()));
        });
    }
}
