//! The shapes in `shapes.txt`, each filled in with the same six pupils.
//!
//! `== title | details ? doubts` opens a shape, and says which details must be read and which doubts raised. A line
//! that starts with one of these signs and a space is written once for each pupil:
//!
//! | `*` all | `a`, `b` each half | `p` in pairs | `s` the halves side by side | `,` `;` `_` all on one line |
//!
//! In a pair, `{given'}` is the second pupil's. `→` is a tab and `↵` a new line.

use super::super::*;

const PUPILS: [[&str; 3]; 6] = [
    ["Laia", "Puig", "Serra"],
    ["Joan Pau", "d’Ors", ""],
    ["Ngozi", "Okafor", "Eze"],
    ["Ot", "de la Vall", "Roca"],
    ["Maria del Mar", "Núñez", "Escolà"],
    ["Xiaoyu", "Zhang", ""],
];

fn fill(template: &str, at: usize) -> String {
    let [given, first, second] = PUPILS[at];
    let (letter, user) = (["A", "B"][at / 3], given.replace(' ', "").to_lowercase());
    let values = [
        ("n", (at + 1).to_string()),
        ("given", given.to_owned()),
        ("first", first.to_owned()),
        ("second", second.to_owned()),
        ("family", format!("{first} {second}").trim().to_owned()),
        ("id", format!("00{}", 41_007 + 137 * at)),
        ("email", format!("{user}@school.example.org")),
        ("initials", format!("{}{}", &given[..1], first[..1].to_uppercase())),
        ("letter", letter.to_owned()),
        ("group", format!("2n ESO {letter}")),
        ("lead", if at.is_multiple_of(3) { format!("2n ESO {letter}") } else { String::new() }),
    ];
    values.iter().fold(template.to_owned(), |text, (key, value)| text.replace(&format!("{{{key}}}"), value))
}

fn expand(line: &str) -> String {
    let (sign, template) = line.split_once(' ').unwrap_or_default();
    let each = |places: std::ops::Range<usize>| places.map(|at| fill(template, at)).collect::<Vec<_>>();
    let pairs =
        |pairs: [(usize, usize); 3]| pairs.map(|(one, other)| fill(&fill(template, one).replace("'}", "}"), other));
    let text = match sign {
        "*" => each(0..6).join("\n"),
        "a" => each(0..3).join("\n"),
        "b" => each(3..6).join("\n"),
        "p" => pairs([(0, 1), (2, 3), (4, 5)]).join("\n"),
        "s" => pairs([(0, 3), (1, 4), (2, 5)]).join("\n"),
        "," | ";" => each(0..6).join(&format!("{sign} ")),
        "_" => each(0..6).join(" "),
        _ => line.to_owned(),
    };
    text.replace('→', "\t").replace('↵', "\n")
}

#[test]
fn every_shape_gives_the_same_pupils_and_only_its_own_doubts() {
    let mut failures = Vec::new();
    for shape in include_str!("shapes.txt").split("== ").skip(1) {
        let (title, wanted) = shape.lines().next().and_then(|line| line.split_once('|')).unwrap();
        let (details, doubts) = wanted.split_once('?').unwrap_or((wanted, ""));
        let text: Vec<String> = shape.lines().skip(1).map(expand).collect();
        let detail = |key: &str, at| details.contains(key).then(|| fill(&format!("{{{key}}}"), at));
        let pupil = |at| (fill("{given} {family}", at), detail("id", at), detail("email", at), detail("group", at));
        let wanted = ((0..6).map(pupil).collect::<Vec<_>>(), doubts.split_whitespace().collect::<Vec<_>>());
        let got = from_text(&text.join("\n")).map(|roster| {
            let pupils = roster.pupils().map(|line| line.pupil.clone());
            let pupils = pupils.map(|pupil| (pupil.name, pupil.school_id, pupil.email, pupil.group)).collect();
            (pupils, roster.doubts().iter().map(|doubt| doubt.question.key).collect())
        });
        if got.as_ref() != Ok(&wanted) {
            failures.push(format!("{title}: {got:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
