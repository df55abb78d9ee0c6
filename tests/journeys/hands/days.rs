//! Deleting rounds and days, and bringing them back.

use super::*;
use crate::i18n::{self, game_name};

/// Two rounds of Quixo with their results, on the class's list of rounds. Gives the day's date.
fn with_two_rounds() -> (Journey, String) {
    let mut journey = in_round(GameKind::Quixo, 2);
    journey.click(msg!("round-enter"));
    journey.keys("x");
    for step in [msg!("round-next"), msg!("round-draw"), msg!("round-start"), msg!("round-enter")] {
        journey.click(step);
    }
    journey.keys("o");
    journey.wait(600);
    let date = i18n::date(Lang::Ca, journey.session().today());
    (to_rounds(journey), date)
}

fn to_rounds(journey: Journey) -> Journey {
    let mut journey = journey.restart(DAY_SECONDS);
    journey.click(msg!("home-classes"));
    journey.click("1r A");
    journey.click(msg!("tab-rounds"));
    journey
}

fn rounds(journey: &mut Journey) -> Vec<Round> {
    journey.session().all_lessons()[0].rounds.clone()
}

#[test]
fn an_earlier_round_is_deleted_and_comes_back_to_its_place_after_a_restart() {
    let (mut journey, date) = with_two_rounds();
    let both = rounds(&mut journey);
    let title = msg!("round-title", number = 1, game = game_name(GameKind::Quixo)).text(Lang::Ca);
    journey.click(format!("{title}, {date}").as_str());
    (0..2).for_each(|_| journey.click(msg!("round-remove")));
    assert_eq!(rounds(&mut journey), both[1..]);
    let mut journey = to_rounds(journey);
    journey.click(msg!("round-bring-back"));
    assert_eq!(rounds(&mut journey), both);
}

#[test]
fn a_day_is_deleted_and_comes_back_at_once_or_after_a_restart() {
    let (mut journey, date) = with_two_rounds();
    let both = rounds(&mut journey);
    let delete = |journey: &mut Journey| {
        journey.click(msg!("day-delete-of", date = &date));
        journey.click(msg!("day-delete"));
        assert_eq!(rounds(journey), []);
    };
    delete(&mut journey);
    journey.click(msg!("undo"));
    assert_eq!(rounds(&mut journey), both);
    delete(&mut journey);
    let mut journey = to_rounds(journey);
    journey.click(msg!("day-bring-back-of", date = &date));
    assert_eq!(rounds(&mut journey), both);
}

#[test]
fn a_lesson_dated_in_the_future_does_not_hide_todays_round() {
    let (journey, _) = with_two_rounds();
    let mut journey = journey.restart(-30 * DAY_SECONDS);
    let class = journey.the_class().id;
    let at = journey.session().draw_round(class, squares_plan()).unwrap();
    journey.settle();
    journey.click(msg!("timer-go-on"));
    journey.click(msg!("round-start"));
    assert!(journey.session().round(at).unwrap().timer.is_running());
}
