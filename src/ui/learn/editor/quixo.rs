//! A Quixo position: place any cubes, play on, and ask the computer.

use egui::{Rect, Ui, Vec2};

use super::{Chip, History, seats};
use crate::{
    base::{Lang, seeded},
    bot::quixo::{Outcome, Solution, best_move},
    figure::cubes::{self, Look, Tray},
    game::{
        Level, Point, Refusal,
        quixo::{Board, Compass, Cube, Game, Illegal, Move, Position, Setup, Symbol},
    },
    i18n::{self, t},
    ui::{
        Cx, Screen,
        board::{self, CubeBoard, Cubes, cube_name},
        common::stage::{self, Mood, Stage},
        learn::thinking::Thinking,
        paint,
        widgets::{self, Button, Icon},
    },
};

/// The computer's move, and what best play gives the mover where that is proven.
type Answer = (Move, Option<Outcome>);

struct Editor {
    /// With the move that led there.
    history: History<(Position, Option<Move>)>,
    is_playing: bool,
    /// With the position that it is about.
    question: Option<(Position, Thinking<Option<Answer>>)>,
    refusal: Option<(Position, Illegal)>,
    board: CubeBoard,
}

pub(in crate::ui::learn) fn screen(position: Position) -> Box<dyn Screen> {
    let (history, is_playing) = (History::new((position, None)), position != Position::start(position.setup));
    Box::new(Editor { history, is_playing, question: None, refusal: None, board: CubeBoard::default() })
}

/// Blank, then each seat's cube in turn.
fn next_face(setup: Setup, cube: Option<Cube>) -> Option<Cube> {
    let seat = cube.map_or(0, |cube| cube.dot.map_or(cube.symbol as usize, Compass::seat) + 1);
    let dot = setup.uses_dots().then(|| Compass::of_seat(seat));
    (seat < if setup.uses_dots() { 4 } else { 2 }).then_some(Cube { symbol: Symbol::of_seat(seat), dot })
}

fn side(lang: Lang, position: &Position, seat: usize) -> String {
    if position.setup.players == 4 {
        t!(lang, "player-compass", seat = seat)
    } else {
        t!(lang, "editor-side", face = Symbol::of_seat(seat).to_string())
    }
}

impl Editor {
    fn position(&self) -> Position {
        self.history.now.0
    }

    fn set_up(&mut self, position: Position) {
        self.history.edit(|now| *now = (position, None));
    }

    fn play(&mut self, played: Move) {
        self.history.edit(|now| *now = (now.0.after(played), Some(played)));
    }

    fn place_cubes(&mut self, ui: &mut Ui, lang: Lang, rect: Rect) {
        let mut position = self.position();
        let tray = Tray::new(position.setup.size, paint::area(rect));
        paint::fitted(ui.painter(), &cubes::scene(&position.board, |_| Some(Look::Plain)).0, rect);
        paint::sketch(ui.painter(), |figure| tray.draw_names(figure));
        for point in Point::all(position.setup.size) {
            let cell = Rect::from_center_size(paint::pos(tray.at(point)), Vec2::splat(tray.pitch));
            let name = cube_name(lang, &position, point);
            if widgets::region(ui, point, cell, |ui| widgets::pressable(ui, cell.size(), &name, |_, _| ())).clicked() {
                position.board.set(point, next_face(position.setup, position.board.at(point)));
                self.set_up(position);
            }
        }
    }

    fn ask(&mut self, cx: &Cx) {
        let position = self.position();
        let thinking = Thinking::start(cx.wake, move |job| {
            let decision = best_move(&Game::new(position), Level::Expert, job, &mut seeded(0))?;
            // Where every position is solved, neither a win nor a loss is a draw.
            let is_solved = Solution::SIZES.contains(&position.setup.size) && !position.setup.uses_dots();
            Some((decision.played, decision.outcome.or(is_solved.then_some(Outcome::Draw))))
        });
        self.question = Some((position, thinking));
    }

    fn controls(&mut self, ui: &mut Ui, cx: &Cx, stage: &mut Stage, answer: Option<Answer>) {
        let (lang, position) = (cx.lang, self.position());
        let must_pass = self.is_playing && position.check(Move::Pass).is_ok();
        let (button, played) = match answer {
            Some((played, _)) => (Button::primary(t!(lang, "editor-make-move")).icon(Icon::Play), Some(played)),
            None if must_pass => (Button::primary(t!(lang, "pass")), Some(Move::Pass)),
            None => (Button::primary(t!(lang, "editor-ask")).icon(Icon::Bulb), None),
        };
        if stage.main_button(
            ui,
            button.enabled(position.winner().is_none() && (answer.is_some() || self.question.is_none())),
        ) {
            self.is_playing = true;
            match played {
                Some(played) => self.play(played),
                None => self.ask(cx),
            }
        }
        stage.tabs(ui, &mut self.is_playing, [(false, t!(lang, "editor-place")), (true, t!(lang, "editor-play"))]);
    }

