use std::{fs, path::Path, sync::Arc};

use crate::{
    base::{Id, Lang},
    classroom::{
        Class, Span,
        skills::{Answers, Mark, Questions, SchoolYear, Skill, TermDates},
        tests::*,
    },
    i18n::msg,
    session::{Session, classes::sample_class},
    store::Access,
};

/// In January 2027.
const NOW: i64 = 1_800_000_000_000;
const A_DAY: i64 = 86_400_000;

fn open(folder: &Path, now: i64) -> Session {
    Session::open(folder, Access::Write(Arc::new(|| ())), now).unwrap()
}

fn with_check(folder: &Path) -> (Session, Id, Id, Vec<Id>) {
    let (mut session, class) = (open(folder, NOW), sample_class(Lang::Ca));
    let (pupils, class) = (ids(&class), session.add_class(class));
    let check = session.current_check(class).unwrap();
    (session, class, check, pupils)
}

fn right_answers(questions: &Questions) -> Answers {
    Answers {
        squares: questions.key(Skill::Upright),
        from_diagonal: questions.key(Skill::Diagonal)[0].into(),
        from_side: questions.key(Skill::Slanted)[0].into(),
        picked: questions.square_figures(),
        area: Some(questions.area()),
    }
}

#[test]
fn on_devices_a_check_marks_itself_once_and_only_while_it_is_open() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, check, pupils) = with_check(folder.path());
    assert_eq!(session.hand_in_check(class, check, pupils[0], Answers::default()), Err(msg!("check-closed")));
    session.put_check_on_devices(class, Some(check));
    let answers = right_answers(&session.pupils_check(class, pupils[0]).unwrap().questions);
    let off_grid = Answers::read(["", "z9 a1", "", "", ""]).unwrap();
    assert_eq!(session.hand_in_check(class, check, pupils[0], off_grid), Err(msg!("check-bad-answers")));
    let first = session.hand_in_check(class, check, pupils[0], Answers { area: Some(1), ..answers.clone() }).unwrap();
    assert_eq!(first.right, [true, true, true, true, false]);
    assert_eq!(session.hand_in_check(class, check, pupils[0], answers), Ok(first.clone()));

    drop(session);
    assert_eq!(open(folder.path(), NOW).pupils_check(class, pupils[0]).unwrap().marked, Some(first));
    assert_eq!(open(folder.path(), NOW + A_DAY).pupils_check(class, pupils[1]), None);
}

#[test]
fn devices_never_move_a_marked_check_out_of_its_term() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, check, pupils) = with_check(folder.path());
    let december = "2026-12-15".parse().unwrap();
    session.date_check(class, check, december);
    session.enter_check(class, check, pupils[0], Some([true; 5]));
    session.put_check_on_devices(class, Some(check));
    let book = &session.class(class).unwrap().markbook;
    assert_eq!(book.term_mark(pupils[0], book.term_of(december)).mean, Some(100));
    assert_eq!(session.pupils_check(class, pupils[1]), None);
}

#[test]
fn those_who_share_a_table_get_different_versions() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, ..) = with_check(folder.path());
    let at = session.draw_round(class, squares_plan()).unwrap();
    let check = session.new_check(class).unwrap();
    let check = session.class(class).unwrap().markbook.check(check).unwrap().clone();
    for table in session.round(at).unwrap().tables {
        assert_ne!(check.version_of(table.sides[0].pupils[0]), check.version_of(table.sides[1].pupils[0]));
    }
}

fn everything_in(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { everything_in(path) } else { fs::read_to_string(path).unwrap_or_default() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn two_laptops_results_marks_and_comments_add_up_and_go_with_an_erased_pupil() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut school, class, check, pupils) = with_check(folders[0].path());
    let (mut home, term) = (open(folders[1].path(), NOW + 1_000), school.current_term(&Class::new("")));
    home.restore(school.backup());
    school.enter_check(class, check, pupils[0], Some([true; 5]));
    school.set_comment(class, pupils[0], term, "Un comentari\nprivat");
    home.enter_check(class, check, pupils[1], Some([false; 5]));
    home.set_mark(class, pupils[0], term, Mark::read("8"));
    let from_home = home.backup();
    home.restore(school.backup());
    school.restore(from_home.clone());
    let book = school.class(class).unwrap().markbook.clone();
    assert_eq!(book, home.class(class).unwrap().markbook);
    let mark = book.term_mark(pupils[0], term);
    assert_eq!((mark.mean, mark.mark(), mark.comment.as_str()), (Some(100), Mark::read("8"), "Un comentari privat"));
    assert_eq!(book.term_mark(pupils[1], term).mean, Some(0));
    drop(school);

    let mut school = open(folders[0].path(), NOW + 2_000);
    assert_eq!(school.class(class).unwrap().markbook, book);
    school.erase_pupil(class, pupils[0]);
    school.restore(home.backup());
    school.folder().flush().unwrap();
    assert_eq!(school.class(class).unwrap().markbook.term_mark(pupils[0], term), Default::default());
    assert!(!everything_in(folders[0].path()).contains("privat"));
    assert!(!everything_in(&folders[0].path().join("classes")).contains(&pupils[0].to_string()));
}

