//! Typing results, and taking them back.

use egui::{Event, PointerButton, pos2};

use super::*;
use crate::i18n::{self, game_name};

#[test]
fn a_stray_key_changes_nothing_in_yesterdays_round_until_a_cell_is_chosen() {
    for (kind, slips, stray) in [(GameKind::Squares, "12 7 3 4 ", "9"), (GameKind::Quixo, "xo", "e")] {
        let mut journey = in_round(kind, 4);
        journey.wait(600);
        journey.keys(slips);
        let typed = journey.results();
        journey.keys(stray);
        assert_eq!(journey.results(), typed);

        let date = i18n::date(Lang::Ca, journey.session().today());
        let mut journey = journey.restart(DAY_SECONDS);
        let title = msg!("round-title", number = 1, game = game_name(kind)).text(Lang::Ca);
        journey.click(msg!("home-classes"));
        journey.click("1r A");
        journey.click(msg!("tab-rounds"));
        journey.click(format!("{title}, {date}").as_str());
        journey.keys(stray);
        assert!(journey.results() == typed && !journey.sees(msg!("timer-add")));

        journey.press(Key::ArrowRight);
        journey.keys(stray);
        assert!(journey.results()[0] != typed[0] && journey.results()[1] == typed[1]);
        journey.click(msg!("undo"));
        assert_eq!(journey.results(), typed);
    }
}

#[test]
fn a_key_too_many_leaves_the_notice_of_the_result_that_was_replaced() {
    let mut journey = in_round(GameKind::Quixo, 4);
    journey.wait(600);
    journey.keys("xx");
    let typed = journey.results();
    journey.press(Key::ArrowLeft);
    journey.keys("o");
    journey.keys("x");
    assert_ne!(journey.results(), typed);
    journey.click(msg!("undo"));
    assert_eq!(journey.results(), typed);
}

#[test]
fn undo_takes_back_a_whole_slip_and_says_so_and_redo_brings_it_back() {
    let mut journey = in_round(GameKind::Squares, 4);
    journey.click(msg!("round-enter"));
    journey.keys("12, 7\n10-4\n");
    journey.shortcut(Key::Z);
    let slip = msg!("change-result", round = 1, table = 2, result = "10–4");
    assert!(journey.sees(msg!("history-undone", what = slip)));
    assert_eq!(journey.results(), [vec![12, 7], vec![]]);
    journey.click(msg!("history-redo"));
    assert_eq!(journey.results(), [[12, 7], [10, 4]]);
    journey.hold(Modifiers::COMMAND, Key::Z, "");
    journey.keys("5 6 ");
    assert_eq!(journey.results(), [[12, 7], [5, 6]]);
}

#[test]
fn no_key_is_lost_after_a_click_on_empty_space_however_the_keys_fall_into_frames() {
    for (separator, keys_a_frame) in [(' ', 1), (' ', 2), ('\t', 1), ('\t', 3), ('\n', 1)] {
        let mut journey = in_round(GameKind::Squares, 4);
        journey.click(msg!("round-enter"));
        let pos = pos2(500.0, 600.0);
        for pressed in [true, false] {
            let click =
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
            journey.harness.input_mut().events.push(click);
            journey.harness.step();
        }
        let keys: Vec<char> = "12_7_30_4".chars().map(|key| if key == '_' { separator } else { key }).collect();
        for frame in keys.chunks(keys_a_frame) {
            journey.queue_keys(&String::from_iter(frame));
            journey.harness.step();
        }
        assert_eq!(journey.results(), [[12, 7], [30, 4]], "{separator:?}, {keys_a_frame} a frame");
    }
}

#[test]
fn x_and_o_name_the_quixo_winner() {
    let mut journey = in_round(GameKind::Quixo, 10);
    journey.click(msg!("round-enter"));
    journey.keys("Xo0=e");
    journey.click(msg!("results-key-winner", symbol = "O"));
    assert_eq!(journey.results(), [[1, 0], [0, 1], [0, 0], [0, 0], [0, 1]]);
}

#[test]
fn unlikely_scores_are_marked_and_a_missing_table_is_mentioned() {
    let mut journey = in_round(GameKind::Squares, 8);
    journey.click(msg!("round-enter"));
    journey.keys("88 4 45 18 7 410 ");
    assert!(journey.sees(msg!("results-doubtful", count = 2, tables = "1, 3")));
    journey.click(msg!("round-next"));
    assert!(journey.sees(msg!("round-missing", round = 1, count = 1, tables = "4")));
    journey.click(msg!("round-missing-go"));
    journey.keys("3 2 ");
    journey.click(msg!("round-next"));
    assert!(journey.results()[3] == [3, 2] && !journey.sees(msg!("round-missing-go")));
}

#[test]
fn a_held_undo_leaves_a_finished_game_alone_and_a_deliberate_one_can_be_taken_back() {
    let mut journey = in_round(GameKind::Quixo, 4);
    journey.sit_at(1);
    journey.push_cubes(X_WINS);
    let acts = |journey: &mut Journey| journey.the_round().tables[0].game.clone().unwrap().acts;
    let played = acts(&mut journey);
    journey.hold(Modifiers::COMMAND, Key::Z, "");
    assert_eq!(acts(&mut journey), played);

    journey.click(msg!("undo-as-teacher"));
    assert!(journey.results()[0].is_empty() && journey.sees(msg!("change-game-reopened")));
    journey.hold(Modifiers::COMMAND, Key::Z, "");
    assert_eq!(acts(&mut journey).split(' ').count(), 7);
    journey.click(msg!("back"));
    journey.click(msg!("history-undo"));
    assert_eq!((acts(&mut journey), &journey.results()[0]), (played, &vec![1, 0]));
}
