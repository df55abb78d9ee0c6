//! Games of Squares, with their cards and house rules.

use super::*;

#[test]
fn every_action_card_is_played_on_the_paper() {
    use Action::*;
    let mut journey =
        Journey::dealt(Lang::Es, classic(), &[Double, Block, Force, Bonus, Erase, Swap, Again, Bonus], &[]);
    journey.tap_dots("a1-b1 b1-b2");
    journey.tap_dots("a2-b2 a1-a2");
    journey.expect(msg!("news-blocked", name = team(1), step = "a1–a2"));
    journey.tap_dots("a1-a2");
    journey.expect(msg!("illegal-blocked"));
    journey.tap_dots("d4-e4");
    journey.tap_dots("d5-e5");
    journey.expect(msg!("illegal-must-complete"));
    journey.tap_dots("a1-a2");
    assert_eq!(journey.scores(), [0, 2]);
    journey.expect(msg!("scored-many", name = team(1), parts = "1 + 1", total = 2));

    journey.tap_dots("c5-d5");
    let on_the_line = journey.dot("d4").lerp(journey.dot("e4"), 0.45);
    journey.swipe(on_the_line, on_the_line);
    journey.expect(msg!("news-erased", name = team(0), step = "d4–e4"));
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
    journey.click(msg!("decline-swap"));
    journey.expect(i18n::action_text(Action::Bonus));
}

#[test]
fn a_token_explains_its_square_and_the_list_explains_every_point() {
    let mut journey = Journey::dealt(Lang::Es, without_actions(), &[], &[]);
    journey.tap_dots("b1-c2 c2-b3 b3-a2 a2-b1 e4-e5");
    let token = msg!("tray-token", name = team(1), points = 2, what = msg!("entry-tilted", size = 1));
    let count = |journey: &Journey| journey.texts().iter().filter(|&text| *text == token.text(Lang::Es)).count();
    let before = count(&journey);
    journey.click(token.clone());
    assert!(count(&journey) > before && !journey.sees("√"));
    journey.click(msg!("ledger"));
    journey.expect(msg!("totals", squares = 2, objectives = 0, cards = 0));
    journey.expect(", +2");
}

#[test]
fn sounds_follow_the_game_until_they_are_switched_off() {
    let mut journey = Journey::dealt(Lang::Ca, without_actions(), &[], &[]);
    journey.tap_dots("a1-b1");
    assert_eq!(journey.sounds().len(), 1);
    journey.click(msg!("sounds-off"));
    let mut journey = journey.restart(1);
    journey.click(msg!("timer-go-on"));
    journey.tap_dots("b1-b2 b2-a2 a2-a1");
    assert!(journey.sounds().is_empty() && journey.scores() == [0, 1] && journey.session().settings().sound);
}

#[test]
fn set_up_counts_the_cards_and_refuses_too_few_objectives() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("game-squares"));
    assert!(!journey.sees(msg!("rules-house")));
    journey.click(msg!("setup-more"));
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

#[test]
fn a_deck_is_chosen_by_its_picture_and_brings_its_rules() {
    for deck in documents::deck::built_in() {
        let mut journey = Journey::start(Lang::Es);
        journey.click(msg!("game-squares"));
        journey.click(deck.name.get(Lang::Es));
        assert_eq!(journey.sees(msg!("rule-head-start")), deck.rules.head_start);
        journey.click(msg!("play"));
        let Play::Squares(game) = journey.play() else { panic!("not Squares") };
        let position = game.position();
        assert!(position.rules.has_claims() && position.rules == deck.rules && position.grid().size() == deck.grid);
        assert_eq!(position.sheet.drawn_steps().next().is_some(), deck.rules.head_start);
    }
}

#[test]
fn a_plan_older_than_find_gets_it_and_a_teacher_may_still_go_without() {
    let mut journey = Journey::start(Lang::Ca);
    let rules = |plan: &Plan| if let Spec::Squares(spec) = &plan.spec { spec.rules } else { panic!("not Squares") };
    let deleted = Arc::new(Deck { id: crate::base::Id::fresh(), ..Deck::clone(&classic().deck) });
    for deck in [classic().deck, deleted] {
        let chosen = HouseRules { long: true, ..HouseRules::default() };
        let old = Plan::new(Spec::Squares(SquaresSpec { rules: chosen, ..SquaresSpec::suggested_by(deck) }));
        let session = journey.session();
        assert_eq!(rules(&session.renewed(&old)), HouseRules { find: true, ..chosen });
        session.save_plan("A", old);
        assert_eq!(rules(&session.renewed(&session.saved_plans()[0].plan)), chosen);
    }
}

#[test]
fn the_round_after_a_sample_one_has_find() {
    let mut journey = Journey::start(Lang::Ca);
    let session = journey.session();
    let class = session.sample_class();
    for pupil in session.present(class).split_off(2) {
        session.set_absent(class, pupil, true);
    }
    session.play_sample_round(class, &SquaresSpec { grid: 4, ..classic() }).unwrap();
    assert!(matches!(session.last_round_plan(class).unwrap().spec, Spec::Squares(spec) if spec.rules.find));
}
