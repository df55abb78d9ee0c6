//! Interruptions and stray touches, which must not falsify a result.

use egui::{Key, Modifiers};

use super::{Journey, names, with_class};
use crate::{
    base::Lang,
    game::GameKind,
    i18n::{game_name, msg},
};

fn started(kind: GameKind, pupils: usize) -> Journey {
    let mut journey = with_class(Lang::Ca, &names(pupils));
    for control in [msg!("round-new"), game_name(kind), msg!("round-draw"), msg!("round-start")] {
        journey.click(control);
    }
    journey
}

#[test]
fn the_bell_does_not_split_a_score_that_is_being_typed() {
    let mut journey = started(GameKind::Squares, 4);
    journey.click(msg!("round-enter"));
    journey.keys("1");
    journey.wait(600);
    journey.keys("2\n5");
    assert_eq!(journey.last_round().tables[0].entered, [Some(12), Some(5)]);
}

#[test]
fn the_bell_lets_go_of_a_chosen_pupil() {
    let mut journey = started(GameKind::Squares, 4);
    journey.click("Àlex A");
    journey.wait(600);
    assert!(journey.sees(msg!("round-next")) && !journey.sees(msg!("seat-remove")));
}

#[test]
fn typing_passes_over_the_screens_result_and_an_arrow_reaches_it() {
    let mut journey = started(GameKind::Quixo, 6);
    journey.click(msg!("table-action", action = msg!("table-on-screen"), table = 2));
    journey.push_cubes("a1-e1");
    journey.click(msg!("back"));
    journey.wait(600);
    let winners = |journey: &mut Journey| -> Vec<_> {
        journey.last_round().tables.iter().map(|table| (0..2).find(|&side| table.score(side) == Some(1))).collect()
    };
    journey.keys("12");
    assert_eq!(winners(&mut journey), [Some(0), None, Some(1)]);
    [Key::ArrowLeft, Key::ArrowLeft, Key::ArrowLeft, Key::ArrowRight].into_iter().for_each(|key| journey.press(key));
    journey.keys("2");
    assert_eq!(winners(&mut journey), [Some(0), Some(1), Some(1)]);
}

#[test]
fn tab_leaves_the_results_after_the_last_cell() {
    let mut journey = started(GameKind::Squares, 2);
    journey.click(msg!("round-enter"));
    (0..2).for_each(|_| journey.press(Key::Tab));
    assert!(journey.control(&msg!("back")).is_focused());
}

#[test]
fn a_swap_that_moves_a_result_can_be_undone() {
    let mut journey = started(GameKind::Quixo, 2);
    journey.click(msg!("round-enter"));
    journey.keys("1");
    let before = journey.last_round().tables;
    journey.click(msg!("round-tables"));
    ["Àlex A", "Àlex B"].into_iter().for_each(|pupil| journey.click(pupil));
    assert_ne!(journey.last_round().tables, before);
    journey.click(msg!("undo"));
    assert_eq!(journey.last_round().tables, before);
}

#[test]
fn undoing_a_redraw_never_loses_a_result_typed_since() {
    let mut journey = with_class(Lang::Es, &names(2));
    journey.draw(msg!("round-new"));
    [msg!("round-redraw"), msg!("round-start"), msg!("round-enter")].into_iter().for_each(|step| journey.click(step));
    journey.keys("4 2");
    journey.click(msg!("undo"));
    assert!(journey.sees(msg!("history-changed", what = msg!("round-redrawn"))));
    assert_eq!(journey.last_round().results_entered(), 1);
}

#[test]
fn a_round_left_unfinished_gives_way_on_the_projector_and_is_mentioned_in_the_export() {
    let mut journey = started(GameKind::Quixo, 4);
    journey.click(msg!("round-enter"));
    journey.keys("1");
    journey.draw(msg!("round-next"));
    journey.click(msg!("projector-show"));
    assert!(journey.sees(msg!("round-title", number = 2, game = game_name(GameKind::Quixo))));
    journey.click(msg!("timer-start"));
    assert!(journey.last_round().timer.is_running());

    journey.press(Key::F9);
    [msg!("back"), msg!("standings"), msg!("export")].into_iter().for_each(|control| journey.click(control));
    assert!(journey.sees(msg!("export-missing", tables = 3)));
}

#[test]
fn a_second_keep_apart_rule_can_be_chosen_and_the_back_key_waits_for_the_dialog() {
    let mut journey = with_class(Lang::Es, &names(4));
    journey.click(msg!("tab-pupils"));
    for [pupil, other] in [["Àlex A", "Àlex B"], ["Àlex C", "Àlex D"]] {
        journey.click(pupil);
        journey.click(msg!("pupil-apart-add"));
        journey.click(other);
        journey.harness.key_press_modifiers(Modifiers::ALT, Key::ArrowLeft);
        journey.settle();
        journey.click(msg!("save"));
    }
    assert_eq!(journey.session().sorted_classes()[0].apart.len(), 2);
}
