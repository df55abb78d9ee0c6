//! Stored files: those of every released format open whole, and no damage to any file panics a reader.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

use super::{classes::Backup, *};
use crate::{
    base::Lang,
    classroom::{Plan, Span, TimerAct},
    documents::{
        deck,
        export::{By, Export, Format},
        roster,
    },
    game::{Act, Spec, quixo, squares},
    store::Stored,
    table::{Actor, Command},
};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

fn open(folder: &Path) -> Session {
    Session::open(folder, Access::ReadOnly, 0).unwrap()
}

fn export(session: &Session, format: Format, by: By) -> Vec<u8> {
    let exports = session
        .classes
        .all()
        .iter()
        .map(|class| Export { by, ..session.export(class.clone(), Span::Everything, format, Lang::En) });
    exports.flat_map(|export| export.bytes().unwrap()).collect()
}

fn games(session: &Session) -> Vec<GameRef> {
    let mut games: Vec<GameRef> = session.loose_games.all().iter().map(|game| GameRef::Loose(game.id)).collect();
    for lesson in session.lessons.all() {
        for round in &lesson.rounds {
            let played = round.tables.iter().filter(|table| table.game.is_some());
            games.extend(played.map(|table| GameRef::Table { lesson: lesson.id, round: round.id, table: table.id }));
        }
    }
    games
}

#[test]
fn a_folder_and_a_backup_of_format_1_open_whole_with_their_scores() {
    let (opened, empty) = (open(&fixture("format-1")), tempfile::tempdir().unwrap());
    let mut restored = open(empty.path());
    restored.restore(Backup::read(&fixture("format-1.tauler")).unwrap());
    assert_eq!(opened.settings().lang, Some(Lang::Ca));
    for session in [opened, restored] {
        assert_eq!(session.problems, []);
        assert_eq!((session.plans.all().len(), session.decks.all()[0].objectives[0].points), (1, 5));
        let csv = String::from_utf8(export(&session, Format::Plain, By::Pupil)).unwrap();
        // The columns that format 1 exported.
        let rows: Vec<String> =
            csv.lines().skip(1).map(|row| row.split(',').take(12).collect::<Vec<_>>().join(",")).collect();
        assert_eq!(
            rows,
            [
                "'=1+1,,,,1,1,1,1,3,3,30,2",
                "Àlex Vidal,,,,3,8,2.67,2,6,3,34,2.8",
                "Gal·la Roca,,,,0,,,0,,,,",
                "Laia Puig Serra,00123,laia@example.org,1r A,2,3,1.5,2,2,1,7,1.25",
                "Pol Sala,,,,0,,,1,1,1,15,1",
                "Юрий Орлов,,,,0,,,1,1,1,20,1",
                "محمد علي,,,,0,,,1,1,1,7,1",
                "王小明,,,,1,1,1,1,3,3,27,2"
            ]
        );
        assert_eq!(games(&session).len(), 11);
        for game in games(&session) {
            assert_eq!(session.play_of(game).summary(), session.record(game).summary);
            assert_eq!(session.replay(game).unwrap().end().status.is_over(), session.record(game).summary.is_some());
        }
    }
}

