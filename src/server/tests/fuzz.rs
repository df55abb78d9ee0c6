use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    base::{Random, seeded},
    classroom::tests::{quixo_plan, squares_plan},
};

const WORDS: &[&str] = &[
    "end",
    "pass",
    "undo",
    "decline",
    "seen:1",
    "seen:99",
    "hint",
    "tell",
    "show",
    "take-challenge",
    "put-back",
    "review",
    "puzzles",
    "rematch",
    "back",
    "next",
    "previous",
    "retry",
    "accepted",
    "challenge:yes",
    "stop",
    "time",
    "change:9",
    "table:2",
    "invite:0",
    "",
    "é\0",
];

fn act(random: &mut Random) -> String {
    let dots = |random: &mut Random, count| {
        let dot = |_| {
            format!(
                "{}{}",
                ["a", "b", "c", "e", "z", "à"].choose(random).unwrap(),
                [0, 1, 2, 3, 5, 127, 300].choose(random).unwrap()
            )
        };
        (0..count).map(dot).collect::<Vec<_>>().join("-")
    };
    match random.random_range(0..4) {
        0 => (*WORDS.choose(random).unwrap()).into(),
        1 => dots(random, 2) + ["", "", ":N", ":"].choose(random).unwrap(),
        2 => format!("{}:{}", ["block", "erase"].choose(random).unwrap(), dots(random, 2)),
        _ => format!("{}:{}", ["claim", "swap"].choose(random).unwrap(), dots(random, 4)),
    }
}

fn odd_value(random: &mut Random) -> Value {
    let values = [
        json!(null),
        json!(-1),
        json!(1e300),
        json!(u64::MAX),
        json!("0"),
        json!([[]]),
        json!({}),
        json!("x".repeat(3_000)),
    ];
    values.choose(random).unwrap().clone()
}

/// A sound body, often with a wrong type in it or some of its bytes spoilt.
fn body(mut sound: Value, random: &mut Random) -> Vec<u8> {
    for value in sound.as_object_mut().unwrap().values_mut() {
        if random.random_bool(0.05) {
            *value = odd_value(random);
        }
    }
    let mut bytes = sound.to_string().into_bytes();
    match (random.random_range(0..20), random.random_range(0..bytes.len())) {
        (0, at) => bytes.truncate(at),
        (1, at) => bytes[at] = random.random(),
        (2, _) => bytes = "[".repeat(4_000).into(),
        _ => {}
    }
    bytes
}

#[test]
fn any_body_gets_a_view_or_a_reason_and_disturbs_no_other_table() {
    for (seed, plan) in [(1, quixo_plan()), (2, squares_plan())] {
        let (school, random) = (School::new(plan), &mut seeded(seed));
        let (tokens, bystander) = (school.fill(0), school.join(&school.pupils(1)));
        let (before, mut accepted) = (school.view(&bystander), 0);
        for _ in 0..600 {
            let token = tokens.choose(random).unwrap();
            let view = school.view(token);
            let legal = view["legal"].as_array().unwrap().choose(random).cloned();
            let (path, sound) = match (random.random_range(0..14), legal) {
                (0, _) => ("class", json!({ "code": school.code })),
                (1, _) => ("join", json!({ "code": school.code, "pupils": [school.pupils(1)[0], odd_value(random)] })),
                (2, _) => ("peek", json!({ "seat": random.random_range(0..4) })),
                (12, _) => ("moment", json!({ "entry": random.random_range(0..6) })),
                (13, _) => {
                    let (pupil, answers) = (&view["pupils"][0]["id"], [(); 5].map(|()| act(random)));
                    ("check", json!({ "check": pupil, "pupil": pupil, "answers": answers }))
                }
                (3..6, Some(legal)) => ("act", json!({ "step": view["step"], "act": legal })),
                _ => ("act", json!({ "step": view["step"], "act": act(random) })),
            };
            let body = body(sound, random);
            let answer = school.connect().call(&format!("POST /api/{path}"), &[&bearer(token)], &body).unwrap();
            if answer.status == 200 {
                accepted += usize::from(path == "act");
            } else {
                assert!([400, 403, 409, 413, 422, 429].contains(&refusal(&answer)), "{answer:?}");
                assert_eq!(school.view(token)["step"], view["step"], "{}", String::from_utf8_lossy(&body));
            }
        }
        assert!(accepted > 20 && school.view(&bystander) == before && school.session().problems().is_empty());
    }
}
