//! Following a round on the wall.

use egui::Key;

use super::*;
use crate::{
    classroom::{Place, Pupil},
    session::devices::{State, Venue, Wait},
};

impl Journey {
    fn state(&mut self, token: Token) -> State {
        let device = self.session().greet(token).unwrap();
        self.session().device_view(device).unwrap().view.state
    }
}

#[test]
fn the_wall_tells_who_is_stuck_who_is_out_of_touch_and_who_has_no_seat() {
    let (mut journey, tokens) = playing(Lang::Ca, quixo(), 4);
    let lone = journey.hosted_table(4).seats.swap_remove(0).pupils;
    let lone = journey.join(&lone);
    journey.win_at_quixo(tokens[3]);
    journey.wait_with(61, &[tokens[0][0], tokens[0][1], tokens[1][0], tokens[1][1], tokens[2][0], lone]);
    journey.act(tokens[0][0], "a1-e1");
    let states = [
        msg!("wall-playing"),
        msg!("wall-stalled", minutes = 1),
        msg!("link-away"),
        msg!("wall-finished"),
        msg!("wall-incomplete"),
        msg!("venue-paper"),
    ];
    for (number, state) in (1..).zip(states) {
        assert!(journey.sees(tile(number, state)), "{}", journey.tile(number));
    }
    let [here, gone] = [0, 1].map(|seat| journey.hosted_table(2).seats.swap_remove(seat).name);
    assert!(journey.tile(3).ends_with(&format!("{here} (Amb connexió) – {gone} (Sense connexió)")));

    let (round, late) = (journey.hosted().round.unwrap(), journey.hosted_table(13).seats.swap_remove(0));
    journey.session().seat_pupil(round, late.pupils[0], Place::Out);
    journey.join(&late.pupils);
    assert!(journey.sees(msg!("wall-unseated", names = late.name)));
    journey.click(msg!("wall-seat"));
    assert!(journey.sees(msg!("seat-waiting")));
}

#[test]
fn eyes_on_me_stops_every_device_and_the_clock_and_time_can_be_added() {
    let (mut journey, tokens) = playing(Lang::Es, quixo(), 2);
    journey.click(msg!("eyes-on-me"));
    journey.wait_with(30, &tokens.concat());
    assert!(tokens.concat().into_iter().all(|token| journey.state(token) == State::Paused));
    assert!(journey.sees(tile(2, msg!("wall-paused"))) && journey.sees("10:00"));
    journey.click(msg!("timer-add"));
    journey.click(msg!("projector-show"));
    assert!(journey.sees(msg!("eyes-on-me")));
    journey.click(msg!("eyes-release"));
    assert!(journey.state(tokens[0][0]) == State::Playing && journey.sees("11:00"));
}

#[test]
fn a_table_is_enlarged_stepped_through_and_shown_to_the_class_without_its_names() {
    let (mut journey, tokens) = playing(Lang::En, quixo(), 1);
    let ([crosses, circles], name) = (tokens[0], journey.hosted_table(0).seats.swap_remove(0).name);
    journey.act(crosses, "a1-e1");
    journey.act(circles, "a5-e5");
    journey.enlarge(1);
    assert!(journey.sees(msg!("replay-step", step = 2, steps = 2)) && journey.sees(name.as_str()));
    journey.click(msg!("replay-previous"));
    // The table plays on, and the step that is being looked at stays.
    journey.act(crosses, "b1-e1");
    assert!(journey.sees(msg!("replay-step", step = 1, steps = 3)));

    journey.click(msg!("close-up-hide-names"));
    journey.click(msg!("projector-show"));
    assert!(journey.sees(msg!("class-view-leave")) && journey.sees(msg!("replay-step", step = 1, steps = 3)));
    assert!(!journey.sees(name.as_str()) && !journey.sees("Table 1"));
    journey.press(Key::ArrowRight);
    assert!(journey.sees(msg!("replay-step", step = 2, steps = 3)));
    journey.click(msg!("close-up-now"));
    journey.act(circles, "b5-e5");
    assert!(journey.sees(msg!("replay-step", step = 4, steps = 4)));

    journey.click(msg!("wall"));
    // A table on paper has nothing to enlarge.
    journey.enlarge(2);
    journey.enlarge(1);
    assert!(journey.sees(msg!("class-view-leave")) && journey.sees(msg!("replay-step", step = 4, steps = 4)));
}