#[test]
fn a_deleted_check_stays_deleted_unless_results_were_typed_for_it_later() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut school, class, check, pupils) = with_check(folders[0].path());
    let mut home = open(folders[1].path(), NOW + A_DAY);
    home.restore(school.backup());
    school.delete_check(class, check);
    school.restore(home.backup());
    assert_eq!(school.class(class).unwrap().markbook.checks, []);
    home.enter_check(class, check, pupils[0], Some([true; 5]));
    home.restore(school.backup());
    school.restore(home.backup());
    assert_eq!(school.class(class).unwrap().markbook.check(check).unwrap().results.len(), 1);
}

#[test]
fn in_september_last_years_class_makes_way_and_can_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, old, check, pupils) = with_check(folder.path());
    let name = session.class(old).unwrap().name.clone();
    session.enter_check(old, check, pupils[0], Some([true; 5]));
    assert!(!session.make_way_for(&name));
    drop(session);

    let mut session = open(folder.path(), NOW + 240 * A_DAY);
    assert!(session.skills(&session.class(old).unwrap(), Span::of_year(SchoolYear(2027))).is_empty());
    let dates = TermDates::new(SchoolYear(2027), ["2027-12-09", "2028-03-13"].map(|day| day.parse().unwrap())).unwrap();
    session.set_term_dates(dates);
    assert!(session.make_way_for(&name));
    session.add_class(Class::new(&name));
    let names = |session: &Session| session.sorted_classes().iter().map(|class| class.name.clone()).collect::<Vec<_>>();
    assert_eq!((names(&session), session.archived_classes()[0].1), (vec![name.clone()], SchoolYear(2026)));
    assert_eq!(session.sorted_classes()[0].markbook.dates(SchoolYear(2027)), dates);
    session.bring_back_class(old);
    assert_eq!(names(&session), [name.clone(), format!("{name} (2026–27)")]);
}

#[test]
fn results_that_a_deletion_never_saw_keep_their_check_in_any_order_of_merging() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let folders = [(); 4].map(|()| tempfile::tempdir().unwrap());
        let (first, class, check, pupils) = with_check(folders[0].path());
        let [mut second, mut deleting, mut all] = [1, 2, 3].map(|at| open(folders[at].path(), NOW + at as i64 * A_DAY));
        second.restore(first.backup());
        deleting.restore(first.backup());
        let mut laptops = [first, second, deleting];
        laptops[0].enter_check(class, check, pupils[0], Some([true; 5]));
        laptops[1].enter_check(class, check, pupils[1], Some([false; 5]));
        laptops[2].delete_check(class, check);
        for at in order.repeat(2) {
            all.restore(laptops[at].backup());
        }
        let kept = all.class(class).unwrap().markbook.check(check).unwrap().clone();
        assert_eq!([0, 1].map(|at| kept.result(pupils[at]).map(|marked| marked.count())), [Some(5), Some(0)]);

        // With every result seen, a deletion holds, and so does its undo.
        let deleted = all.delete_check(class, check).unwrap();
        for laptop in &mut laptops {
            all.restore(laptop.backup());
            laptop.restore(all.backup());
            assert_eq!(laptop.class(class).unwrap().markbook.checks, []);
        }
        all.bring_back_check(class, deleted);
        laptops[0].restore(all.backup());
        assert_eq!(laptops[0].class(class).unwrap().markbook.checks, [kept]);
    }
}

#[test]
fn sheets_printed_in_december_are_still_waiting_in_january() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, check, _) = with_check(folder.path());
    session.date_check(class, check, "2026-12-18".parse().unwrap());
    assert_eq!(session.current_check(class), Some(check));
    session.date_check(class, check, "2026-06-18".parse().unwrap());
    assert_ne!(session.current_check(class), Some(check));
}

#[test]
fn family_sheets_reach_a_term_that_has_only_rounds() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, check, pupils) = with_check(folder.path());
    session.date_check(class, check, "2026-12-18".parse().unwrap());
    session.enter_check(class, check, pupils[0], Some([true; 5]));
    let (known, year) = (session.class(class).unwrap(), Span::of_year(SchoolYear(2026)));
    assert_eq!(session.family_term(&known, year).number, 1);
    session.draw_round(class, squares_plan()).unwrap();
    assert_eq!(session.family_term(&known, year).number, 2);
}
