//! A step of the Squares tutorial in play, under `find` as a new game is.

use egui::{Rect, Ui, Vec2};

use super::{
    exercise::{Attempt, Exercise, Script},
    squares_steps::{self, Goal},
};
use crate::{
    base::Lang,
    documents::deck,
    figure::{
        Figure,
        card::{self, Format},
        dots::Dots,
        palette,
    },
    game::{
        Point, Refusal,
        squares::{Act, Action, CardIndex, Condition, Deal, Event, Game, Grid, HouseRules, Position},
    },
    i18n::{self, t},
    ui::{
        Cx, Sound,
        board::{self, DotBoard, Picking},
        common::stage::Stage,
        learn::{check::Check, solving::draw_points, sticker},
        paint, watch, widgets,
    },
};

struct Step {
    script: Script,
    goal: Goal,
    game: Game,
    solution: Vec<[Point; 2]>,
    /// The cards that the turn began with.
    action: Option<Action>,
    objective: Option<CardIndex>,
    has_looked: bool,
    /// The claim that is being checked, or that was wrong.
    check: Option<Check>,
    /// The area of the sticker that this step has earned, and when, on egui's clock.
    sticker: Option<(u32, f64)>,
    board: DotBoard,
}

pub(super) fn exercise(step: usize) -> Option<Box<dyn Exercise>> {
    let (paths, goal, solution, script) = squares_steps::step(step)?;
    let mut position = Position::start(Grid::of(5), HouseRules::default().for_new_game(), 2);
    for [a, b] in strokes(paths) {
        Grid::of(5).steps_along(a, b).for_each(|step| position.sheet.set_drawn(step, true));
    }
    let deck = deck::classic();
    let two_at_once = deck.objectives.iter().position(|card| card.condition == Condition::CloseAtOnce(2));
    let (action, objective) = match goal {
        Goal::Points(_) | Goal::CarryOn => (None, None),
        Goal::Double => (Some(Action::Double), None),
        Goal::Block => (Some(Action::Block), None),
        Goal::Objective => (None, two_at_once),
    };
    position.turn.strokes = u8::from(goal == Goal::Block);
    // Two hands and a card to draw, so that meeting the objective does not end the game.
    let deal = Deal::of(action.as_slice(), &objective.map_or(Vec::new(), |card| vec![card; 3]));
    let (game, solution, board) = (Game::new(position, deck, &deal), strokes(solution), DotBoard::default());
    Some(Box::new(Step {
        script,
        goal,
        game,
        solution,
        action,
        objective,
        has_looked: false,
        check: None,
        sticker: None,
        board,
    }))
}

/// The segments of some paths, such as `a1-b1-b2 c3-d3`.
fn strokes(paths: &str) -> Vec<[Point; 2]> {
    let segments = |path: &str| {
        let dots: Vec<Point> = path.split('-').filter_map(|dot| dot.parse().ok()).collect();
        dots.windows(2).map(|pair| [pair[0], pair[1]]).collect::<Vec<_>>()
    };
    paths.split_whitespace().flat_map(segments).collect()
}

impl Step {
    fn act(&self, a: Point, b: Point) -> Act {
        if self.goal == Goal::Block { Act::Block(a, b) } else { Act::Stroke(a, b) }
    }

    /// Ends the turn, unless a stroke or a hidden square is left in it.
    fn go_on(&mut self) -> Attempt {
        if self.game.position().can_claim() || self.game.position().can_stroke() {
            return Attempt::Open;
        }
        match self.game.play(Act::EndTurn) {
            Ok(()) => Attempt::of(self.is_met()),
            Err(illegal) => Attempt::Refused(Refusal::Squares(illegal)),
        }
    }

    fn play(&mut self, ui: &Ui, cx: &mut Cx, picked: &[Point]) -> Option<Attempt> {
        let act = match *picked {
            [a, b] => self.act(a, b),
            _ => Act::Claim(picked.try_into().ok()?),
        };
        if let Err(illegal) = self.game.play(act) {
            return Some(Attempt::Refused(Refusal::Squares(illegal)));
        }
        if let Act::Claim(corners) = act {
            self.check = Some(Check::begin(ui, corners, !self.game.position().turn.claims_ended));
            return Some(Attempt::Open);
        }
        cx.game_sound(if self.game.position().can_claim() { Sound::hidden() } else { Sound::stroke() });
        Some(self.go_on())
    }

    /// The hidden square while one is looked for, and else the strokes that do it.
    fn draw_help(&self, figure: &mut Figure, dots: Dots) {
        let position = self.game.position();
        if position.can_claim() {
            for square in position.sheet.unclaimed() {
                dots.draw_square(figure, dots.grid.square(square).corners, palette::PLUM);
            }
            return;
        }
        for &[a, b] in self.solution.iter().filter(|&&[a, b]| position.check(self.act(a, b)).is_ok()) {
            figure.dashed(dots.at(a), dots.at(b), palette::PLUM.pen(dots.ink() * 1.7));
        }
    }

