use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast::Entry, parser};

use super::*;
use crate::base::Lang;

/// Each message's key, with the variables that it uses.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for source in catalogue::sources(lang) {
        let resource = parser::parse(*source).unwrap_or_else(|(_, errors)| panic!("{lang:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let variables = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let variables = variables.filter_map(|rest| rest.split('"').next()).map(str::to_owned).collect();
            assert!(messages.insert(message.id.name, variables).is_none(), "{} is repeated", message.id.name);
        }
    }
    messages
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] }).collect()
}

/// The first string in each call of the two message macros.
fn keys_in_code() -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for path in rust_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let code = fs::read_to_string(&path).unwrap();
        for (at, _) in code.match_indices("!(").filter(|_| !path.ends_with("i18n/message.rs")) {
            let name = code[..at].rsplit(|c: char| !c.is_alphanumeric() && c != '_').next();
            if matches!(name, Some("t" | "msg")) {
                keys.extend(code[at..].split('"').nth(1).map(str::to_owned));
            }
        }
    }
    keys
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Lang::En);
    for lang in [Lang::Ca, Lang::Es] {
        let other = messages(lang);
        let differing: Vec<_> =
            english.keys().chain(other.keys()).filter(|key| english.get(*key) != other.get(*key)).collect();
        assert!(differing.is_empty(), "{lang:?}: {differing:?}");
    }
}

#[test]
fn the_code_and_the_translations_name_the_same_messages() {
    let translated: BTreeSet<String> = messages(Lang::En).into_keys().map(str::to_owned).collect();
    let used = keys_in_code();
    let unmatched: Vec<_> = used.symmetric_difference(&translated).collect();
    assert!(unmatched.is_empty(), "missing or unused: {unmatched:?}");
}

#[test]
fn names_sort_as_each_language_does() {
    let sorted = |lang| {
        let mut names = ["Zoe", "Ñuño", "Nuria", "Nuzo", "Àlex", "berta"];
        names.sort_by(|a, b| compare_names(lang, a, b));
        names
    };
    assert_eq!(sorted(Lang::Es), ["Àlex", "berta", "Nuria", "Nuzo", "Ñuño", "Zoe"]);
    assert_eq!(sorted(Lang::Ca), ["Àlex", "berta", "Ñuño", "Nuria", "Nuzo", "Zoe"]);
}

#[test]
fn dates_and_numbers_follow_the_language() {
    let day = chrono::NaiveDate::from_ymd_opt(2026, 10, 5).unwrap();
    assert_eq!(
        Lang::ALL.map(|lang| date(lang, day)),
        ["5 d’octubre de 2026", "5 de octubre de 2026", "5 October 2026"]
    );
    assert_eq!((decimal(Lang::Es, 7.0 / 3.0), decimal(Lang::En, 3.0)), ("2,33".into(), "3".into()));
    assert_eq!([4, 5].map(side_length), ["2", "√5"]);
}
