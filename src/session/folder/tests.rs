//! The data folder as synced folders, USB sticks and other programs treat it.

mod erasing;
mod moving;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
};

use tempfile::TempDir;

use crate::{
    base::{Id, Lang},
    classroom::{Place, RoundRef, Span, tests::*},
    documents::deck,
    game::squares::Deck,
    i18n::Message,
    session::Session,
    store::{Access, Stored},
};

const NOW: i64 = 1_800_000_000_000;

fn open(folder: &Path) -> Session {
    Session::open(folder, Access::Write(Arc::new(|| ())), NOW).unwrap()
}

fn read_only(folder: &Path) -> Session {
    Session::open(folder, Access::ReadOnly, NOW).unwrap()
}

/// A class of eight with one round drawn, in `data` inside a temporary folder.
struct School {
    root: TempDir,
    data: PathBuf,
    class: Id,
    at: RoundRef,
}

impl School {
    fn start() -> (Self, Session) {
        let root = tempfile::tempdir().unwrap();
        let data = root.path().join("data");
        let (mut session, mut class) = (open(&data), class_of(8));
        class.name = "1r A".into();
        class.pupils[0].name = "Aina Bosch".into();
        let class = session.add_class(class);
        let at = session.draw_round(class, squares_plan()).unwrap();
        session.folder.flush().unwrap();
        (Self { root, data, class, at }, session)
    }

    fn lesson_file(&self, suffix: &str) -> PathBuf {
        self.data.join(format!("lessons/{}{suffix}", self.at.lesson))
    }

    fn class_file(&self, suffix: &str) -> PathBuf {
        self.data.join(format!("classes/{}{suffix}", self.class))
    }

    /// Another laptop, with the folder as it is now.
    fn second_laptop(&self, session: &Session) -> Session {
        let mut other = open(&self.root.path().join("other"));
        other.restore(session.backup());
        other
    }

    fn enter(&self, session: &mut Session, table: usize, score: u32) {
        let table = session.round(self.at).unwrap().tables[table].id;
        session.advance(session.now() + 1_000);
        session.enter_scores(self.at, table, &[(0, Some(score)), (1, Some(0))]);
    }

    fn scores(&self, session: &Session) -> Vec<Option<u32>> {
        session.round(self.at).unwrap().tables.iter().map(|table| table.score(0)).collect()
    }

    fn lesson_bytes(&self, session: &Session) -> Vec<u8> {
        session.lesson(self.at.lesson).unwrap().encode().unwrap()
    }
}

/// Lets the session notice what has happened on disk, and save what follows.
fn settle(session: &mut Session) {
    for _ in 0..2 {
        session.folder.look().unwrap();
        session.advance(session.now());
    }
    session.folder.flush().unwrap();
}

fn keys(messages: &[Message]) -> Vec<&'static str> {
    messages.iter().map(|message| message.key).collect()
}

#[test]
fn a_copy_under_any_name_is_merged_and_announced_once() {
    for name in [" (conflicted copy).json", "-LAPTOP.json", " - Copy.json", "_2.json", ".sync-conflict-1.JSON"] {
        let (school, mut session) = School::start();
        school.enter(&mut session, 0, 1);
        let mut other = school.second_laptop(&session);
        school.enter(&mut other, 3, 4);
        for (table, score) in [(0, 9), (1, 2), (2, 3)] {
            school.enter(&mut session, table, score);
        }
        drop(session);
        fs::write(school.lesson_file(name), school.lesson_bytes(&other)).unwrap();

        for session in [read_only(&school.data), open(&school.data)] {
            assert_eq!(school.scores(&session), [9, 2, 3, 4].map(Some));
            assert_eq!(keys(&session.warnings()), ["file-copy-merged"]);
            assert!(session.warnings()[0].text(Lang::En).contains(name) && session.has_unread_news());
        }
        let session = open(&school.data);
        assert_eq!((school.scores(&session), session.warnings()), ([9, 2, 3, 4].map(Some).into(), vec![]));
        assert_eq!(fs::read_dir(school.data.join("lessons/merged")).unwrap().count(), 1);
    }
}

#[test]
fn what_was_saved_beside_a_damaged_file_is_merged_when_that_file_is_back() {
    let (school, mut session) = School::start();
    school.enter(&mut session, 0, 1);
    let whole = school.lesson_bytes(&session);
    drop(session);
    fs::write(school.lesson_file(".json"), &whole[..99]).unwrap();
    let mut session = open(&school.data);
    assert_eq!((school.scores(&session), keys(session.problems())), (vec![None; 4], vec!["file-recovered"]));
    school.enter(&mut session, 1, 2);
    drop(session);
    assert_eq!(fs::read(school.lesson_file(".json")).unwrap(), &whole[..99]);

    fs::write(school.lesson_file(".json"), whole).unwrap();
    drop(open(&school.data));
    assert!(!school.lesson_file("_2.json").exists());
    assert_eq!(school.scores(&open(&school.data)), [Some(1), Some(2), None, None]);
}

