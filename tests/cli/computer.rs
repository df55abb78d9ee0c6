//! `quixo best`, `quixo solve` and `squares best`.

use serde_json::json;

use super::run;

#[test]
fn solve_gives_the_outcome_and_the_counts() {
    let counts = json!({ "outcome": "win", "plies": 7, "wins": 12_748, "losses": 6_935, "draws": 0 });
    assert_eq!(run("quixo solve --size 3").json, counts);
    assert_eq!(run("quixo solve --size 3 --threads 1").json, counts);
    let over = run("quixo solve --position XXX/.../OO.:O").json;
    assert_eq!((&over["outcome"], &over["plies"]), (&json!("loss"), &json!(0)));
}

#[test]
fn best_gives_one_answer_for_one_seed_and_replay_accepts_it() {
    let games = [("quixo", "move", "--players 4 a1-e1:N"), ("squares", "turn", "--long --actions bonus,double a1-c1")];
    for (game, key, so_far) in games {
        for bot in ["--level easy --seed 7", "--level hard"] {
            let line = format!("{game} best {bot} {so_far}");
            let answer = run(&line).json;
            assert_eq!(answer, run(&line).json);
            assert_eq!(run(&format!("{game} replay {so_far} {}", answer[key].as_str().unwrap())).status, 0);
        }
        assert!(run(&format!("{game} best --level expert --ms 0 {so_far}")).json[key].is_string());
    }
}

#[test]
fn a_finished_game_is_refused_and_a_wrong_call_is_named() {
    assert_eq!(run("quixo best --level easy --position XXX/.../OO.:O").status, 1);
    let over = "--objectives tilted,tilted b1-c2 c2-b3 b3-a2 a2-b1";
    assert_eq!(run(&format!("squares best --level easy {over}")).status, 1);
    let wrong = [
        ("quixo best", "--level"),
        ("squares best --level superb", "superb"),
        ("quixo solve", "--size"),
        ("quixo solve --size 5", "--size"),
        ("quixo solve --size 3 --threads 0", "--threads"),
        ("quixo solve --position ...../...../...../...../.....:X", "4×4"),
    ];
    for (line, cause) in wrong {
        let outcome = run(line);
        assert!(outcome.status == 2 && outcome.stderr.contains(cause), "{line}: {}", outcome.stderr);
    }
}
