//! Finding squares, and the order of a turn's parts.

use super::*;

fn finding(lang: Lang, actions: &[Action]) -> Journey {
    let rules = HouseRules { find: true, long: true, ..HouseRules::default() };
    let mut journey = Journey::dealt(lang, SquaresSpec { rules, ..without_actions() }, actions, &[]);
    journey.tap_dots("b1-c2 c2-b3 b3-a2");
    journey
}

#[test]
fn a_hidden_square_is_checked_by_its_sides_and_then_its_angles_before_it_scores() {
    let mut journey = finding(Lang::Ca, &[]);
    journey.tap_dots("a2-b1");
    journey.expect(msg!("find-hidden", count = 1));
    journey.swipe(journey.dot("b1"), journey.dot("b3"));
    journey.expect(msg!("find-corners-left", count = 2));
    journey.tap_dots("a2 c2");
    let passes = |test| msg!("shape-passes", test = test);
    journey.expect(passes(msg!("shape-test-sides")));
    assert!(!journey.sees(passes(msg!("shape-test-angles"))) && journey.sees("Equip taronja: 0"));
    journey.expect(msg!("shape-square-why"));
    assert!(journey.sees(passes(msg!("shape-test-angles"))) && journey.sees("Equip taronja: 2"));
    journey.expect(msg!("turn-stroke", name = team(0)));
    assert!(journey.sees("Equip taronja: 2") && !journey.sees(msg!("find-count", count = 1)));
}

#[test]
fn a_rhombus_is_explained_and_the_rival_takes_the_square() {
    let mut journey = finding(Lang::Es, &[]);
    journey.tap_dots("a2-b1 b1-c3-b5-a3");
    journey.expect(msg!("shape-rhombus-why"));
    journey.harness.run_steps(60);
    assert!(journey.sees(msg!("shape-fails", test = msg!("shape-test-angles"))));
    journey.click(msg!("timer-go-on"));
    journey.expect(msg!("find-left", count = 1));
    journey.tap_dots("e4-e5 b1-c2-b3-a2");
    assert_eq!(journey.scores(), [2, 0]);
}

#[test]
fn on_an_erase_turn_corners_claim_and_only_then_does_a_touch_erase() {
    use Action::{Bonus, Erase};
    for gives_up in [false, true] {
        let mut journey = finding(Lang::Ca, &[Bonus, Bonus, Bonus, Bonus, Erase, Bonus]);
        journey.tap_dots("e4-e5 a2-b1");
        if gives_up {
            journey.click(msg!("find-give-up"));
        } else {
            journey.tap_dots("b1-c2-b3-a2");
        }
        journey.expect(msg!("turn-erase", name = team(0)));
        journey.tap_dots("e4-e5");
        journey.expect(msg!("news-erased", name = team(0), step = "e4–e5"));
        assert_eq!(journey.scores(), [if gives_up { 0 } else { 2 }, 0]);
        assert_eq!(journey.sees(msg!("find-count", count = 1)), gives_up);
    }
}

#[test]
fn a_touch_on_a_line_erases_it_whatever_was_touched_before() {
    use Action::{Bonus, Erase};
    let mut journey = finding(Lang::Ca, &[Bonus, Bonus, Bonus, Erase, Bonus]);
    journey.tap_dots("e4-e5");
    let between = |journey: &Journey, from, to| journey.dot(from).lerp(journey.dot(to), 0.4) + vec2(-18.0, 0.0);
    let (beside, on) = (between(&journey, "d1", "e2"), between(&journey, "e4", "e5"));
    journey.swipe(beside, beside);
    journey.expect(msg!("illegal-not-drawn"));
    journey.tap_dots("a5");
    journey.swipe(on, on);
    journey.expect(msg!("news-erased", name = team(1), step = "e4–e5"));
}

#[test]
fn a_finished_game_shows_the_square_that_nobody_found() {
    use crate::figure::{Figure, Shape, dots::Dots, position};
    let marks = |journey: &mut Journey| {
        let Play::Squares(game) = journey.play() else { panic!("not Squares") };
        let mut figure = Figure::new(100.0, 100.0);
        let dots = Dots::on_paper(game.position().grid(), figure.area());
        position::draw(&mut figure, dots, game.position());
        figure.shapes.iter().filter(|shape| matches!(shape, Shape::Text { text, .. } if text == "?")).count()
    };
    let mut journey = finding(Lang::Es, &[]);
    journey.tap_dots("a2-b1");
    assert_eq!(marks(&mut journey), 0);
    journey.click(msg!("teacher-menu"));
    journey.click(msg!("stop-game"));
    journey.expect(msg!("find-missed", count = 1));
    assert_eq!(marks(&mut journey), 1);
}

#[test]
fn under_spot_an_unfinished_square_is_explained_and_the_rival_takes_the_right_one() {
    let rules = HouseRules { spot: true, long: true, ..HouseRules::default() };
    let mut journey = Journey::dealt(Lang::Es, SquaresSpec { rules, ..without_actions() }, &[], &[]);
    for stroke in ["a1-c1", "c1-c3", "c3-a3"] {
        journey.tap_dots(stroke);
        journey.click(msg!("decline-claim"));
    }
    journey.tap_dots("a3-a1");
    assert!(!journey.sees(msg!("find-count", count = 1)));
    journey.tap_dots("a1-b1-b2-a2");
    journey.expect(msg!("wrong-claim-open", missing = 2));
    journey.click(msg!("timer-go-on"));
    journey.tap_dots("e1-e5 a1-c3-c1-a3");
    assert_eq!(journey.scores(), [2, 0]);
}

#[test]
fn the_end_of_a_turn_asks_for_the_card_only_when_it_is_known_to_be_judged() {
    let objectives = vec![Objective { copies: 3, ..Objective::new(Condition::Judged, Filter::default()) }];
    let deck = Arc::new(Deck { objectives, ..Deck::clone(&without_actions().deck) });
    for (secrecy, words) in
        [(Secrecy::Open, msg!("turn-end", name = team(0))), (Secrecy::Peek, msg!("turn-end-secret", name = team(0)))]
    {
        let spec = SquaresSpec { secrecy, ..SquaresSpec::suggested_by(deck.clone()) };
        let mut journey = Journey::dealt(Lang::Ca, spec, &[], &[0, 0, 0]);
        journey.tap_dots("a1-b1");
        journey.expect(words);
        assert_eq!(journey.sees(msg!("end-turn-how")), secrecy == Secrecy::Peek);
    }
}

#[test]
fn alone_against_the_computer_a_finished_game_is_undone_with_no_teacher() {
    let mut journey = Journey::dealing(Lang::Es, without_actions(), Deal::default(), [None, Some(Level::Beginner)]);
    journey.tap_dots("a1-b1");
    journey.click(msg!("teacher-menu"));
    journey.click(msg!("stop-game"));
    // The note of the stop has an undo of its own, until it goes.
    journey.wait(16);
    journey.click(msg!("undo"));
    assert!(journey.sees(msg!("undo-result")) && !journey.sees(msg!("undo-as-teacher")));
    journey.click(msg!("undo-anyway"));
    assert!(journey.play().summary().is_none());
}

#[test]
fn a_card_that_was_looked_at_is_no_longer_new_though_its_holder_just_plays_on() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[0, 1, 2]);
    journey.click(msg!("peek", name = team(0)));
    journey.click(msg!("peek-hold"));
    journey.tap_dots("a1-b1");
    assert!(journey.sees(msg!("objective-new-news")));
    journey.tap_dots("e4-e5");
    assert!(journey.sees(msg!("turn-stroke", name = team(0))) && !journey.sees(msg!("objective-new-news")));
}
