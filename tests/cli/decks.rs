//! `deck check`, `deck playtest` and `--deck`.

use std::fs;

use serde_json::json;

use super::{Outcome, cli, run};

/// Runs the line with the path of a deck holding these objectives at its end.
fn with_cards(line: &str, cards: &str) -> Outcome {
    with_fields(line, &format!("format: 1,\nobjectives: [{cards}]"))
}

fn with_fields(line: &str, fields: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("unitat 3.ron");
    fs::write(&path, format!("(\n{fields},\n)")).unwrap();
    cli(&line.split(' ').chain(path.to_str()).collect::<Vec<_>>())
}

#[test]
fn check_lists_problems_by_card_in_the_language_asked_for() {
    assert_eq!(run("deck check assets/decks/classic.ron").json, json!({ "problems": [] }));
    let outcome = with_cards("--lang es deck check", r#"(id: "tres", condition: Own(1), filter: (areas: Area(3)))"#);
    let problem = &outcome.json["problems"][0];
    assert_eq!((outcome.status, &problem["card"]), (1, &json!("tres")));
    assert_eq!(problem["why"], "Ninguna rejilla tiene un cuadrado de área 3.");
}

#[test]
fn a_mistake_is_refused_with_its_line_and_a_missing_file_is_a_wrong_call() {
    for command in ["deck check", "deck playtest", "squares replay --deck"] {
        let outcome = with_cards(command, "(condition: Win)");
        assert_eq!((outcome.status, &outcome.json["problems"][0]["line"]), (1, &json!(3)));
        let outcome = run(&format!("{command} missing.ron"));
        assert!(outcome.status == 2 && outcome.stderr.contains("missing.ron"));
    }
}

#[test]
fn replay_plays_a_decks_own_cards() {
    let line = "squares replay --objectives two,two b1-c2 c2-b3 b3-a2 a2-b1 --deck";
    let outcome = with_cards(line, r#"(id: "two", points: 5, condition: Own(1), filter: (areas: Area(2)))"#);
    assert_eq!((&outcome.json["scores"], &outcome.json["ended"]), (&json!([0, 7]), &json!("objectives")));
}

#[test]
fn playtest_is_repeatable_and_points_out_a_hopeless_card() {
    let cards = r#"(condition: Own(1), copies: 4), (condition: Own(40)), (id: "why", condition: Judged)"#;
    let report = with_cards("deck playtest --games 10 --seed 3", cards).json;
    assert_eq!(report, with_cards("deck playtest --games 10 --seed 3", cards).json);
    assert!(report["objectives"][0]["met"].as_u64() > Some(0));
    assert_eq!(
        (&report["objectives"][1]["verdict"], &report["left_out"]),
        (&json!("nearly-impossible"), &json!(["why"]))
    );
    assert_eq!(with_cards("deck playtest --players 6", cards).status, 1);
}

const OWN_ACTIONS: &str = r#"format: 2, actions: { double: 2 }, own_actions: [
    (id: "turn", effect: Bonus(points: 3, filter: (tilt: Tilted))),
    (id: "ask", text: "7 × 8?", effect: Challenge(points: 2)),
    (id: "huge", effect: Bonus(filter: (areas: Area(13)))),
]"#;

#[test]
fn a_decks_own_action_cards_are_played_by_their_ids_and_checked() {
    let line = "squares replay --actions double,ask,turn b1-c2,c2-b3 b3-a2,challenge:yes a2-b1 --deck";
    assert_eq!(with_fields(line, OWN_ACTIONS).json["scores"], json!([5, 2]));
    let problem = &with_fields("deck check", OWN_ACTIONS).json["problems"][0];
    assert_eq!((&problem["card"], &problem["pile"]), (&json!("huge"), &json!("actions")));
}

#[test]
fn playtest_reports_action_cards_and_why_cards_were_left_out() {
    let report = with_fields("--lang en deck playtest --games 5", OWN_ACTIONS).json;
    let [double, bonus] = [0, 1].map(|index| &report["actions"][index]);
    assert_eq!(
        (&double["verdict"], &bonus["card"], &bonus["verdict"]),
        (&json!("fine"), &json!("turn"), &json!("idle"))
    );
    assert!(bonus["advice"].is_string() && double["advice"].is_null());
    assert_eq!(report["left_out"], json!(["ask", "huge"]));
    assert_eq!(report["why_left_out"][1]["why"], "It cannot be done on a 5×5 grid.");
}

#[test]
fn the_pythagoras_deck_brings_up_area_5_and_is_fair_to_both_players() {
    let report = run("deck playtest assets/decks/pythagoras.ron").json;
    assert!(report["games_with_area"]["5"].as_f64().unwrap() >= 0.5, "{report}");
    assert!((0.45..=0.55).contains(&report["first_player_wins"].as_f64().unwrap()), "{report}");
}
