use std::sync::Arc;

use crate::{
    base::{Id, Lang, Localized},
    classroom::{
        OddPupil, Place, Plan, Seating, TimerAct,
        tests::{quixo_plan, squares_plan},
    },
    game::{
        Level, Spec, SquaresSpec, quixo,
        squares::{ActionCard, Condition, Deck, Effect, Filter, Objective},
    },
    session::devices::{Ask, Denial, Mood, State, Venue, Wait, testing::Room},
    table::{Refusal, Task},
};

fn started(pupils: usize, plan: Plan) -> (Room, Vec<Id>) {
    let mut room = Room::new(pupils, plan);
    let devices = room.fill(0);
    room.clock(TimerAct::Start);
    (room, devices)
}

fn with_deck(change: impl FnOnce(&mut Deck)) -> Plan {
    let mut deck = Deck { actions: Default::default(), objectives: Vec::new(), ..Deck::classic() };
    change(&mut deck);
    Plan::new(Spec::Squares(SquaresSpec::suggested_by(Arc::new(deck))))
}

#[test]
fn a_table_on_devices_is_dealt_when_the_clock_starts_and_sends_its_own_result() {
    let mut room = Room::new(4, quixo_plan());
    let devices = room.fill(0);
    assert_eq!((room.view(devices[0]).state, room.table(0).game), (State::Waiting(Wait::Start), None));
    assert_eq!(room.act(devices[0], "a1-e1"), Err(Denial::NotPlaying));
    assert!(room.session.can_redraw(room.round));
    room.clock(TimerAct::Start);
    assert_eq!(room.act(devices[1], "a1-e1"), Err(Refusal::NotYourTurn.into()));
    assert_eq!(room.act(devices[0], "time"), Err(Refusal::NotAllowed.into()));
    room.win_at_quixo(devices[0], devices[1]);
    assert_eq!((room.table(0).score(0), room.view(devices[1]).state), (Some(1), State::Over));
    let venues: Vec<Venue> = room.session.hosted().unwrap().tables.iter().map(|table| table.venue).collect();
    assert_eq!((venues, room.table(1).game), (vec![Venue::Devices, Venue::Paper], None));
}

#[test]
fn a_view_changes_only_with_what_that_device_sees() {
    let (mut room, first) = started(4, quixo_plan());
    let second = room.fill(1);
    let revision = |room: &Room, device| room.session.device_view(device).unwrap().revision;
    let before = [revision(&room, first[1]), revision(&room, second[0])];
    room.pass(30);
    room.act(first[0], "a1-e1").unwrap();
    assert!(revision(&room, first[1]) > before[0] && revision(&room, second[0]) == before[1]);
}

#[test]
fn a_table_moves_between_devices_the_laptop_and_paper_with_nothing_lost() {
    let (mut room, devices) = started(4, quixo_plan());
    room.act(devices[0], "a1-e1").unwrap();
    room.session.put_on_screen(room.game(0)).unwrap();
    assert_eq!(
        (room.view(devices[1]).state, room.act(devices[1], "a5-e5")),
        (State::Waiting(Wait::Laptop), Err(Denial::NotPlaying))
    );
    room.session.play(room.game(0), crate::game::Act::Quixo("a5-e5".parse().unwrap())).unwrap();
    room.session.move_table(room.round, room.table(0).id, Venue::Devices);
    room.act(devices[0], "a2-e2").unwrap();

    room.session.move_table(room.round, room.table(0).id, Venue::Paper);
    room.clock(TimerAct::EndNow);
    assert!(room.view(devices[0]).state == State::Waiting(Wait::Paper) && !room.table(0).has_result());
    let mut room = room.restarted(1_000);
    room.clock(TimerAct::Start);
    room.session.move_table(room.round, room.table(0).id, Venue::Devices);
    assert_eq!(room.view(devices[1]).game.as_ref().unwrap().acts, 3);
    room.act(devices[1], "a4-e4").unwrap();
}

