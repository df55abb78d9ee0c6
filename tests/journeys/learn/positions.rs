use super::Journey;
use crate::{base::Lang, bot::puzzle::winning_moves, classroom::Feat, i18n::msg};

#[test]
fn puzzles_of_every_size_and_length_are_solved_against_the_computer() {
    let mut journey = Journey::learning(Lang::Ca, msg!("puzzle-title"));
    for size in 3..=5 {
        journey.click(format!("{size}×{size}").as_str());
        for moves in 1..=3_u8 {
            journey.click(msg!("puzzle-moves", moves = moves));
            for left in (1..=moves).rev() {
                journey.expect(msg!("puzzle-goal", moves = left));
                let position = journey.read_board(size);
                assert_eq!(winning_moves(&position, left - 1), []);
                journey.push_cube(&winning_moves(&position, left)[0].to_string());
            }
            journey.expect(msg!("puzzle-solved"));
        }
    }
    assert!(journey.sees(msg!("stars-of", earned = 1, most = 3)));
    assert!(Feat::quixo_puzzles().all(|feat| journey.session().album().stars_of(feat) == 1));
}

#[test]
fn a_wrong_move_is_answered_and_the_puzzle_can_be_tried_again() {
    let mut journey = Journey::learning(Lang::Es, msg!("puzzle-title"));
    journey.click(msg!("puzzle-moves", moves = 2));
    journey.expect(msg!("puzzle-goal", moves = 2));
    let position = journey.read_board(5);
    let winning = winning_moves(&position, 2);
    journey.push_cube(&position.moves().into_iter().find(|played| !winning.contains(played)).unwrap().to_string());
    journey.expect(msg!("learn-almost"));
    journey.click(msg!("learn-retry"));
    assert_eq!(journey.read_board(5), position);
}

#[test]
fn a_quixo_position_is_set_up_judged_and_played_on() {
    let mut journey = Journey::learning(Lang::En, msg!("editor-quixo"));
    for _ in 0..2 {
        journey.click(msg!("fewer", name = msg!("setup-board")));
    }
    journey.click(msg!("editor-ask"));
    journey.expect("in 7 moves");
    assert!(journey.sees("Crosses win"));

    journey.click(msg!("editor-place"));
    ["a2", "a2", "b2", "b2", "c3"].into_iter().for_each(|place| journey.touch_cube(place));
    journey.click("Circles");
    journey.click(msg!("editor-ask"));
    journey.expect("in 1 move.");
    journey.click(msg!("editor-make-move"));
    assert!(journey.sees("Circles win") && journey.sees("3 in a row"));
    journey.click(msg!("editor-clear"));
    journey.click(msg!("undo"));
    journey.click(msg!("undo"));
    assert_eq!(journey.read_board(3).board.to_string(), "..X/OO./...");
}

#[test]
fn a_squares_position_is_set_up_and_played_on() {
    let mut journey = Journey::learning(Lang::En, msg!("editor-squares"));
    journey.tap_dots("a1-c1 c1-c3 c3-a3");
    journey.click(msg!("editor-chances"));
    assert!(journey.sees("Ready to close: 0"));
    journey.click(msg!("rule-long"));
    assert!(journey.sees("Ready to close: 1"));

    journey.click(msg!("editor-owners"));
    journey.click("Orange team: 0");
    journey.tap_dots("d3-e4-d5-c4");
    journey.click(msg!("play"));
    journey.tap_dots("a1-a3");
    assert!(journey.sees("Orange team: 4") && journey.sees("To move: Blue team"));

    journey.click(msg!("editor-strokes"));
    journey.tap_dots("a1-a2");
    assert!(journey.sees("Orange team: 2") && journey.sees("Ready to close: 1"));
    journey.click(msg!("fewer", name = msg!("setup-grid")));
    assert!(journey.sees("Orange team: 0"));
    journey.click(msg!("undo"));
    assert!(journey.sees("Orange team: 2"));
}
