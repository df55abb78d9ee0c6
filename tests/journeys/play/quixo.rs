//! Games of Quixo.

use super::*;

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
        journey.click(msg!("undo-as-teacher"));
        assert_eq!(journey.cubes(), "OOOO./...../...../...../XXXX.");
        // The note of the undo lies over the board's last row until it goes.
        journey.wait(16);
        journey.push_cubes("e1-a1");
        journey.click(msg!("rematch"));
        assert_eq!(journey.cubes(), "...../...../...../...../.....");
        assert_eq!(journey.session().loose_games().iter().filter(|game| game.record.summary.is_some()).count(), 1);
    }
}

#[test]
fn a_win_is_not_undone_by_one_touch_once_time_is_up() {
    let mut journey = quixo(Lang::Es);
    journey.push_cubes("e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1");
    journey.click(msg!("timer-end"));
    journey.click(msg!("timer-end"));
    journey.click(msg!("undo"));
    journey.click(msg!("cancel"));
    journey.expect(msg!("result-win", names = team(0)));
}

#[test]
fn cubes_are_counted_and_whoever_falls_behind_is_told_to_take_blank_ones() {
    let mut journey = quixo(Lang::Ca);
    journey.expect(msg!("quixo-tip"));
    journey.push_cubes("a1-e1 a5-e5 a2-e2");
    journey.click(msg!("board-cube", place = "e5", face = "O"));
    journey.click(msg!("board-gate", end = "a5"));
    journey.push_cubes("a3-e3");
    journey.expect(msg!("quixo-tip-behind", count = 2));
    assert!(journey.sees("Equip blau: 3 daus") && journey.sees("Equip taronja: 1 dau"));
}

#[test]
fn four_players_choose_where_the_dot_faces() {
    let mut journey = Journey::start(Lang::Es);
    journey.click(msg!("game-quixo"));
    journey.click(msg!("setup-four-players"));
    journey.click(msg!("play"));
    for (played, dot) in [("a1-e1", msg!("dot-to-me")), ("a5-e5", msg!("dot-to-partner"))] {
        journey.push_cubes(played);
        let chooser = journey.control(&dot).rect();
        assert!(["b1", "c1", "c3", "c5"].iter().all(|cube| !journey.control(&blank(cube)).rect().intersects(chooser)));
        journey.click(dot);
    }
    let cube = msg!("board-cube", place = "e1", face = "X");
    journey.click(msg!("board-cube-dot", cube = cube, seat = msg!("player-compass", seat = 0)));
    journey.expect(msg!("illegal-partners-cube"));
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
    let at = journey.session().on_screen().unwrap();
    assert_eq!(journey.session().record(at).hints, [1, 0]);
    journey.push_cubes("a1-c1");
    journey.wait(2);
    journey.expect(msg!("turn-take", name = team(0)));
    assert!(journey.cubes().contains('O'));
    journey.click(msg!("undo"));
    assert_eq!(journey.cubes(), ".../.../...");
}

#[test]
fn a_saved_game_is_passed_on_as_a_file_and_replayed() {
    let mut journey = quixo(Lang::Es);
    journey.push_cubes("a1-e1 a5-e5");
    journey.click(msg!("timer-end"));
    journey.click(msg!("timer-end"));
    journey.click(msg!("back"));
    journey.click(msg!("saved-games"));
    journey.click(msg!("saved-game-export"));
    journey.save_as("partida.json");

    let mut colleague = Journey::start(Lang::Ca);
    colleague.drop_file(&journey.path("partida.json"));
    colleague.click(msg!("replay"));
    colleague.click(msg!("replay-next"));
    assert!(colleague.sees(msg!("turn-of", name = team(1))));
    colleague.expect(msg!("move-push", from = "a1", to = "e1"));
}

#[test]
fn whoever_chooses_the_circles_plays_second() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("game-quixo"));
    journey.type_into(msg!("setup-name-of", name = team(0)), "Laia");
    journey.click(msg!("setup-symbol-of", player = 1, symbol = 1));
    journey.click(msg!("play"));
    journey.push_cubes("a1-e1");
    journey.expect(msg!("turn-take", name = "Laia"));
}
