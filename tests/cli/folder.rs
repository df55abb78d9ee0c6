//! `export` on a data folder with copies in it.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::cli;

fn copy_format_1(to: &Path) {
    for kind in ["classes", "lessons"] {
        fs::create_dir_all(to.join(kind)).unwrap();
        for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1").join(kind)).unwrap()
        {
            let file = file.unwrap();
            fs::copy(file.path(), to.join(kind).join(file.file_name())).unwrap();
        }
    }
}

#[test]
fn export_merges_copies_of_either_format_says_so_and_writes_nothing() {
    for (format, name) in [(2, " (conflicted copy).json"), (1, "-LAPTOP.json"), (1, "_2.json")] {
        let folder = tempfile::tempdir().unwrap();
        let [data, out] = ["data", "out.csv"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
        if format == 1 {
            copy_format_1(Path::new(&data));
        } else {
            cli(&["demo", "--data-dir", &data, "--rounds", "5", "--seed", "7"]);
        }
        let export = || {
            let flags = ["--data-dir", &data, "--format", "plain", "--by", "round", "--out", &out];
            let warnings = cli(&[&["export", "--lang", "en"], &flags[..]].concat()).json["warnings"].to_string();
            (fs::read_to_string(&out).unwrap(), warnings)
        };
        let (whole, _) = export();

        let lessons = Path::new(&data).join("lessons");
        let files = || fs::read_dir(&lessons).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
        let file = files().into_iter().find(|path| path.extension().unwrap() == "json").unwrap();
        let mut own: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        let mut copy = own.clone();
        own["data"]["rounds"].as_array_mut().unwrap().remove(1);
        copy["data"]["rounds"][3]["tables"][0]
            .as_object_mut()
            .unwrap()
            .retain(|key, _| key != "entered" && key != "game");
        copy["data"]["rounds"][3]["tables"][1]["entered"] = json!([998, 999]);
        fs::write(&file, own.to_string()).unwrap();
        fs::write(lessons.join(format!("{}{name}", file.file_stem().unwrap().display())), copy.to_string()).unwrap();

        let before = files();
        let (merged, warnings) = export();
        assert_eq!(merged, whole);
        assert!([name, "round 4, table 2", "not 998–999"].iter().all(|part| warnings.contains(part)), "{warnings}");
        assert_eq!(files(), before);
    }
}
