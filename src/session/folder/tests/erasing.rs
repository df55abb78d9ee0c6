//! What is erased for good stays erased, in every copy.

use super::*;

/// The text of every file but the notes of what was erased.
fn everything_in(path: &Path) -> String {
    if path.ends_with("erased") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| everything_in(&entry.unwrap().path())).collect()
    } else {
        // Windows does not let the lock be read.
        fs::read_to_string(path).unwrap_or_default()
    }
}

#[test]
fn an_erased_pupil_or_class_leaves_no_copy_and_no_older_one_brings_it_back() {
    for is_whole_class in [false, true] {
        let (school, mut session) = School::start();
        let aina = session.class(school.class).unwrap().pupils[0].id;
        (0..4).for_each(|table| school.enter(&mut session, table, 1));
        session.folder.flush().unwrap();
        let (backup, files) = (session.backup(), [School::class_file, School::lesson_file]);
        let old = files.map(|file| fs::read(file(&school, ".json")).unwrap());
        let put_back = |name| (0..2).for_each(|kind| fs::write(files[kind](&school, name), &old[kind]).unwrap());
        put_back(" - Copy.json");
        settle(&mut session);
        put_back("-UNSEEN.json");

        if is_whole_class {
            session.erase_class(school.class)
        } else {
            session.erase_pupil(school.class, aina)
        }
        let check = |session: &mut Session| {
            settle(session);
            let text = everything_in(&school.data);
            assert!(!text.contains("Aina Bosch") && !text.contains(&aina.to_string()));
            assert_eq!(session.class(school.class).map(|class| class.pupils.len()), (!is_whole_class).then_some(7));
            assert_eq!(session.round(school.at).map(|round| round.results_entered()), (!is_whole_class).then_some(4));
            assert!(session.disputes().is_empty());
        };
        check(&mut session);
        assert_eq!(keys(&session.restore(backup).details), ["restore-left-out"]);
        check(&mut session);
        put_back(".json");
        check(&mut session);
        drop(session);
        for name in [".json", "-LAPTOP.json", "_2.json.bak"] {
            put_back(name);
            assert!(read_only(&school.data).class(school.class).is_none_or(|class| class.pupil(aina).is_none()));
            check(&mut open(&school.data));
        }
    }
}

#[test]
fn a_backup_carries_an_erasure_but_erases_nothing_that_is_here() {
    let (school, mut session) = School::start();
    (0..4).for_each(|table| school.enter(&mut session, table, 1));
    let (mut other, older) = (school.second_laptop(&session), session.backup());
    session.erase_pupil(school.class, session.class(school.class).unwrap().pupils[0].id);
    assert!(keys(&other.restore(session.backup()).details).contains(&"restore-not-erased"));
    assert_eq!(other.class(school.class).unwrap().pupils.len(), 8);
    assert!(other.disputes().is_empty() && other.lesson(school.at.lesson).as_ref() == older.lessons.first());

    let mut new = open(&school.root.path().join("new"));
    let file = school.root.path().join("all.tauler");
    fs::write(&file, session.backup().bytes().unwrap()).unwrap();
    new.restore(crate::store::Backup::read(&file).unwrap());
    new.restore(older);
    assert_eq!(new.class(school.class).unwrap().pupils.len(), 7);
}

#[test]
fn a_previous_or_merged_copy_that_arrives_after_an_erasure_goes_at_the_next_start() {
    let (school, mut session) = School::start();
    let old = fs::read(school.class_file(".json")).unwrap();
    session.erase_pupil(school.class, session.class(school.class).unwrap().pupils[0].id);
    session.rename_class(school.class, "1r B");
    drop(session);
    let merged = |number| school.data.join(format!("classes/merged/{} {number} copy.json", school.class));
    fs::create_dir(school.data.join("classes/merged")).unwrap();
    for path in [school.class_file(".json.bak"), school.class_file(".json-LAPTOP.bak"), merged(1)] {
        fs::write(path, &old).unwrap();
    }
    fs::copy(school.class_file(".json"), merged(2)).unwrap();
    drop(open(&school.data));
    assert!(!everything_in(&school.data).contains("Aina Bosch") && merged(2).exists());
}
