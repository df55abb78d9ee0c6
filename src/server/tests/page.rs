//! What the server owes the page. `tests/browser` plays through the page itself.

use std::collections::BTreeSet;

use super::*;
use crate::{
    base::Lang,
    classroom::skills::{Answers, Skill},
    figure::palette,
    game::{
        Spec, SquaresSpec,
        squares::{Deck, HouseRules},
    },
    server::page_paths,
};

/// With no cards, and larger squares to be found.
fn hunt() -> Plan {
    let deck = Deck { actions: Default::default(), objectives: Vec::new(), ..Deck::classic() };
    let rules = HouseRules { find: true, long: true, ..HouseRules::default() };
    Plan::new(Spec::Squares(SquaresSpec { rules, ..SquaresSpec::suggested_by(Arc::new(deck)) }))
}

fn source(school: &School, extension: &str) -> String {
    let paths = page_paths().into_iter().filter(|path| path.ends_with(extension));
    paths.map(|path| String::from_utf8(school.get(&path, &[]).body).unwrap()).collect()
}

#[test]
fn the_page_has_the_windows_colours_uses_every_word_of_its_kit_and_needs_no_secure_origin() {
    let school = School::new(hunt());
    let (scripts, styles) = (source(&school, ".js"), source(&school, ".css"));
    for lang in Lang::ALL {
        let kit = school.get(&format!("/api/kit?lang={}", lang.code()), &[]).json();
        let words: BTreeSet<&str> = kit["words"].as_object().unwrap().keys().map(String::as_str).collect();
        let said = scripts.split("say(\"").skip(1).filter_map(|rest| rest.split('"').next());
        assert_eq!(kit["lang"], lang.code());
        assert_eq!(said.filter(|key| !words.contains(key)).collect::<Vec<_>>(), [""; 0]);
        assert_eq!(words.iter().filter(|key| !scripts.contains(&format!("\"{key}\""))).collect::<Vec<_>>(), [&""; 0]);
    }
    let named = [
        ("table", palette::TABLE),
        ("paper", palette::PAPER),
        ("sand", palette::SAND),
        ("line", palette::LINE),
        ("edge", palette::EDGE),
        ("ink", palette::INK),
        ("muted", palette::MUTED),
        ("primary", palette::PRIMARY),
        ("primary-soft", palette::PRIMARY_SOFT),
        ("gold", palette::GOLD),
        ("gold-soft", palette::GOLD_SOFT),
        ("danger", palette::DANGER),
        ("danger-soft", palette::DANGER_SOFT),
        ("plum", palette::PLUM),
        ("plum-soft", palette::PLUM_SOFT),
        ("wood-side", palette::WOOD_SIDE),
        ("tray", palette::TRAY),
    ];
    let seats = (0..6).map(|seat| (format!("seat-{seat}"), palette::seat(seat)));
    for (name, colour) in named.map(|(name, colour)| (name.to_owned(), colour)).into_iter().chain(seats) {
        assert!(styles.contains(&format!("--{name}: #{:06x};", u32::from_be_bytes(colour.0) >> 8)), "{name}");
    }
    for barred in ["innerHTML", "insertAdjacentHTML", "randomUUID", "crypto.", "wakeLock", "serviceWorker", "cookie"] {
        assert!(!scripts.contains(barred), "{barred}");
    }
}

#[test]
fn a_hidden_square_can_be_given_up_and_each_claim_is_checked_for_the_whole_table() {
    let school = School::new(hunt());
    let tokens = school.fill(0);
    let moment = |entry: usize| school.post("/api/moment?lang=en", &[&bearer(&tokens[0])], &json!({ "entry": entry }));
    assert_eq!(refusal(&school.act(&tokens[0], "decline")), 422);
    for (turn, stroke) in ["a1-c1", "c1-c3", "c3-a3", "a3-a1"].into_iter().enumerate() {
        assert_eq!(school.act(&tokens[turn % 2], stroke).status, 200);
    }
    let page = school.view(&tokens[1])["page"].take();
    assert_eq!((&page["board"]["picks"], &page["banner"]["mood"]), (&json!(4), &json!("hunt")));
    assert!(page["buttons"].as_array().unwrap().iter().any(|button| button["act"] == "decline"));
    assert_eq!(refusal(&school.act(&tokens[0], "decline")), 403);
    assert_eq!(refusal(&moment(0)), 403);

    school.act(&tokens[1], "decline");
    school.act(&tokens[0], "e4-e5");
    school.act(&tokens[0], "claim:a1-c1-c2-a2");
    let claim = moment(0).json()["claim"].take();
    assert_eq!([&claim["is_right"], &claim["sides"], &claim["angles"]], [false, false, true]);

    school.act(&tokens[1], "d4-d5");
    let found = school.act(&tokens[1], "claim:a1-c1-c3-a3").json();
    assert_eq!(found["page"]["moments"]["latest"][0]["stops"], true);
    assert_eq!((&moment(1).json()["claim"]["is_right"], &found["scores"]), (&json!(true), &json!([0, 2])));
}

