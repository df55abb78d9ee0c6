//! "Find all the squares": the class hunts them down, and they gather by area. How many there are is
//! for the class to find out.

use egui::{Id, Rect, Ui, Vec2, vec2};
use rand::seq::IteratorRandom;

use super::{
    check::Check,
    stars::{self, Stars},
};
use crate::{
    base::{Lang, seeded},
    classroom::{Feat, skills::Skill},
    figure::{Type, dots::Dots, palette},
    game::{
        Point,
        squares::{Grid, Quadrilateral, Square, SquareId},
    },
    i18n::{self, t},
    ui::{
        Cx, Screen, Sound,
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

/// Having every square at one of these tilts earns a star.
const TILTS: [Skill; 3] = [Skill::Upright, Skill::Diagonal, Skill::Slanted];

/// What stands out on the paper.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Nothing,
    New(SquareId),
    Again(SquareId),
    Wrong([Point; 4]),
    /// One side of a square that is still to be found.
    Hint(SquareId),
    Area(u32),
    /// The class has said that it has them all.
    Verdict,
}

struct Hunt {
    grid: &'static Grid,
    shown: Shown,
    /// What starting again swept away, until something else is found.
    cleared: Vec<SquareId>,
    /// The areas of which the class has been told that it has every square.
    complete: Vec<u32>,
    stars: Stars,
    /// The last find was the first of its size.
    has_new_sticker: bool,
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
            self.claim(cx, corners, &mut found);
            ui.ctx().request_repaint();
        }
        let other_grid = stage.row(ui, TARGET, |ui| stage::choose_grid(ui, lang, self.grid));
        self.buttons(ui, cx, &mut stage, &mut found);
        let (count, earned) = (t!(lang, "hunt-count", found = found.len()), cx.session.album().stars_of(Feat::Hunt));
        self.stars.show(ui, cx, stage.top(stars::HEIGHT), &count, earned);
        self.say(ui, lang, stage.top((stage.column.height() * 0.38).max(140.0)), &found);
        widgets::region(ui, "areas", stage.column, |ui| self.areas(ui, lang, &found));
        ui.data_mut(|data| data.insert_temp(key, found));
        if let Some(grid) = other_grid {
            *self = Self::on(grid);
        }
    }
}

impl Hunt {
    fn on(grid: &'static Grid) -> Self {
        Self {
            grid,
            shown: Shown::Nothing,
            cleared: Vec::new(),
            complete: Vec::new(),
            stars: Stars::default(),
            has_new_sticker: false,
            board: DotBoard::default(),
        }
    }

    fn claim(&mut self, cx: &mut Cx, corners: [Point; 4], found: &mut Vec<SquareId>) {
        self.shown = match self.grid.square_with(corners) {
            None => Shown::Wrong(corners),
            Some(square) if found.contains(&square) => Shown::Again(square),
            Some(square) => {
                found.push(square);
                self.cleared.clear();
                self.has_new_sticker = cx.session.stick(self.grid.square(square).area);
                Shown::New(square)
            }
        };
        cx.game_sound(if matches!(self.shown, Shown::New(_)) { Sound::square() } else { Sound::miss() });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage, found: &mut Vec<SquareId>) {
        let total = self.grid.squares().len();
        let restart = if self.cleared.is_empty() {
            Button::plain(t!(cx.lang, "hunt-restart")).enabled(!found.is_empty())
        } else {
            Button::plain(t!(cx.lang, "undo")).icon(Icon::Undo)
        };
        let [restart, hint] = stage.buttons(ui, [restart, Button::plain(t!(cx.lang, "hint-ask")).icon(Icon::Bulb)]);
        let is_done = Button::primary(t!(cx.lang, "hunt-done")).icon(Icon::Check).enabled(!found.is_empty());
        if stage.buttons(ui, [is_done])[0] || (hint && found.len() == total) {
            self.judge(cx, found);
        } else if hint {
            let left = (0..total).filter(|square| !found.contains(square));
            self.shown = left.choose(&mut seeded(cx.session.draw_seed())).map_or(Shown::Nothing, Shown::Hint);
            self.board.clear();
        } else if restart {
            std::mem::swap(found, &mut self.cleared);
            (self.shown, self.complete) = (Shown::Nothing, Vec::new());
        }
    }

