use crate::{
    base::Id,
    classroom::{
        OddPupil, Plan, Seating, TimerAct,
        tests::{quixo_plan, squares_plan},
    },
    game::{Level, Spec, quixo, squares::Act},
    session::devices::{Activity, Ask, Mood, State, testing::Room},
};

/// Table 1 has its result while table 2 plays on.
fn ended_early(plan: Plan) -> (Room, Vec<Id>) {
    let mut room = Room::new(4, plan);
    let devices = room.fill(0);
    room.clock(TimerAct::Start);
    assert!(room.act(devices[0], "puzzles").is_err());
    while room.play_one(&devices) {}
    assert_eq!(room.view(devices[0]).offers, [Ask::Review, Ask::Puzzles, Ask::Rematch]);
    (room, devices)
}

fn small_quixo() -> Plan {
    Plan::new(Spec::Quixo(quixo::Setup { size: 3, ..quixo::Setup::default() }))
}

#[test]
fn a_review_of_squares_leafs_through_what_was_missed() {
    let mut room = Room::new(4, squares_plan());
    let devices = room.fill(0);
    room.clock(TimerAct::Start);
    (0..60).for_each(|_| assert!(room.play_one(&devices)));
    room.clock(TimerAct::EndNow);
    while room.play_one(&devices) {}
    assert_eq!(room.view(devices[0]).offers, [Ask::Review]);
    room.act(devices[0], "review").unwrap();
    let first = room.settled(devices[0]);
    assert!(first.activity == Activity::Review && !first.note.as_ref().unwrap().squares.is_empty());
    assert!(room.act(devices[0], "previous").is_err());
    room.act(devices[0], "next").unwrap();
    assert!(room.view(devices[0]).note != first.note && room.view(devices[1]).activity == Activity::Game);
    room.act(devices[0], "back").unwrap();
    assert_eq!(room.view(devices[0]).activity, Activity::Game);
}

#[test]
fn a_review_of_quixo_has_something_to_say() {
    let (mut room, devices) = ended_early(small_quixo());
    room.act(devices[1], "review").unwrap();
    assert!(room.settled(devices[1]).note.as_ref().is_some_and(|note| note.text.is_some()));
}

#[test]
fn a_puzzle_earns_a_star_unless_its_answer_was_shown() {
    let (mut room, devices) = ended_early(small_quixo());
    let (device, before) = (devices[0], room.table(0));
    room.act(device, "puzzles").unwrap();
    room.settled(device);
    room.act(device, "hint").unwrap();
    let answer = room.view(device).note.as_ref().unwrap().acts[0];
    room.act(device, &answer.to_string()).unwrap();
    assert_eq!((room.view(device).note.as_ref().unwrap().mood, room.view(device).stars), (Mood::Good, Some(0)));

    room.act(device, "next").unwrap();
    room.settled(device);
    for act in room.legal(device) {
        room.act(device, &act).unwrap();
        if room.act(device, "retry").is_err() {
            break;
        }
    }
    assert_eq!((room.view(device).stars, room.table(0)), (Some(1), before));

    room.session.hold_devices(true);
    assert!(room.view(device).state == State::Paused && room.act(device, "next").is_err());
    room.session.hold_devices(false);
    room.clock(TimerAct::EndNow);
    assert_eq!(room.view(device).activity, Activity::Game);
}

#[test]
fn a_rematch_starts_with_the_other_side_outlives_a_restart_and_does_not_count() {
    let (mut room, devices) = ended_early(small_quixo());
    let lesson = room.session.hosted_lesson().unwrap();
    room.act(devices[1], "rematch").unwrap();
    assert!(room.view(devices[0]).seats[1].is_in_rematch);
    room.act(devices[1], "a1-c1").unwrap();
    let mut room = room.restarted(1_000);
    assert_eq!((room.view(devices[0]).activity, room.view(devices[0]).my_seats()), (Activity::Rematch, vec![1]));
    while room.play_one(&devices) {}
    assert_eq!(room.view(devices[0]).state, State::Over);
    assert_eq!(room.session.hosted_lesson().unwrap().rounds[0].tables, lesson.rounds[0].tables);
    room.act(devices[0], "rematch").unwrap();
    assert_eq!(room.view(devices[0]).my_seats(), [0]);

    room.round = room.session.draw_round(room.class, quixo_plan()).unwrap();
    room.clock(TimerAct::Start);
    assert!(room.view(devices[0]).activity == Activity::Game && room.session.devices.hosting().friendlies.is_empty());
}

#[test]
fn the_computer_plays_a_rematch_too() {
    let seating = Seating { odd: OddPupil::Computer(Level::Easy), ..Seating::default() };
    let mut room = Room::new(3, Plan { seating, ..quixo_plan() });
    let table = (0..2).find(|&table| room.table(table).has_computer()).unwrap();
    let device = room.fill(table)[0];
    room.clock(TimerAct::Start);
    room.session.enter_scores(room.round, room.table(table).id, &[(0, Some(1)), (1, Some(0))]);
    room.act(device, "rematch").unwrap();
    room.play_one(&[device]);
    while room.legal(device).is_empty() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(room.view(device).game.as_ref().unwrap().acts >= 1 && !room.table(table).has_begun());
}

#[test]
fn each_kind_of_squares_puzzle_is_judged_here_and_a_star_leads_to_the_next() {
    let mut room = Room::new(4, squares_plan());
    let device = room.fill(0)[0];
    room.clock(TimerAct::Start);
    room.session.enter_scores(room.round, room.table(0).id, &[(0, Some(1)), (1, Some(0))]);
    room.act(device, "puzzles").unwrap();
    let mut titles = Vec::new();
    for stars in 0..4 {
        let asked = room.settled(device);
        let (note, game) = (asked.note.as_ref().unwrap(), asked.game.as_ref().unwrap());
        assert!(note.squares.is_empty() && note.acts.is_empty() && room.act(device, "end").is_err());
        titles.push(note.title.key);
        room.act(device, "hint").unwrap();
        let squares = game.paper().unwrap().position.grid().squares().iter();
        let claims = squares.map(|square| Act::Claim(square.corners).to_string());
        for answer in if game.legal.is_empty() { claims.collect() } else { room.legal(device) } {
            room.act(device, &answer).unwrap();
            if room.act(device, "retry").is_err() {
                break;
            }
        }
        assert_eq!(
            (room.view(device).note.as_ref().unwrap().mood, room.view(device).stars),
            (Mood::Good, Some(stars + 1))
        );
        room.act(device, "next").unwrap();
    }
    titles.dedup();
    assert_eq!(titles.len(), 4);

    room.settled(device);
    (0..2).for_each(|_| room.act(device, "hint").unwrap());
    let shown = room.view(device).note.as_ref().unwrap().squares[0];
    room.act(device, &Act::Claim(shown).to_string()).unwrap();
    assert_eq!((room.view(device).note.as_ref().unwrap().mood, room.view(device).stars), (Mood::Good, Some(4)));
}
