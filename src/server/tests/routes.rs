use std::io::Read;

use super::*;
use crate::{
    base::Lang,
    classroom::tests::{quixo_plan, squares_plan},
    i18n::t,
    session::devices::AddressKind,
};

#[test]
fn the_code_opens_short_names_and_nothing_else() {
    let school = School::new(quixo_plan());
    let first = school.session().hosted().unwrap().pupils[0].id;
    school.join(&[first]);
    let list = school.post("/api/class", &[], &json!({ "code": school.code })).json();
    let pupils = list["pupils"].as_array().unwrap();
    let named = |key: &str| pupils.iter().map(|pupil| pupil[key].clone()).collect::<Value>();
    assert_eq!(named("name"), json!(["Aina", "Marc G.", "Marc R.", "Noa", "Ot", "Zoe"]));
    assert_eq!(named("taken"), json!([true, false, false, false, false, false]));
    assert!(list.as_object().unwrap().len() == 1 && pupils.iter().all(|pupil| pupil.as_object().unwrap().len() == 3));
    for code in
        [json!(school.code.parse::<u32>().unwrap()), json!(format!("{} {}", &school.code[..3], &school.code[3..]))]
    {
        assert_eq!(school.post("/api/class", &[], &json!({ "code": code })).status, 200);
    }
    assert_eq!(refusal(&school.post("/api/class", &[], &json!({ "code": "000000" }))), 403);
}

#[test]
fn joining_gives_one_token_for_a_name() {
    let school = School::new(quixo_plan());
    let (pupils, code) = (school.pupils(0), &school.code);
    let token = school.join(&pupils[..1]);
    assert!(token.len() == 32 && token != school.join(&school.pupils(1)));
    let join = |body| refusal(&school.post("/api/join", &[], &body));
    assert_eq!(join(json!({ "code": code, "pupils": pupils })), 409);
    assert_eq!(join(json!({ "code": "1", "pupils": [pupils[1]] })), 403);
    assert_eq!(
        [json!([]), json!(["nobody"]), json!([7])].map(|pupils| join(json!({ "code": code, "pupils": pupils }))),
        [422; 3]
    );
    assert_eq!(join(json!({ "code": code })), 400);
    school.join(&pupils[1..]);
}

#[test]
fn views_and_acts_need_a_token() {
    let school = School::new(quixo_plan());
    let token = &school.fill(0)[0];
    for header in ["Accept: */*".into(), bearer(&"0".repeat(32)), bearer(""), format!("Authorization: Basic {token}")] {
        assert_eq!(refusal(&school.get(&format!("/api/view?token={token}"), &[&header])), 401);
        assert_eq!(refusal(&school.post("/api/act", &[&header], &json!({ "step": 0, "act": "a1-e1" }))), 401);
    }
}

#[test]
fn each_wrong_act_has_its_status_and_changes_nothing() {
    let school = School::new(squares_plan());
    let tokens = school.fill(0);
    let view = school.view(&tokens[0]);
    assert_eq!([&view["table"], &view["state"], &view["scores"]], [&json!(1), &json!("playing"), &json!([0, 0])]);
    assert!(view["objective"]["id"].is_string() && school.view(&tokens[1])["legal"] == json!([]));
    assert_eq!(refusal(&school.act(&tokens[1], "a1-b1")), 403);
    for (act, status) in [("stop", 403), ("time", 403), ("change:0", 403), ("a1-e5", 422), ("end", 422), ("?", 422)] {
        assert_eq!(refusal(&school.act(&tokens[0], act)), status, "{act}");
    }
    assert_eq!(refusal(&school.post("/api/act", &[&bearer(&tokens[0])], &json!({ "step": 9, "act": "a1-b1" }))), 409);
    assert_eq!(school.view(&tokens[0]), view);
}

#[test]
fn a_refusal_is_in_the_pupils_language() {
    let school = School::new(quixo_plan());
    let why = |path, header| school.get(path, &[header]).json()["why"].clone();
    assert_eq!(why("/api/view", "Accept-Language: eu, es-ES;q=0.9, en;q=0.8"), t!(Lang::Es, "device-unknown"));
    assert_eq!(why("/api/view?lang=ca", "Accept-Language: en"), t!(Lang::Ca, "device-unknown"));
    assert_eq!(why("/nowhere", "Accept-Language: en-GB"), t!(Lang::En, "device-not-found"));
    assert_eq!(refusal(&school.get("/api/act", &[])), 405);
}

#[test]
fn a_poll_is_answered_by_its_own_tables_move_or_at_last_by_the_same_view() {
    let school = School::with_limits(quixo_plan(), Limits { poll: Duration::from_secs(1), ..Limits::default() });
    let (here, there) = (school.fill(0), school.fill(1));
    let (before, first) = (school.view(&there[1]), school.step(&here[1]));
    let (mut near, mut far) = (school.poll(&here[1]), school.poll(&there[1]));
    school.act(&here[0], "a1-e1");
    assert_eq!(far.receive().unwrap().json(), before);
    let mut woken = near.receive().unwrap().json();
    if woken["step"] == first {
        // This machine took over a second to send the move.
        woken = school.view(&here[1]);
    }
    assert!(woken["step"] == first + 1 && woken["scores"].is_null() && woken["legal"][0].is_string());
}

