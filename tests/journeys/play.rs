//! Both games, from the home screen to the result.

mod controls;
mod find;
mod objectives;
mod projected;
mod quixo;
mod rematch;
mod saving;
mod squares;
mod timer;

use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::Journey;
use crate::{
    base::Lang,
    classroom::{Plan, Signal},
    documents,
    game::{
        Level, Play, Record, Secrecy, Spec, SquaresSpec,
        squares::{Action, Condition, Deal, Deck, Filter, HouseRules, Objective},
    },
    i18n::{self, Message, msg},
    table::Player,
};

impl Journey {
    pub(super) fn play(&mut self) -> Play {
        let at = self.session().on_screen().unwrap();
        self.session().play_of(at)
    }

    fn cubes(&mut self) -> String {
        let Play::Quixo(game) = self.play() else { panic!("not Quixo") };
        game.position().board.to_string()
    }

    fn scores(&mut self) -> Vec<u32> {
        let Play::Squares(game) = self.play() else { panic!("not Squares") };
        (0..game.position().players).map(|seat| game.position().score(seat)).collect()
    }

    /// Plays Quixo moves, written with spaces between them, by taking blank cubes.
    pub(super) fn push_cubes(&mut self, moves: &str) {
        for (from, to) in moves.split_whitespace().map(|played| played.split_once('-').unwrap()) {
            self.click(blank(from));
            self.click(msg!("board-gate", end = to));
        }
    }

    /// Taps dots, written with hyphens or spaces between them.
    pub(super) fn tap_dots(&mut self, dots: &str) {
        dots.split(['-', ' ']).for_each(|dot| self.click(msg!("board-dot", dot = dot)));
    }

    fn dot(&self, dot: &str) -> Pos2 {
        self.control(&msg!("board-dot", dot = dot)).rect().center()
    }

    /// A finger, as the window reports one: a touch and a pointer together.
    fn finger(&mut self, phase: TouchPhase, pos: Pos2) {
        let events = &mut self.harness.input_mut().events;
        events.extend([
            Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None },
            Event::PointerMoved(pos),
        ]);
        if phase != TouchPhase::Move {
            let pressed = phase == TouchPhase::Start;
            events.push(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
        if phase == TouchPhase::End {
            events.push(Event::PointerGone);
        }
        self.settle();
    }

    /// Holds a button down, and says whether the words showed meanwhile. They must not show before or after.
    #[track_caller]
    fn shows_while_held(&mut self, button: Message, words: &str) -> bool {
        assert!(!self.sees(words));
        let place = self.control(&button).rect().center();
        self.finger(TouchPhase::Start, place);
        self.finger(TouchPhase::Move, place + vec2(30.0, 4.0));
        self.harness.run_steps(12);
        let has_shown = self.sees(words);
        self.finger(TouchPhase::End, place);
        assert!(!self.sees(words));
        has_shown
    }

    fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.finger(TouchPhase::Start, from);
        self.finger(TouchPhase::Move, to);
        self.finger(TouchPhase::End, to);
    }

    /// Opens a game of Squares whose piles are known, and skips the handing out of its objectives.
    fn dealt(lang: Lang, spec: SquaresSpec, actions: &[Action], objectives: &[usize]) -> Self {
        let mut journey = Self::dealing(lang, spec, Deal::of(actions, objectives), [None, None]);
        if !objectives.is_empty() {
            journey.click(msg!("deal-skip"));
        }
        journey
    }

    /// Opens a game of Squares from the home screen. `seats` has the computer's level where it plays.
    fn dealing(lang: Lang, spec: SquaresSpec, deal: Deal, seats: [Option<Level>; 2]) -> Self {
        let mut journey = Self::start(lang);
        let (session, players) = (journey.session(), seats.map(|computer| Player { computer, ..Player::default() }));
        let at = session.start_loose_game(Plan::new(Spec::Squares(spec)), players.into(), true).unwrap();
        session.replace_record(at, Record::dealt(2, deal));
        session.put_on_screen(at).unwrap();
        journey.settle();
        journey.click(msg!("timer-go-on"));
        journey
    }
}

fn blank(place: &str) -> Message {
    msg!("board-cube", place = place, face = "blank")
}

fn team(seat: u32) -> Message {
    msg!("player-team", seat = seat)
}

fn classic() -> SquaresSpec {
    SquaresSpec::suggested_by(documents::deck::plain_classic())
}

fn without_actions() -> SquaresSpec {
    SquaresSpec::suggested_by(Arc::new(Deck { actions: [].into(), ..Deck::clone(&documents::deck::plain_classic()) }))
}

fn quixo(lang: Lang) -> Journey {
    let mut journey = Journey::start(lang);
    journey.click(msg!("game-quixo"));
    journey.click(msg!("play"));
    journey
}
