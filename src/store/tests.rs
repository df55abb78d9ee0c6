//! Formats: what format 1 holds comes through format 2 whole.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::*;
use crate::classroom::{Class, Lesson, LooseGame, SavedPlan};

pub(super) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// Whether `new` has every value of `old`, in the same place.
fn holds(new: &serde_json::Value, old: &serde_json::Value) -> bool {
    use serde_json::Value::{Array, Object};
    match (new, old) {
        (Object(_), Object(old)) => old.iter().all(|(key, old)| holds(&new[key], old)),
        (Array(new), Array(old)) => new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old)),
        _ => new == old,
    }
}

fn comes_through<T: Stored + std::fmt::Debug>(path: &Path) {
    let old = fs::read(path).unwrap();
    let item = T::decode(&old, path).unwrap();
    let new = item.encode().unwrap();
    assert!(new.starts_with(br#"{"format":2,"#));
    assert_eq!(T::decode(&new, path).unwrap(), item);
    let [new, old] = [new, old].map(|bytes| serde_json::from_slice::<serde_json::Value>(&bytes).unwrap());
    assert!(holds(&new["data"], &old["data"]), "{}", path.display());
    // A tool that sorts keys puts the version after the data.
    let reordered = format!(r#"{{"data":{},"format":1,"kind":{}}}"#, old["data"], old["kind"]);
    assert_eq!(T::decode(reordered.as_bytes(), path).unwrap(), item);
}

#[test]
fn every_value_of_format_1_is_written_again_in_format_2() {
    fn all<T: Stored + std::fmt::Debug>() {
        files_in(&fixture("format-1").join(T::KIND)).iter().for_each(|path| comes_through::<T>(path));
    }
    all::<Class>();
    all::<Lesson>();
    all::<LooseGame>();
    all::<SavedPlan>();
    all::<Settings>();
    comes_through::<Backup>(&fixture("format-1.tauler"));
}

#[test]
fn opening_a_folder_of_format_1_rewrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let contents = |folder: &Path| -> Vec<(PathBuf, Vec<u8>)> {
        let files = files_in(folder).into_iter().filter(|path| path.is_dir()).flat_map(|kind| files_in(&kind));
        files.map(|file| (file.strip_prefix(folder).unwrap().to_owned(), fs::read(&file).unwrap())).collect()
    };
    let before = contents(&fixture("format-1"));
    for (name, bytes) in &before {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let session = crate::session::Session::open(folder.path(), Access::Write(Arc::new(|| ())), 0).unwrap();
    assert_eq!(session.backup().lessons.len(), 1);
    drop(session);
    assert_eq!(contents(folder.path()), before);
}

#[test]
fn a_file_opens_after_an_editor_has_saved_it() {
    let class = Class::new("1r À");
    let json: serde_json::Value = serde_json::from_slice(&class.encode().unwrap()).unwrap();
    let text = format!("\u{feff}{json:#}\n").replace('\n', "\r\n");
    for bytes in [text.clone().into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        assert_eq!(Class::decode(&bytes, Path::new("class.json")), Ok(class.clone()));
    }
}