    fn settings(&mut self, ui: &mut Ui, lang: Lang) {
        let position = self.position();
        widgets::label(ui, &t!(lang, "editor-to-move"));
        let chip =
            |seat| Chip { emblem: seat % 2, name: side(lang, &position, seat), text: side(lang, &position, seat) };
        let chips: Vec<Chip> = (0..position.setup.players.into()).map(chip).collect();
        if let Some(seat) = seats(ui, &chips, position.seat) {
            self.set_up(Position { seat, ..position });
        }
        if self.is_playing {
            return;
        }
        let mut setup = position.setup;
        setup.size = stage::counter(ui, lang, &t!(lang, "setup-board"), setup.size, Board::SIZES).unwrap_or(setup.size);
        let mut with_dots = setup.uses_dots();
        if widgets::toggle(ui, &mut with_dots, &t!(lang, "editor-four"), "") {
            setup = Setup { players: if with_dots { 4 } else { 2 }, dots: true, ..setup };
        }
        if setup != position.setup {
            let mut next = Position { seat: position.seat % 2, ..Position::start(setup) };
            for point in Point::all(setup.size.min(position.setup.size)) {
                let dot = |cube: Cube| with_dots.then(|| cube.dot.unwrap_or(Compass::of_seat(cube.symbol as usize)));
                next.board.set(point, position.board.at(point).map(|cube| Cube { dot: dot(cube), ..cube }));
            }
            self.set_up(next);
        }
    }

    fn words(&self, lang: Lang, answer: Option<Answer>) -> (Mood, String, String) {
        let position = self.position();
        let (mover, wins) = (position.symbol(), |symbol: Symbol| t!(lang, "editor-wins", face = symbol.to_string()));
        if let Some(winner) = position.winner() {
            return (Mood::Seat(winner as usize), wins(winner), t!(lang, "end-line", size = position.setup.size));
        }
        let Some((played, outcome)) = answer else {
            let title = t!(lang, "editor-turn", name = side(lang, &position, position.seat));
            return match self.refusal.filter(|(at, _)| *at == position && self.is_playing) {
                _ if self.question.is_some() => (Mood::Task, t!(lang, "hint-thinking"), String::new()),
                Some((_, why)) => (Mood::Oops, title, i18n::refusal(Refusal::Quixo(why)).text(lang)),
                None if self.is_playing => (Mood::Seat(mover as usize), title, t!(lang, "editor-quixo-play")),
                None => (Mood::Task, t!(lang, "editor-place"), t!(lang, "editor-quixo-place")),
            };
        };
        let forced = |winner: Symbol, plies: u8| {
            (Mood::Seat(winner as usize), wins(winner), t!(lang, "editor-forced", plies = plies))
        };
        let (mood, title, text) = match outcome {
            Some(Outcome::Win(plies)) => forced(mover, plies),
            Some(Outcome::Loss(plies)) => forced(mover.rival(), plies),
            Some(Outcome::Draw) => (Mood::Task, t!(lang, "result-draw"), t!(lang, "editor-drawn")),
            None => (Mood::Task, t!(lang, "editor-open"), t!(lang, "editor-open-text")),
        };
        (mood, title, format!("{text} {}", t!(lang, "editor-would-play", played = board::move_words(lang, played))))
    }
}

impl Screen for Editor {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "editor-quixo")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.history.buttons(ui, cx.lang) {
            self.set_up(Position::start(self.position().setup));
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut stage, (position, last)) = (cx.lang, Stage::new(ui), self.history.now);
        self.question.take_if(|(about, _)| *about != position);
        let answer = self.question.as_mut().and_then(|(_, thinking)| *thinking.result()?);
        let (mood, title, text) = self.words(lang, answer);
        if self.is_playing {
            let (advice, takes_moves) = (answer.map(|(played, _)| played), position.winner().is_none());
            match self.board.show(ui, cx, stage.board, Cubes { position: &position, last, advice, takes_moves }) {
                Some(Ok(played)) => self.play(played),
                Some(Err(why)) => self.refusal = Some((position, why)),
                None => {}
            }
        } else {
            self.place_cubes(ui, lang, stage.board);
        }
        // An answer is about the position that this frame began with.
        let answer = if self.position() == position { answer } else { None };
        self.controls(ui, cx, &mut stage, answer);
        stage::speech(ui, "words", stage.top_share(0.44), mood, &title, &text);
        widgets::region(ui, "settings", stage.column, |ui| widgets::scroll(ui, "list", |ui| self.settings(ui, lang)));
        if self.position() != position {
            ui.ctx().request_repaint();
        }
    }
}
