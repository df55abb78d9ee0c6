//! Objectives and challenges: dealt, looked at, shown and ruled on.

use super::*;
use crate::{
    base::Localized,
    game::squares::{ActionCard, ActionId, Effect},
};

fn text(lang: Lang, card: usize) -> String {
    i18n::cards::text(lang, &classic().deck.objectives[card])
}

fn acts(journey: &mut Journey) -> usize {
    let at = journey.session().on_screen().unwrap();
    journey.session().view(at, None).unwrap().acts
}

#[test]
fn objectives_are_dealt_in_turn_before_the_clock_starts_and_a_met_one_is_shown_and_replaced() {
    let mut journey = Journey::dealing(Lang::Ca, without_actions(), Deal::of(&[], &[0, 1, 2]), [None, None]);
    for seat in [0, 1] {
        journey.wait(30);
        journey.expect(msg!("deal-title", name = team(seat)));
        assert!(journey.shows_while_held(msg!("peek-hold"), &text(Lang::Ca, seat as usize)));
        journey.click(msg!("objective-seen"));
    }
    journey.wait(1);
    journey.expect(msg!("timer-left", time = "9:59"));

    journey.tap_dots("e4-e5 b1-c2 c2-b3 b3-a2 a2-b1");
    journey.expect(msg!("met-title", name = team(0)));
    assert!(journey.sees(text(Lang::Ca, 0).as_str()) && journey.sees(msg!("board-dots", dot = "c3")));
    journey.click(msg!("met-draw"));
    journey.expect(msg!("objective-drawn", name = team(0)));
    journey.click(msg!("objective-later"));
    journey.tap_dots("e3-e4");
    journey.expect(msg!("objective-new-news"));
    journey.click(msg!("peek", name = team(0)));
    assert!(journey.shows_while_held(msg!("peek-hold"), &text(Lang::Ca, 2)));
    journey.click(msg!("objective-seen"));
    assert!(!journey.sees(msg!("objective-new-news")) && journey.scores() == [3, 0]);
}

#[test]
fn the_key_that_asks_for_a_look_does_not_turn_the_card_over() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[0, 1, 2]);
    journey.control(&msg!("peek", name = team(0))).focus();
    journey.settle();
    for is_shown in [false, true] {
        journey.harness.key_down(Key::Enter);
        journey.settle();
        assert_eq!(journey.sees(text(Lang::Ca, 0).as_str()), is_shown);
        journey.harness.key_up(Key::Enter);
        journey.settle();
    }
}

#[test]
fn against_the_computer_the_card_lies_face_up_and_the_computer_waits_for_the_deal() {
    let deal = Deal::of(&[Action::Bonus; 9], &[0, 1, 2]);
    let mut journey = Journey::dealing(Lang::Es, classic(), deal, [Some(Level::Beginner), None]);
    journey.wait(10);
    assert!(journey.sees(text(Lang::Es, 1).as_str()) && acts(&mut journey) == 0);
    journey.click(msg!("objective-seen"));
    journey.until("the computer's turn", |journey| {
        journey.wait(1);
        acts(journey) == 2
    });
    assert!(journey.sees(text(Lang::Es, 1).as_str()) && !journey.sees(text(Lang::Es, 0).as_str()));
    journey.tap_dots("a1-e4");
    journey.click(msg!("undo"));
    assert_eq!(acts(&mut journey), 2);
}

#[test]
fn a_mirrored_screen_offers_numbered_cards_with_their_sheets() {
    let spec = without_actions();
    let mut journey = Journey::dealing(Lang::Es, spec.clone(), Deal::of(&[], &[3, 1]), [None, None]);
    journey.press(Key::F9);
    assert!(!journey.sees(msg!("are-you-sure")));
    journey.click(msg!("codes-use"));
    let code = msg!("code-of", name = team(0), code = spec.deck.codes(0)[3][0]);
    journey.expect(code.clone());
    journey.press(Key::F9);
    journey.click(msg!("codes-print"));
    assert!(journey.save_as("codes.pdf").starts_with(b"%PDF"));

    let mut journey = journey.restart(1);
    journey.click(msg!("timer-go-on"));
    journey.click(msg!("deal-skip"));
    assert!(journey.sees(code) && !journey.sees(text(Lang::Es, 3).as_str()));
}

/// Card 5 is judged, and worth 3.
fn with_judged_card(secrecy: Secrecy) -> SquaresSpec {
    let mut deck = Deck::clone(&without_actions().deck);
    deck.objectives.push(Objective { points: 3, copies: 3, ..Objective::new(Condition::Judged, Filter::default()) });
    SquaresSpec { secrecy, ..SquaresSpec::suggested_by(Arc::new(deck)) }
}

