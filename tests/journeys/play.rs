//! Both games, from the home screen to the result.

use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::Journey;
use crate::{
    base::Lang,
    classroom::{Plan, Signal},
    files,
    game::{
        Play, Record, Secrecy, Spec, SquaresSpec,
        squares::{Action, Condition, Deal, Deck, Filter, HouseRules, Objective},
    },
    i18n::{self, Message, msg},
    session::{GameRef, Player},
};

impl Journey {
    pub(super) fn play(&mut self) -> Play {
        self.session().live().unwrap().play().clone()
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

    fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.finger(TouchPhase::Start, from);
        self.finger(TouchPhase::Move, to);
        self.finger(TouchPhase::End, to);
    }

    /// Opens a game of Squares whose piles are known, from the home screen.
    fn dealt(lang: Lang, spec: SquaresSpec, actions: &[Action], objectives: &[usize]) -> Self {
        let mut journey = Self::start(lang);
        let session = journey.session();
        let at = session.start_loose_game(Plan::new(Spec::Squares(spec)), vec![Player::default(); 2], true);
        let GameRef::Loose(id) = at else { unreachable!() };
        let deal = Deal { actions: actions.to_vec(), objectives: objectives.to_vec() };
        session.loose_games.edit(id, |game| game.record = Record::dealt(2, deal));
        session.edit_settings(|settings| settings.game = Some(at));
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
    SquaresSpec::suggested_by(files::deck::classic())
}

fn without_actions() -> SquaresSpec {
    SquaresSpec::suggested_by(Arc::new(Deck { actions: [].into(), ..Deck::clone(&files::deck::classic()) }))
}

fn quixo(lang: Lang) -> Journey {
    let mut journey = Journey::start(lang);
    journey.click(msg!("game-quixo"));
    journey.click(msg!("play"));
    journey
}

#[test]
fn two_clicks_start_quixo_which_is_won_undone_and_played_again() {
    for lang in Lang::ALL {
        let mut journey = quixo(lang);
        journey.expect(msg!("turn-take", name = team(0)));
        journey.click(blank("c3"));
        journey.expect(msg!("illegal-inner-cube"));
        journey.push_cubes("e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1");
        journey.expect(msg!("result-win", names = team(0)));
        journey.click(msg!("undo"));
        assert_eq!(journey.cubes(), "OOOO./...../...../...../XXXX.");
        journey.push_cubes("e1-a1");
        journey.click(msg!("rematch"));
        assert_eq!(journey.cubes(), "...../...../...../...../.....");
        assert_eq!(journey.session().loose_games.all().iter().filter(|game| game.record.summary.is_some()).count(), 1);
    }
}

#[test]
fn a_win_is_not_undone_by_one_touch_once_time_is_up() {
    let mut journey = quixo(Lang::Es);
    journey.push_cubes("e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1");
    journey.click(msg!("timer-end"));
    journey.click(msg!("undo"));
    journey.click(msg!("cancel"));
    journey.expect(msg!("result-win", names = team(0)));
}

#[test]
fn four_players_choose_where_the_dot_faces() {
    let mut journey = Journey::start(Lang::Es);
    journey.click(msg!("game-quixo"));
    journey.click(msg!("setup-four-players"));
    journey.click(msg!("play"));
    for (played, dot) in [("a1-e1", msg!("dot-to-me")), ("a5-e5", msg!("dot-to-partner"))] {
        journey.push_cubes(played);
        journey.click(dot);
    }
    let cube = msg!("board-cube", place = "e1", face = "X");
    journey.click(msg!("board-cube-dot", cube = cube, seat = msg!("player-compass", seat = 0)));
    journey.expect(msg!("illegal-partners-cube"));
}

#[test]
fn both_games_are_played_by_keyboard_alone() {
    let tab_to = |journey: &mut Journey, name: Message| {
        let is_reached = (0..60).any(|_| {
            journey.press(Key::Tab);
            journey.control(&name).is_focused()
        });
        assert!(is_reached, "{name:?}");
        journey.press(Key::Enter);
    };
    let mut journey = Journey::start(Lang::Ca);
    tab_to(&mut journey, msg!("game-quixo"));
    tab_to(&mut journey, msg!("play"));
    // The first arrow brings the cursor to the board.
    [Key::ArrowUp, Key::ArrowRight, Key::Enter, Key::ArrowUp, Key::Enter]
        .into_iter()
        .for_each(|key| journey.press(key));
    assert_eq!(journey.cubes(), ".X.../...../...../...../.....");

    tab_to(&mut journey, msg!("back"));
    tab_to(&mut journey, msg!("game-squares"));
    tab_to(&mut journey, msg!("play"));
    [Key::ArrowUp, Key::Enter, Key::ArrowUp, Key::ArrowUp, Key::ArrowRight, Key::Space]
        .into_iter()
        .for_each(|key| journey.press(key));
    journey.expect(msg!("last-stroke", from = "c3", to = "d5"));
}

#[test]
fn a_finger_drags_and_taps_that_slide_or_linger_still_count() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[]);
    journey.swipe(journey.dot("a1"), journey.dot("b2") + vec2(20.0, -15.0));
    journey.expect(msg!("last-stroke", from = "a1", to = "b2"));
    for dot in ["d1", "e1"] {
        journey.swipe(journey.dot(dot), journey.dot(dot) + vec2(10.0, 9.0));
    }
    journey.expect(msg!("last-stroke", from = "d1", to = "e1"));
    let undo = journey.control(&msg!("undo")).rect().center();
    journey.finger(TouchPhase::Start, undo);
    journey.harness.run_steps(12);
    journey.finger(TouchPhase::End, undo + vec2(10.0, 0.0));
    journey.expect(msg!("last-stroke", from = "a1", to = "b2"));

    let mut journey = quixo(Lang::Ca);
    journey.swipe(journey.control(&blank("a2")).rect().center(), journey.control(&blank("e2")).rect().center());
    assert_eq!(journey.cubes(), "...../...../...../....X/.....");
}

