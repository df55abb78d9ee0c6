//! What a teacher sees of a copy in the data folder, and of a folder that has gone.

use std::fs;

use super::Journey;
use crate::{
    base::Lang,
    classroom::{RoundRef, tests::*},
    i18n::msg,
    store::Stored,
};

/// One table, at which Ot is the first side.
fn with_round(lang: Lang) -> (Journey, RoundRef) {
    let (mut journey, mut class) = (Journey::start(lang), class_of(2));
    class.name = "1r A".into();
    class.pupils.iter_mut().for_each(|pupil| pupil.name = "Ot".into());
    let class = journey.session().add_class(class);
    let at = journey.session().draw_round(class, squares_plan()).unwrap();
    (journey, at)
}

fn enter(journey: &mut Journey, at: RoundRef, scores: [u32; 2]) {
    let table = journey.session().round(at).unwrap().tables[0].id;
    journey.session().enter_scores(at, table, &[(0, Some(scores[0])), (1, Some(scores[1]))]);
}

fn first_score(journey: &mut Journey, at: RoundRef) -> Option<u32> {
    journey.session().round(at).unwrap().tables[0].score(0)
}

#[test]
fn two_results_for_a_table_wait_through_a_restart_until_the_teacher_touches_one() {
    let (mut journey, at) = with_round(Lang::En);
    let mut elsewhere = journey.session().lesson(at.lesson).unwrap().as_ref().clone();
    score(&mut elsewhere.rounds[0].tables[0], &[3, 9]);
    enter(&mut journey, at, [7, 5]);
    journey.session().folder().flush().unwrap();
    fs::write(journey.path("data/lessons/copy.json"), elsewhere.encode().unwrap()).unwrap();
    journey.session().folder().look().unwrap();
    journey.expect(msg!("disputes-waiting", count = 1));

    let mut journey = journey.restart(1);
    journey.click(msg!("dismiss"));
    assert!(!journey.sees(msg!("disputes-waiting", count = 1)));
    journey.click(msg!("home-classes"));
    journey.click(msg!("disputes-choose"));
    journey.expect("round 1, table 1");
    journey.click("The other copy’s: Ot 3, Ot 9");
    journey.expect(msg!("disputes-none"));
    assert_eq!(first_score(&mut journey, at), Some(3));

    journey.click(msg!("undo"));
    journey.click("The one that counts now: Ot 7, Ot 5");
    let mut journey = journey.restart(1);
    assert_eq!(first_score(&mut journey, at), Some(7));
    assert!(!journey.sees(msg!("disputes-waiting", count = 1)));
}

#[cfg(unix)]
#[test]
fn a_folder_that_has_gone_is_saved_elsewhere_from_its_notice() {
    let (mut journey, at) = with_round(Lang::Ca);
    journey.session().folder().flush().unwrap();
    fs::rename(journey.path("data"), journey.path("renamed")).unwrap();
    enter(&mut journey, at, [7, 5]);
    journey.expect(msg!("folder-gone", folder = journey.path("data").as_path()));
    journey.click(msg!("save-elsewhere"));
    journey.type_into(msg!("save-elsewhere-folder"), "dades");
    journey.click(msg!("save-elsewhere-here"));
    journey.expect(msg!("folder-not-whole"));
    let new = journey.path("new");
    journey.type_into(msg!("save-elsewhere-folder"), new.to_str().unwrap());
    journey.click(msg!("save-elsewhere-here"));
    journey.expect(msg!("folder-in-use-now", folder = new.as_path()));
    journey.until("the notice goes", |journey| !journey.sees(msg!("save-elsewhere")));

    journey.session().folder().flush().unwrap();
    fs::rename(new, journey.path("data")).unwrap();
    assert_eq!(first_score(&mut journey.restart(1), at), Some(7));
}
