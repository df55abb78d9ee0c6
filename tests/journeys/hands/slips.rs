//! Held keys and double clicks.

use egui::Event;

use super::*;
use crate::classroom::TimerState;

#[test]
fn the_second_click_of_a_double_click_never_reaches_the_next_screen() {
    let mut journey = in_class(4);
    journey.double_click(msg!("round-new"));
    assert!(journey.session().all_lessons().is_empty());
    journey.double_click(msg!("round-draw"));
    assert_eq!(journey.the_round().timer.state(), TimerState::Ready);
    journey.double_click(msg!("round-start"));
    journey.double_click(msg!("round-enter"));
    journey.double_click(msg!("round-next"));
    assert!(journey.sees(msg!("round-draw")) && journey.session().all_lessons()[0].rounds.len() == 1);

    journey.go_home();
    journey.double_click(msg!("timer-go-on"));
    assert!(journey.the_round().timer.is_running() && !journey.sees(msg!("are-you-sure")));
}

#[test]
fn a_double_click_on_a_name_marks_it_absent_once() {
    let mut journey = in_class(4);
    [msg!("round-new"), msg!("round-draw"), msg!("back")].into_iter().for_each(|control| journey.click(control));
    journey.double_click("Pupil 1");
    let class = journey.the_class();
    assert_eq!(journey.session().present(class.id), ids(&class)[1..]);
}

#[test]
fn a_stepper_counts_every_click_and_takes_a_typed_number() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("timer"));
    journey.double_click(msg!("more", name = msg!("minutes")));
    assert_eq!(journey.session().settings().timer.minutes(), 12);
    for (typed, minutes) in [("45", 45), ("7x", 7), ("500", 90), ("0", 1)] {
        journey.click(msg!("stepper-number", name = msg!("minutes")));
        typed.chars().for_each(|key| journey.harness.event(Event::Text(key.into())));
        journey.press(Key::Enter);
        assert_eq!(journey.session().settings().timer.minutes(), minutes);
    }
}

#[test]
fn a_held_key_enters_one_result() {
    let mut journey = in_round(GameKind::Quixo, 6);
    journey.click(msg!("round-enter"));
    journey.hold(Modifiers::NONE, Key::Num1, "1");
    assert_eq!(journey.results(), [vec![1, 0], vec![], vec![]]);
}

#[test]
fn a_held_key_repeats_in_a_text_field() {
    let mut journey = in_class(2);
    journey.click(msg!("tab-pupils"));
    journey.click(msg!("class-rename"));
    journey.hold(Modifiers::NONE, Key::Backspace, "");
    journey.hold(Modifiers::NONE, Key::A, "a");
    journey.press(Key::Enter);
    assert_eq!(journey.the_class().name, "a".repeat(12));
}

#[test]
fn neither_a_held_enter_nor_a_double_click_passes_the_overwrite_warning() {
    let slips: [fn(&mut Journey); 2] =
        [|journey| journey.hold(Modifiers::NONE, Key::Enter, ""), |journey| journey.double_click(msg!("save"))];
    for slip in slips {
        let mut journey = in_class(2);
        let file = journey.path("old.tauler");
        std::fs::write(&file, "last year").unwrap();
        journey.click(msg!("back"));
        journey.click(msg!("backup-save"));
        journey.type_into(msg!("file-path"), file.to_str().unwrap());
        slip(&mut journey);
        assert!(journey.sees(msg!("file-exists")));
        assert_eq!(std::fs::read_to_string(file).unwrap(), "last year");
    }
}
