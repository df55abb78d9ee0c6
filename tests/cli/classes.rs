//! `roster`, `demo` and `export`.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::json;

use crate::{Outcome, cli};

fn at(folder: &Path, name: &str) -> String {
    folder.join(name).to_str().unwrap().to_owned()
}

fn export(folder: &Path, more: &[&str]) -> Outcome {
    let (data, out) = (at(folder, "data"), at(folder, "out.csv"));
    cli(&[&["export", "--lang", "en", "--data-dir", &data, "--format", "plain", "--out", &out], more].concat())
}

fn demo(folder: &Path) -> Outcome {
    fs::write(folder.join("list.txt"), "Ot\nPau\n=1+1\nÀlex\nZoe").unwrap();
    let (data, list) = (at(folder, "data"), at(folder, "list.txt"));
    cli(&["demo", "--data-dir", &data, "--roster", &list, "--rounds", "2", "--seed", "7"])
}

#[test]
fn roster_reads_a_windows_file_and_tells_a_refusal_from_a_missing_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = at(folder.path(), "list.csv");
    assert_eq!(cli(&["roster", &file]).status, 2);
    fs::write(&file, b"1r A;;\r\nCognoms;Nom;NIA\r\nG\xfcell;A\xefna;007\r\n").unwrap();
    let read = cli(&["roster", &file]).json;
    let pupil = json!({
        "name": "Aïna Güell", "id": "007", "email": null, "group": null, "given_name": "Aïna", "family_name": "Güell",
    });
    assert_eq!((&read["pupils"], &read["skipped"], &read["doubts"]), (&json!([pupil]), &json!(["1r A"]), &json!([])));
    // As old Macs and MS-DOS save it, and UTF-8 with a line added in Windows-1252.
    for bytes in [&b"Nom\nN\x9cria Mu\x96oz"[..], b"Nom\nN\xa3ria Mu\xa4oz", b"N\xc3\xbaria Pi\nA\xefna Sol"] {
        fs::write(&file, bytes).unwrap();
        let read = cli(&["roster", &file, "--lang", "en"]).json;
        assert!(read["doubts"][0].as_str().is_some_and(|doubt| doubt.contains("encoding")), "{read}");
    }
    for (bytes, cause) in [(vec![], "empty"), (vec![b'a'; 11 << 20], "10 MiB")] {
        fs::write(&file, bytes).unwrap();
        let refused = cli(&["roster", &file, "--lang", "en"]);
        assert!(refused.status == 1 && refused.json["why"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn the_export_adds_up_what_the_demo_played() {
    let folder = tempfile::tempdir().unwrap();
    let played = demo(folder.path()).json;
    assert_eq!(export(folder.path(), &[]).json["rows"], 5);
    let csv = fs::read_to_string(folder.path().join("out.csv")).unwrap();
    for row in csv.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
        let (name, mut score, mut points) = (json!(row[0].trim_start_matches('\'')), 0, 0);
        for table in played["rounds"].as_array().unwrap().iter().flat_map(|round| round.as_array().unwrap()) {
            for side in (0..2).filter(|&side| table["sides"][side].as_array().unwrap().contains(&name)) {
                let [own, other] = [side, 1 - side].map(|side| table["scores"][side].as_i64().unwrap());
                (score, points) = (score + own, points + 2 + (own - other).signum());
            }
        }
        assert_eq!([row[7], row[8], row[10]], ["2", &points.to_string(), &score.to_string()]);
    }
}

#[test]
fn a_second_demo_takes_another_name_and_export_then_asks_which() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| demo(folder.path()).json);
    assert!(first["class"] != second["class"] && first["rounds"] == second["rounds"]);
    let asked = export(folder.path(), &[]);
    assert!(asked.status == 2 && asked.stderr.contains("--class"));
    assert_eq!(
        export(folder.path(), &["--class", second["class"].as_str().unwrap(), "--by", "round"]).json["rows"],
        10
    );
}

#[test]
fn a_file_open_in_a_spreadsheet_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    demo(folder.path());
    ["out.csv", ".~lock.out.csv#"].iter().for_each(|name| fs::write(folder.path().join(name), "old").unwrap());
    assert!(export(folder.path(), &[]).stderr.contains("open in another program"));
    assert_eq!(fs::read_to_string(folder.path().join("out.csv")).unwrap(), "old");
}

#[test]
fn a_kill_while_saving_loses_nothing_saved_before() {
    let folder = tempfile::tempdir().unwrap();
    let class = demo(folder.path()).json["class"].as_str().unwrap().to_owned();
    let saved = || {
        assert_eq!(export(folder.path(), &["--class", &class]).json["warnings"], json!([]));
        fs::read(folder.path().join("out.csv")).unwrap()
    };
    let (before, lessons) = (saved(), folder.path().join("data/lessons"));
    for _ in 0..4 {
        let files = || fs::read_dir(&lessons).unwrap().map(|file| file.unwrap().path()).collect::<Vec<_>>();
        let known = files();
        let mut command = Command::new(env!("CARGO_BIN_EXE_tauler-cli"));
        let mut child =
            command.args(["demo", "--data-dir", &at(folder.path(), "data")]).stdout(Stdio::null()).spawn().unwrap();
        // The first new file is a save in progress.
        while files().iter().all(|file| known.contains(file)) && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(saved(), before);
    }
}
