//! The end of a game, and the next one.

use super::*;
use crate::classroom::Side;

const FIRST_WINS: &str = "e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1";

#[test]
fn rematches_keep_a_tally_through_a_restart_and_say_who_starts() {
    let mut journey = Journey::start(Lang::Ca);
    journey.click(msg!("game-quixo"));
    journey.type_into(msg!("setup-name-of", name = team(0)), "Laia");
    journey.type_into(msg!("setup-name-of", name = team(1)), "Omar");
    journey.click(msg!("play"));
    for next in ["Omar", "Laia"] {
        journey.push_cubes(FIRST_WINS);
        journey.expect(msg!("rematch-starts", name = next));
        journey.click(msg!("rematch"));
        journey.expect(msg!("rematch-named", name = next));
    }
    journey.push_cubes("e1-a1");
    let mut journey = journey.restart(1);
    journey.click(msg!("timer-go-on"));
    journey.push_cubes(&FIRST_WINS[6..]);
    journey.expect(msg!("tally", wins = "Laia\u{a0}2, Omar\u{a0}1"));
}

#[test]
fn a_classs_rematches_keep_a_tally_too() {
    let mut journey = Journey::start(Lang::Ca);
    let session = journey.session();
    let class = session.sample_class();
    let sides = session.present(class)[..2].iter().map(|&pupil| Side::of(vec![pupil])).collect();
    let mut at = session.start_class_game(class, Plan::new(Spec::Quixo(Default::default())), sides, false).unwrap();
    for wins in [[1, 0], [1, 1], [2, 1], [2, 2]] {
        assert_eq!(session.is_rematch(at), wins != [1, 0]);
        for played in FIRST_WINS.split(' ') {
            session.play(at, crate::game::Act::Quixo(played.parse().unwrap())).unwrap();
        }
        assert_eq!(session.wins(at), wins);
        at = session.rematch(at).unwrap();
    }
    assert_eq!(session.wins(at), [2, 2]);
}

#[test]
fn losing_to_the_computer_gets_a_kind_word_and_no_fanfare() {
    let rivals = [None, Some(Level::Hard)];
    let mut journey = Journey::dealing(Lang::Es, without_actions(), Deal::of(&[], &[]), rivals);
    let at = journey.session().on_screen().unwrap();
    // Whatever the computer draws, it is soon left a square to close.
    journey.until("the computer's first square", |journey| {
        let view = journey.session().shared_view(at).unwrap();
        let position = &view.paper().unwrap().position;
        let gives_nothing = |&(a, b): &_| position.sheet.completed_by(a, b).is_empty();
        if view.to_play == Some(0) {
            let (a, b) = position.legal_strokes().into_iter().find(gives_nothing).unwrap();
            journey.session().play(at, crate::game::Act::Squares(crate::game::squares::Act::Stroke(a, b))).unwrap();
        }
        journey.session().wait(2_000);
        position.score(1) > 0
    });
    journey.click(msg!("teacher-menu"));
    journey.sounds();
    journey.click(msg!("stop-game"));
    journey.expect(msg!("cheer-squares-tip"));
    assert!(journey.sees(msg!("result-computer")) && journey.sounds().is_empty());
}
