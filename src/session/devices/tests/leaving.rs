//! Games that the teacher interrupts neither lose a result nor get one by accident.

use crate::{
    base::Id,
    classroom::{
        Plan, TimerAct,
        tests::{class_of, quixo_plan, squares_plan},
    },
    session::devices::{Opener, State, Venue, testing::Room},
};

fn in_mid_game(plan: Plan) -> (Room, Vec<Id>) {
    let mut room = Room::new(4, plan);
    let devices = room.fill(0);
    room.clock(TimerAct::Start);
    (0..6).for_each(|_| assert!(room.play_one(&devices)));
    (room, devices)
}

fn in_last_turn() -> (Room, Vec<Id>) {
    let (mut room, devices) = in_mid_game(squares_plan());
    room.clock(TimerAct::EndNow);
    room.pass(1);
    assert!(!room.table(0).has_result());
    (room, devices)
}

fn open_to_another_class(room: &mut Room) {
    let other = room.session.add_class(class_of(2));
    room.session.open_devices(other, Opener::Teacher);
    room.session.refresh_tables();
}

#[test]
fn the_points_stand_however_the_lesson_ends_during_the_last_turn() {
    let (mut closed, _) = in_last_turn();
    closed.session.close_devices();
    let (mut replaced, _) = in_last_turn();
    open_to_another_class(&mut replaced);
    let next_day = in_last_turn().0.restarted(24 * 3_600_000);
    assert_eq!([closed, replaced, next_day].map(|room| room.table(0).has_result()), [true; 3]);
}

#[test]
fn eyes_on_me_does_not_use_up_the_last_turns_minute() {
    let (mut room, devices) = in_last_turn();
    room.session.hold_devices(true);
    room.pass(90);
    room.session.hold_devices(false);
    room.pass(50);
    assert!(room.view(devices[0]).state == State::Playing && !room.table(0).has_result());
    room.pass(12);
    assert!(room.table(0).has_result());
}

#[test]
fn a_game_cut_short_by_closing_is_no_draw_unless_its_pupils_come_back() {
    for do_come_back in [false, true] {
        let (mut room, _) = in_mid_game(quixo_plan());
        room.session.close_devices();
        if do_come_back {
            room.session.open_devices(room.class, Opener::Teacher);
            room.fill(0);
        }
        room.clock(TimerAct::EndNow);
        assert_eq!(room.table(0).has_result(), do_come_back);
    }
}

#[test]
fn the_next_class_gives_no_result_to_a_game_that_was_set_aside() {
    let (mut room, _) = in_mid_game(quixo_plan());
    let lone = room.join(&room.pupils(1)[..1]);
    room.act(lone, "a1-e1").unwrap();
    room.session.move_table(room.round, room.table(0).id, Venue::Paper);
    room.clock(TimerAct::EndNow);
    open_to_another_class(&mut room);
    assert!(!room.table(0).has_result() && !room.table(1).has_result());
}

#[test]
fn going_on_restarts_the_round_that_was_paused_unless_another_was_drawn_meanwhile() {
    let (mut room, devices) = in_mid_game(quixo_plan());
    room.session.draw_round(room.class, quixo_plan()).unwrap();
    room.clock(TimerAct::Start);
    room.session.hold_devices(true);
    room.session.hold_devices(false);
    assert!(room.session.hosted_round() == Some(room.round) && room.play_one(&devices));

    room.session.hold_devices(true);
    let next = room.session.draw_round(room.class, quixo_plan()).unwrap();
    room.session.hold_devices(false);
    assert_eq!(room.session.hosted_round(), Some(next));
}

#[test]
fn a_game_is_no_draw_once_all_its_names_are_released() {
    for released in [1, 2] {
        let (mut room, _) = in_mid_game(quixo_plan());
        let pupils: Vec<Id> = room.table(0).pupils().take(released).collect();
        pupils.into_iter().for_each(|pupil| room.session.release_name(pupil));
        room.clock(TimerAct::EndNow);
        assert_eq!(room.table(0).has_result(), released == 1);
    }
}
