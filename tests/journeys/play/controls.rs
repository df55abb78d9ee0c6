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
