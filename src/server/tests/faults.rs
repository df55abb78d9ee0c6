//! Faults that similar tools have shipped.

use super::*;
use crate::{classroom::tests::quixo_plan, session::wall_clock};

#[test]
fn a_move_sent_twice_is_played_once_even_after_an_undo() {
    let school = School::new(quixo_plan());
    let token = school.join(&school.pupils(0));
    let step = school.step(&token);
    let send = || school.post("/api/act", &[&bearer(&token)], &json!({ "step": step, "act": "a1-e1" }));
    assert_eq!((send().status, refusal(&send())), (200, 409));
    assert_eq!(school.act(&token, "undo").json()["game"]["acts"], 0);
    assert_eq!(refusal(&send()), 409);
}

#[test]
fn seven_tabs_or_dead_connections_leave_room_to_play() {
    let school = School::new(quixo_plan());
    let tokens = school.fill(0);
    let first = school.step(&tokens[0]);
    let polls: Vec<Connection> = (0..7).map(|_| school.poll(&tokens[0])).collect();
    // Two round trips, by which the server has read every poll.
    assert_eq!(school.act(&tokens[0], "a1-e1").status, 200);
    let answers: Vec<Answer> = polls.into_iter().map(|mut poll| poll.receive().unwrap()).collect();
    let steps = |is_crowded| {
        let answers = answers.iter().filter(|answer| answer.header("tauler-crowded").is_some() == is_crowded);
        answers.map(|answer| answer.json()["step"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!((steps(true), steps(false)), (vec![first; 3], vec![first + 1; 4]));
}

#[test]
fn a_tablet_that_wakes_with_an_old_revision_gets_the_board_at_once() {
    let school = School::with_limits(quixo_plan(), Limits { poll: Duration::from_secs(3_600), ..Limits::default() });
    let tokens = school.fill(0);
    let (old, first) = (school.view(&tokens[1])["revision"].clone(), school.step(&tokens[1]));
    school.act(&tokens[0], "a1-e1");
    for after in [old, json!(0), json!(u64::MAX)] {
        assert_eq!(school.get(&format!("/api/view?after={after}"), &[&bearer(&tokens[1])]).json()["step"], first + 1);
    }
}

#[test]
fn wrong_codes_from_the_classs_one_address_never_stop_a_right_one() {
    let school = School::new(quixo_plan());
    let wrong = |path| refusal(&school.post(path, &[], &json!({ "code": "000000", "pupils": [] })));
    assert!((0..10).all(|_| wrong("/api/class") == 403));
    assert_eq!([wrong("/api/class"), wrong("/api/join")], [429; 2]);
    assert_eq!(school.post("/api/class", &[], &json!({ "code": school.code })).status, 200);
    school.fill(0);
}

#[test]
fn the_countdown_needs_no_clock_of_the_device() {
    let school = School::new(quixo_plan());
    let token = school.join(&school.pupils(0));
    let (before, answer, after) = (wall_clock(), school.get("/api/view", &[&bearer(&token)]), wall_clock());
    let now: i64 = answer.header("tauler-now").unwrap().parse().unwrap();
    let left = answer.json()["clock"]["ends"].as_i64().unwrap() - now;
    assert!((before..=after).contains(&now) && left == school.session().timer(school.round.timer()).unwrap().left(now));
    school.session().hold_devices(true);
    let view = school.view(&token);
    assert!(
        view["state"] == "paused" && view["clock"]["ends"].is_null() && view["clock"]["left"].as_i64() <= Some(left)
    );
}

#[test]
fn half_a_request_does_not_hold_its_connection() {
    let school = School::with_limits(quixo_plan(), Limits { request: Duration::from_millis(300), ..Limits::default() });
    let sent = |bytes: &str| {
        let mut connection = school.connect();
        connection.write(bytes.as_bytes()).unwrap();
        connection
    };
    let [mut silent, mut head, mut body] =
        ["", "GET / HTTP/1.1\r\nHo", "POST /api/class HTTP/1.1\r\nHost: localhost\r\nContent-Length: 20\r\n\r\n{"]
            .map(sent);
    assert_eq!(refusal(&body.receive().unwrap()), 408);
    for connection in [&mut silent, &mut head, &mut body] {
        assert_eq!(connection.receive().unwrap_err().kind(), std::io::ErrorKind::UnexpectedEof);
    }
}

#[test]
fn a_long_body_is_refused_before_it_is_read() {
    let school = School::new(quixo_plan());
    let padded = |length: usize| format!("{:length$}", json!({ "code": school.code }).to_string());
    let status = |length| school.connect().call("POST /api/class", &[], padded(length).as_bytes()).unwrap().status;
    assert_eq!([status(4096), status(4097), status(65_000)], [200, 413, 413]);
    for rest in [
        "Content-Length: 1000000000\r\n\r\n".into(),
        format!("Transfer-Encoding: chunked\r\n\r\n1388\r\n{}", padded(5_000)),
    ] {
        let mut connection = school.connect();
        connection.write(format!("POST /api/class HTTP/1.1\r\nHost: localhost\r\n{rest}").as_bytes()).unwrap();
        assert_eq!(refusal(&connection.receive().unwrap()), 413);
    }
}

#[test]
fn a_connection_past_the_limit_is_refused_and_the_rest_go_on() {
    let school = School::with_limits(
        quixo_plan(),
        Limits { connections: 8, request: Duration::from_secs(60), ..Limits::default() },
    );
    let mut held: Vec<Connection> = (0..8).map(|_| school.connect()).collect();
    assert_eq!(refusal(&school.connect().receive().unwrap()), 503);
    let answer = held[0].call("GET /", &[], b"").unwrap();
    assert_eq!((answer.status, answer.header("connection")), (200, Some("close")));
    held.clear();
    until(|| school.connect().call("GET /", &[], b"").ok().filter(|answer| answer.status == 200));
}

#[test]
fn after_a_restart_it_listens_on_the_same_port_and_knows_its_devices() {
    let school = School::new(quixo_plan());
    let tokens = school.fill(0);
    school.act(&tokens[0], "a1-e1");
    let (mut poll, School { address, code, round, server, runner, folder }) = (school.poll(&tokens[1]), school);
    drop((server, runner));
    assert!(poll.receive().is_err());
    let (runner, server) = listen(&folder, Limits::default());
    assert_eq!(address_of(&runner), address);
    let school = School { address, code, round, server, runner, folder };
    assert_eq!(school.act(&tokens[1], "a5-e5").json()["game"]["acts"], 2);
    school.fill(1);
}
