//! "Find all the squares": the class hunts them down, and they gather by area.

use egui::{Id, Rect, Ui, Vec2, vec2};
use rand::seq::IteratorRandom;

use crate::{
    base::{Lang, seeded},
    figure::{Type, dots::Dots, palette},
    game::{
        Point,
        squares::{Grid, Quadrilateral, SquareId},
    },
    i18n::{self, t},
    ui::{
        Cx, Screen,
        board::{self, DotBoard},
        common::{
            shape,
            stage::{self, Mood, Stage},
        },
        paint,
        theme::{HEADING, S, SMALL, TARGET, rgb},
        widgets::{self, Button, Icon},
    },
};

/// What stands out on the paper.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Nothing,
    New(SquareId),
    Again(SquareId),
    Wrong(Quadrilateral),
    /// One side of a square that is still to be found.
    Hint(SquareId),
    Area(u32),
}

struct Hunt {
    grid: &'static Grid,
    shown: Shown,
    /// What starting again swept away, until something else is found.
    cleared: Vec<SquareId>,
    board: DotBoard,
}

pub(super) fn screen() -> Box<dyn Screen> {
    Box::new(Hunt::on(Grid::of(Grid::DEFAULT_SIZE)))
}

impl Screen for Hunt {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "hunt-title")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        // Each grid's finds outlive the screen, so that a stray touch on "Back" does not undo the class's work.
        let key = Id::unique(("hunt", self.grid.size()));
        let mut found: Vec<SquareId> = ui.data(|data| data.get_temp(key)).unwrap_or_default();
        let (lang, mut stage) = (cx.lang, Stage::new(ui));
        let dots = board::paper(ui, stage.board, self.grid, false);
        self.draw(ui, dots, &found);
        if let Some(corners) = shape::pick_four(ui, lang, &mut self.board, dots) {
            self.claim(corners, &mut found);
            ui.ctx().request_repaint();
        }
        let other_grid = stage.row(ui, TARGET, |ui| stage::choose_grid(ui, lang, self.grid));
        self.buttons(ui, cx, &mut stage, &mut found);
        self.say(ui, lang, stage.top((stage.column.height() * 0.3).max(136.0)), &found);
        progress(ui, lang, stage.top(40.0), found.len(), self.grid.squares().len());
        widgets::region(ui, "areas", stage.column, |ui| self.areas(ui, lang, &found));
        ui.data_mut(|data| data.insert_temp(key, found));
        if let Some(grid) = other_grid {
            *self = Self::on(grid);
        }
    }
}

impl Hunt {
    fn on(grid: &'static Grid) -> Self {
        Self { grid, shown: Shown::Nothing, cleared: Vec::new(), board: DotBoard::default() }
    }

    fn claim(&mut self, corners: [Point; 4], found: &mut Vec<SquareId>) {
        self.shown = match self.grid.square_with(corners) {
            None => Shown::Wrong(Quadrilateral::of(corners)),
            Some(square) if found.contains(&square) => Shown::Again(square),
            Some(square) => {
                found.push(square);
                self.cleared.clear();
                Shown::New(square)
            }
        };
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage, found: &mut Vec<SquareId>) {
        let total = self.grid.squares().len();
        let restart = if self.cleared.is_empty() {
            Button::plain(t!(cx.lang, "hunt-restart")).enabled(!found.is_empty())
        } else {
            Button::plain(t!(cx.lang, "undo")).icon(Icon::Undo)
        };
        let hint = Button::primary(t!(cx.lang, "hint-ask")).icon(Icon::Bulb).enabled(found.len() < total);
        let [restart, hint] = stage.buttons(ui, [restart, hint]);
        if restart {
            std::mem::swap(found, &mut self.cleared);
            self.shown = Shown::Nothing;
        }
        if hint {
            let left = (0..total).filter(|square| !found.contains(square));
            self.shown = left.choose(&mut seeded(cx.session.draw_seed())).map_or(Shown::Nothing, Shown::Hint);
            self.board.clear();
        }
    }

    fn draw(&self, ui: &Ui, dots: Dots, found: &[SquareId]) {
        let corners = |square: SquareId| self.grid.square(square).corners;
        let is_picking = !self.board.picked().is_empty();
        paint::sketch(ui.painter(), |figure| {
            let faint = palette::PRIMARY.mixed(palette::PAPER, 0.78).pen(dots.ink() * 0.45);
            for (a, b) in found.iter().flat_map(|&square| self.grid.square(square).sides()) {
                figure.segment(dots.at(a), dots.at(b), faint);
            }
            match self.shown {
                Shown::Hint(square) => {
                    let [a, b, ..] = corners(square);
                    figure.line(&[dots.at(a), dots.at(b)], palette::GOLD.pen(dots.ink() * 2.6));
                }
                Shown::Area(area) => {
                    let squares = found.iter().filter(|&&square| self.grid.square(square).area == area);
                    for (index, &square) in squares.enumerate() {
                        let (outline, colour) = (corners(square).map(|dot| dots.at(dot)), palette::seat(index % 5));
                        figure.polygon(outline, colour.faded(0.1), colour.pen(dots.ink()));
                    }
                }
                Shown::New(square) if !is_picking => dots.draw_square(figure, corners(square), palette::PRIMARY),
                Shown::Again(square) if !is_picking => dots.draw_square(figure, corners(square), palette::PLUM),
                _ => {}
            }
        });
        if let (Shown::Wrong(wrong), false) = (self.shown, is_picking) {
            shape::draw(ui, dots, &wrong);
        }
    }

