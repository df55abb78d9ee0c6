use std::sync::Arc;

use super::Journey;
use crate::{
    base::Lang,
    classroom::Plan,
    documents,
    game::{
        Act, Spec, SquaresSpec, quixo,
        squares::{self, Deck},
    },
    i18n::msg,
    table::{Actor, Command, Player},
};

fn review(spec: Spec, acts: impl Iterator<Item = Act>) -> Journey {
    let mut journey = Journey::start(Lang::En);
    let at = journey.session().start_loose_game(Plan::new(spec), vec![Player::default(); 2], true).unwrap();
    journey.session().put_on_screen(at).unwrap();
    journey.settle();
    journey.click(msg!("timer-go-on"));
    for act in acts {
        match act {
            Act::Squares(squares::Act::Stop) => journey.session().send(at, Actor::Teacher, Command::Play(act)).unwrap(),
            _ => journey.session().play(at, act).unwrap(),
        };
    }
    journey.settle();
    journey.click(msg!("review"));
    journey
}

fn review_quixo(size: u8, moves: &str) -> Journey {
    let acts = moves.split(' ').map(|played| Act::Quixo(played.parse().unwrap()));
    review(Spec::Quixo(quixo::Setup { size, ..quixo::Setup::default() }), acts)
}

fn review_squares(acts: &str) -> Journey {
    let deck = Deck { actions: [].into(), objectives: Vec::new(), ..Deck::clone(&documents::deck::classic()) };
    let acts = acts.split(' ').map(|act| Act::Squares(act.parse().unwrap()));
    let mut journey = review(Spec::Squares(SquaresSpec::for_new_game(Arc::new(deck))), acts);
    journey.click("Dismiss");
    journey
}

#[test]
fn the_review_of_squares_asks_for_the_stroke_that_each_player_missed() {
    let mut journey = review_squares("b1-c2 c2-b3 b3-a2 e5-e4 e1-d1 stop");
    journey.expect("Here Blue team could have scored 2 points with one stroke");
    assert!(!journey.sees("a2–b1"));
    journey.tap_dots("a1-b1");
    assert!(journey.sees("closes no square"));
    journey.click(msg!("learn-retry"));
    journey.tap_dots("b1-a2");
    assert!(journey.sees("Blue team could have closed a square with the stroke a2–b1: 2 points."));
    journey.click("Orange team: 1 square missed");
    assert!(journey.sees("Turn 4 (2 of 2)"));
    journey.click(msg!("review-tell"));
    journey.click(msg!("inspect-square"));
    assert!(journey.sees("Area: 2"));
}

#[test]
fn the_review_of_squares_hides_an_overlooked_square_again_and_its_finder_has_a_sticker() {
    let mut journey = review_squares("b1-c2 c2-b3 b3-a2 a2-b1 end e5-e4 claim:b1-c2-b3-a2 stop");
    journey.expect(msg!("review-ask-hidden", name = "Orange team"));
    journey.tap_dots("a2-b3-b1-c2");
    journey.expect("Orange team did not see a hidden square: 2 points. In the end it went to Blue team.");
    assert_eq!(journey.session().album().stickers, [2].into());
}

#[test]
fn the_review_of_a_small_quixo_board_is_proven() {
    // Crosses leave two circles in the top row, and lose at once.
    let mut journey = review_quixo(3, "c1-a1 c3-a3 c1-a1 c3-a3 c2-a2 c3-a3");
    journey.expect(msg!("review-turned", number = 5));
    assert!(!journey.sees(msg!("review-better")));
    journey.push_cube("c2-a2");
    journey.expect(msg!("review-same"));
    journey.click(msg!("review-again"));
    journey.push_cube("c1-a1");
    journey.expect(msg!("review-found"));
    assert!(journey.sees(msg!("review-proven")));
    journey.click(msg!("review-played"));
    assert!(journey.sees(msg!("review-loses")));
    journey.click(msg!("review-better"));
    assert!(journey.sees("wins at once"));
    journey.click(msg!("review-discuss"));
    assert_eq!(journey.read_board(3).board.to_string(), "OO./.../XX.");
}

#[test]
fn the_review_of_the_full_board_says_what_is_not_proven() {
    let mut journey = review_quixo(5, "e1-a1 e5-a5 a1-e1 e5-a5 e1-a1 e5-a5 a1-e1 e5-a5 e1-a1 e5-a5");
    journey.expect(msg!("review-question", name = msg!("player-team", seat = 0)));
    journey.click(msg!("review-tell"));
    assert!(journey.sees(msg!("review-not-proven")));
}
