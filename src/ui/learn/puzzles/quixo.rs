//! Quixo puzzles: crosses can force a win, and the computer defends.

use std::time::Duration;

use egui::Ui;

use crate::{
    bot::puzzle::{Puzzle, best_defence, still_wins, winning_moves},
    classroom::Feat,
    game::{
        Refusal,
        quixo::{Board, Illegal, Move, Position, Setup, Symbol},
    },
    i18n::{self, t},
    ui::{
        Cx, Screen,
        board::{CubeBoard, Cubes},
        common::stage::{self, Mood, Stage},
        learn::{
            stars::{self, Stars},
            thinking::Thinking,
        },
        widgets::{Button, Icon},
    },
};

/// Long enough to see one's own move before the reply comes.
const REPLY_SECONDS: f64 = 0.8;

/// What follows a move that did not end the puzzle.
#[derive(Clone, Copy)]
struct Reply {
    played: Option<Move>,
    /// The way on for crosses, if they still have one.
    winning: Option<Move>,
}

enum State {
    Making(Thinking<(Puzzle, Option<Move>)>),
    /// With a move that wins.
    Playing(Option<Move>),
    /// With the time of the pupil's move.
    Defending(Thinking<Reply>, f64),
    Solved,
    Failed,
}

struct Puzzles {
    size: u8,
    moves: u8,
    /// The puzzle's first position, and a move that wins there.
    start: (Position, Option<Move>),
    position: Position,
    last: Option<Move>,
    moves_left: u8,
    state: State,
    with_help: bool,
    refusal: Option<Illegal>,
    stars: Stars,
    /// Solving the same puzzle again, or with the move shown, earns no star.
    earns_star: bool,
    board: CubeBoard,
}

pub(in crate::ui::learn) fn screen(cx: &mut Cx) -> Box<dyn Screen> {
    Box::new(Puzzles::new(cx, Setup::default().size, 1))
}

impl Puzzles {
    fn new(cx: &mut Cx, size: u8, moves: u8) -> Self {
        let seed = cx.session.draw_seed();
        let making = Thinking::start(cx.wake, move |_| {
            let puzzle = Puzzle::generate(size, moves, seed);
            let winning = winning_moves(&puzzle.position, puzzle.moves).first().copied();
            (puzzle, winning)
        });
        let position = Position::start(Setup { size, ..Setup::default() });
        Self {
            size,
            moves,
            start: (position, None),
            position,
            last: None,
            moves_left: moves,
            state: State::Making(making),
            with_help: false,
            refusal: None,
            stars: Stars::default(),
            earns_star: true,
            board: CubeBoard::default(),
        }
    }

    fn feat(&self) -> Feat {
        Feat::QuixoPuzzle { size: self.size, moves: self.moves }
    }

    fn restart(&mut self) {
        (self.position, self.state) = (self.start.0, State::Playing(self.start.1));
        (self.last, self.moves_left, self.with_help, self.refusal) = (None, self.moves, false, None);
    }

    /// True when the move ends the puzzle.
    fn push(&mut self, played: Move) -> bool {
        (self.position, self.last, self.with_help) = (self.position.after(played), Some(played), false);
        self.state = match self.position.winner() {
            Some(Symbol::X) => State::Solved,
            None if self.moves_left > 0 => return false,
            _ => State::Failed,
        };
        true
    }

    fn play(&mut self, cx: &Cx, played: Move, now: f64) {
        self.moves_left = self.moves_left.saturating_sub(1);
        if self.push(played) {
            return;
        }
        let (position, left) = (self.position, self.moves_left);
        let reply = Thinking::start(cx.wake, move |_| {
            let played = best_defence(&position);
            let next =
                if still_wins(&position, Symbol::X, left) { played.map(|reply| position.after(reply)) } else { None };
            Reply { played, winning: next.and_then(|next| winning_moves(&next, left).first().copied()) }
        });
        self.state = State::Defending(reply, now);
    }