#[test]
fn a_typed_result_ends_the_game_on_its_devices() {
    let (mut room, devices) = started(4, squares_plan());
    room.session.enter_scores(room.round, room.table(0).id, &[(0, Some(3)), (1, Some(8))]);
    let view = room.view(devices[0]);
    assert_eq!((view.state, view.seats[1].result.unwrap().score), (State::Over, 8));
    assert!(room.act(devices[0], "a1-b1").is_err());
}

#[test]
fn an_opening_move_that_a_rival_with_no_device_never_saw_is_no_draw() {
    let mut room = Room::new(4, quixo_plan());
    let (lone, pair) = (room.join(&room.pupils(0)[..1]), room.fill(1));
    room.clock(TimerAct::Start);
    room.act(lone, "a1-e1").unwrap();
    room.act(pair[0], "a1-e1").unwrap();
    room.pass(601);
    assert_eq!((room.table(0).has_result(), room.table(1).has_result()), (false, true));
    assert_eq!(room.view(lone).state, State::Over);
    room.clock(TimerAct::AddMinute);
    room.act(lone, &Ask::Invite(room.pupils(0)[1]).to_string()).unwrap();
    room.act(lone, "a5-e5").unwrap();
    room.pass(61);
    assert!(room.table(0).has_result());
}

#[test]
fn a_last_turn_that_nobody_finishes_ends_with_the_points_as_they_stand() {
    let (mut room, devices) = started(4, squares_plan());
    (0..6).for_each(|_| assert!(room.play_one(&devices)));
    room.pass(59);
    assert_eq!(room.session.hosted().unwrap().tables[0].minutes_stalled, 0);
    room.pass(2);
    assert_eq!(
        room.session.hosted().unwrap().tables.iter().map(|table| table.minutes_stalled).collect::<Vec<_>>(),
        [1, 0]
    );
    room.clock(TimerAct::EndNow);
    room.pass(58);
    assert!(room.view(devices[0]).state == State::Playing && !room.table(0).has_result());
    room.pass(4);
    assert!(room.view(devices[0]).state == State::Over && room.table(0).has_result());
    room.clock(TimerAct::Start);
    assert!(!room.table(0).has_result() && room.play_one(&devices));

    room.clock(TimerAct::EndNow);
    room.session.draw_round(room.class, quixo_plan()).unwrap();
    room.pass(1);
    assert!(room.table(0).has_result());
}

#[test]
fn a_minute_added_after_the_bell_reopens_only_the_games_whose_players_are_there() {
    let (mut room, present) = started(4, quixo_plan());
    let gone = room.fill(1);
    for devices in [&present, &gone] {
        (0..2).for_each(|_| assert!(room.play_one(devices)));
    }
    room.pass(601);
    let _polls: Vec<_> =
        [present[0], present[1], gone[0]].map(|device| room.session.poll_device(device, |_| ()).unwrap()).into();
    room.pass(1);
    room.clock(TimerAct::AddMinute);
    assert_eq!((room.view(present[0]).state, room.view(gone[0]).state), (State::Playing, State::Over));
    assert!(room.table(1).has_result());
}

#[test]
fn eyes_on_me_stops_every_table_until_the_teacher_goes_on() {
    let (mut room, devices) = started(4, quixo_plan());
    for resume in [|room: &mut Room| room.session.hold_devices(false), |room: &mut Room| room.clock(TimerAct::Start)] {
        room.session.hold_devices(true);
        let view = room.view(devices[0]);
        assert!(view.is_held && view.state == State::Paused && room.legal(devices[0]).is_empty());
        assert_eq!(room.act(devices[0], "a1-e1"), Err(Refusal::Paused.into()));
        resume(&mut room);
        assert!(!room.view(devices[0]).is_held && !room.legal(devices[0]).is_empty());
    }
}