#[test]
fn an_act_is_on_disk_when_it_is_answered_and_a_failed_save_is_a_refusal() {
    let school = School::new(quixo_plan());
    let (tokens, lessons) = (school.fill(0), school.folder.path().join("lessons"));
    assert_eq!(school.act(&tokens[0], "a1-e1").status, 200);
    let file = lessons.join(format!("{}.json", school.round.lesson));
    assert!(std::fs::read_to_string(&file).unwrap().contains("a1-e1"));

    let aside = school.folder.path().join("aside");
    std::fs::rename(&lessons, &aside).unwrap();
    std::fs::write(&lessons, "").unwrap();
    assert_eq!(refusal(&school.act(&tokens[1], "a5-e5")), 503);
    let step = school.view(&tokens[0])["step"].clone();
    let open = school.view(&tokens[0])["legal"][0].as_str().map_or((&tokens[1], "a5-e5"), |_| (&tokens[0], "a2-e2"));
    assert!(refusal(&school.act(open.0, open.1)) == 503 && school.view(&tokens[0])["step"] == step);
    assert_eq!(
        refusal(&school.post("/api/join", &[], &json!({ "code": school.code, "pupils": school.pupils(1) }))),
        503
    );

    std::fs::remove_file(&lessons).unwrap();
    std::fs::rename(&aside, &lessons).unwrap();
    school.session().folder().flush().unwrap();
    assert_eq!(school.act(open.0, open.1).status, 200);
    school.join(&school.pupils(1));
}

#[test]
fn only_its_own_names_and_its_own_page_are_answered() {
    let school = School::new(quixo_plan());
    let (port, own) = (school.address.port(), gethostname::gethostname().into_string().unwrap());
    let status = |headers: &[&str]| school.get("/", headers).status;
    for host in ["localhost", "[::1]", "192.0.2.7", &own, &own.to_uppercase()] {
        assert_eq!(status(&[&format!("Host: {host}:{port}"), &format!("Origin: http://{host}:{port}")]), 200, "{host}");
    }
    for host in
        ["other.example", "localhost.other.example", "127.0.0.1.other.example", "a@localhost", "", "tauler.test"]
    {
        assert_eq!(refusal(&school.get("/", &[&format!("Host: {host}")])), 403, "{host}");
    }
    for origin in ["http://other.example", "null", "http://127.0.0.1:1", "https://tauler.test"] {
        assert_eq!(
            refusal(&school.post("/api/class", &[&format!("Origin: {origin}")], &json!({ "code": school.code }))),
            403
        );
    }
    school.session().set_public_address("https://tauler.test").unwrap();
    assert_eq!([status(&["Host: tauler.test"]), status(&["Origin: https://tauler.test"])], [200; 2]);

    for answer in [
        school.get("/", &[]),
        school.get("/api/view", &[]),
        school.connect().call("OPTIONS /api/act", &[], b"").unwrap(),
    ] {
        let policy = answer.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe") && !policy.contains('*'));
        assert!(answer.headers.iter().all(|(name, _)| !name.starts_with("access-control") && name != "set-cookie"));
    }
}

#[test]
fn the_page_is_compressed_cached_and_within_its_budget() {
    let school = School::new(quixo_plan());
    let (plain, gzipped) = (school.get("/", &[]), school.get("/", &["Accept-Encoding: gzip, deflate"]));
    let mut unzipped = Vec::new();
    flate2::read::GzDecoder::new(&gzipped.body[..]).read_to_end(&mut unzipped).unwrap();
    assert!(unzipped == plain.body && plain.header("content-type") == Some("text/html; charset=utf-8"));
    assert_eq!(school.get("/", &[&format!("If-None-Match: {}", plain.header("etag").unwrap())]).status, 304);
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "//etc/hostname", "/fonts/"] {
        assert_eq!(refusal(&school.get(path, &[])), 404);
    }
    let size = |path: &String| school.get(path, &["Accept-Encoding: gzip"]).body.len();
    let sizes: Vec<usize> = crate::server::page_paths().iter().map(size).collect();
    assert!(sizes.len() >= 4 && sizes.iter().sum::<usize>() < 300_000, "{sizes:?}");
}

#[test]
fn it_listens_only_while_it_is_asked_to_and_checks_itself() {
    let folder = tempfile::tempdir().unwrap();
    let (runner, _server) = listen(&folder, Limits::default());
    sleep(Duration::from_millis(100));
    assert_eq!(*runner.session().lock().network(), Network::Closed);
    runner.session().lock().check_connection();
    let address = address_of(&runner);
    let check = until(|| Some(runner.session().lock().connection_check().clone()).filter(|check| !check.is_running));
    assert!(
        matches!(&check.answers[..], [(own, Ok(()))] if own.kind == AddressKind::Loopback) && check.visitors.is_empty()
    );
    let mut connection = Connection::open(address, Duration::from_secs(30)).unwrap();
    assert_eq!(connection.call("POST /api/class", &[], br#"{"code":""}"#).unwrap().status, 403);
    runner.session().lock().end_connection_check();
    until(|| (*runner.session().lock().network() == Network::Closed).then_some(()));
    assert!(connection.receive().is_err());
}

#[test]
fn a_port_that_is_taken_or_a_wrong_address_is_named() {
    let school = School::new(quixo_plan());
    for (text, named) in
        [(school.address.to_string(), school.address.port().to_string()), ("here".into(), "here".into())]
    {
        let folder = tempfile::tempdir().unwrap();
        let runner = Runner::start(folder.path(), Arc::new(|| ()), |_, _| ()).unwrap();
        let _server = Server::start(runner.session(), Bind::read("--bind", &text), Opener::Teacher);
        runner.session().lock().check_connection();
        let problem = until(|| match runner.session().lock().network() {
            Network::Failed(problem) => Some(problem.text(Lang::En)),
            Network::Closed | Network::Listening(_) => None,
        });
        assert!(problem.contains(&named), "{problem}");
    }
}
