//! A table's status and a round's plan, where they once gave wrong results.

use std::sync::Arc;

use super::*;
use crate::{
    classroom::{Plan, Side},
    game::{Act, Spec, SquaresSpec, squares},
};

#[test]
fn an_untouched_game_has_no_result_and_its_slip_lands_on_its_own_table() {
    let mut journey = in_round(GameKind::Quixo, 4);
    journey.sit_at(1);
    journey.end_early();
    journey.click(msg!("back"));
    assert_eq!(journey.the_round().results_entered(), 0);
    journey.keys("ox");
    assert_eq!(journey.results(), [[0, 1], [1, 0]]);
}

#[test]
fn an_early_end_is_taken_back_whole_for_every_table() {
    for (control, time) in [(msg!("timer-add"), "10:00"), (msg!("timer-take-back", time = "9:00"), "9:00")] {
        let mut journey = in_round(GameKind::Quixo, 4);
        for table in [1, 2] {
            journey.sit_at(table);
            journey.push_cubes("e1-a1");
            journey.click(msg!("back"));
        }
        journey.wait(60);
        journey.end_early();
        assert_eq!(journey.results(), [[0, 0]; 2]);
        journey.click(control);
        assert!(journey.the_round().results_entered() == 0 && journey.sees(msg!("timer-left", time = time)));
        journey.click(msg!("dismiss"));
        journey.click(msg!("round-tables"));
        journey.sit_at(2);
        journey.push_cubes("e5-a5");
        assert_eq!(journey.the_round().tables[1].game.as_ref().unwrap().acts, "e1-a1 e5-a5");
    }
}

fn dealt_deck(journey: &mut Journey) -> Arc<squares::Deck> {
    match journey.the_round().plan.spec {
        Spec::Quixo(_) => panic!("not Squares"),
        Spec::Squares(spec) => spec.deck,
    }
}

#[test]
fn a_new_round_and_a_saved_plan_deal_the_deck_as_it_was_last_edited() {
    let mut journey = in_class(2);
    let mut deck = squares::Deck { id: crate::base::Id::fresh(), ..(*crate::documents::deck::classic()).clone() };
    journey.session().save_deck(deck.clone()).unwrap();
    let (class, plan) =
        (journey.the_class().id, Plan::new(Spec::Squares(SquaresSpec::for_new_game(deck.clone().into()))));
    journey.session().save_plan("Divendres", plan.clone());
    journey.session().draw_round(class, plan).unwrap();
    for (points, uses_plan) in [(17, false), (23, true)] {
        deck.objectives[0].points = points;
        journey.session().save_deck(deck.clone()).unwrap();
        journey.click(msg!("round-new"));
        if uses_plan {
            journey.click(crate::i18n::game_name(GameKind::Quixo));
            journey.click(msg!("plan-use"));
            journey.click("Divendres");
        }
        journey.click(msg!("round-draw"));
        assert_eq!(dealt_deck(&mut journey).objectives[0].points, points);
        journey.click(msg!("back"));
    }
}

#[test]
fn partners_stay_together_when_their_lone_rival_leaves_a_begun_game() {
    let mut journey = in_round(GameKind::Squares, 3);
    let (at, table) = (journey.round_ref(), journey.the_round().tables.remove(0));
    let game = journey.session().deal_table(at, table.id).unwrap();
    journey.session().play(game, Act::Squares("a1-b1".parse().unwrap())).unwrap();
    let lone = table.sides.iter().position(|side| side.pupils.len() == 1).unwrap();
    let name = journey.name_at(0, lone, 0);
    journey.click(name.as_str());
    journey.click(msg!("seat-has-gone"));
    let sides: Vec<Side> = journey.the_round().tables.remove(0).sides;
    assert!(sides[1 - lone] == table.sides[1 - lone] && sides[lone].computer.is_some());
    assert!(journey.sees(msg!("change-stranded", what = msg!("change-absent", name = name), table = 1)));
    assert!(!journey.sees(msg!("offer-rival-text")));
}