#[test]
fn devices_follow_their_pupils_to_new_seats_and_the_computer_takes_an_empty_one() {
    let (mut room, first) = started(4, quixo_plan());
    let second = room.fill(1);
    room.session.seat_pupil(room.round, room.pupils(0)[0], Place::With(room.pupils(1)[1]));
    assert_eq!((room.view(first[0]).table, room.view(first[0]).my_seats()), (Some(2), vec![1]));
    room.act(second[1], "a1-e1").unwrap();
    room.session.set_absent(room.class, room.pupils(0)[1], true);
    assert_eq!(room.view(first[1]).state, State::Waiting(Wait::Seat));
    room.pass(4);
    assert_eq!(room.view(second[1]).game.as_ref().unwrap().acts, 2);
}

#[test]
fn the_odd_pupil_plays_the_computer_on_a_device() {
    let seating = Seating { odd: OddPupil::Computer(Level::Easy), ..Seating::default() };
    let mut room = Room::new(3, Plan { seating, ..quixo_plan() });
    let table = (0..2).find(|&table| room.table(table).has_computer()).unwrap();
    assert_eq!(room.session.hosted().unwrap().tables[table].venue, Venue::Laptop);
    let device = room.fill(table)[0];
    room.clock(TimerAct::Start);
    for _ in 0..2 {
        room.pass(4);
        assert!(room.play_one(&[device]));
    }
    assert!(room.view(device).game.as_ref().unwrap().acts >= 3);
}

#[test]
fn any_of_a_teams_devices_may_move_and_the_slower_one_is_told() {
    let (mut room, devices) = started(4, Plan { seating: Seating { team: 2, ..Seating::default() }, ..squares_plan() });
    let objectives =
        |room: &mut Room, device| room.view(device).game.as_ref().unwrap().paper().unwrap().objectives.clone();
    assert_eq!(objectives(&mut room, devices[0]), objectives(&mut room, devices[1]));
    assert!(matches!(objectives(&mut room, devices[2])[..], [None, Some(_)]));
    let step = room.view(devices[0]).step;
    room.act(devices[1], "a1-b1").unwrap();
    assert_eq!(room.session.device_act(devices[0], step, "a2-b2"), Err(Refusal::Stale.into()));
}

#[test]
fn four_play_quixo_each_from_their_own_seat() {
    let plan = Plan::new(Spec::Quixo(quixo::Setup { players: 4, ..quixo::Setup::default() }));
    let (mut room, devices) = started(4, plan);
    assert_eq!(devices.iter().map(|&device| room.view(device).my_seats()).collect::<Vec<_>>(), [[0], [2], [1], [3]]);
    (0..8).for_each(|_| assert!(room.play_one(&devices)));
}

#[test]
fn hints_and_undo_are_as_the_table_allows() {
    let (mut room, devices) = started(2, quixo_plan());
    let first = room.view(devices[0]).step;
    assert_eq!(room.act(devices[0], "hint"), Err(Refusal::NotAllowed.into()));
    room.act(devices[0], "a1-e1").unwrap();
    assert!(room.view(devices[0]).offers == [Ask::Undo] && room.act(devices[1], "undo").is_err());
    room.act(devices[0], "undo").unwrap();
    assert_eq!((room.view(devices[0]).game.as_ref().unwrap().acts, room.view(devices[0]).step), (0, first + 2));

    let small = Plan::new(Spec::Quixo(quixo::Setup { size: 3, ..quixo::Setup::default() }));
    let (mut room, devices) = started(2, Plan { hints: true, ..small });
    assert_eq!(room.act(devices[0], "tell"), Err(Refusal::NotAllowed.into()));
    for _repeat in 0..2 {
        room.act(devices[0], "hint").unwrap();
        assert!(
            room.settled(devices[0]).note.as_ref().is_some_and(|note| note.mood == Mood::Task && note.acts.is_empty())
        );
    }
    assert!(room.act(devices[1], "tell").is_err());
    (0..2).for_each(|_| room.act(devices[0], "tell").unwrap());
    assert!(room.view(devices[0]).note.as_ref().unwrap().acts.len() == 1 && room.view(devices[1]).note.is_none());
    assert_eq!(room.table(0).game.unwrap().hints, [1, 0]);
}