#[test]
fn only_its_holder_learns_that_a_secret_card_is_judged() {
    let mut journey = Journey::dealt(Lang::Ca, with_judged_card(Secrecy::Peek), &[], &[0, 5, 1]);
    for (stroke, is_judged) in [("a1-b1", false), ("b1-c1", true)] {
        journey.tap_dots(stroke);
        journey.click(msg!("my-card"));
        assert!(!journey.sees(msg!("show-card")));
        journey.click(msg!("peek-hold"));
        assert_eq!(journey.sees(msg!("show-card")), is_judged);
        if !is_judged {
            journey.click(msg!("objective-seen"));
            journey.click(msg!("end-turn"));
        }
    }
    journey.click(msg!("show-card"));
    journey.click(msg!("ruling-accept"));
    assert_eq!(journey.scores(), [0, 3]);
    journey.expect(msg!("objective-drawn", name = team(1)));
}

#[test]
fn any_numbered_card_can_be_shown_and_only_a_judged_one_is_ruled_on() {
    let mut journey = Journey::dealt(Lang::Es, with_judged_card(Secrecy::Numbered), &[], &[0, 5, 1]);
    journey.tap_dots("a1-b1");
    journey.click(msg!("show-card"));
    journey.click(msg!("show-card"));
    assert!(journey.sees(msg!("ruling-not-needed")) && !journey.sees(msg!("ruling-refuse")));
    journey.click(msg!("ruling-put-back"));
    journey.click(msg!("end-turn"));
    journey.tap_dots("b1-c1");
    journey.click(msg!("show-card"));
    journey.click(msg!("show-card"));
    journey.click(msg!("ruling-refuse"));
    assert_eq!(journey.scores(), [0, 0]);
    journey.click(msg!("objective-seen"));
    journey.expect(msg!("turn-stroke", name = team(0)));
}

#[test]
fn a_teachers_challenge_follows_the_stroke_and_its_answer_shows_only_while_held() {
    let (text, answer) = (Localized::only(Lang::Ca, "Quant fa 7 per 8?"), Localized::only(Lang::Ca, "Cinquanta-sis"));
    let card = ActionCard { text, answer, ..ActionCard::new(Effect::Challenge { points: 2 }) };
    let deck = Deck { own_actions: vec![card], ..Deck::clone(&without_actions().deck) };
    let deal = Deal { actions: vec![ActionId::Own(0); 4], ..Deal::default() };
    let mut journey = Journey::dealing(Lang::Ca, SquaresSpec::suggested_by(Arc::new(deck)), deal, [None, None]);
    journey.tap_dots("a1-b1");
    journey.click(msg!("decline-challenge"));
    journey.tap_dots("b1-c1");
    journey.click(msg!("challenge-take"));
    journey.expect("Quant fa 7 per 8?");
    assert!(journey.sees(msg!("challenge-look-away", name = team(1))));
    assert!(journey.shows_while_held(msg!("challenge-answer"), "Cinquanta-sis"));
    journey.press(Key::F9);
    assert!(journey.sees(msg!("challenge-answer-hidden")) && !journey.sees(msg!("challenge-answer")));
    journey.click(msg!("ruling-accept"));
    assert_eq!(journey.scores(), [0, 2]);
    journey.expect(msg!("turn-stroke", name = team(0)));
}

#[test]
fn under_the_lock_pupils_still_peek_show_a_card_and_rule_on_it() {
    let mut journey = Journey::dealt(Lang::Ca, with_judged_card(Secrecy::Peek), &[], &[5, 0, 1]);
    journey.session().lock_for_pupils("2468");
    journey.tap_dots("a1-b1");
    for verdict in [msg!("ruling-put-back"), msg!("ruling-accept")] {
        journey.click(msg!("my-card"));
        journey.click(msg!("peek-hold"));
        journey.click(msg!("show-card"));
        journey.click(verdict);
    }
    assert_eq!(journey.scores(), [3, 0]);
    assert!(journey.shows_while_held(msg!("peek-hold"), &text(Lang::Ca, 1)));
    assert!(journey.session().is_locked());
}

#[test]
fn under_the_lock_a_pupil_with_no_rival_cannot_rule_on_a_challenge_and_can_put_it_back() {
    let card = ActionCard::new(Effect::Challenge { points: 2 });
    let deck = Deck { own_actions: vec![card], ..Deck::clone(&without_actions().deck) };
    let deal = Deal { actions: vec![ActionId::Own(0); 4], ..Deal::default() };
    let spec = SquaresSpec::suggested_by(Arc::new(deck));
    let mut journey = Journey::dealing(Lang::Ca, spec, deal, [None, Some(Level::Beginner)]);
    journey.session().lock_for_pupils("");
    journey.tap_dots("a1-b1");
    journey.click(msg!("challenge-take"));
    journey.click(msg!("ruling-accept"));
    journey.click(msg!("ruling-put-back"));
    assert!(journey.scores() == [0, 0] && journey.sees(msg!("challenge-take")));
}