#[test]
fn every_action_card_is_played_on_the_paper() {
    use Action::*;
    let mut journey =
        Journey::dealt(Lang::Es, classic(), &[Double, Block, Force, Bonus, Erase, Swap, Again, Bonus], &[]);
    journey.tap_dots("a1-b1 b1-b2");
    journey.tap_dots("a2-b2 a1-a2");
    journey.tap_dots("a1-a2");
    journey.expect(msg!("illegal-blocked"));
    journey.tap_dots("d4-e4");
    journey.tap_dots("d5-e5");
    journey.expect(msg!("illegal-must-complete"));
    journey.tap_dots("a1-a2");
    assert_eq!(journey.scores(), [0, 2]);
    journey.expect(msg!("entry-bonus"));

    journey.tap_dots("c5-d5");
    let on_the_line = journey.dot("d4").lerp(journey.dot("e4"), 0.45);
    journey.swipe(on_the_line, on_the_line);
    journey.tap_dots("d4-e4");
    journey.expect(msg!("turn-stroke", name = team(0)));
    journey.tap_dots("e1-e2");
    journey.expect(msg!("turn-stroke", name = team(0)));
}

#[test]
fn a_square_is_swapped_by_touching_it_and_undo_past_a_card_asks_the_teacher() {
    let mut journey =
        Journey::dealt(Lang::Ca, classic(), &[Action::Double, Action::Double, Action::Swap, Action::Bonus], &[]);
    journey.tap_dots("a1-b1 b1-b2 a2-b2 a1-a2 e4-e5");
    let inside = journey.dot("a1").lerp(journey.dot("b2"), 0.4);
    journey.swipe(inside, inside);
    assert_eq!(journey.scores(), [1, 0]);
    journey.click(msg!("undo"));
    assert_eq!(journey.scores(), [1, 0]);
    journey.click(msg!("undo-as-teacher"));
    assert_eq!(journey.scores(), [0, 1]);
    journey.click(msg!("end-turn"));
    journey.expect(i18n::action_text(Action::Bonus));
}

#[test]
fn an_objective_shows_only_while_it_is_held_and_then_to_all_when_met() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[0, 1, 2]);
    let secret = i18n::cards::text(Lang::Ca, &classic().deck.objectives[0]);
    journey.click(msg!("peek", name = team(0)));
    assert!(!journey.sees(secret.as_str()));
    let button = journey.control(&msg!("peek-hold")).rect().center();
    journey.finger(TouchPhase::Start, button);
    journey.finger(TouchPhase::Move, button + vec2(30.0, 4.0));
    journey.harness.run_steps(12);
    assert!(journey.sees(secret.as_str()));
    journey.finger(TouchPhase::End, button);
    assert!(!journey.sees(secret.as_str()));
    journey.click(msg!("done"));

    journey.control(&msg!("peek", name = team(0))).focus();
    journey.settle();
    for is_shown in [false, true] {
        journey.harness.key_down(Key::Enter);
        journey.settle();
        assert_eq!(journey.sees(secret.as_str()), is_shown);
        journey.harness.key_up(Key::Enter);
        journey.settle();
    }
    journey.press(Key::Escape);

    journey.tap_dots("e4-e5 b1-c2 c2-b3 b3-a2 a2-b1");
    journey.expect(msg!("met-title", name = team(0)));
    journey.click(msg!("timer-go-on"));
    journey.click(msg!("teacher-menu"));
    journey.click(msg!("stop-game"));
    journey.expect(msg!("totals", squares = 2, objectives = 1, cards = 0));
    journey.expect(msg!("entry-tilted", side = "√2", size = 1));
}