#[test]
fn a_judged_card_waits_for_a_rivals_ruling() {
    let card = Objective { copies: 4, ..Objective::new(Condition::Judged, Filter::default()) };
    let (mut room, devices) = started(2, with_deck(|deck| deck.objectives.push(card)));
    room.act(devices[0], "a1-b1").unwrap();
    room.act(devices[0], "show").unwrap();
    assert!(room.session.hosted().unwrap().tables[0].awaits_ruling && room.act(devices[0], "accepted").is_err());
    assert_eq!(room.legal(devices[1]), ["accepted", "refused"]);
    room.act(devices[1], "accepted").unwrap();
    assert!(!room.session.hosted().unwrap().tables[0].awaits_ruling);
}

#[test]
fn a_shared_device_shows_a_secret_only_behind_the_curtain() {
    let challenge =
        ActionCard { answer: Localized::only(Lang::En, "25"), ..ActionCard::new(Effect::Challenge { points: 1 }) };
    let plan = with_deck(|deck| (deck.objectives, deck.own_actions) = (Deck::classic().objectives, vec![challenge]));
    let mut room = Room::new(4, plan);
    let (shared, other) = (room.join(&room.pupils(0)), room.fill(1));
    room.clock(TimerAct::Start);
    room.act(shared, "a1-b1").unwrap();
    room.act(shared, "take-challenge").unwrap();
    let view = room.view(shared);
    let paper = view.game.as_ref().unwrap().paper().unwrap();
    assert_eq!((&paper.objectives[..], &paper.answer), (&[None, None][..], &None));
    let judge = room.session.peek(shared, 1).unwrap();
    assert!(
        matches!(judge.paper().unwrap().objectives[..], [None, Some(_)]) && judge.paper().unwrap().answer.is_some()
    );
    assert!(room.session.peek(other[0], 1).is_err() && room.session.peek(shared, 2).is_err());
    room.act(shared, "challenge:yes").unwrap();
}

#[test]
fn a_check_stays_on_the_devices_through_a_restart_and_leaves_them_when_a_round_starts() {
    let mut room = Room::new(2, with_deck(|_| ()));
    let (device, check) = (room.fill(0)[0], room.session.new_check(room.class));
    room.session.hold_devices(true);
    room.session.show_check(room.class, check);
    assert!(!room.view(device).is_held);
    let mut room = room.restarted(1_000);
    assert!(room.view(device).pupils[0].check.is_some());
    room.clock(TimerAct::Start);
    assert!(room.view(device).pupils[0].check.is_none());
}

#[test]
fn a_restart_keeps_a_card_that_awaits_its_ruling_and_what_was_declined() {
    let card = Objective { copies: 4, ..Objective::new(Condition::Judged, Filter::default()) };
    let challenge = ActionCard::new(Effect::Challenge { points: 1 });
    let plan = with_deck(|deck| (deck.objectives, deck.own_actions) = (vec![card], vec![challenge]));
    let (mut room, devices) = started(2, plan);
    room.act(devices[0], "a1-b1").unwrap();
    let stages = [
        ("take-challenge", Task::Wait, Task::Rule),
        ("put-back", Task::Challenge, Task::Wait),
        ("decline", Task::EndTurn, Task::Wait),
        ("show", Task::Wait, Task::Rule),
    ];
    for (act, movers, rivals) in stages {
        room.act(devices[0], act).unwrap();
        let step = room.view(devices[0]).step;
        room = room.restarted(1_000);
        let tasks = [0, 1].map(|seat| room.view(devices[seat]).game.as_ref().unwrap().task);
        assert_eq!((tasks, room.view(devices[0]).step), ([movers, rivals], step), "{act}");
    }
    room.clock(TimerAct::EndNow);
    room.clock(TimerAct::Start);
    room.act(devices[1], "accepted").unwrap();
    assert_eq!(room.table(0).game.unwrap().open_turn, Default::default());
}

