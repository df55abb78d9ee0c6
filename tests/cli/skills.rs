//! `print check`, `print family`, `export --sort` and `export --games`.

use std::{fs, path::Path};

use crate::{Outcome, cli};

/// In the folder `data`, or in that of format 1.
fn call(folder: &Path, data: &str, line: &str) -> (Outcome, Vec<String>) {
    let (data, out) = (folder.join(data), folder.join("out"));
    let place = ["--lang", "en", "--data-dir", data.to_str().unwrap(), "--out", out.to_str().unwrap()];
    let outcome = cli(&[&line.split(' ').collect::<Vec<_>>()[..], &place].concat());
    (outcome, fs::read_to_string(out).unwrap_or_default().lines().map(str::to_owned).collect())
}

fn with_class() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (list, data) = (folder.path().join("list.txt"), folder.path().join("data"));
    fs::write(&list, "Vila Roca, Àlex\nde la Fuente, Zoe\nÁlvarez Pi, Pau\nMar Soler").unwrap();
    let demo =
        cli(&["demo", "--data-dir", data.to_str().unwrap(), "--roster", list.to_str().unwrap(), "--rounds", "1"]);
    assert_eq!(demo.status, 0);
    folder
}

#[test]
fn pupils_sort_by_either_name_and_parts_are_never_guessed() {
    let folder = with_class();
    let names = |line: &str| {
        let rows = call(folder.path(), "data", line).1;
        let parts = |row: &String| row.split(',').skip(12).take(2).collect::<Vec<_>>().join("|");
        rows.iter().map(parts).collect::<Vec<_>>()
    };
    let head = "given_name|family_name";
    assert_eq!(names("export --format plain"), [head, "Àlex|Vila Roca", "|", "Pau|Álvarez Pi", "Zoe|de la Fuente"]);
    assert_eq!(
        names("export --format plain --sort family"),
        [head, "Pau|Álvarez Pi", "Zoe|de la Fuente", "|", "Àlex|Vila Roca"]
    );
    assert_eq!(call(folder.path(), "data", "export --format plain --by round --year 2001 --term 2").0.json["rows"], 0);
    assert!(call(folder.path(), "data", "export --format plain --sort age").0.stderr.contains("family"));
}

#[test]
fn a_classs_check_is_made_once_and_each_family_gets_a_page() {
    let folder = with_class();
    for _ in 0..2 {
        assert_eq!(call(folder.path(), "data", "print check").0.json["pages"], 3);
    }
    let files = fs::read_dir(folder.path().join("data/classes")).unwrap().map(|entry| entry.unwrap().path());
    let classes = files.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
    let checks = classes.map(|path| fs::read_to_string(path).unwrap().matches("\"versions\"").count());
    assert_eq!(checks.max(), Some(1));
    assert_eq!(call(folder.path(), "data", "print family").0.json["pages"], 4);
    assert_eq!(call(folder.path(), "nowhere", "print check").0.status, 2);
}

#[test]
fn families_get_the_sheets_of_the_term_that_is_asked_for() {
    let folder = with_class();
    let [year, second, third] = ["", " --term 2", " --term 3"].map(|term| {
        assert_eq!(call(folder.path(), "data", &format!("print family --year 2001{term}")).0.status, 0);
        fs::read(folder.path().join("out")).unwrap()
    });
    assert!(year == third && second != third);
}

#[test]
fn games_outside_a_class_export_with_a_row_for_each_player() {
    let (folder, old) = (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1"));
    let (outcome, rows) = call(folder.path(), old, "export --games --format plain");
    assert_eq!(rows[0], "date,time,game_number,game,seat,name,score,outcome,points");
    assert_eq!(outcome.json["rows"], rows.len() - 1);
    let results: Vec<&str> = rows[1..].iter().map(|row| row.splitn(4, ',').last().unwrap()).collect();
    // Four games have ended, and one of Quixo has not.
    assert_eq!(results.len(), 12);
    let game = ["squares,1,Aina,18,loss,1", "squares,2,Orange team,19,draw,2.5", "squares,3,Computer,19,draw,2.5"];
    assert!(results.chunks(3).any(|rows| rows == game), "{results:?}");
    assert_eq!(call(folder.path(), old, "export --games --format xlsx").0.status, 0);
    for (wrong, named) in [("--format moodle", "moodle"), ("--format plain --class A", "--class")] {
        let (refused, _) = call(folder.path(), old, &format!("export --games {wrong}"));
        assert!(refused.status == 2 && refused.stderr.contains(named));
    }
}
