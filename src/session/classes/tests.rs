use std::{fs, path::Path};

use super::*;
use crate::{
    base::Lang,
    classroom::{Round, RoundRef, Side, Table, TimerAct, appearances, standings, tests::*},
    game::Act,
    store::Access,
};

fn open(folder: &Path) -> Session {
    Session::open(folder, Access::Write(Arc::new(|| ())), 1_800_000_000_000).unwrap()
}

fn with_class(folder: &Path) -> (Session, Id, Vec<Id>) {
    let (mut session, class) = (open(folder), sample_class(Lang::Ca));
    let pupils = ids(&class);
    let class = session.add_class(class);
    (session, class, pupils)
}

fn round(session: &Session, at: RoundRef) -> Round {
    session.lessons.get(at.lesson).unwrap().round(at.round).unwrap().clone()
}

fn finish(session: &mut Session, class: Id) -> RoundRef {
    let at = session.draw_round(class, squares_plan()).unwrap();
    session.edit_round(at, |round| round.tables.iter_mut().for_each(|table| score(table, &[7, 5])));
    at
}

#[test]
fn a_pupil_removed_after_a_result_keeps_it_and_nobody_is_then_seated_twice() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, pupils) = with_class(folder.path());
    finish(&mut session, class);
    session.set_left(class, pupils[0], true);
    session.erase_pupil(class, pupils[1]);
    pupils[2..4].iter().for_each(|&pupil| session.set_absent(class, pupil, true));
    let next = session.draw_round(class, squares_plan()).unwrap();
    let mut seated: Vec<Id> = round(&session, next).tables.iter().flat_map(Table::pupils).collect();
    seated.sort_by_key(|id| pupils.iter().position(|each| each == id));
    assert_eq!(seated, pupils[4..]);
    let lessons = session.lessons_of(class, Span::Everything);
    assert_eq!(standings(&session.classes.get(class).unwrap(), &lessons, None).len(), 27);
}

#[test]
fn a_game_on_the_screen_scores_its_table_alone_until_the_teacher_corrects_it() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, pupils) = with_class(folder.path());
    let sides = vec![Side::of(pupils[..2].into()), Side::of(pupils[2..3].into())];
    let game = session.start_class_game(class, quixo_plan(), sides, true).unwrap();
    session.play(game, Act::Quixo("a1-e1".parse().unwrap())).unwrap();
    session.timer_act(game.timer(), TimerAct::EndNow);
    let points = |session: &Session| -> Vec<f64> {
        appearances(&session.lessons_of(class, Span::Everything)).map(|each| each.result().unwrap().points).collect()
    };
    assert_eq!(points(&session), [2.0; 3]);
    let lesson = session.todays_lesson(class).unwrap();
    session.edit_round(RoundRef { lesson: lesson.id, round: lesson.rounds[0].id }, |round| {
        score(&mut round.tables[0], &[0, 1])
    });
    drop(session);
    assert_eq!(points(&open(folder.path())), [1.0, 1.0, 3.0]);
}

#[test]
fn a_round_with_all_its_results_stops_in_silence_when_the_next_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, _) = with_class(folder.path());
    let first = finish(&mut session, class);
    session.timer_act(first.timer(), TimerAct::Start);
    let second = session.draw_round(class, quixo_plan()).unwrap();
    let drawn = round(&session, second);
    session.redraw_round(second).unwrap();
    assert_eq!(session.redraw_round(first).unwrap_err().key, "round-not-redrawable");
    assert!(round(&session, second).tables != drawn.tables && round(&session, first).timer.has_ended());
    assert_eq!(session.take_signals(), []);
}

#[test]
fn erasing_leaves_no_trace_in_any_file() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, pupils) = with_class(folder.path());
    let on_disk = |session: &Session| {
        session.folder.flush().unwrap();
        let files = ["classes", "lessons"].iter().flat_map(|kind| fs::read_dir(folder.path().join(kind)).unwrap());
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect::<String>()
    };
    finish(&mut session, class);
    assert!(on_disk(&session).contains("Aina Bosch"));
    session.erase_pupil(class, pupils[0]);
    assert!(["Aina Bosch", &pupils[0].to_string()].iter().all(|trace| !on_disk(&session).contains(trace)));
    session.erase_class(class);
    assert_eq!(on_disk(&session), "");
}

#[test]
fn a_backup_moves_everything_and_never_replaces_a_newer_result() {
    let folder = tempfile::tempdir().unwrap();
    let (mut session, class, _) = with_class(&folder.path().join("old"));
    let first = finish(&mut session, class);
    session.save_plan("Friday", quixo_plan());
    let file = folder.path().join("all.tauler");
    fs::write(&file, session.backup().bytes().unwrap()).unwrap();

    let mut other = open(&folder.path().join("new"));
    assert_eq!(
        other.restore(Backup::read(&file).unwrap()),
        Restored { classes: 1, rounds: 1, others: 1, details: vec![] }
    );
    assert_eq!(other.backup(), session.backup());

    other.edit_round(first, |round| score(&mut round.tables[0], &[1, 2]));
    finish(&mut other, class);
    let newer = other.backup();
    assert_eq!(other.restore(Backup::read(&file).unwrap()), Restored::default());
    assert_eq!(other.backup(), newer);
    let restored = session.restore(newer);
    assert!(restored.rounds == 1 && restored.details[0].text(Lang::En).contains("table 1: 1–2 now counts"));
    assert_eq!(session.backup(), other.backup());

    fs::write(&file, "Nom;Cognoms").unwrap();
    assert_eq!(Backup::read(&file).unwrap_err().key, "backup-not-one");
}