#[test]
fn a_folder_and_a_backup_of_format_2_open_whole_with_their_scores_and_marks() {
    let (opened, empty) = (open(&fixture("format-2")), tempfile::tempdir().unwrap());
    let mut restored = open(empty.path());
    restored.restore(Backup::read(&fixture("format-2.tauler")).unwrap());
    assert_eq!(opened.settings().lang, Some(Lang::Es));
    for session in [opened, restored] {
        assert_eq!(session.problems, []);
        let csv = String::from_utf8(export(&session, Format::Plain, By::Pupil)).unwrap();
        // Who they are, their score, and their term's checks, mark and comment.
        let columns = |row: &str| [0, 1, 10, 13, 21, 23, 24].map(|at| row.split(',').nth(at).unwrap()).join(",");
        assert_eq!(
            csv.lines().skip(1).map(columns).collect::<Vec<_>>(),
            [
                "Aina Bosch,00123,9,Bosch,1,6,",
                "Àlex Ferrer,,9,Ferrer,1,0,",
                "Amina Tahiri,,14,Tahiri,0,7.5,Ya ve los girados",
                "Arnau Soler,,6,Soler,0,,",
                "Berta Camps,,15,Camps,0,,",
                "Biel Navarro,,9,Navarro,0,,"
            ]
        );
        let (lesson, deck) = (&session.lessons.all()[0], &session.decks.all()[0]);
        assert_eq!((lesson.rounds.len(), lesson.deleted.len(), session.plans.all().len()), (2, 1, 1));
        assert!(lesson.rounds[0].timer.was_stopped() && deck.rules.head_start && !deck.own_actions.is_empty());
        assert_eq!(session.classes.all()[0].markbook.grading.cuts, [50, 70, 85]);
        assert_eq!((&session.album().stickers, session.album().stars.len()), (&[5].into(), 1));
        assert_eq!(session.loose_games()[0].record.open_turn.declined, [crate::game::Declined::Card]);
        assert_eq!(games(&session).len(), 4);
        for game in games(&session) {
            assert_eq!(session.play_of(game).summary(), session.record(game).summary);
        }
    }
}

#[test]
fn starting_a_round_pauses_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = open(folder.path());
    let class = session.add_class(classes::sample_class(Lang::Ca));
    let timers = [0, 1].map(|_| {
        let timer = session.draw_round(class, Plan::new(Spec::Quixo(quixo::Setup::default()))).unwrap().timer();
        session.timer_act(timer, TimerAct::Start);
        timer
    });
    assert_eq!(timers.map(|timer| session.timer(timer).unwrap().is_running()), [false, true]);
}

