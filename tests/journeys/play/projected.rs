//! What the projector's window shows of a game that is played elsewhere.

use super::*;
use crate::{classroom::GameRef, game::Act};

/// Blue holds `tilted`, and has just hidden a tilted square. The laptop stays on the home screen.
fn projected() -> (Journey, GameRef) {
    let mut journey = Journey::start(Lang::Ca);
    let spec = SquaresSpec { rules: HouseRules { find: true, ..HouseRules::default() }, ..without_actions() };
    let session = journey.session();
    let at = session.start_loose_game(Plan::new(Spec::Squares(spec)), vec![Player::default(); 2], false).unwrap();
    session.replace_record(at, Record::dealt(2, Deal::of(&[], &[0, 1, 2])));
    session.put_on_screen(at).unwrap();
    for name in [msg!("projector"), msg!("scene-board"), msg!("projector-window"), msg!("done")] {
        journey.click(name);
    }
    play(&mut journey, at, "e4-e5 b1-c2 c2-b3 b3-a2 a2-b1");
    (journey, at)
}

fn play(journey: &mut Journey, at: GameRef, acts: &str) {
    for act in acts.split(' ') {
        journey.session().play(at, Act::Squares(act.parse().unwrap())).unwrap();
        journey.settle();
    }
}

fn card(index: usize) -> String {
    i18n::cards::text(Lang::Ca, &classic().deck.objectives[index])
}

#[test]
fn the_class_sees_a_claim_checked_and_the_objective_that_it_meets_but_not_the_next() {
    let (mut journey, at) = projected();
    assert!(journey.sees(msg!("find-hidden", count = 1)) && !journey.sees(card(0).as_str()));
    play(&mut journey, at, "claim:b1-c2-b3-a2");
    assert!(journey.sees(msg!("check-title")) && journey.sees("Equip blau: 0"));
    journey.expect(msg!("shape-square-why"));
    assert!(journey.sees("Equip blau: 2"));
    journey.expect(msg!("met-title", name = team(0)));
    assert!(journey.sees(card(0).as_str()) && journey.sees("Equip blau: 3"));
    journey.expect(msg!("turn-of", name = team(1)));
    assert!((0..3).all(|index| !journey.sees(card(index).as_str())));
}

#[test]
fn a_wrong_claim_is_explained_to_the_class_and_goes_by_itself() {
    let (mut journey, at) = projected();
    play(&mut journey, at, "claim:b1-c3-b5-a3");
    journey.expect(msg!("shape-rhombus-why"));
    journey.expect(msg!("turn-of", name = team(1)));
}
