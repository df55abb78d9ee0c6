//! The clock's controls.

use super::*;

#[test]
fn ending_early_asks_first_and_going_on_from_home_does_not_take_it_back() {
    let mut journey = in_round(GameKind::Quixo, 4);
    journey.double_click(msg!("timer-end"));
    assert!(journey.sees(msg!("timer-end-round-quixo", time = "10:00")));
    journey.click(msg!("cancel"));
    assert!(journey.the_round().timer.is_running());

    journey.end_early();
    journey.go_home();
    journey.click(msg!("timer-go-on"));
    assert!(journey.the_round().timer.was_stopped());
    journey.click(msg!("timer-take-back", time = "10:00"));
    assert!(journey.the_round().timer.is_running());
}

#[test]
fn minutes_are_taken_off_and_typed() {
    let mut journey = in_round(GameKind::Squares, 4);
    journey.double_click(msg!("timer-take-off"));
    assert!(journey.sees(msg!("timer-left", time = "8:00")));
    journey.click(msg!("round-enter"));
    journey.click(msg!("timer-type"));
    journey.settle();
    journey.keys("25");
    journey.press(Key::Enter);
    assert!(journey.sees(msg!("timer-left", time = "25:00")));
    assert!(journey.the_round().tables.iter().all(|table| table.entered.is_empty()));
}

#[test]
fn space_pauses_the_timer_in_the_class_view_and_never_takes_back_its_end() {
    let mut journey = in_round(GameKind::Squares, 4);
    journey.click(msg!("round-enter"));
    journey.press(Key::F9);
    journey.hold(Modifiers::NONE, Key::Space, " ");
    assert!(journey.the_round().timer.is_paused());
    journey.press(Key::Space);
    assert!(journey.the_round().timer.is_running());
    journey.end_early();
    journey.press(Key::Space);
    assert!(journey.the_round().timer.was_stopped());
}

#[test]
fn the_class_view_announces_a_result_that_goes_and_no_notice_lies_over_the_board() {
    let mut journey = in_round(GameKind::Quixo, 4);
    journey.sit_at(1);
    journey.push_cubes("e1-a1");
    journey.press(Key::F9);
    journey.end_early();
    assert_eq!(journey.results()[0], [0, 0]);
    journey.click(msg!("timer-take-back", time = "10:00"));
    assert!(journey.sees(msg!("timer-taken-back")) && !journey.the_round().tables[0].has_result());

    let notice = journey.control(&msg!("dismiss")).rect();
    let cubes = ["c1", "c5"].map(|place| journey.control(&msg!("board-cube", place = place, face = "blank")).rect());
    assert!(cubes.iter().all(|cube| notice.max.y < cube.min.y));
}

#[test]
fn a_stray_tap_on_the_notice_does_not_end_the_round_again() {
    let mut journey = in_round(GameKind::Quixo, 4);
    journey.end_early();
    journey.click(msg!("timer-take-back", time = "10:00"));
    journey.click(msg!("undo"));
    assert!(journey.the_round().timer.is_running());
    journey.click(msg!("timer-end"));
    assert!(journey.the_round().timer.was_stopped());
}

#[test]
fn ending_a_round_of_squares_early_warns_of_no_draw() {
    let mut journey = in_round(GameKind::Squares, 4);
    journey.click(msg!("timer-end"));
    assert!(journey.sees(msg!("timer-end-round-squares", time = "10:00")));
}