#[test]
fn a_numbered_card_shows_only_the_code_on_the_teams_sheet() {
    let spec = SquaresSpec { secrecy: Secrecy::Numbered, ..without_actions() };
    let mut journey = Journey::dealt(Lang::Es, spec.clone(), &[], &[3, 1]);
    journey.expect(msg!("code-of", name = team(0), code = spec.deck.codes(0)[3][0]));
    assert!(!journey.sees(i18n::cards::text(Lang::Es, &spec.deck.objectives[3]).as_str()));
}

#[test]
fn a_judged_card_is_shown_ruled_on_and_undone() {
    let judged = Objective { points: 3, ..Objective::new(Condition::Judged, Filter::default()) };
    let deck = Deck { objectives: vec![judged], ..Deck::clone(&without_actions().deck) };
    let mut journey = Journey::dealt(Lang::Ca, SquaresSpec::suggested_by(Arc::new(deck)), &[], &[0, 0, 0]);
    journey.tap_dots("a1-b1");
    journey.click(msg!("show-card"));
    journey.click(msg!("ruling-accept"));
    assert_eq!(journey.scores(), [3, 0]);
    journey.click(msg!("undo"));
    journey.click(msg!("undo-as-teacher"));
    journey.click(msg!("show-card"));
    journey.click(msg!("ruling-refuse"));
    assert_eq!(journey.scores(), [0, 0]);
    journey.expect(msg!("turn-stroke", name = team(1)));
}

#[test]
fn under_spot_a_wrong_claim_is_explained_and_the_rival_takes_the_square() {
    let spec =
        SquaresSpec { rules: HouseRules { spot: true, long: true, ..HouseRules::default() }, ..without_actions() };
    let mut journey = Journey::dealt(Lang::Es, spec, &[], &[]);
    for stroke in ["a1-c1", "c1-c3", "c3-a3"] {
        journey.tap_dots(stroke);
        journey.click(msg!("end-turn"));
    }
    journey.tap_dots("a3-a1 a1-b1-b2-a2");
    journey.expect(msg!("wrong-claim-open", missing = 2));
    journey.click(msg!("timer-go-on"));
    journey.tap_dots("e1-e5 a1-c3-c1-a3");
    assert_eq!(journey.scores(), [2, 0]);
}

#[test]
fn time_lets_the_turn_finish_and_a_minute_more_reopens_the_game() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[]);
    journey.wait(700);
    assert_eq!(journey.signals, [Signal::LastMinute, Signal::Ring]);
    journey.expect(msg!("last-turn"));
    journey.tap_dots("a1-b1");
    journey.expect(msg!("result-draw"));
    journey.click(msg!("timer-add"));
    journey.expect(msg!("turn-stroke", name = team(1)));
}

#[test]
fn one_click_resumes_a_turn_and_its_timer_after_a_kill() {
    let mut journey = Journey::dealt(Lang::Es, classic(), &[Action::Double], &[]);
    journey.wait(60);
    journey.tap_dots("a1-b1");
    let mut journey = journey.restart(30);
    journey.click(msg!("timer-go-on"));
    journey.expect(msg!("turn-second-stroke", name = team(0)));
    journey.expect(msg!("timer-left", time = "8:30"));

    journey.wait(30);
    let mut journey = journey.restart(3600);
    journey.expect(msg!("timer-overdue-text", time = "8:00"));
    journey.click(msg!("timer-go-on"));
    journey.wait(10);
    journey.expect(msg!("timer-left", time = "7:50"));
}

#[test]
fn the_language_changes_in_mid_game() {
    let mut journey = quixo(Lang::Ca);
    journey.click(blank("b2"));
    journey.click(msg!("language"));
    journey.click("Español");
    assert!(journey.sees("Equipo azul, coge un dado") && journey.sees("Ese dado está dentro"));
}

