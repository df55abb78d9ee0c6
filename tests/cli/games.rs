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
fn find_counts_hidden_squares_and_a_head_start_is_drawn() {
    let hidden = run("squares replay --find --drawn b1-c2,c2-b3,b3-a2 a2-b1").json;
    assert_eq!((&hidden["hidden"], &hidden["scores"]), (&json!(1), &json!([0, 0])));
    let found = run("squares replay --find --drawn b1-c2,c2-b3,b3-a2 a2-b1 e1-e2,claim:b1-c2-b3-a2").json;
    assert_eq!((&found["hidden"], &found["scores"]), (&json!(0), &json!([0, 2])));
    let best = run("squares best --level hard --find --drawn b1-c2,c2-b3,b3-a2").json;
    assert_eq!(best["turn"], "a2-b1,claim:b1-c2-b3-a2");
    for game in ["squares", "quixo"] {
        assert_eq!(run(&format!("{game} best --level beginner")).status, 0);
    }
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
        ("squares replay --drawn a1-c1", "a1-c1"),
        ("squares replay --drawn a1", "a1"),
        ("squares replay --drawn a1-b1,b1-b2,b2-a2,a2-a1", "a2-a1"),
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
