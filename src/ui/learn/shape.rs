//! "Is it a square?": any four dots, named and measured.

use egui::{Rect, Ui, vec2};

use crate::{
    base::Lang,
    figure::{Type, dots::Dots, palette},
    game::{
        Point,
        squares::{Grid, HouseRules, Quadrilateral, Square},
    },
    i18n::{self, t},
    ui::{
        Cx, Screen,
        board::{self, DotBoard},
        common::{
            shape::{TESTS_HEIGHT, draw_with, pick_four, tests, verdict},
            stage::{self, Mood, Stage},
        },
        paint,
        theme::{BODY, S, SMALL, TARGET},
        widgets,
    },
};

struct ShapeLab {
    grid: &'static Grid,
    rules: HouseRules,
    /// None when the figure does not fit a grid that was chosen later.
    corners: Option<[Point; 4]>,
    /// The corner that is being dragged.
    held: Option<usize>,
    with_triangle: bool,
    board: DotBoard,
}

pub(super) fn screen(grid: &'static Grid, rules: HouseRules, corners: [Point; 4]) -> Box<dyn Screen> {
    let board = DotBoard::default();
    Box::new(ShapeLab { grid, rules, corners: Some(corners), held: None, with_triangle: false, board })
}

fn measures(ui: &Ui, lang: Lang, rect: Rect, square: &Square, rules: HouseRules) {
    let (side, root) = (i18n::side_length(square.area), square.area.isqrt());
    let perimeter = if root * root == square.area { (4 * root).to_string() } else { format!("4{side}") };
    let points = square.points(rules.by_length).to_string();
    let facts = [
        (t!(lang, "shape-side"), side),
        (t!(lang, "shape-perimeter"), perimeter),
        (t!(lang, "shape-area"), square.area.to_string()),
        (t!(lang, "shape-points"), if square.tilted { board::sum(lang, square, rules) } else { points }),
    ];
    let pitch = (rect.size() + vec2(S, S)) / 2.0;
    for (index, (name, value)) in facts.into_iter().enumerate() {
        let cell =
            Rect::from_min_size(rect.min + pitch * vec2((index % 2) as f32, (index / 2) as f32), pitch - vec2(S, S));
        stage::plate(ui, cell, palette::GOLD_SOFT, palette::GOLD);
        let (above, below) = cell.shrink2(vec2(S, 4.0)).split_top_bottom_at_fraction(0.36);
        paint::caption(ui.painter(), above, &name, Type::bold(SMALL + 1.0).coloured(palette::MUTED).centred());
        paint::caption(ui.painter(), below, &value, Type::bold((below.height() * 0.72).min(36.0)).centred());
        widgets::describe(ui, &name, cell, &format!("{name}: {value}"));
    }
}

fn pythagoras(ui: &Ui, lang: Lang, rect: Rect, square: &Square) {
    let (across, up) = square.corners[0].vector_to(square.corners[1]);
    let sum = format!("{}² + {}² = {}", across.min(up), across.max(up), square.area);
    let text = t!(lang, "shape-pythagoras", area = square.area, side = i18n::side_length(square.area));
    stage::speech(ui, "verdict", rect, Mood::Good, &sum, &text);
}

impl ShapeLab {
    /// The board has no use for a drag while it waits for four dots, so one that starts on a corner moves it.
    fn drag(&mut self, ui: &Ui, rect: Rect, dots: Dots) {
        let Some(corners) = &mut self.corners else { return };
        let (origin, pointer, is_dragging) = ui.input(|input| {
            (input.pointer.press_origin(), input.pointer.interact_pos(), input.pointer.is_decidedly_dragging())
        });
        let nearest = |place| dots.nearest(paint::place(place));
        if self.held.is_none() && is_dragging && self.board.picked().is_empty() && ui.rect_contains_pointer(rect) {
            let grabbed = origin.filter(|&origin| rect.contains(origin)).map(nearest);
            self.held = corners.iter().position(|&corner| Some(corner) == grabbed);
        }
        let Some(held) = self.held else { return };
        self.board.clear();
        if let Some(dot) = pointer.map(nearest).filter(|dot| !corners.contains(dot)) {
            corners[held] = dot;
        }
        self.held = origin.and(self.held);
    }
}

impl Screen for ShapeLab {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "shape-title")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut stage) = (cx.lang, Stage::new(ui));
        let dots = board::paper(ui, stage.board, self.grid, false);
        self.corners = pick_four(ui, lang, &mut self.board, dots).or(self.corners);
        self.drag(ui, stage.board, dots);
        if let Some(grid) = stage.row(ui, TARGET, |ui| stage::choose_grid(ui, lang, self.grid)) {
            self.grid = grid;
            self.corners.take_if(|corners| !corners.iter().all(|&corner| grid.contains(corner)));
        }
        let Some(corners) = self.corners.filter(|_| self.board.picked().is_empty()) else {
            let text = t!(lang, "shape-more-dots", count = 4 - self.board.picked().len());
            return stage::speech(ui, "verdict", stage.top(170.0), Mood::Task, &t!(lang, "shape-pick"), &text);
        };
        let (shape, square) =
            (Quadrilateral::of(corners), dots.grid.square_with(corners).map(|id| dots.grid.square(id)));
        let tilted = square.filter(|square| square.tilted);
        if tilted.is_some() {
            stage.row(ui, TARGET, |ui| widgets::toggle(ui, &mut self.with_triangle, &t!(lang, "shape-triangle"), ""));
        }
        let triangle = tilted.filter(|_| self.with_triangle);
        draw_with(ui, dots, &shape, triangle);

        let (how, foot) = (t!(lang, "shape-how"), stage.bottom(28.0));
        paint::caption(ui.painter(), foot, &how, Type::regular(BODY + 1.0).coloured(palette::MUTED));
        widgets::describe(ui, "how", foot, &how);
        let words = stage.top((stage.column.height() * 0.42).min(220.0));
        match triangle {
            Some(square) => pythagoras(ui, lang, words, square),
            None => verdict(ui, lang, words, &shape),
        }
        tests(ui, lang, stage.top(TESTS_HEIGHT), &shape);
        if let Some(square) = square {
            measures(ui, lang, stage.column, square, self.rules);
        }
    }
}
