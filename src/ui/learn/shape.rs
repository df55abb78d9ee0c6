//! "Is it a square?": the pupil answers first, and then the figure is checked, named and measured.

use egui::{Rect, Ui, vec2};

use super::{
    check::{Check, TESTS_HEIGHT},
    stars::{self, Stars},
};
use crate::{
    base::Lang,
    bot::squares::puzzle::figure_to_name,
    classroom::Feat,
    figure::{Type, dots::Dots, palette, quadrilateral},
    game::{
        Point,
        squares::{Grid, HouseRules, Kind, Quadrilateral, Square},
    },
    i18n::{self, t},
    ui::{
        Cx, Screen,
        board::{self, DotBoard},
        common::{
            shape::pick_four,
            stage::{self, Mood, Stage},
        },
        paint,
        theme::{BODY, S, SMALL, TARGET},
        widgets::{self, Button, Icon},
    },
};

/// So many right answers in a row earn each star.
const RUN_FOR_A_STAR: u8 = 4;

struct ShapeLab {
    grid: &'static Grid,
    rules: HouseRules,
    /// None when the figure does not fit a grid that was chosen later.
    corners: Option<[Point; 4]>,
    origin: Origin,
    /// None until the pupil has answered.
    check: Option<Check>,
    /// Right answers in a row.
    run: u8,
    stars: Stars,
    /// The corner that is being dragged.
    held: Option<usize>,
    with_triangle: bool,
    board: DotBoard,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// Only these count for stars.
    Dealt,
    Drawn,
    /// It comes from a game, where it has been checked already.
    Examined,
}

pub(super) fn questions(cx: &mut Cx) -> Box<dyn Screen> {
    let mut lab = ShapeLab::new(Grid::of(Grid::DEFAULT_SIZE), HouseRules::default());
    lab.deal(cx);
    Box::new(lab)
}

pub(super) fn examine(grid: &'static Grid, rules: HouseRules, corners: [Point; 4]) -> Box<dyn Screen> {
    Box::new(ShapeLab { corners: Some(corners), check: Some(Check::done(corners)), ..ShapeLab::new(grid, rules) })
}

/// A side that is no whole number is written as a root only beside the triangle that explains it.
fn measures(ui: &Ui, lang: Lang, rect: Rect, square: &Square, rules: HouseRules, with_roots: bool) {
    let (side, root) = (i18n::side_length(square.area), square.area.isqrt());
    let mut facts = vec![(t!(lang, "shape-area"), square.area.to_string())];
    if root * root == square.area {
        facts.extend([(t!(lang, "shape-side"), side), (t!(lang, "shape-perimeter"), (4 * root).to_string())]);
    } else if with_roots {
        facts.extend([(t!(lang, "shape-side"), side.clone()), (t!(lang, "shape-perimeter"), format!("4{side}"))]);
    } else {
        facts.push((t!(lang, "shape-side"), t!(lang, "shape-between", low = root, high = root + 1)));
    }
    facts.push((t!(lang, "shape-points"), square.points(rules.by_length).to_string()));
    let pitch = (rect.width() + S) / facts.len() as f32;
    for (index, (name, value)) in facts.into_iter().enumerate() {
        let size = vec2(pitch - S, rect.height().min(84.0));
        let cell = Rect::from_min_size(rect.min + vec2(pitch * index as f32, 0.0), size);
        stage::plate(ui, cell, palette::GOLD_SOFT, palette::GOLD);
        let (above, below) = cell.shrink2(vec2(5.0, 4.0)).split_top_bottom_at_fraction(0.38);
        paint::caption(ui.painter(), above, &name, Type::bold(SMALL).coloured(palette::MUTED).centred());
        paint::caption(ui.painter(), below, &value, Type::bold(30.0).centred());
        widgets::describe(ui, &name, cell, &format!("{name}: {value}"));
    }
}

fn pythagoras(ui: &Ui, lang: Lang, rect: Rect, square: &Square) {
    let (across, up) = square.corners[0].vector_to(square.corners[1]);
    let (low, high) = (across.min(up), across.max(up));
    let sum = format!("{low}×{low} + {high}×{high} = {}", square.area);
    let text = t!(lang, "shape-pythagoras", area = square.area, side = i18n::side_length(square.area));
    stage::speech(ui, "verdict", rect, Mood::Good, &sum, &text);
}

impl ShapeLab {
    fn new(grid: &'static Grid, rules: HouseRules) -> Self {
        Self {
            grid,
            rules,
            corners: None,
            origin: Origin::Examined,
            check: None,
            run: 0,
            stars: Stars::default(),
            held: None,
            with_triangle: false,
            board: DotBoard::default(),
        }
    }

    fn ask(&mut self, corners: [Point; 4], origin: Origin) {
        (self.corners, self.origin, self.check) = (Some(corners), origin, None);
    }

    fn deal(&mut self, cx: &mut Cx) {
        let mut figures = (0..8).map(|_| figure_to_name(cx.session.draw_seed()));
        if let Some(corners) = figures.find(|&corners| Some(corners) != self.corners) {
            self.grid = Grid::of(Grid::DEFAULT_SIZE);
            self.ask(corners, Origin::Dealt);
        }
    }

