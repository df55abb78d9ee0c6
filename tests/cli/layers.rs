//! The rule in `docs/architecture.md`: imports run one way.

use std::{fs, path::Path};

const LAYERS: [&str; 14] = [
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
    "cli",
    "ui",
    "app",
    "bench",
];

fn code_under(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_under(&entry.unwrap().path())).collect();
    }
    // Tests may reach anywhere.
    let code = if path.ends_with("tests.rs") { String::new() } else { fs::read_to_string(path).unwrap() };
    code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
}

/// The crate's top modules that some code names. It relies on rustfmt's layout.
fn imports(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let (mut depth, mut start) = (0, 0);
        for (at, letter) in path.char_indices() {
            if !letter.is_alphanumeric() && letter != '_' {
                if depth <= 1 && !path[..start].ends_with("::") {
                    names.push(&path[start..at]);
                }
                depth += i32::from(letter == '{') - i32::from(letter == '}');
                start = at + letter.len_utf8();
                if depth <= 0 {
                    break;
                }
            }
        }
    }
    names
}

#[test]
fn a_layer_imports_only_from_those_before_it_and_only_screens_know_egui() {
    assert_eq!(imports("use crate::{ui::{a, cli}, app};\ncrate::game::bot();").concat(), "uiappgame");
    for (index, layer) in LAYERS.iter().enumerate() {
        let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        let wrong: Vec<&str> = imports(&code).into_iter().filter(|name| LAYERS[index + 1..].contains(name)).collect();
        assert!(wrong.is_empty(), "{layer} imports {wrong:?}");
        assert!(["ui", "app", "bench"].contains(layer) || !code.contains("egui"), "{layer} knows egui");
    }
}
