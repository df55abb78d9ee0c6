use std::{cmp::Ordering, collections::BTreeMap};

use rand::{RngExt, seq::IndexedRandom};
use tempfile::TempDir;

use super::*;
use crate::{
    base::{Lang, seeded},
    classroom::{Place, RoundRef, Table, tests::*},
    store::Access,
};

/// A round of Quixo whose time is running.
fn started(pupils: usize) -> (Session, Id, RoundRef, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::open(folder.path(), Access::ReadOnly, 1_800_000_000_000).unwrap();
    session.set_seed(1);
    let class = session.add_class(class_of(pupils));
    let at = session.draw_round(class, quixo_plan()).unwrap();
    session.timer_act(at.timer(), TimerAct::Start);
    (session, class, at, folder)
}

fn tables(session: &Session, at: RoundRef) -> Vec<Table> {
    session.round(at).unwrap().tables
}

fn step(session: &mut Session, at: RoundRef, direction: Direction) -> Option<Result<Message, Message>> {
    let (change, _) = session.next_change(at.lesson, direction)?;
    Some(session.retrace(change, direction))
}

fn push(session: &mut Session, game: GameRef, moves: &str) {
    moves.split(' ').for_each(|played| _ = session.play(game, Act::Quixo(played.parse().unwrap())).unwrap());
}

const X_WINS: &str = "e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1 e5-a5 e1-a1";

#[test]
fn undo_says_what_it_undid_and_leaves_what_other_tables_played() {
    let (mut session, _, at, _folder) = started(4);
    let [typed, played] = [0, 1].map(|index| tables(&session, at)[index].id);
    session.enter_scores(at, typed, &[(0, Some(1)), (1, Some(0))]);
    assert_eq!(session.take_announcement(), None);
    session.enter_scores(at, typed, &[(0, Some(0)), (1, Some(1))]);
    assert_eq!(session.take_announcement().unwrap().text.text(Lang::En), "Round 1, table 1: O wins (was: X wins).");
    let game = session.deal_table(at, played).unwrap();
    push(&mut session, game, X_WINS);

    let said = step(&mut session, at, Direction::Undo).unwrap().unwrap();
    assert_eq!(said.text(Lang::En), "Undone: “Round 1, table 1: O wins (was: X wins).”");
    assert_eq!(tables(&session, at).iter().map(|table| table.score(0)).collect::<Vec<_>>(), [Some(1); 2]);
    step(&mut session, at, Direction::Redo).unwrap().unwrap();
    assert_eq!(tables(&session, at)[0].entered, [Some(0), Some(1)]);
}

#[test]
fn a_result_that_has_arrived_is_neither_covered_nor_handed_to_others() {
    let (mut session, _, at, _folder) = started(4);
    let before = tables(&session, at);
    session.seat_pupil(at, before[0].sides[0].pupils[0], Place::With(before[1].sides[0].pupils[0]));
    let game = session.deal_table(at, before[0].id).unwrap();
    session.enter_scores(at, before[0].id, &[(0, Some(0)), (1, Some(1))]);
    step(&mut session, at, Direction::Undo).unwrap().unwrap();
    push(&mut session, game, X_WINS);
    let after = tables(&session, at);
    for direction in [Direction::Redo, Direction::Undo] {
        assert_eq!(step(&mut session, at, direction).unwrap().unwrap_err().key, "history-played");
        assert_eq!((tables(&session, at), session.next_change(at.lesson, direction)), (after.clone(), None));
    }
}

#[test]
fn results_typed_over_a_game_that_has_ended_since_are_undone_and_redone() {
    let (mut session, _, at, _folder) = started(2);
    let table = tables(&session, at)[0].id;
    let game = session.deal_table(at, table).unwrap();
    push(&mut session, game, "e1-a1 e5-a5");
    session.enter_scores(at, table, &[(0, Some(1)), (1, Some(0))]);
    session.enter_scores(at, table, &[(0, Some(0)), (1, Some(1))]);
    session.timer_act(at.timer(), TimerAct::EndNow);
    let (x_wins, draw, o_wins) = (Ordering::Greater, Ordering::Equal, Ordering::Less);
    for (direction, result) in
        [(Direction::Undo, x_wins), (Direction::Undo, draw), (Direction::Redo, x_wins), (Direction::Redo, o_wins)]
    {
        step(&mut session, at, direction).unwrap().unwrap();
        let table = &tables(&session, at)[0];
        assert_eq!(table.score(0).unwrap().cmp(&table.score(1).unwrap()), result);
    }
}

#[test]
fn a_pupil_who_comes_back_has_their_seat_and_their_game() {
    let (mut session, class, at, _folder) = started(4);
    let game = session.deal_table(at, tables(&session, at)[0].id).unwrap();
    push(&mut session, game, "e1-a1 e5-a5");
    let before = tables(&session, at);
    let pupils: Vec<Id> = before[0].pupils().collect();
    pupils.iter().for_each(|&pupil| session.set_absent(class, pupil, true));
    assert_eq!(tables(&session, at).len(), 1);
    pupils.iter().rev().for_each(|&pupil| session.set_absent(class, pupil, false));
    assert_eq!((tables(&session, at), session.present(class).len()), (before, 4));
}

#[test]
fn a_finished_game_that_was_taken_apart_comes_back_whole() {
    let (mut session, _, at, _folder) = started(4);
    let game = session.deal_table(at, tables(&session, at)[0].id).unwrap();
    push(&mut session, game, X_WINS);
    let finished = session.record(game);
    while session.send(game, Actor::Teacher, Command::Undo).is_ok() {}
    let taken_apart = session.record(game);
    assert!(taken_apart.is_unplayed());
    let change = session.take_announcement().unwrap().change;
    session.retrace(change, Direction::Undo).unwrap();
    let record = session.record(game);
    assert!(record.step() > taken_apart.step());
    assert_eq!((record.acts, record.summary), (finished.acts, finished.summary));
}

