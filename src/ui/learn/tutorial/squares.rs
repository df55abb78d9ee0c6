//! The steps of the Squares tutorial.

use egui::Ui;

use super::exercise::{Attempt, Exercise, Script};
use crate::{
    base::Lang,
    documents::deck,
    figure::{
        Area, Figure, Type,
        card::{self, Format},
        dots::Dots,
        palette, xy,
    },
    game::{
        Point, Refusal,
        squares::{Act, Action, CardIndex, Condition, Deal, Event, Game, Grid, HouseRules, Position},
    },
    i18n::{self, msg, t},
    ui::{
        Cx,
        board::{self, DotBoard, Picking},
        common::stage::Stage,
        paint, widgets,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Points(u32),
    /// One point, with the card for two strokes.
    Double,
    /// The stroke has been made, and the card's choice is left.
    Block,
    Objective,
}

struct Step {
    script: Script,
    goal: Goal,
    game: Game,
    solution: Vec<[Point; 2]>,
    /// The cards that the turn began with.
    action: Option<Action>,
    objective: Option<CardIndex>,
    has_looked: bool,
    board: DotBoard,
}

pub(super) fn exercise(step: usize) -> Option<Box<dyn Exercise>> {
    let (paths, goal, solution, script) = match step {
        0 => (
            "",
            Goal::Points(0),
            "b2-c2",
            Script {
                title: msg!("tutorial-stroke"),
                task: msg!("tutorial-stroke-task"),
                tip: msg!("tutorial-stroke-task"),
                praise: msg!("tutorial-stroke-praise"),
            },
        ),
        1 => (
            "b2-c2-c3-b3 d4-e4",
            Goal::Points(1),
            "b2-b3",
            Script {
                title: msg!("tutorial-close"),
                task: msg!("tutorial-close-task"),
                tip: msg!("tutorial-close-tip"),
                praise: msg!("tutorial-close-praise"),
            },
        ),
        2 => (
            "d3-e3-e5-c5-c3 a1-b1-b2-a2",
            Goal::Points(2),
            "c3-d3",
            Script {
                title: msg!("tutorial-big"),
                task: msg!("tutorial-big-task"),
                tip: msg!("tutorial-big-tip"),
                praise: msg!("tutorial-big-praise"),
            },
        ),
        3 => (
            "b1-a3-b5-c3 d2-e3-d4-c3",
            Goal::Points(2),
            "c3-d2",
            Script {
                title: msg!("tutorial-tilted"),
                task: msg!("tutorial-tilted-task"),
                tip: msg!("tutorial-tilted-tip"),
                praise: msg!("tutorial-tilted-praise"),
            },
        ),
        4 => (
            "c1-a2-b4-d3 d5-e5-e4",
            Goal::Points(2),
            "c1-d3",
            Script {
                title: msg!("tutorial-slant"),
                task: msg!("tutorial-slant-task"),
                tip: msg!("tutorial-slant-tip"),
                praise: msg!("tutorial-slant-praise"),
            },
        ),
        5 => (
            "b3-b2-c2 d5-e5",
            Goal::Double,
            "b3-c3 c2-c3",
            Script {
                title: msg!("tutorial-double"),
                task: msg!("tutorial-double-task"),
                tip: msg!("tutorial-double-tip"),
                praise: msg!("tutorial-double-praise"),
            },
        ),
        6 => (
            "c2-d3-c4-b3",
            Goal::Block,
            "b3-c2",
            Script {
                title: msg!("tutorial-block"),
                task: msg!("tutorial-block-task"),
                tip: msg!("tutorial-block-tip"),
                praise: msg!("tutorial-block-praise"),
            },
        ),
        7 => (
            "b3-d3-d4-b4-b3 d1-e1-e2-d2",
            Goal::Objective,
            "c3-c4",
            Script {
                title: msg!("tutorial-secret"),
                task: msg!("tutorial-secret-task"),
                tip: msg!("tutorial-secret-tip"),
                praise: msg!("tutorial-secret-praise"),
            },
        ),
        _ => return None,
    };
    let mut position = Position::start(Grid::of(5), HouseRules::default(), 2);
    for [a, b] in strokes(paths) {
        Grid::of(5).steps_along(a, b).for_each(|step| position.sheet.set_drawn(step, true));
    }
    let deck = deck::classic();
    let two_at_once = deck.objectives.iter().position(|card| card.condition == Condition::CloseAtOnce(2));
    let (action, objective) = match goal {
        Goal::Points(_) => (None, None),
        Goal::Double => (Some(Action::Double), None),
        Goal::Block => (Some(Action::Block), None),
        Goal::Objective => (None, two_at_once),
    };
    position.turn.strokes = u8::from(goal == Goal::Block);
    // Two hands and a card to draw, so that meeting the objective does not end the game.
    let deal = Deal::of(action.as_slice(), &objective.map_or(Vec::new(), |card| vec![card; 3]));
    let (game, solution, board) = (Game::new(position, deck, &deal), strokes(solution), DotBoard::default());
    Some(Box::new(Step { script, goal, game, solution, action, objective, has_looked: false, board }))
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

    fn play(&mut self, act: Act) -> Attempt {
        let played = self.game.play(act);
        if played.is_ok() && self.game.position().can_stroke() {
            return Attempt::Open;
        }
        match played.and_then(|()| self.game.play(Act::EndTurn)) {
            Ok(()) => Attempt::of(self.is_met()),
            Err(illegal) => Attempt::Refused(Refusal::Squares(illegal)),
        }
    }

    fn is_met(&self) -> bool {
        let position = self.game.position();
        let closes = |(a, b)| !position.sheet.completed_by(a, b).is_empty();
        match self.goal {
            Goal::Points(points) => position.score(0) >= points,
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

    fn show(&mut self, ui: &mut Ui, cx: &Cx, stage: &mut Stage, is_open: bool, with_help: bool) -> Option<Attempt> {
        self.has_looked |= with_help || !is_open;
        self.show_card(ui, cx.lang, stage);
        let position = self.game.position();
        let dots = board::draw_paper(ui, stage.board, position);
        paint::sketch(ui.painter(), |figure| {
            let open = self.solution.iter().filter(|&&[a, b]| position.check(self.act(a, b)).is_ok());
            for &[a, b] in open.filter(|_| is_open && with_help) {
                figure.dashed(dots.at(a), dots.at(b), palette::PLUM.pen(dots.ink() * 1.7));
            }
        });
        let mut board = std::mem::take(&mut self.board);
        let colour = if self.goal == Goal::Block { palette::DANGER } else { palette::seat(0) };
        let picking = Picking { count: 2, colour, allows: &|a, b| position.check(self.act(a, b)).is_ok() };
        let picked = board.show(ui, cx.lang, dots, is_open.then_some(picking));
        self.board = board;
        paint::sketch(ui.painter(), |figure| draw_points(figure, cx.lang, dots, position));
        let &[a, b] = picked.as_deref()? else { return None };
        Some(self.play(self.act(a, b)))
    }
}

/// What each closed square scored, which stays so that it can be talked about.
fn draw_points(figure: &mut Figure, lang: Lang, dots: Dots, position: &Position) {
    for square in position.sheet.owned().map(|(square, _)| dots.grid.square(square)) {
        let (words, style) = (board::sum(lang, square, position.rules), Type::bold(28.0).centred());
        let centre = dots.centre_of(square);
        figure.rect(
            Area::around(centre, xy(style.width(&words) + 28.0, 50.0)),
            25.0,
            palette::GOLD,
            palette::WHITE.pen(2.5),
        );
        figure.label(centre, words, style);
    }
}