    fn left<'a>(&self, found: &'a [SquareId]) -> impl Iterator<Item = &'static Square> + use<'a> {
        self.grid.squares().iter().enumerate().filter(|(id, _)| !found.contains(id)).map(|(_, square)| square)
    }

    fn lacks(&self, found: &[SquareId], tilt: Skill) -> bool {
        self.left(found).any(|square| Skill::of_side(square.corners[0], square.corners[1]) == Some(tilt))
    }

    fn judge(&mut self, cx: &mut Cx, found: &[SquareId]) {
        let areas = found.iter().map(|&square| self.grid.square(square).area);
        self.complete = areas.filter(|&area| self.left(found).all(|square| square.area != area)).collect();
        cx.session.award(Feat::Hunt, TILTS.into_iter().filter(|&tilt| !self.lacks(found, tilt)).count() as u8);
        self.shown = Shown::Verdict;
        self.board.clear();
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
            Check::done(wrong).draw_alone(ui, dots);
        }
    }

    fn say(&self, ui: &Ui, lang: Lang, rect: Rect, found: &[SquareId]) {
        let total = self.grid.squares().len();
        let about = |area: u32| t!(lang, "hunt-measures", area = area);
        let (mood, title, text) = match self.shown {
            Shown::Wrong(wrong) => {
                let (name, why) = i18n::shapes::verdict(Quadrilateral::of(wrong).kind);
                (Mood::Oops, name.text(lang), why.text(lang))
            }
            Shown::Area(area) => (Mood::Task, t!(lang, "hunt-area", area = area), about(area)),
            Shown::Verdict if found.len() == total => {
                let tilted = self.grid.squares().iter().filter(|square| square.tilted).count();
                (Mood::Good, t!(lang, "hunt-all"), t!(lang, "hunt-all-text", upright = total - tilted, tilted = tilted))
            }
            Shown::Verdict => {
                let text = if self.lacks(found, Skill::Upright) {
                    t!(lang, "hunt-more-upright")
                } else if self.lacks(found, Skill::Diagonal) {
                    t!(lang, "hunt-more-diagonal")
                } else {
                    t!(lang, "hunt-more-slanted")
                };
                (Mood::Oops, t!(lang, "hunt-more"), text)
            }
            Shown::Nothing => (Mood::Task, t!(lang, "hunt-start"), t!(lang, "hunt-start-text")),
            Shown::New(square) if self.has_new_sticker => {
                (Mood::Good, t!(lang, "hunt-new"), t!(lang, "sticker-earned", area = self.grid.square(square).area))
            }
            Shown::New(square) => (Mood::Good, t!(lang, "hunt-new"), about(self.grid.square(square).area)),
            Shown::Again(_) => (Mood::Oops, t!(lang, "hunt-again"), t!(lang, "hunt-again-text")),
            Shown::Hint(square) => {
                let [from, to, ..] = self.grid.square(square).corners.map(|dot| dot.to_string());
                (Mood::Task, t!(lang, "hint-ask"), t!(lang, "hunt-hint", from = from, to = to))
            }
        };
        stage::speech(ui, "verdict", rect, mood, &title, &text);
    }

    /// A tile for each area that has been found, which shows its finds on the paper when touched.
    fn areas(&mut self, ui: &mut Ui, lang: Lang, found: &[SquareId]) {
        let mut squares: Vec<&Square> = found.iter().map(|&square| self.grid.square(square)).collect();
        squares.sort_by_key(|square| square.area);
        let groups: Vec<_> = squares.chunk_by(|a, b| a.area == b.area).collect();
        let height = ((ui.available_height() + S) / 2.0 - S - 1.0).clamp(84.0, 150.0);
        widgets::scroll(ui, "list", |ui| {
            let size = vec2((ui.available_width() + S) / 4.0 - S, height);
            for row in groups.chunks(4) {
                ui.horizontal(|ui| row.iter().for_each(|group| self.area(ui, lang, size, group[0], group.len())));
            }
        });
    }

    fn area(&mut self, ui: &mut Ui, lang: Lang, size: Vec2, square: &Square, count: usize) {
        let (area, is_complete) = (square.area, self.complete.contains(&square.area));
        let name = if is_complete {
            t!(lang, "hunt-group-complete", area = area, found = count)
        } else {
            t!(lang, "hunt-group", area = area, found = count)
        };
        let tile = widgets::pressable(ui, size, &name, |ui, response| {
            let fill = if is_complete { palette::GOLD_SOFT } else { palette::PAPER };
            let edge = if self.shown == Shown::Area(area) { palette::INK } else { palette::LINE };
            stage::plate(ui, response.rect, fill, edge);
            let (inside, title) = (response.rect.shrink(4.0), t!(lang, "hunt-area", area = area));
            let (top, foot) = (inside.with_max_y(inside.min.y + 22.0), inside.with_min_y(inside.max.y - 27.0));
            paint::caption(ui.painter(), top, &title, Type::bold(SMALL + 1.0).coloured(palette::MUTED).centred());
            paint::caption(ui.painter(), foot, &format!("×{count}"), Type::bold(HEADING).centred());
            if is_complete {
                let centre = foot.right_center() - vec2(11.0, 0.0);
                ui.painter().circle_filled(centre, 10.0, rgb(palette::PRIMARY));
                Icon::Check.paint(ui.painter(), centre, 13.0, palette::WHITE);
            }
            let picture = inside.with_min_y(top.max.y).with_max_y(foot.min.y);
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