    fn take_results(&mut self, ui: &Ui, now: f64) {
        match &mut self.state {
            State::Making(making) => {
                let Some((puzzle, winning)) = making.result() else { return };
                self.start = (puzzle.position, *winning);
                self.restart();
            }
            State::Defending(_, since) if now < *since + REPLY_SECONDS => {
                ui.ctx().request_repaint_after(Duration::from_secs_f64(*since + REPLY_SECONDS - now));
            }
            State::Defending(thinking, _) => {
                let Some(&Reply { played, winning }) = thinking.result() else { return };
                if !played.is_some_and(|reply| self.push(reply)) {
                    self.state = if winning.is_some() { State::Playing(winning) } else { State::Failed };
                }
            }
            _ => {}
        }
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage) {
        let (lang, mut size, mut moves) = (cx.lang, self.size, self.moves);
        let (another, retry) = (t!(lang, "puzzle-another"), t!(lang, "learn-retry"));
        let mut wants_another = false;
        match self.state {
            State::Solved
                if moves < *Puzzle::MOVES.end() && cx.session.album().stars_of(self.feat()) == Feat::STARS =>
            {
                wants_another = stage.main_button(ui, Button::primary(t!(lang, "riddle-next-level")).icon(Icon::Next));
                moves += u8::from(wants_another);
            }
            State::Solved => wants_another = stage.main_button(ui, Button::primary(&another).icon(Icon::Next)),
            State::Failed if stage.main_button(ui, Button::primary(retry).icon(Icon::Undo)) => self.restart(),
            State::Failed => {}
            _ => {
                let help = Button::plain(t!(lang, "hint-show")).icon(Icon::Bulb);
                if stage.main_button(ui, help.enabled(matches!(self.state, State::Playing(_)))) {
                    (self.with_help, self.earns_star) = (true, false);
                }
            }
        }
        let skip = Button::plain(t!(lang, "puzzle-skip")).icon(Icon::Shuffle);
        wants_another |= stage.buttons(ui, [skip.enabled(!matches!(self.state, State::Making(_)))])[0];
        let sizes: [u8; 3] = std::array::from_fn(|index| Board::SIZES.start() + index as u8);
        wants_another |= stage.tabs(ui, &mut size, sizes.map(|size| (size, format!("{size}×{size}"))));
        wants_another |=
            stage.tabs(ui, &mut moves, [1, 2, 3].map(|moves| (moves, t!(lang, "puzzle-moves", moves = moves))));
        if wants_another {
            *self = Self::new(cx, size, moves);
        }
    }

    fn say(&self, ui: &Ui, cx: &Cx, stage: &mut Stage) {
        let lang = cx.lang;
        let goal = t!(lang, "puzzle-goal", moves = self.moves_left);
        let (mood, title, text) = match (&self.state, self.refusal) {
            (State::Making(_), _) => (Mood::Task, t!(lang, "hint-thinking"), String::new()),
            (State::Playing(_), Some(why)) => (Mood::Oops, goal, i18n::refusal(Refusal::Quixo(why)).text(lang)),
            (State::Playing(_), _) if self.last.is_some() => (Mood::Seat(0), goal, t!(lang, "puzzle-go-on")),
            (State::Playing(_), _) => (Mood::Seat(0), goal, t!(lang, "puzzle-task", size = self.size)),
            (State::Defending(..), _) => (Mood::Seat(1), t!(lang, "turn-computer"), String::new()),
            (State::Solved, _) => (Mood::Good, t!(lang, "puzzle-solved"), t!(lang, "puzzle-solved-text")),
            (State::Failed, _) => {
                let why = match self.position.winner() {
                    Some(_) => t!(lang, "puzzle-lost"),
                    None if self.moves_left == 0 => t!(lang, "puzzle-no-line"),
                    None => t!(lang, "puzzle-escaped"),
                };
                (Mood::Oops, t!(lang, "learn-almost"), why)
            }
        };
        stage::speech(ui, "task", stage.top(stage.column.height().min(330.0)), mood, &title, &text);
    }
}

impl Screen for Puzzles {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "puzzle-title")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (now, mut stage) = (ui.input(|input| input.time), Stage::new(ui));
        self.take_results(ui, now);
        let (takes_moves, advice) = match self.state {
            State::Playing(winning) => (true, if self.with_help { winning } else { None }),
            _ => (false, None),
        };
        let cubes = Cubes { position: &self.position, last: self.last, advice, takes_moves };
        if let Some(asked) = self.board.show(ui, cx, stage.board, cubes) {
            self.refusal = asked.map(|played| self.play(cx, played, now)).err();
            ui.ctx().request_repaint();
        }
        if matches!(self.state, State::Solved) && std::mem::take(&mut self.earns_star) {
            cx.session.award_another(self.feat());
        }
        self.controls(ui, cx, &mut stage);
        let level = format!("{0}×{0} · {1}", self.size, t!(cx.lang, "puzzle-moves", moves = self.moves));
        let earned = cx.session.album().stars_of(self.feat());
        self.stars.show(ui, cx, stage.top(stars::HEIGHT), &level, earned);
        self.say(ui, cx, &mut stage);
    }
}