    fn is_met(&self) -> bool {
        let position = self.game.position();
        let closes = |(a, b)| !position.sheet.completed_by(a, b).is_empty();
        match self.goal {
            Goal::Points(points) => position.score(0) >= points,
            Goal::CarryOn => {
                let steps = position.last_stroke.iter().flat_map(|&(a, b)| position.grid().steps_along(a, b));
                let mut squares = steps.flat_map(|step| position.grid().squares_on(step));
                squares.any(|&id| position.sheet.missing(id) + 2 <= position.grid().square(id).steps.len())
            }
            Goal::Double => position.score(0) > 0,
            Goal::Block => !position.legal_strokes().into_iter().any(closes),
            Goal::Objective => position.ledger.iter().any(|entry| matches!(entry.event, Event::Met { .. })),
        }
    }

    fn show_card(&mut self, ui: &mut Ui, lang: Lang, stage: &mut Stage) {
        let view = self.game.view(None);
        let (figure, name) = match (self.action, self.objective.map(|card| &view.deck.objectives[card])) {
            (Some(action), _) => (
                card::action(lang, &action.card(), view.position.grid(), Format::Wide),
                i18n::action_text(action).text(lang),
            ),
            (_, Some(objective)) if self.has_looked => (
                card::objective(lang, objective, view.position.grid(), Format::Wide),
                i18n::cards::title(lang, objective),
            ),
            (_, Some(_)) => (card::secret(lang, 0, "?", &t!(lang, "peek-tap")), t!(lang, "peek-tap")),
            (None, None) => return,
        };
        let rect = stage.top((stage.column.width() * card::WIDE.y / card::WIDE.x).min(170.0));
        let covered = paint::fitted(ui.painter(), &figure, rect);
        if self.objective.is_some() && !self.has_looked {
            let size = covered.size();
            self.has_looked =
                widgets::region(ui, "card", covered, |ui| widgets::pressable(ui, size, &name, |_, _| ())).clicked();
        } else {
            widgets::announce(ui, "face", covered, &name);
        }
    }
}

impl Exercise for Step {
    fn script(&self) -> &Script {
        &self.script
    }

    fn remark(&self, lang: Lang) -> Option<(String, String)> {
        let position = self.game.position();
        match self.check {
            Some(check) if check.is_done() => Some(i18n::ledger::wrong_claim(lang, position, check.corners)),
            Some(check) => {
                let (title, text) = check.question();
                Some((title.text(lang), text.text(lang)))
            }
            None if position.can_claim() => {
                Some((t!(lang, "find-hidden", count = position.hidden()?), t!(lang, "tutorial-find")))
            }
            None => None,
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage, is_open: bool, with_help: bool) -> Option<Attempt> {
        self.has_looked |= with_help || !is_open;
        self.show_card(ui, cx.lang, stage);
        let (position, takes_dots) = (self.game.position(), is_open && self.check.is_none());
        let mut shown = position.clone();
        if let Some(square) = self.check.and_then(|check| position.grid().square_with(check.corners)) {
            // The owner's mark would give the verdict away.
            shown.sheet.set_owner(square, None);
            shown.ledger.clear();
        }
        let dots = board::draw_paper(ui, stage.board, &shown);
        if takes_dots && with_help {
            paint::sketch(ui.painter(), |figure| self.draw_help(figure, dots));
        }
        watch::squares::hidden_tab(ui, cx.lang, stage.board, position, position.can_claim());
        let mut board = std::mem::take(&mut self.board);
        let colour = if self.goal == Goal::Block && !position.can_claim() { palette::DANGER } else { palette::seat(0) };
        let count = if position.can_claim() { 4 } else { 2 };
        let picking = Picking { count, colour, allows: &|a, b| position.check(self.act(a, b)).is_ok() };
        let picked = board.show(ui, cx.lang, dots, takes_dots.then_some(picking));
        self.board = board;
        let won: Vec<_> = position.sheet.owned().map(|(square, _)| square).collect();
        if let Some(check) = &mut self.check {
            let is_verdict = check.tick(ui, cx);
            check.draw(ui, dots, position, check.is_right.then_some(0));
            if !is_verdict {
                return None;
            }
            if check.is_right {
                self.check = None;
            }
            return Some(self.go_on());
        }
        paint::sketch(ui.painter(), |figure| draw_points(figure, cx.lang, dots, position, &won));
        for area in won.iter().map(|&square| dots.grid.square(square).area) {
            if !with_help && cx.session.stick(area) {
                self.sticker = Some((area, ui.input(|input| input.time)));
            }
        }
        if let Some((area, since)) = self.sticker {
            let rect = Rect::from_min_size(stage.board.left_top(), Vec2::splat(stage.board.width() * 0.22)).shrink(8.0);
            paint::turned(ui.painter(), &sticker::figure(cx.lang, area, true), rect, cx.progress(ui, since, 0.4));
            widgets::announce(ui, "sticker", rect, &t!(cx.lang, "sticker-earned", area = area));
        }
        self.play(ui, cx, &picked?)
    }
}