    fn say(&self, ui: &Ui, lang: Lang, rect: Rect, found: &[SquareId]) {
        let total = self.grid.squares().len();
        let about = |area: u32| t!(lang, "hunt-measures", area = area, side = i18n::side_length(area));
        let (mood, title, text) = match self.shown {
            Shown::Wrong(wrong) => return shape::verdict(ui, lang, rect, &wrong),
            Shown::Area(area) => (Mood::Task, t!(lang, "hunt-area", area = area), about(area)),
            _ if found.len() == total => {
                let tilted = self.grid.squares().iter().filter(|square| square.tilted).count();
                (Mood::Good, t!(lang, "hunt-all"), t!(lang, "hunt-all-text", upright = total - tilted, tilted = tilted))
            }
            Shown::Nothing => (Mood::Task, t!(lang, "hunt-start"), t!(lang, "hunt-start-text")),
            Shown::New(square) => (Mood::Good, t!(lang, "hunt-new"), about(self.grid.square(square).area)),
            Shown::Again(_) => (Mood::Oops, t!(lang, "hunt-again"), t!(lang, "hunt-again-text")),
            Shown::Hint(square) => {
                let [from, to, ..] = self.grid.square(square).corners.map(|dot| dot.to_string());
                (Mood::Task, t!(lang, "hint-ask"), t!(lang, "hunt-hint", from = from, to = to))
            }
        };
        stage::speech(ui, "verdict", rect, mood, &title, &text);
    }

    /// A tile for each area, which shows its finds on the paper when touched.
    fn areas(&mut self, ui: &mut Ui, lang: Lang, found: &[SquareId]) {
        let groups: Vec<_> = self.grid.squares().chunk_by(|a, b| a.area == b.area).collect();
        let height = ((ui.available_height() + S) / groups.len().div_ceil(4) as f32 - S - 1.0).clamp(84.0, 150.0);
        widgets::scroll(ui, "list", |ui| {
            let size = vec2((ui.available_width() + S) / 4.0 - S, height);
            for row in groups.chunks(4) {
                ui.horizontal(|ui| {
                    row.iter().for_each(|group| self.area(ui, lang, size, (group[0].area, group.len()), found));
                });
            }
        });
    }

    fn area(&mut self, ui: &mut Ui, lang: Lang, size: Vec2, (area, total): (u32, usize), found: &[SquareId]) {
        let squares = || found.iter().map(|&square| self.grid.square(square)).filter(|square| square.area == area);
        let (count, title) = (squares().count(), t!(lang, "hunt-area", area = area));
        let name = t!(lang, "hunt-group", area = area, found = count, total = total);
        let tile = widgets::pressable(ui, size, &name, |ui, response| {
            let fill = if count == total { palette::GOLD_SOFT } else { palette::PAPER };
            let edge = if self.shown == Shown::Area(area) { palette::INK } else { palette::LINE };
            stage::plate(ui, response.rect, fill, edge);
            let inside = response.rect.shrink(4.0);
            let (top, foot) = (inside.with_max_y(inside.min.y + 22.0), inside.with_min_y(inside.max.y - 27.0));
            paint::caption(ui.painter(), top, &title, Type::bold(SMALL + 1.0).coloured(palette::MUTED).centred());
            paint::caption(ui.painter(), foot, &format!("{count}/{total}"), Type::bold(HEADING).centred());
            let picture = inside.with_min_y(top.max.y).with_max_y(foot.min.y);
            let Some(square) = squares().next_back() else {
                return paint::caption(ui.painter(), picture, "?", Type::bold(36.0).coloured(palette::EDGE).centred());
            };
            let dots = Dots::new(self.grid, paint::area(picture), 0.15);
            let shift = paint::place(picture.center()) - dots.centre_of(square);
            let outline = square.corners.map(|corner| dots.at(corner) + shift);
            paint::sketch(ui.painter(), |figure| {
                figure.polygon(outline, palette::PRIMARY.faded(0.3), palette::PRIMARY.pen(2.5));
            });
        });
        if tile.clicked() {
            self.shown = if self.shown == Shown::Area(area) { Shown::Nothing } else { Shown::Area(area) };
        }
    }
}

fn progress(ui: &Ui, lang: Lang, rect: Rect, found: usize, total: usize) {
    stage::plate(ui, rect, palette::PAPER, palette::LINE);
    let filled = rect.with_max_x(rect.min.x + rect.width() * found as f32 / total as f32);
    ui.painter().with_clip_rect(filled).rect_filled(rect, 12.0, rgb(palette::GOLD));
    let words = t!(lang, "hunt-count", found = found, total = total, left = total - found);
    paint::caption(ui.painter(), rect.shrink2(vec2(S, 2.0)), &words, Type::bold(24.0).centred());
    widgets::announce(ui, "count", rect, &words);
}
