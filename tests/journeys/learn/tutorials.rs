use super::Journey;
use crate::{
    base::Lang,
    classroom::Feat,
    game::GameKind,
    i18n::{self, msg},
};

fn open(lang: Lang, kind: GameKind) -> Journey {
    Journey::learning(lang, msg!("tutorial-of", game = i18n::game_name(kind)))
}

/// Does each step wrongly, if it can be, and then rightly, and goes on to a real game.
fn finish(journey: &mut Journey, steps: &[(&str, &str)], play: impl Fn(&mut Journey, &str)) {
    for (wrong, right) in steps {
        if !wrong.is_empty() {
            play(journey, wrong);
            journey.expect(msg!("learn-retry"));
            journey.click(msg!("learn-retry"));
        }
        play(journey, right);
        journey.expect(msg!("learn-well-done"));
        journey.click(msg!("replay-next"));
    }
    assert!(journey.sees(msg!("tutorial-end")) && journey.sees(msg!("stars-of", earned = 3, most = 3)));
    journey.click(msg!("tutorial-play"));
    journey.click(msg!("play"));
    assert!(journey.session().on_screen().is_some());
}

#[test]
fn the_quixo_tutorial_is_finished_in_each_language() {
    let steps = [
        ("", "c1-c5"),
        ("a3-e3", "e3-a3"),
        ("b5-b1", "a2-e2"),
        ("a1-e1", "b1-b5"),
        ("a1-e1", "e3-a3"),
        ("a5-e5", "c1-c5"),
        ("a1-e1", "c1-c5"),
        ("c1-c5", "c5-a5"),
        ("d1-d5:S", "d1-d5:N"),
    ];
    for lang in Lang::ALL {
        finish(&mut open(lang, GameKind::Quixo), &steps, |journey, played| {
            journey.push_cube(played);
            match played.split_once(':') {
                Some((_, "S")) => journey.click(msg!("dot-to-me")),
                Some(_) => journey.click(msg!("dot-to-partner")),
                None => {}
            }
        });
    }
}

#[test]
fn the_squares_tutorial_is_finished_in_each_language() {
    let steps = [
        ("", "b2-c2"),
        ("a1-a2", "b2-b3"),
        ("a1-a2", "c3-d3 c3-e3-e5-c5"),
        ("c3-b1", "c3-d2 c3-d2-e3-d4"),
        ("c1-d3 c1-d3-b4-a3", "c1-d3 c1-d3-b4-a2"),
        ("d1-e1 b2-b4-d4-d2", "d1-e1 c1-e3-c5-a3"),
        ("b1-c1", "d2-c4"),
        ("b3-c3 a1-a2", "b3-c3 c2-c3"),
        ("a1-a2", "b3-c2"),
        ("d1-d2", "c3-c4"),
    ];
    for lang in Lang::ALL {
        finish(&mut open(lang, GameKind::Squares), &steps, Journey::tap_dots);
    }
}

#[test]
fn an_illegal_move_is_explained_and_the_step_goes_on() {
    let mut journey = open(Lang::Ca, GameKind::Quixo);
    journey.click(msg!("replay-step", step = 9, steps = 9));
    journey.touch_cube("b1");
    assert!(journey.sees(msg!("illegal-partners-cube")));
    journey.touch_cube("d1");
    assert!(!journey.sees(msg!("learn-not-allowed")));
}

#[test]
fn the_secret_objective_is_face_down_until_it_is_touched() {
    let mut journey = open(Lang::En, GameKind::Squares);
    journey.click(msg!("replay-step", step = 10, steps = 10));
    assert!(!journey.sees("Two at once"));
    journey.click(msg!("peek-tap"));
    assert!(journey.sees("Two at once"));

    // One who meets it by luck is shown it too.
    journey.click(msg!("replay-step", step = 10, steps = 10));
    assert!(!journey.sees("Two at once"));
    journey.tap_dots("c3-c4");
    assert!(journey.sees("Two at once"));
}

#[test]
fn stars_come_only_from_steps_done_without_help() {
    let mut journey = open(Lang::En, GameKind::Squares);
    for (step, dots, is_helped) in [(1, "b2-c2", false), (2, "b2-b3", false), (9, "b3-c2", true), (10, "c3-c4", false)]
    {
        journey.click(msg!("replay-step", step = step, steps = 10));
        if is_helped {
            journey.click(msg!("tutorial-help"));
        }
        journey.tap_dots(dots);
    }
    journey.click(msg!("replay-next"));
    assert!(journey.sees("0 of 3 stars") && journey.sees("3 of 10") && !journey.sees(msg!("tutorial-end")));
    journey.click(msg!("tutorial-more"));
    journey.tap_dots("c3-d3");
    assert!(journey.sees(msg!("find-hidden", count = 1)) && !journey.sees(msg!("learn-well-done")));
    journey.tap_dots("c3-e3-e5-c5");
    journey.expect(msg!("learn-well-done"));
    assert_eq!(journey.session().album().stars_of(Feat::Tutorial(GameKind::Squares)), 1);
}

#[test]
fn help_is_not_forgotten_by_leaving_a_step_but_the_step_can_be_done_again_alone() {
    let mut journey = open(Lang::En, GameKind::Squares);
    let go_to = |journey: &mut Journey, step: usize| journey.click(msg!("replay-step", step = step, steps = 10));
    journey.click(msg!("tutorial-help"));
    go_to(&mut journey, 2);
    for alone in [1, 2] {
        for (step, dots) in [(1, "b2-c2"), (10, "c3-c4")] {
            go_to(&mut journey, step);
            journey.tap_dots(dots);
        }
        journey.click(msg!("replay-next"));
        journey.expect(msg!("tutorial-alone", done = alone, steps = 10));
    }
}
