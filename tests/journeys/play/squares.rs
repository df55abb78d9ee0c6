//! Games of Squares, with their cards and house rules.

use super::*;

#[test]
fn every_action_card_is_played_on_the_paper() {
    use Action::*;
    let mut journey =
        Journey::dealt(Lang::Es, classic(), &[Double, Block, Force, Bonus, Erase, Swap, Again, Bonus], &[]);
    journey.tap_dots("a1-b1 b1-b2");
    journey.tap_dots("a2-b2 a1-a2");
    journey.tap_dots("a1-a2");
    journey.expect(msg!("illegal-blocked"));
    journey.tap_dots("d4-e4");
    journey.tap_dots("d5-e5");
    journey.expect(msg!("illegal-must-complete"));
    journey.tap_dots("a1-a2");
    assert_eq!(journey.scores(), [0, 2]);
    journey.expect(msg!("entry-bonus"));

    journey.tap_dots("c5-d5");
    let on_the_line = journey.dot("d4").lerp(journey.dot("e4"), 0.45);
    journey.swipe(on_the_line, on_the_line);
    journey.tap_dots("d4-e4");
    journey.expect(msg!("turn-stroke", name = team(0)));
    journey.tap_dots("e1-e2");
    journey.expect(msg!("turn-stroke", name = team(0)));
}

#[test]
fn a_square_is_swapped_by_touching_it_and_undo_past_a_card_asks_the_teacher() {
    let mut journey =
        Journey::dealt(Lang::Ca, classic(), &[Action::Double, Action::Double, Action::Swap, Action::Bonus], &[]);
    journey.tap_dots("a1-b1 b1-b2 a2-b2 a1-a2 e4-e5");
    let inside = journey.dot("a1").lerp(journey.dot("b2"), 0.4);
    journey.swipe(inside, inside);
    assert_eq!(journey.scores(), [1, 0]);
    journey.click(msg!("undo"));
    assert_eq!(journey.scores(), [1, 0]);
    journey.click(msg!("undo-as-teacher"));
    assert_eq!(journey.scores(), [0, 1]);
    journey.click(msg!("end-turn"));
    journey.expect(i18n::action_text(Action::Bonus));
}

#[test]
fn an_objective_shows_only_while_it_is_held_and_then_to_all_when_met() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[0, 1, 2]);
    let secret = i18n::cards::text(Lang::Ca, &classic().deck.objectives[0]);
    journey.click(msg!("peek", name = team(0)));
    assert!(!journey.sees(secret.as_str()));
    let button = journey.control(&msg!("peek-hold")).rect().center();
    journey.finger(TouchPhase::Start, button);
    journey.finger(TouchPhase::Move, button + vec2(30.0, 4.0));
    journey.harness.run_steps(12);
    assert!(journey.sees(secret.as_str()));
    journey.finger(TouchPhase::End, button);
    assert!(!journey.sees(secret.as_str()));
    journey.click(msg!("done"));

    journey.control(&msg!("peek", name = team(0))).focus();
    journey.settle();
    for is_shown in [false, true] {
        journey.harness.key_down(Key::Enter);
        journey.settle();
        assert_eq!(journey.sees(secret.as_str()), is_shown);
        journey.harness.key_up(Key::Enter);
        journey.settle();
    }
    journey.press(Key::Escape);

    journey.tap_dots("e4-e5 b1-c2 c2-b3 b3-a2 a2-b1");
    journey.expect(msg!("met-title", name = team(0)));
    journey.click(msg!("timer-go-on"));
    journey.click(msg!("teacher-menu"));
    journey.click(msg!("stop-game"));
    journey.expect(msg!("totals", squares = 2, objectives = 1, cards = 0));
    journey.expect(msg!("entry-tilted", side = "√2", size = 1));
}

#[test]
fn a_numbered_card_shows_only_the_code_on_the_teams_sheet() {
    let spec = SquaresSpec { secrecy: Secrecy::Numbered, ..without_actions() };
    let mut journey = Journey::dealt(Lang::Es, spec.clone(), &[], &[3, 1]);
    journey.expect(msg!("code-of", name = team(0), code = spec.deck.codes(0)[3][0]));
    assert!(!journey.sees(i18n::cards::text(Lang::Es, &spec.deck.objectives[3]).as_str()));
}

#[test]
fn a_judged_card_is_shown_ruled_on_and_undone() {
    let judged = Objective { points: 3, copies: 3, ..Objective::new(Condition::Judged, Filter::default()) };
    let deck = Deck { objectives: vec![judged], ..Deck::clone(&without_actions().deck) };
    let mut journey = Journey::dealt(Lang::Ca, SquaresSpec::suggested_by(Arc::new(deck)), &[], &[0, 0, 0]);
    journey.tap_dots("a1-b1");
    journey.click(msg!("show-card"));
    journey.click(msg!("ruling-accept"));
    assert_eq!(journey.scores(), [3, 0]);
    journey.click(msg!("undo"));
    journey.click(msg!("undo-as-teacher"));
    journey.click(msg!("show-card"));
    journey.click(msg!("ruling-refuse"));
    assert_eq!(journey.scores(), [0, 0]);
    journey.expect(msg!("turn-stroke", name = team(1)));
}

#[test]
fn under_spot_a_wrong_claim_is_explained_and_the_rival_takes_the_square() {
    let spec =
        SquaresSpec { rules: HouseRules { spot: true, long: true, ..HouseRules::default() }, ..without_actions() };
    let mut journey = Journey::dealt(Lang::Es, spec, &[], &[]);
    for stroke in ["a1-c1", "c1-c3", "c3-a3"] {
        journey.tap_dots(stroke);
        journey.click(msg!("end-turn"));
    }
    journey.tap_dots("a3-a1 a1-b1-b2-a2");
    journey.expect(msg!("wrong-claim-open", missing = 2));
    journey.click(msg!("timer-go-on"));
    journey.tap_dots("e1-e5 a1-c3-c1-a3");
    assert_eq!(journey.scores(), [2, 0]);
}

#[test]
fn set_up_counts_the_cards_and_refuses_too_few_objectives() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("game-squares"));
    journey.click("4×4");
    journey.expect(msg!("setup-left-out", cards = i18n::cards::title(Lang::Ca, &classic().deck.objectives[3])));
    journey.click(msg!("setup-choose-cards"));
    journey.click(msg!("more", name = i18n::action_name(Action::Again)));
    for card in &classic().deck.objectives[..3] {
        journey.click(msg!("fewer", name = i18n::cards::title(Lang::Ca, card)));
    }
    journey.click(msg!("done"));
    journey.expect(msg!("setup-card-count", actions = 25, objectives = 5));
    journey.click("6");
    journey.expect(msg!("setup-too-few-objectives", objectives = 5, players = 6));
    journey.click("5");
    journey.click(msg!("play"));
    assert_eq!(journey.scores(), [0; 5]);
}
