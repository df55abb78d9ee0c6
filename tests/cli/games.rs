use serde_json::json;

use crate::run;

#[test]
fn quixo_is_replayed_and_counted() {
    let won = run("quixo replay --position XX./.../...:X c1-c3");
    assert_eq!((won.status, won.json), (0, json!({ "board": "XXX/.../...", "result": "X", "legal": 0 })));
    assert_eq!(run("quixo perft --size=4 --depth 3").json, json!({ "nodes": 28312 }));
}

#[test]
fn squares_is_replayed() {
    let game = run("squares replay --actions double,block,bonus a1-b1,b1-b2 a2-b2,block:c1-c2 a1-a2");
    let expected =
        json!({ "scores": [2, 0], "squares": [1, 0], "objectives": [0, 0], "wrong_claims": [0, 0], "ended": null });
    assert_eq!((game.status, game.json), (0, expected));
}

#[test]
fn a_refused_move_is_numbered_and_explained_in_the_chosen_language() {
    let refused = run("quixo replay a1-e1 --lang es c3-c1");
    assert_eq!((refused.status, &refused.json["illegal"]), (1, &json!(2)));
    assert!(refused.json["why"].as_str().unwrap().contains("borde"));
    assert_eq!(run("squares replay a1-b1 b1-c1,end,c1-d1").json["illegal"], 2);
}

#[test]
fn a_wrong_call_names_its_cause_on_one_line() {
    let calls = [
        ("quixo replay --size 9", "--size"),
        ("quixo perft", "--depth"),
        ("quixo perft --depth 99", "99"),
        ("quixo replay --position XX:X", "XX:X"),
        ("squares replay --actions fly", "fly"),
        ("squares replay --objectives tilted", "--objectives"),
        ("squares replay --gird 5", "--gird"),
        ("chess replay", "chess"),
        ("--lang fr quixo replay", "fr"),
    ];
    for (line, cause) in calls {
        let outcome = run(line);
        assert_eq!((outcome.status, outcome.stderr.lines().count()), (2, 1), "{line}");
        assert!(outcome.stderr.contains(cause), "{line}: {}", outcome.stderr);
    }
}
