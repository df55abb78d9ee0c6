//! Playing by keyboard, by finger and through the menus.

use super::*;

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
    for _ in 0..2 {
        tab_to(&mut journey, msg!("peek-hold"));
        tab_to(&mut journey, msg!("objective-seen"));
    }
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

/// All in one frame, as on a machine that is too slow for the hand. Each gesture is a press and a release.
fn in_one_frame(journey: &mut Journey, gestures: &[(Pos2, Pos2)]) {
    for (pos, pressed) in gestures.iter().flat_map(|&(from, to)| [(from, true), (to, false)]) {
        let button = Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        journey.harness.input_mut().events.extend([Event::PointerMoved(pos), button]);
    }
    journey.harness.input_mut().events.push(Event::PointerMoved(Pos2::ZERO));
    journey.harness.run_steps(3 * gestures.len() + 3);
}

#[test]
fn taps_and_drags_that_outrun_the_frames_all_count() {
    let rules = HouseRules { find: true, ..HouseRules::default() };
    let mut journey = Journey::dealt(Lang::Ca, SquaresSpec { rules, ..without_actions() }, &[], &[]);
    let [a, b, c, d] = ["b1", "c2", "b3", "a2"].map(|dot| journey.dot(dot));
    in_one_frame(&mut journey, &[(a, b), (c, b), (d, c), (a, d)]);
    journey.expect(msg!("find-hidden", count = 1));
    in_one_frame(&mut journey, &[a, b, c, d].map(|corner| (corner, corner + vec2(3.0, 2.0))));
    assert_eq!(journey.scores(), [0, 2]);

    let mut journey = quixo(Lang::Ca);
    let [from, to] = ["a2", "e2"].map(|cube| journey.control(&blank(cube)).rect().center());
    in_one_frame(&mut journey, &[(from, to)]);
    assert_eq!(journey.cubes(), "...../...../...../....X/.....");
}

#[test]
fn a_double_tap_picks_a_dot_once_and_leaves_a_cube_lifted() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[]);
    for dot in ["a1", "b2"] {
        journey.double_click_at(journey.dot(dot));
    }
    assert!(journey.sees(msg!("last-stroke", from = "a1", to = "b2")));
    assert!(journey.sees(msg!("turn-stroke", name = team(1))));

    let mut journey = quixo(Lang::Ca);
    journey.double_click(blank("b1"));
    assert!(journey.sees(msg!("board-gate", end = "b5")));
}

#[test]
fn six_seats_are_in_sight_with_no_scrolling() {
    let mut journey = Journey::start(Lang::Es);
    journey.click(msg!("game-squares"));
    let top = journey.control(&"Clásica").rect().top();
    journey.click("6");
    let last = journey.control(&msg!("setup-computer-for", name = team(5))).rect();
    assert!(last.bottom() + 20.0 < journey.control(&msg!("play")).rect().top());
    assert_eq!(journey.control(&"Clásica").rect().top(), top);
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
fn the_touch_that_closes_a_list_presses_nothing_else() {
    let mut journey = quixo(Lang::Ca);
    journey.click(msg!("language"));
    journey.expect("English");
    journey.click(blank("b1"));
    assert!(!journey.sees("English") && !journey.sees(msg!("board-gate", end = "b5")));
    journey.push_cubes("b1-b5");

    journey.go_home();
    journey.click(msg!("game-squares"));
    journey.click(msg!("setup-computer-for", name = team(1)));
    journey.click(msg!("setup-level-of", name = team(1)));
    journey.click(msg!("play"));
    assert!(journey.sees(msg!("setup-more")));
    journey.click(msg!("play"));
    assert!(matches!(journey.play(), Play::Squares(_)));
}