#[test]
fn a_file_replaced_while_the_app_is_open_is_merged_whether_or_not_a_save_comes_first() {
    for is_saved_first in [false, true] {
        let (school, mut session) = School::start();
        let mut other = school.second_laptop(&session);
        school.enter(&mut other, 3, 4);
        school.enter(&mut session, 0, 1);
        session.folder.flush().unwrap();
        fs::write(school.lesson_file(".json"), [&school.lesson_bytes(&other)[..], b"\n"].concat()).unwrap();
        if !is_saved_first {
            settle(&mut session);
        }
        school.enter(&mut session, 1, 2);
        session.folder.flush().unwrap();
        // A crash at this point loses nothing either.
        assert_eq!(school.scores(&read_only(&school.data)), [Some(1), Some(2), None, Some(4)]);
        settle(&mut session);
        assert_eq!(school.scores(&session), [Some(1), Some(2), None, Some(4)]);
        assert!(session.notices().iter().any(|notice| notice.text(Lang::En).contains("round 1, table 4")));
        drop(session);
        assert_eq!(open(&school.data).warnings(), []);
    }
}

#[test]
fn a_newer_or_damaged_file_is_named_and_never_overwritten() {
    for (bytes, cause) in [(r#"{"format":3,"kind":"lessons"}"#, "newer"), (r#"{"format":2,"ki"#, "cut short")] {
        let (school, mut session) = School::start();
        fs::write(school.lesson_file(".json"), bytes).unwrap();
        settle(&mut session);
        school.enter(&mut session, 0, 1);
        assert!(session.problems()[0].text(Lang::En).contains(cause));
        drop(session);
        let mut session = open(&school.data);
        school.enter(&mut session, 1, 2);
        assert!(session.problems()[0].text(Lang::En).contains(cause));
        assert_eq!(school.scores(&session), [Some(1), Some(2), None, None]);
        drop(session);
        assert_eq!(fs::read_to_string(school.lesson_file(".json")).unwrap(), bytes);
    }
}

#[test]
fn a_missing_file_comes_back_from_memory_or_from_its_previous_copy() {
    let (school, mut session) = School::start();
    school.enter(&mut session, 0, 1);
    session.folder.flush().unwrap();
    fs::remove_dir_all(school.data.join("lessons")).unwrap();
    settle(&mut session);
    assert_eq!(keys(session.notices()), ["file-saved-again"]);
    school.enter(&mut session, 1, 2);
    drop(session);

    fs::remove_file(school.lesson_file(".json")).unwrap();
    for session in [read_only(&school.data), open(&school.data)] {
        assert_eq!(school.scores(&session), [Some(1), None, None, None]);
        assert_eq!(keys(&session.warnings()), ["file-missing-recovered"]);
    }
    assert_eq!(open(&school.data).warnings(), []);

    fs::rename(school.lesson_file(".json"), school.lesson_file(".json-LAPTOP.bak")).unwrap();
    fs::remove_file(school.lesson_file(".json.bak")).ok();
    for session in [read_only(&school.data), open(&school.data)] {
        assert_eq!(school.scores(&session), [Some(1), None, None, None]);
        assert_eq!(keys(&session.warnings()), ["file-missing-recovered"]);
    }
    assert_eq!(open(&school.data).warnings(), []);

    fs::remove_file(school.lesson_file(".json-LAPTOP.bak")).unwrap();
    fs::remove_file(school.lesson_file(".json")).unwrap();
    fs::write(school.lesson_file(".json.bak"), "").unwrap();
    assert_eq!(keys(&open(&school.data).warnings()), ["file-missing"]);
}

#[test]
fn a_disagreement_survives_a_restart_until_it_is_settled_and_the_choice_can_be_undone() {
    let (school, mut session) = School::start();
    let mut other = school.second_laptop(&session);
    school.enter(&mut other, 1, 7);
    session.advance(NOW + 60_000);
    school.enter(&mut session, 1, 9);
    session.restore(other.backup());
    drop(session);

    let mut session = open(&school.data);
    let warning = session.warnings()[0].text(Lang::En);
    assert!(["1r A", "round 1, table 2", "9–0 counts, and not 7–0"].iter().all(|part| warning.contains(part)));
    assert!(session.has_unread_news());
    let choose = |session: &mut Session| session.choose_result(school.at, session.disputes()[0].others[0].clone());
    let chosen = choose(&mut session).unwrap();
    assert_eq!((school.scores(&session)[1], session.disputes().len()), (Some(7), 0));
    session.take_back_choice(chosen).unwrap();
    session.restore(other.backup());
    assert_eq!((school.scores(&session)[1], session.disputes().len()), (Some(9), 1));

    let undecided = session.backup();
    choose(&mut session);
    session.restore(undecided);
    assert_eq!((school.scores(&session)[1], session.disputes().len()), (Some(7), 0));
}

#[test]
fn a_restored_result_brings_its_seats_and_is_named() {
    let (school, mut session) = School::start();
    let mut other = school.second_laptop(&session);
    school.enter(&mut other, 0, 7);
    let [a, b] = [0, 1].map(|table| session.round(school.at).unwrap().tables[table].sides[0].pupils[0]);
    session.advance(NOW + 60_000);
    session.seat_pupil(school.at, a, Place::With(b));
    let restored = session.restore(other.backup());
    assert_eq!(session.round(school.at), other.round(school.at));
    assert!(restored.rounds == 1 && restored.details[0].text(Lang::En).contains("round 1, table 1: the result 7–0"));
}

#[test]
fn one_day_taught_from_two_laptops_is_one_lesson_with_all_its_rounds() {
    let (school, mut session) = School::start();
    let mut other = open(&school.root.path().join("other"));
    other.add_class(Arc::unwrap_or_clone(session.class(school.class).unwrap()));
    other.advance(NOW + 60_000);
    let later = other.draw_round(school.class, quixo_plan()).unwrap();
    let file = school.data.join(format!("lessons/{}.json", later.lesson));
    fs::write(file, other.lesson(later.lesson).unwrap().encode().unwrap()).unwrap();
    settle(&mut session);
    school.enter(&mut session, 0, 1);
    session.folder.flush().unwrap();
    other.restore(session.backup());
    for session in [&session, &read_only(&school.data), &other] {
        let lessons = session.lessons_of(school.class, Span::Everything);
        let rounds: Vec<_> = lessons[0].rounds.iter().map(|round| (round.id, round.results_entered())).collect();
        assert_eq!((lessons.len(), rounds), (1, vec![(school.at.round, 1), (later.round, 0)]));
    }
}

#[test]
fn a_deleted_day_stays_deleted_through_an_older_backup_and_comes_back_in_order() {
    let (school, mut session) = School::start();
    school.enter(&mut session, 0, 1);
    let second = session.draw_round(school.class, quixo_plan()).unwrap();
    let (older, rounds) = (session.backup(), session.lesson(second.lesson).unwrap().rounds.clone());
    assert_eq!(session.delete_day(second.lesson), [school.at, second]);
    session.restore(older);
    drop(session);
    let mut session = open(&school.data);
    assert_eq!(session.lesson(second.lesson).unwrap().rounds, []);
    session.bring_back_rounds(&[second, school.at]);
    assert_eq!(session.lesson(second.lesson).unwrap().rounds, rounds);
}

#[test]
fn two_versions_of_a_deck_are_both_kept_once() {
    let (school, mut session) = School::start();
    let id = session.duplicate_deck(&deck::classic());
    let copy = Deck { grid: 7, ..Deck::clone(&session.deck(id).unwrap()) };
    for _ in 0..2 {
        session.folder.flush().unwrap();
        fs::write(school.data.join(format!("decks/{id} (1).ron")), copy.encode().unwrap()).unwrap();
        settle(&mut session);
    }
    drop(session);
    let mut grids: Vec<u8> = open(&school.data).decks.all().iter().map(|deck| deck.grid).collect();
    grids.sort_unstable();
    assert_eq!(grids, [5, 7]);
}

#[test]
fn whoever_asks_is_told_when_a_change_is_on_disk_or_has_failed() {
    let (school, mut session) = School::start();
    let (tell, told) = mpsc::channel();
    for score in 1..=50 {
        school.enter(&mut session, 0, score);
        let (tell, data) = (tell.clone(), school.data.clone());
        session.folder.when_saved(move |outcome| {
            let saved = read_only(&data).round(school.at).unwrap().tables[0].score(0);
            tell.send(outcome.is_ok() && saved >= Some(score)).unwrap();
        });
    }
    assert!(told.iter().take(50).all(|is_saved| is_saved));

    let (lessons, aside) = (school.data.join("lessons"), school.root.path().join("aside"));
    fs::rename(&lessons, &aside).unwrap();
    fs::write(&lessons, "").unwrap();
    school.enter(&mut session, 0, 99);
    assert!(session.folder.flush().is_err() && session.folder.failure().is_some());
    fs::remove_file(&lessons).unwrap();
    assert_eq!((session.folder.flush(), session.folder.failure()), (Ok(()), None));
    assert_eq!(school.scores(&read_only(&school.data))[0], Some(99));
}

#[test]
fn lessons_that_nothing_would_show_are_mentioned() {
    let (school, session) = School::start();
    drop(session);
    for (kind, copy) in [("lessons", "lessons (1)"), ("classes", "Copy of classes")] {
        fs::rename(school.data.join(kind), school.data.join(copy)).unwrap();
        let warnings = read_only(&school.data).warnings();
        assert!(warnings[0].text(Lang::En).contains(copy));
        assert_eq!(keys(&warnings).contains(&"lessons-without-class"), kind == "classes");
        fs::rename(school.data.join(copy), school.data.join(kind)).unwrap();
        fs::create_dir(school.data.join(copy)).unwrap();
        assert_eq!(read_only(&school.data).warnings(), []);
    }
}