#[test]
fn undo_does_not_bring_back_an_erased_pupil() {
    let (mut session, class, at, _folder) = started(4);
    let pupil = tables(&session, at)[0].sides[0].pupils[0];
    session.set_absent(class, pupil, true);
    let change = session.take_announcement().unwrap().change;
    session.erase_pupil(class, pupil);
    assert!(session.retrace(change, Direction::Undo).is_err());
    assert!(!format!("{:?}", session.lesson(at.lesson)).contains(&format!("{pupil:?}")));
}

fn random_change(session: &mut Session, class: Id, at: RoundRef, random: &mut crate::base::Random) {
    let pupils = ids(&session.class(class).unwrap());
    let [pupil, other] = [(); 2].map(|()| *pupils.choose(random).unwrap());
    let table = tables(session, at).choose(random).map_or(other, |table| table.id);
    let score = [None, Some(0), Some(1)].choose(random).copied().flatten();
    match random.random_range(0..7) {
        0 => session.enter_scores(at, table, &[(0, score), (1, score.map(|score| 1 - score))]),
        1 | 2 => session.set_absent(class, pupil, random.random()),
        3 => session.seat_pupil(at, pupil, Place::With(other)),
        4 => session.seat_pupil(at, pupil, Place::Against(other)),
        5 => session.seat_pupil(at, pupil, Place::Table(table)),
        _ => session.seat_pupil(at, pupil, Place::Out),
    }
}

#[test]
fn any_changes_are_undone_to_the_start_and_redone_to_the_end() {
    for seed in 0..40 {
        let ((mut session, class, at, _folder), mut random) = (started(9), seeded(seed));
        let state = |session: &Session| {
            let mut unseated = session.round(at).unwrap().absent;
            unseated.sort();
            (tables(session, at), unseated, session.present(class))
        };
        let start = state(&session);
        (0..25).for_each(|_| random_change(&mut session, class, at, &mut random));
        let end = state(&session);
        for (direction, expected) in [(Direction::Undo, start), (Direction::Redo, end)] {
            while let Some(outcome) = step(&mut session, at, direction) {
                outcome.unwrap();
            }
            assert_eq!(state(&session), expected, "seed {seed}");
        }
    }
}

#[test]
fn undo_and_redo_among_playing_tables_lose_no_move_and_seat_nobody_twice() {
    for seed in 0..40 {
        let ((mut session, class, at, _folder), mut random) = (started(9), seeded(seed));
        // The moves that no change in the history knows of, by table.
        let mut fresh: BTreeMap<Id, String> = BTreeMap::new();
        for _ in 0..60 {
            match random.random_range(0..3) {
                0 => {
                    random_change(&mut session, class, at, &mut random);
                    fresh.clear();
                }
                1 => {
                    let Some(table) = tables(&session, at).choose(&mut random).map(|table| table.id) else { continue };
                    let Ok(game) = session.deal_table(at, table) else { continue };
                    let next = X_WINS.split(' ').nth(session.view(game, None).unwrap().acts);
                    if next.is_some_and(|next| session.play(game, Act::Quixo(next.parse().unwrap())).is_ok()) {
                        fresh.insert(table, session.record(game).acts);
                    }
                }
                _ => {
                    step(&mut session, at, *[Direction::Undo, Direction::Redo].choose(&mut random).unwrap());
                    fresh.iter().for_each(|(&table, acts)| assert_eq!(&session.record(at.game(table)).acts, acts));
                }
            }
            let round = session.round(at).unwrap();
            let mut all: Vec<Id> = round.tables.iter().flat_map(Table::pupils).chain(round.absent.clone()).collect();
            let count = all.len();
            all.sort();
            all.dedup();
            assert_eq!((count, all.len()), (9, 9), "seed {seed}");
        }
    }
}

#[test]
fn a_pupil_who_leaves_the_class_leaves_no_rival_to_the_computer_in_silence() {
    let (mut session, class, at, _folder) = started(4);
    let before = tables(&session, at);
    session.set_left(class, before[0].sides[0].pupils[0], true);
    assert_eq!(session.take_announcement().unwrap().text.key, "change-stranded");
    step(&mut session, at, Direction::Undo).unwrap().unwrap();
    assert_eq!(tables(&session, at), before);
}

#[test]
fn a_score_typed_again_leaves_no_notice_of_its_first_digit() {
    let (mut session, class, _, _folder) = started(4);
    let at = session.draw_round(class, squares_plan()).unwrap();
    let table = tables(&session, at)[0].id;
    session.enter_scores(at, table, &[(0, Some(12)), (1, Some(7))]);
    session.enter_scores(at, table, &[(0, Some(1))]);
    assert!(session.take_announcement().is_some());
    session.go_on_typing(at, table, &[(0, Some(12))]);
    assert_eq!(session.take_announcement().unwrap().text.text(Lang::En), "Round 2, table 1: 12–7.");
}

#[test]
fn typing_can_be_undone_where_a_merge_has_seated_a_pupil_twice() {
    let (mut session, _, at, _folder) = started(4);
    session.edit_round(at, |round| round.tables[1].sides[0] = round.tables[0].sides[0].clone());
    session.enter_scores(at, tables(&session, at)[0].id, &[(0, Some(1)), (1, Some(0))]);
    step(&mut session, at, Direction::Undo).unwrap().unwrap();
    assert!(!tables(&session, at)[0].has_any_score());
}
