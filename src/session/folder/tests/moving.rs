//! A folder that goes away, its lock, and the end of the app.

use std::thread;

use super::*;
use crate::store::Trail;

/// Windows refuses to rename a folder with an open file in it, so there it goes only with its drive.
#[cfg(unix)]
#[test]
fn a_folder_that_goes_is_a_failed_save_until_it_is_back_or_another_is_chosen() {
    for way_out in ["back", "renamed", "empty", "documents"] {
        let (school, mut session) = School::start();
        let at = |name| school.root.path().join(name);
        school.enter(&mut session, 0, 1);
        session.folder.flush().unwrap();
        fs::rename(&school.data, at("renamed")).unwrap();
        school.enter(&mut session, 1, 2);
        assert_eq!(session.folder.flush().unwrap_err().key, "folder-gone");
        assert!(!school.data.exists());

        fs::create_dir(at("documents")).unwrap();
        fs::write(at("documents/letter.txt"), "").unwrap();
        assert!(session.save_elsewhere(&at("documents/letter.txt")).is_err());
        match way_out {
            "back" => fs::rename(at("renamed"), &school.data).unwrap(),
            chosen => session.save_elsewhere(&at(chosen)).unwrap(),
        }
        school.enter(&mut session, 2, 3);
        settle(&mut session);
        let folder = session.folder.path();
        assert_eq!(folder.ends_with("documents/tauler-data"), way_out == "documents");
        assert!(Session::open(folder, Access::Write(Arc::new(|| ())), NOW).is_err(), "the lock went along");
        let saved = read_only(folder);
        assert_eq!(school.scores(&saved), [Some(1), Some(2), Some(3), None]);
        assert_eq!((saved.backup(), saved.warnings()), (session.backup(), vec![]));
    }
}

#[test]
fn a_lock_that_could_not_be_taken_at_the_start_is_taken_before_the_first_save() {
    for is_another_first in [false, true] {
        let root = tempfile::tempdir().unwrap();
        // Unlike permissions, a file in the way also stops an administrator.
        let (obstacle, data) = (root.path().join("stick"), root.path().join("stick/data"));
        fs::write(&obstacle, "").unwrap();
        let mut session = open(&data);
        session.add_class(class_of(2));
        assert!(session.folder.flush().is_err());
        fs::remove_file(&obstacle).unwrap();
        if is_another_first {
            let other = open(&data);
            assert_eq!(session.folder.flush().unwrap_err().key, "folder-in-use");
            drop(other);
        }
        assert_eq!(session.folder.flush(), Ok(()));
        let refusal = Session::open(&data, Access::Write(Arc::new(|| ())), NOW).err();
        assert_eq!(refusal.map(|message| message.key), Some("folder-in-use"));
    }
}

#[cfg(unix)]
#[test]
fn work_that_could_not_be_saved_at_the_end_is_found_by_the_next_start_and_goes_home() {
    let (school, mut session) = School::start();
    let (away, trail) =
        (school.root.path().join("away"), Trail::kept_in(&school.root.path().join("local"), &school.data));
    let start = || {
        let mut session = open(&trail.folder_to_open());
        session.follow(trail.clone());
        session
    };
    session.follow(trail.clone());
    fs::rename(&school.data, &away).unwrap();
    school.enter(&mut session, 0, 1);
    assert_eq!(session.finish(), Ok(()));
    drop(session);

    let mut session = start();
    assert_eq!(keys(session.problems()), ["folder-instead"]);
    school.enter(&mut session, 1, 2);
    drop(session);

    fs::rename(&away, &school.data).unwrap();
    assert_eq!(keys(&start().warnings()), ["folder-merged", "merged-result-added", "merged-result-added"]);
    assert_eq!(school.scores(&read_only(&school.data)), [Some(1), Some(2), None, None]);
    assert!(!trail.rescue().exists() && start().warnings().is_empty());
}

#[test]
fn the_end_waits_for_an_export_under_way() {
    let (school, mut session) = School::start();
    let (chore, file) = (session.begin_chore(), school.root.path().join("marks.csv"));
    let written = file.clone();
    thread::spawn(move || {
        thread::sleep(std::time::Duration::from_millis(50));
        fs::write(written, "all").unwrap();
        drop(chore);
    });
    assert_eq!(session.finish(), Ok(()));
    assert_eq!(fs::read(file).unwrap(), b"all");
}

#[test]
fn a_teachers_own_folder_of_classes_is_not_taken_for_the_data() {
    let (school, mut session) = School::start();
    let documents = school.root.path().join("Documents");
    fs::create_dir_all(documents.join("classes")).unwrap();
    session.save_elsewhere(&documents).unwrap();
    assert_eq!(session.folder.path(), documents.join("tauler-data"));
}