#[test]
fn the_second_window_follows_the_teachers_steps() {
    let (mut journey, tokens) = playing(Lang::En, quixo(), 1);
    journey.act(tokens[0][0], "a1-e1");
    let name = journey.hosted_table(0).seats.swap_remove(1).name;
    let turns = |journey: &Journey| {
        journey.texts().iter().filter(|text| **text == msg!("turn-of", name = &name).text(Lang::En)).count()
    };
    journey.enlarge(1);
    for name in [msg!("projector"), msg!("projector-window"), msg!("done")] {
        journey.activate(name);
    }
    let alone = turns(&journey);
    journey.activate(msg!("projector-show"));
    assert!(alone > 0 && turns(&journey) == 2 * alone);
    journey.activate(msg!("replay-previous"));
    assert_eq!(turns(&journey), 0);
}

#[test]
fn a_game_moves_to_the_laptop_to_paper_and_back_to_its_devices() {
    let (mut journey, tokens) = playing(Lang::Ca, quixo(), 1);
    let [crosses, circles] = tokens[0];
    journey.act(crosses, "a1-e1");
    journey.enlarge(1);
    journey.click(msg!("venue-laptop"));
    journey.push_cubes("a5-e5");
    journey.click(msg!("back"));
    assert_eq!(journey.hosted_table(0).venue, Venue::Laptop);
    journey.click(msg!("venue-paper"));
    assert_eq!(journey.state(circles), State::Waiting(Wait::Paper));
    journey.click(msg!("venue-devices"));
    journey.act(crosses, "b1-e1");
    assert!(journey.sees(msg!("replay-step", step = 3, steps = 3)));
}

#[test]
fn results_arrive_by_themselves_and_typing_goes_to_the_tables_on_paper() {
    let (mut journey, tokens) = playing(Lang::Es, quixo(), 2);
    journey.win_at_quixo(tokens[0]);
    journey.act(tokens[1][0], "a1-e1");
    journey.act(tokens[1][1], "a5-e5");
    journey.click(msg!("results-count", entered = 1, all = 14));
    assert!(journey.sees(msg!("results-arrived", arrived = 1, all = 2)));
    journey.keys("x");
    let at = journey.hosted().round.unwrap();
    let typed = |journey: &mut Journey| -> Vec<u32> {
        let tables = journey.session().round(at).unwrap().tables;
        tables.iter().filter(|table| !table.entered.is_empty()).map(|table| table.number).collect()
    };
    assert_eq!(typed(&mut journey), [3]);

    journey.click(msg!("wall"));
    journey.wait(600);
    assert!(journey.sees(msg!("results-arrived", arrived = 2, all = 2)));
    assert!(journey.sees(msg!("results-count", entered = 3, all = 14)));
}

#[test]
fn a_name_that_ends_in_an_initial_gets_no_second_full_stop() {
    let (mut journey, _) = playing(Lang::Es, quixo(), 1);
    let (class, first) = (journey.hosted().class, journey.hosted_table(0).seats.swap_remove(0).pupils[0]);
    let pupil = journey.session().class(class).unwrap().pupil(first).unwrap().clone();
    let (given_name, family_name) = (Some("Marc".into()), Some("Zamora".into()));
    journey.session().update_pupil(class, Pupil { name: "Marc Zamora".into(), given_name, family_name, ..pupil }, &[]);
    journey.settle();
    journey.enlarge(1);
    assert!(journey.sees("Le toca a Marc Z.") && !journey.sees("Z.."));
}
