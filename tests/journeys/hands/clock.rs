//! The clock's controls.

use super::*;

#[test]
fn ending_early_asks_first_and_going_on_from_home_does_not_take_it_back() {
    let mut journey = in_round(GameKind::Quixo, 4);
    journey.double_click(msg!("timer-end"));
    assert!(journey.sees(msg!("timer-end-round-text", time = "10:00")));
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