#[test]
fn an_objective_is_news_until_its_own_device_has_seen_it() {
    let school = School::new(Plan::new(Spec::Squares(SquaresSpec::suggested_by(Arc::new(Deck::classic())))));
    let tokens = school.fill(0);
    let held = |token: &str| school.view(token)["page"]["cards"]["objectives"]["held"].take();
    assert_eq!(refusal(&school.act(&tokens[0], "seen:1")), 403);
    assert_eq!(school.act(&tokens[1], "seen:1").status, 200);
    assert!(held(&tokens[0])[0]["news"].is_string() && held(&tokens[1])[0]["news"].is_null());
    assert_eq!(held(&tokens[1]).as_array().unwrap().len(), 1);
}

#[test]
fn before_the_clock_starts_the_page_has_an_objective_and_no_board() {
    let plan = Plan::new(Spec::Squares(SquaresSpec::suggested_by(Arc::new(Deck::classic()))));
    let school = School::new(plan.clone());
    let (token, class) = (school.fill(0).remove(0), school.session().lesson(school.round.lesson).unwrap().class);
    school.session().timer_act(school.round.timer(), TimerAct::EndNow);
    school.session().draw_round(class, plan).unwrap();
    let view = school.view(&token);
    assert!(view["waiting_for"] == "start" && view["page"]["board"].is_null() && view["objective"]["id"].is_string());
    assert!(view["page"]["cards"]["objectives"]["held"][0]["news"].is_string());
    let seen = school.act(&token, &format!("seen:{}", view["seat"])).json();
    assert!(seen["page"]["cards"]["objectives"]["held"][0]["news"].is_null());
    assert_ne!(seen["page"]["banner"], view["page"]["banner"]);
}

#[test]
fn a_check_is_answered_once_by_a_devices_own_pupils_and_explained_only_then() {
    let school = School::new(hunt());
    let (tokens, pupils) = (school.fill(0), school.pupils(0));
    let class = school.session().lesson(school.round.lesson).unwrap().class;
    let check = school.session().new_check(class).unwrap();
    let hand_in = |token: &str, answers: &[String; 5]| {
        school.post("/api/check", &[&bearer(token)], &json!({ "check": check, "pupil": pupils[0], "answers": answers }))
    };
    let blank = Answers::default().notation();
    assert!(school.view(&tokens[0])["page"]["check"].is_null());
    assert_eq!(refusal(&hand_in(&tokens[0], &blank)), 422);

    school.session().put_check_on_devices(class, Some(check));
    let sheet = school.view(&tokens[0])["page"]["check"]["sheets"][0].take();
    assert!(sheet["result"].is_null() && sheet["questions"].as_array().unwrap().len() == 5);
    assert_eq!(refusal(&hand_in(&tokens[1], &blank)), 403);
    assert_eq!(refusal(&hand_in(&tokens[0], &["z9-a1", "", "", "", ""].map(String::from))), 422);

    let questions = school.session().pupils_check(class, pupils[0]).unwrap().questions;
    let two_right =
        Answers { squares: questions.key(Skill::Upright), area: Some(questions.area()), ..Answers::default() };
    for answers in [two_right.notation(), blank] {
        let marks = hand_in(&tokens[0], &answers).json()["page"]["check"]["sheets"][0]["result"]["marks"].take();
        let right: Vec<_> = marks.as_array().unwrap().iter().map(|mark| mark["is_right"] == true).collect();
        assert_eq!(right, [true, false, false, false, true]);
    }
    assert!(school.view(&tokens[1])["page"]["check"]["sheets"][0]["result"].is_null());
    school.session().put_check_on_devices(class, None);
    assert!(school.view(&tokens[0])["page"]["check"].is_null());
}