#[test]
fn the_computer_replies_a_hint_has_two_steps_and_undo_takes_back_both_moves() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("game-quixo"));
    journey.click(msg!("setup-computer-for", name = team(1)));
    journey.click(msg!("setup-hints"));
    journey.click("3×3");
    journey.click(msg!("play"));
    journey.click(msg!("hint-ask"));
    journey.expect(msg!("hint-show"));
    journey.click(msg!("hint-show"));
    assert_eq!(journey.session().live().unwrap().record().hints, [1, 0]);
    journey.push_cubes("a1-c1");
    journey.wait(2);
    journey.expect(msg!("turn-take", name = team(0)));
    assert!(journey.cubes().contains('O'));
    journey.click(msg!("undo"));
    assert_eq!(journey.cubes(), ".../.../...");
}

#[test]
fn set_up_counts_the_cards_and_refuses_too_few_objectives() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("game-squares"));
    journey.click("4×4");
    journey.expect(msg!("setup-left-out", cards = i18n::cards::title(Lang::Ca, &classic().deck.objectives[3])));
    journey.click(msg!("setup-choose-cards"));
    journey.click(msg!("more", name = i18n::action_name(Action::Again)));
    for card in &classic().deck.objectives[..3] {
        journey.click(msg!("fewer", name = i18n::cards::title(Lang::Ca, card)));
    }
    journey.click(msg!("done"));
    journey.expect(msg!("setup-card-count", actions = 25, objectives = 5));
    journey.click("6");
    journey.expect(msg!("setup-too-few-objectives", objectives = 5, players = 6));
    journey.click("5");
    journey.click(msg!("play"));
    assert_eq!(journey.scores(), [0; 5]);
}

#[test]
fn a_saved_game_is_passed_on_as_a_file_and_replayed() {
    let mut journey = quixo(Lang::Es);
    journey.push_cubes("a1-e1 a5-e5");
    journey.click(msg!("timer-end"));
    journey.click(msg!("back"));
    journey.click(msg!("saved-games"));
    journey.click(msg!("saved-game-export"));
    journey.save_as("partida.json");

    let mut colleague = Journey::start(Lang::Ca);
    colleague.drop_file(&journey.path("partida.json"));
    colleague.click(msg!("replay"));
    colleague.click(msg!("replay-next"));
    assert!(colleague.sees(msg!("editor-turn", name = "")));
    colleague.expect(msg!("move-push", from = "a1", to = "e1"));
}

#[test]
fn the_timer_runs_alone_and_rings_behind_another_screen() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("timer"));
    journey.click(msg!("fewer", name = msg!("minutes")));
    journey.click(msg!("timer-start"));
    journey.wait(30);
    journey.click(msg!("timer-pause"));
    journey.wait(100);
    journey.click(msg!("timer-add"));
    journey.click(msg!("timer-resume"));
    journey.expect(msg!("timer-left", time = "9:30"));
    journey.click(msg!("back"));
    journey.wait(600);
    assert_eq!(journey.signals, [Signal::LastMinute, Signal::Ring]);
}

#[test]
fn a_huge_timer_keeps_the_glyph_atlas_small() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("timer"));
    journey.click(msg!("timer-start"));
    for _ in 0..12 {
        journey.harness.input_mut().max_texture_side = Some(16_384);
        let later = journey.session().now() + 1000;
        journey.session().tick(later);
        journey.harness.step();
        let [width, height] = journey.harness.ctx.fonts(|fonts| fonts.font_image_resolution());
        assert!(width * height <= 2048 * 2048 && width <= 2048);
    }
}

#[test]
fn a_failed_save_stays_on_screen_and_a_damaged_file_does_not_stop_the_app() {
    let mut journey = Journey::start(Lang::En);
    let games = journey.path("data").join("games");
    std::fs::write(&games, "").unwrap();
    journey.click(msg!("game-quixo"));
    journey.click(msg!("play"));
    journey.expect("Tauler keeps trying");
    std::fs::remove_file(&games).unwrap();
    journey.until("the save works", |journey| !journey.sees("Tauler keeps trying"));

    std::fs::write(games.join("broken.json"), "{").unwrap();
    let mut journey = journey.restart(1);
    journey.expect("broken.json");
    journey.click(msg!("timer-go-on"));
    journey.push_cubes("a1-e1");
    assert_eq!(std::fs::read(games.join("broken.json")).unwrap(), b"{");
}
