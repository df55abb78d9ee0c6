use crate::{
    base::Id,
    classroom::{
        OddPupil, Plan, Seating, TimerAct,
        tests::{quixo_plan, squares_plan},
    },
    game::{
        Level, Spec, SquaresSpec, quixo,
        squares::{Act, Deck, HouseRules},
    },
    session::devices::{Activity, Ask, Mood, State, testing::Room},
    table::Task,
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
fn a_review_of_squares_asks_for_each_square_that_was_missed() {
    let deck = Deck { actions: Default::default(), objectives: Vec::new(), ..Deck::classic() };
    let rules = HouseRules { find: true, long: true, ..HouseRules::default() };
    let mut room =
        Room::new(4, Plan::new(Spec::Squares(SquaresSpec { rules, ..SquaresSpec::suggested_by(deck.into()) })));
    let devices = room.fill(0);
    room.clock(TimerAct::Start);
    // The second seat misses the last side of a square, and the first draws it and does not see what it has made.
    for (seat, act) in [(0, "a1-c1"), (1, "c1-c3"), (0, "c3-a3"), (1, "e4-e5"), (0, "a3-a1")] {
        room.act(devices[seat], act).unwrap();
    }
    room.clock(TimerAct::EndNow);
    room.act(devices[0], "decline").unwrap();
    assert_eq!(room.view(devices[0]).offers, [Ask::Review]);
    room.act(devices[0], "review").unwrap();
    let first = room.settled(devices[0]);
    assert!(first.activity == Activity::Review && room.act(devices[0], "previous").is_err());
    let mut tasks = Vec::new();
    for leaves in [["next", "previous"], ["previous", "next"]] {
        let asked = room.view(devices[0]);
        let (note, game) = (asked.note.as_ref().unwrap(), asked.game.as_ref().unwrap());
        assert!(note.squares.is_empty() && note.acts.is_empty() && room.act(devices[0], "end").is_err());
        tasks.push((game.to_play, game.task));
        if game.task == Task::Claim {
            room.act(devices[0], "claim:a1-c1-c2-a2").unwrap();
            assert_eq!(room.view(devices[0]).note.as_ref().unwrap().mood, Mood::Oops);
            room.act(devices[0], "retry").unwrap();
        }
        room.act(devices[0], "tell").unwrap();
        let told = room.view(devices[0]).note.clone().unwrap();
        let answer = told.acts.first().map_or(Act::Claim(told.squares[0]).to_string(), ToString::to_string);
        assert!(room.act(devices[0], &answer).is_err());
        for leaf in leaves {
            room.act(devices[0], leaf).unwrap();
        }
        room.act(devices[0], &answer).unwrap();
        assert_eq!(room.view(devices[0]).note.as_ref().unwrap().mood, Mood::Good);
        assert_eq!(room.act(devices[0], "next").is_ok(), tasks.len() == 1);
    }
    assert_eq!(tasks, [(Some(0), Task::Claim), (Some(1), Task::Stroke)], "a device's own chances come first");
    assert_eq!(room.view(devices[1]).activity, Activity::Game);
    room.act(devices[0], "back").unwrap();
    assert_eq!(room.view(devices[0]).activity, Activity::Game);
}

#[test]
fn a_review_of_quixo_takes_the_pupils_move_before_it_shows_a_better_one() {
    let mut room = Room::new(4, small_quixo());
    let devices = room.fill(0);
    room.clock(TimerAct::Start);
    for (turn, act) in ["c1-a1", "c3-a3", "a1-c1", "c3-a3", "c1-a1", "c3-a3"].into_iter().enumerate() {
        room.act(devices[turn % 2], act).unwrap();
    }
    let (device, before) = (devices[0], room.table(0));
    let mut said = |act: &str| {
        room.act(device, act).unwrap();
        let view = room.settled(device);
        (view.note.clone().unwrap(), view.game.as_ref().unwrap().legal.len(), view.offers.contains(&Ask::Next))
    };
    let (question, moves, can_skip) = said("review");
    assert!(question.acts.is_empty() && moves > 0 && !can_skip);
    let [better, played] = ["tell", "previous"].map(|act| said(act).0.acts[0].to_string());
    assert_eq!(said("previous").0, question);
    let (same, moves, can_go_on) = said(&played);
    assert_eq!((same.mood, same.title.key, moves, can_go_on), (Mood::Oops, "review-same", 0, true));
    said("retry");
    assert_eq!(said(&better).0.mood, Mood::Good);
    assert!(room.act(device, &played).is_err() && room.table(0) == before);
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
fn rematches_keep_a_tally_that_follows_the_pupils_from_seat_to_seat() {
    let mut room = Room::new(4, quixo_plan());
    let devices = room.fill(0);
    room.clock(TimerAct::Start);
    room.win_at_quixo(devices[0], devices[1]);
    let tallies = |room: &mut Room| {
        [0, 1].map(|device| room.view(devices[device]).seats.iter().find(|seat| seat.is_mine).unwrap().tally.unwrap())
    };
    for (starter, before, after) in [(1, [1, 0], [1, 1]), (0, [1, 1], [2, 1]), (1, [2, 1], [2, 2])] {
        devices.iter().for_each(|&device| _ = room.act(device, "rematch"));
        room.act(devices[starter], "e1-a1").unwrap();
        room = room.restarted(1_000);
        room.act(devices[starter], "undo").unwrap();
        assert_eq!(tallies(&mut room), before);
        room.win_at_quixo(devices[starter], devices[1 - starter]);
        assert_eq!(tallies(&mut room), after);
    }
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
