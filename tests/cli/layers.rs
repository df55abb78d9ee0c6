//! The rules in `docs/architecture.md`: imports run one way.

mod imports;

use std::{fs, path::Path};

use imports::Crate;

const LAYERS: [&str; 15] = [
    "base",
    "game",
    "bot",
    "table",
    "classroom",
    "i18n",
    "figure",
    "documents",
    "store",
    "session",
    "server",
    "cli",
    "ui",
    "app",
    "bench",
];

/// The folders of `ui` beneath its areas of screens, from the bottom. Any other but `shell` is an area.
const UI_LAYERS: [&str; 7] = ["sound", "widgets", "route", "screen", "board", "common", "watch"];

/// The library's files, without its tests, which may reach anywhere.
fn sources(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        let is_test = ["tests", "tests.rs", "testing.rs"].iter().any(|end| name.ends_with(end));
        if is_test || ["bin", "main.rs"].contains(&name.as_str()) {
            continue;
        }
        if path.is_dir() {
            files.extend(sources(&path, &format!("{name}/")));
        } else if name.ends_with(".rs") {
            files.push((name, fs::read_to_string(path).unwrap()));
        }
    }
    files
}

fn tauler() -> Crate {
    Crate::read(sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), ""))
}

fn top(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

fn assert_every_import(is_allowed: impl Fn(&str, &str) -> bool) {
    let mut wrong = Vec::new();
    for (file, others) in tauler().imports() {
        wrong.extend(others.iter().filter(|other| !is_allowed(file, other)).map(|other| format!("{file} -> {other}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_layer_imports_only_from_those_before_it() {
    let rank = |file: &str| LAYERS.iter().position(|layer| *layer == top(file)).expect("every module is in LAYERS");
    assert_every_import(|file, other| file == "lib.rs" || rank(other) <= rank(file));
}

#[test]
fn an_area_of_screens_imports_only_from_the_folders_beneath_all_areas() {
    let rank = |folder: &str| UI_LAYERS.iter().position(|layer| *layer == folder).unwrap_or(UI_LAYERS.len());
    assert_every_import(|file, other| match (file.strip_prefix("ui/").map(top), other.strip_prefix("ui/").map(top)) {
        (Some(from), Some(to)) => from == to || from == "shell" || rank(to) < rank(from),
        _ => true,
    });
}

#[test]
fn only_screens_know_egui_and_only_the_server_knows_async() {
    let tauler = tauler();
    let rules: [(&[&str], &[&str]); 2] = [
        (&["egui", "eframe"], &["ui", "app", "bench"]),
        (&["tokio", "axum", "hyper", "hyper_util"], &["server", "bench"]),
    ];
    for (crates, layers) in rules {
        let wrong: Vec<&str> = tauler.users_of(crates).filter(|file| !layers.contains(&top(file))).collect();
        assert!(wrong.is_empty(), "{wrong:?} know {crates:?}");
    }
    assert!(tauler.users_of(&["egui"]).any(|file| file == "ui/shell/mod.rs"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circular = tauler().circular_imports();
    assert!(circular.is_empty(), "move what these share to a file of its own: {circular:#?}");
}

/// The circles in a crate in which `one` imports from `two`, and `two` has this code.
fn circles_with(code: &str) -> Vec<String> {
    let files = [
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "mod one; mod two; mod three; pub use one::One; pub use self::{three::Three, one::f as g};"),
        ("a/one.rs", "use super::two::Two; pub struct One(Two); pub fn f() {}"),
        ("a/two.rs", code),
        ("a/three.rs", "pub struct Three;"),
        ("b.rs", "pub fn far() { crate::a::g() }"),
    ];
    Crate::read(files).circular_imports()
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    for code in [
        "use super::one::One;",
        "use crate::a::one::One as Other;",
        "use crate::{a::{three::Three, one::{self, f}}};",
        "use super::one::*;",
        "use super::One;",
        "use crate::a; fn h() { a::g() }",
        "use super::{one::{self}}; fn h() { self::one::f() }",
        "fn h() { println!(\"{}\", super::one::f()) }",
        "fn h(_: Vec<crate::a::One>) {}",
    ] {
        assert_eq!(circles_with(code), ["a/one.rs -> a/two.rs", "a/two.rs -> a/one.rs"], "{code}");
    }
    assert_eq!(circles_with("use crate::b::far;").len(), 3);
    let parent = ("a/mod.rs", "mod child; struct Shared; fn run() { child::run() }");
    assert_eq!(
        Crate::read([("lib.rs", "mod a;"), parent, ("a/child.rs", "use super::Shared;")]).circular_imports().len(),
        2
    );
}

#[test]
fn declarations_comments_strings_and_tests_make_no_circle() {
    for code in [
        "use super::Three;",
        "pub(in crate::a) fn h() {}",
        "/// See [`super::one::One`].\nconst TEXT: &str = \"super::one::f\";",
        "#[cfg(test)] mod tests { use crate::a::One; }",
    ] {
        assert!(circles_with(code).is_empty(), "{code}");
    }
}