    /// The board has no use for a drag while it waits for four dots, so one that starts on a corner moves it.
    fn drag(&mut self, ui: &Ui, rect: Rect, dots: Dots) {
        let Some(mut corners) = self.corners else { return };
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
            self.ask(corners, Origin::Drawn);
        }
        self.held = origin.and(self.held);
    }

    fn choose_grid(&mut self, ui: &mut Ui, lang: Lang, stage: &mut Stage) {
        if let Some(grid) = stage.row(ui, TARGET, |ui| stage::choose_grid(ui, lang, self.grid)) {
            self.grid = grid;
            self.corners.take_if(|corners| !corners.iter().all(|&corner| grid.contains(corner)));
        }
    }

    fn question(&mut self, ui: &mut Ui, lang: Lang, stage: &mut Stage, dots: Dots, corners: [Point; 4]) {
        let shape = Quadrilateral::of(corners);
        paint::sketch(ui.painter(), |figure| quadrilateral::draw_unmarked(figure, dots, &shape));
        let (how, foot) = (t!(lang, "shape-how"), stage.bottom(52.0));
        paint::caption(ui.painter(), foot, &how, Type::regular(BODY + 1.0).coloured(palette::MUTED));
        widgets::describe(ui, "how", foot, &how);
        stage::speech(ui, "verdict", stage.top(170.0), Mood::Task, &t!(lang, "shape-title"), &t!(lang, "shape-think"));
        let answers = [(t!(lang, "shape-yes"), Icon::Check), (t!(lang, "shape-no"), Icon::Close)];
        let buttons = answers.map(|(words, icon)| Button::primary(words).icon(icon).large());
        let [yes, no] = widgets::region(ui, "answers", stage.top(56.0), |ui| stage::side_by_side(ui, buttons));
        if yes || no {
            self.check = Some(Check::begin(ui, corners, yes == (shape.kind == Kind::Square)));
        }
    }

    fn verdict(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage, dots: Dots, check: Check) {
        let lang = cx.lang;
        check.draw_alone(ui, dots);
        let next = Button::primary(t!(lang, "shape-another")).icon(Icon::Next).enabled(check.is_done());
        if stage.main_button(ui, next) {
            self.deal(cx);
            ui.ctx().request_repaint();
        }
        let square = dots.grid.square_with(check.corners).map(|id| dots.grid.square(id));
        let is_tilted = check.is_done() && square.is_some_and(|square| square.tilted);
        if is_tilted {
            stage.row(ui, TARGET, |ui| widgets::toggle(ui, &mut self.with_triangle, &t!(lang, "shape-triangle"), ""));
        }
        let words = stage.top((stage.column.height() - TESTS_HEIGHT - 96.0).clamp(130.0, 230.0));
        if let (Some(square), true) = (square, is_tilted && self.with_triangle) {
            paint::sketch(ui.painter(), |figure| quadrilateral::draw_triangle(figure, dots, square));
            pythagoras(ui, lang, words, square);
        } else {
            let (mood, (title, text)) = if check.is_done() {
                let mood = if check.is_right { Mood::Good } else { Mood::Oops };
                (mood, i18n::shapes::verdict(Quadrilateral::of(check.corners).kind))
            } else {
                (Mood::Task, check.question())
            };
            stage::speech(ui, "verdict", words, mood, &title.text(lang), &text.text(lang));
        }
        check.tests(ui, lang, stage.top(TESTS_HEIGHT));
        if let (Some(square), true) = (square, check.is_done()) {
            measures(ui, lang, stage.column, square, self.rules, self.with_triangle);
        }
    }

    fn head(&mut self, ui: &Ui, cx: &mut Cx, stage: &mut Stage) {
        let lang = cx.lang;
        let earned = cx.session.album().stars_of(Feat::Naming);
        let caption = match self.check.filter(Check::is_done).map(|check| check.is_right) {
            Some(false) => t!(lang, "shape-wrong"),
            Some(true) if self.origin == Origin::Drawn => t!(lang, "shape-right"),
            _ if earned == Feat::STARS => t!(lang, "shape-run", run = self.run),
            _ => t!(lang, "shape-run-of", run = self.run, goal = (earned + 1) * RUN_FOR_A_STAR),
        };
        self.stars.show(ui, cx, stage.top(stars::HEIGHT), &caption, earned);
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
        if let Some(corners) = pick_four(ui, lang, &mut self.board, dots) {
            self.ask(corners, Origin::Drawn);
        }
        self.drag(ui, stage.board, dots);
        if let Some(check) = &mut self.check
            && check.tick(ui, cx)
            && self.origin == Origin::Dealt
        {
            self.run = if check.is_right { self.run.saturating_add(1) } else { 0 };
            cx.session.award(Feat::Naming, self.run / RUN_FOR_A_STAR);
        }
        if self.origin != Origin::Examined {
            self.head(ui, cx, &mut stage);
        }
        match (self.corners, self.check, self.board.picked().len()) {
            (Some(_), Some(check), 0) => self.verdict(ui, cx, &mut stage, dots, check),
            (Some(corners), None, 0) => {
                self.choose_grid(ui, lang, &mut stage);
                self.question(ui, lang, &mut stage, dots, corners);
            }
            (.., picked) => {
                self.choose_grid(ui, lang, &mut stage);
                let text = t!(lang, "shape-more-dots", count = 4 - picked);
                stage::speech(ui, "verdict", stage.top(170.0), Mood::Task, &t!(lang, "shape-pick"), &text);
            }
        }
    }
}