#[derive(Clone, Debug)]
enum Damage {
    Cut(Index),
    Overwrite(Index, u8),
    /// Keeps the syntax, and so reaches what lies behind the parser.
    Renumber(Index, &'static str),
    Remove(Index, usize),
    Repeat(Index, usize),
}

fn damages() -> impl Strategy<Value = Vec<Damage>> {
    let at = any::<Index>;
    let numbers = proptest::sample::select(&["0", "1", "2", "3", "7", "255", "4294967295", "-9223372036854775807"][..]);
    let damage = prop_oneof![
        1 => at().prop_map(Damage::Cut),
        2 => (at(), any::<u8>()).prop_map(|(at, byte)| Damage::Overwrite(at, byte)),
        6 => (at(), numbers).prop_map(|(at, number)| Damage::Renumber(at, number)),
        2 => (at(), 1..40_usize).prop_map(|(at, length)| Damage::Remove(at, length)),
        2 => (at(), 1..40_usize).prop_map(|(at, length)| Damage::Repeat(at, length)),
    ];
    vec(damage, 1..3)
}

fn damaged(bytes: &[u8], damages: &[Damage]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for damage in damages {
        let span =
            |at: &Index, length: usize| at.index(bytes.len() + 1)..bytes.len().min(at.index(bytes.len() + 1) + length);
        let (range, with) = match damage {
            Damage::Cut(at) => (span(at, bytes.len()), Vec::new()),
            Damage::Overwrite(at, byte) => (span(at, 1), vec![*byte]),
            Damage::Remove(at, length) => (span(at, *length), Vec::new()),
            Damage::Repeat(at, length) => (span(at, *length), bytes[span(at, *length)].repeat(3)),
            Damage::Renumber(at, number) => {
                let starts: Vec<usize> = (1..bytes.len())
                    .filter(|&i| bytes[i].is_ascii_digit() && b":[,( ".contains(&bytes[i - 1]))
                    .collect();
                let start = if starts.is_empty() { 0 } else { *at.get(&starts) };
                (
                    start..start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count(),
                    number.as_bytes().to_vec(),
                )
            }
        };
        bytes.splice(range, with);
    }
    bytes
}

fn stored_files() -> Vec<PathBuf> {
    let inside = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = inside(fixture("format-1")).flat_map(inside).collect();
    files.sort();
    files
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_stored_file_is_reported_or_usable(victim: Index, damages in damages()) {
        let (files, folder) = (stored_files(), tempfile::tempdir().unwrap());
        for file in &files {
            let copy = folder.path().join(file.strip_prefix(fixture("format-1")).unwrap());
            let bytes = fs::read(file).unwrap();
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(copy, if file == victim.get(&files) { damaged(&bytes, &damages) } else { bytes }).unwrap();
        }
        let mut session = open(folder.path());
        let opened = session.classes.all().len() + session.lessons.all().len() + session.loose_games.all().len()
            + session.plans.all().len() + session.decks.all().len() + session.settings.all().len();
        prop_assert_eq!(opened + session.problems.len(), files.len());
        session.advance(wall_clock());
        session.unfinished();
        export(&session, Format::Excel, By::Round);
        export(&session, Format::Moodle, By::Pupil);
        for game in games(&session) {
            if session.put_on_screen(game).is_ok() {
                session.shared_view(game).unwrap();
                let _ = session.send(game, Actor::Teacher, Command::Undo);
            }
        }
    }

    #[test]
    fn a_damaged_deck_is_refused_by_name_or_can_be_checked(which: Index, damages in damages()) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, damaged(&deck::export(which.get(deck::built_in()).as_ref()).unwrap(), &damages)).unwrap();
        match deck::read(file.path()) {
            Ok(deck) => prop_assert!(deck::check(&deck, 2).len() <= 4 * (deck.objectives.len() + 1)),
            Err(why) => prop_assert!(why.text(Lang::Es).contains(file.path().to_str().unwrap())),
        }
    }

    #[test]
    fn a_damaged_class_list_is_refused_or_has_rows(which: Index, damages in damages()) {
        let format = *which.get(&[Format::Excel, Format::Plain, Format::Xlsx]);
        let file = tempfile::Builder::new().suffix(&format!(".{}", format.extension())).tempfile().unwrap();
        fs::write(&file, damaged(&export(&open(&fixture("format-1")), format, By::Pupil), &damages)).unwrap();
        match roster::from_file(file.path()) {
            Ok(sheets) => prop_assert!(sheets.iter().all(|sheet| !sheet.lines().is_empty())),
            Err(why) => prop_assert!(why.message(Some(file.path())).text(Lang::Ca).contains(file.path().to_str().unwrap())),
        }
    }

    #[test]
    fn a_damaged_backup_is_refused_or_restores(damages in damages()) {
        let path = fixture("format-1.tauler");
        if let Ok(backup) = Backup::decode(&damaged(&fs::read(&path).unwrap(), &damages), &path) {
            let mut session = open(&fixture("format-1"));
            session.restore(backup);
            prop_assert!(games(&session).len() >= 11);
        }
    }

    #[test]
    fn damaged_notation_is_refused_or_reads_back_the_same(which: Index, damages in damages()) {
        let samples = ["c1-c5:N", "j10-a1,claim:a1-b1-b2-a2,swap:a1-b1-b2-a2", "pass,block:c3-d3", "change:1", "X..O/..../..../.O.X:X"];
        let text = String::from_utf8_lossy(&damaged(which.get(&samples).as_bytes(), &damages)).into_owned();
        let mut game = crate::game::SquaresSpec::suggested_by(deck::classic()).start(2, &squares::Deal::default());
        for act in squares::parse_turn(&text).unwrap_or_default().into_iter().chain(text.parse()) {
            prop_assert_eq!(Act::Squares(act).to_string().parse(), Ok(act));
            let _ = game.play(act);
        }
        if let Ok(played) = text.parse::<quixo::Move>() {
            prop_assert_eq!(played.to_string().parse(), Ok(played));
            let _ = quixo::Position::start(quixo::Setup::default()).check(played);
        }
        if let Ok(position) = text.parse::<quixo::Position>() {
            prop_assert_eq!(format!("{}:{}", position.board, position.symbol()).parse(), Ok(position));
        }
    }
}