#[test]
fn an_act_that_arrives_late_lands_in_no_other_game() {
    let (mut room, devices) = started(4, quixo_plan());
    let (mut steps, other) = (Vec::new(), room.fill(1));
    let mut refuses_earlier_steps = |room: &mut Room| {
        let now = room.view(devices[0]).step;
        for &step in &steps {
            assert_eq!(room.session.device_act(devices[0], step, "a1-e1"), Err(Refusal::Stale.into()));
        }
        steps.push(now);
    };
    refuses_earlier_steps(&mut room);
    room.session.seat_pupil(room.round, room.pupils(0)[0], Place::With(room.pupils(1)[0]));
    refuses_earlier_steps(&mut room);
    room.win_at_quixo(devices[0], other[1]);
    room.act(devices[0], "rematch").unwrap();
    refuses_earlier_steps(&mut room);
    for _ in 0..2 {
        room.round = room.session.draw_round(room.class, quixo_plan()).unwrap();
        room.clock(TimerAct::Start);
        refuses_earlier_steps(&mut room);
    }
    assert!(steps.iter().all(|&step| step < 1 << 53));
}

#[test]
fn objectives_are_dealt_and_seen_before_the_clock_starts() {
    let mut room = Room::new(4, squares_plan());
    let (devices, shared) = (room.fill(0), room.join(&room.pupils(1)));
    let held =
        |room: &Room, device, seat: usize| room.session.peek(device, seat).unwrap().paper().unwrap().objectives[seat];
    let all = |room: &Room| {
        [held(room, devices[0], 0), held(room, devices[1], 1), held(room, shared, 0), held(room, shared, 1)]
    };
    let (dealt, view) = (all(&room), room.view(shared));
    assert!(dealt.iter().all(Option::is_some) && view.offers == [Ask::Seen(0), Ask::Seen(1)]);
    assert_eq!(view.game.as_ref().unwrap().paper().unwrap().objectives, [None, None]);
    assert!(view.state == State::Waiting(Wait::Start) && view.board().is_none() && room.legal(devices[0]).is_empty());
    assert_eq!(room.act(devices[0], "a1-b1"), Err(Denial::NotPlaying));
    room.act(devices[0], "seen:0").unwrap();
    room.act(shared, "seen:1").unwrap();
    assert!(room.session.can_redraw(room.round) && room.table(0).game.is_none());

    room.clock(TimerAct::Start);
    let offers = [devices[0], devices[1], shared].map(|device| room.view(device).offers.clone());
    assert_eq!((all(&room), offers), (dealt, [vec![], vec![Ask::Seen(1)], vec![Ask::Seen(0)]]));
}

#[test]
fn a_table_whose_seats_change_before_the_clock_starts_is_dealt_again() {
    let mut room = Room::new(4, squares_plan());
    let device = room.fill(0)[0];
    room.act(device, "seen:0").unwrap();
    room.session.seat_pupil(room.round, room.pupils(1)[0], Place::With(room.pupils(0)[1]));
    assert!(room.view(device).offers.contains(&Ask::Seen(0)));
}

#[test]
fn the_computer_plays_on_for_a_leaver_whose_card_awaited_its_ruling() {
    let plan = with_deck(|deck| deck.own_actions = vec![ActionCard::new(Effect::Challenge { points: 1 })]);
    let (mut room, devices) = started(2, plan);
    room.act(devices[0], "a1-b1").unwrap();
    room.act(devices[0], "take-challenge").unwrap();
    let leaver = room.pupils(0)[0];
    room.session.set_absent(room.class, leaver, true);
    room.pass(10);
    assert_eq!(room.session.problems(), []);
    assert_eq!(room.view(devices[1]).game.as_ref().unwrap().task, Task::Stroke);
}
