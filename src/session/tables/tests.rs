use rand::seq::IndexedRandom;

use super::*;
use crate::{
    base::{Id, Lang, seeded},
    classroom::{
        OddPupil, Plan, RoundRef, Seating, Side,
        tests::{quixo_plan, squares_plan},
    },
    documents::deck,
    game::{
        Act, Level, Spec, SquaresSpec, quixo,
        squares::{self, Deck},
    },
    session::classes::sample_class,
    store::Access,
    table::{Status, Why},
};

struct Room {
    session: Session,
    class: Id,
    pupils: Vec<Id>,
    folder: tempfile::TempDir,
}

fn open(folder: &tempfile::TempDir) -> Session {
    Session::open(folder.path(), Access::Write(Arc::new(|| ())), 1_800_000_000_000).unwrap()
}

impl Room {
    fn of(pupils: usize) -> Self {
        let (folder, mut class) = (tempfile::tempdir().unwrap(), sample_class(Lang::Ca));
        class.pupils.truncate(pupils);
        let (mut session, pupils) = (open(&folder), class.pupils.iter().map(|pupil| pupil.id).collect());
        session.set_seed(1);
        Self { class: session.add_class(class), session, pupils, folder }
    }

    /// Draws a round, starts it and deals every table.
    fn start(&mut self, plan: Plan) -> (RoundRef, Vec<GameRef>) {
        let at = self.session.draw_round(self.class, plan).unwrap();
        self.session.timer_act(at.timer(), TimerAct::Start);
        let tables = self.session.round(at).unwrap().tables;
        (at, tables.iter().map(|table| self.session.deal_table(at, table.id).unwrap()).collect())
    }

    fn statuses(&self, games: &[GameRef]) -> Vec<Status> {
        games.iter().map(|&game| self.session.view(game, None).unwrap().status).collect()
    }

    fn push(&mut self, game: GameRef) {
        self.session.play(game, Act::Quixo("a1-e1".parse().unwrap())).unwrap();
    }
}

#[test]
fn fifteen_tables_of_both_games_play_at_once_and_refuse_what_is_not_theirs() {
    let mut room = Room::of(17);
    let seating = Seating { odd: OddPupil::Computer(Level::Easy), ..Seating::default() };
    let (round, mut games) = room.start(Plan { seating, minutes: 5, ..squares_plan() });
    for (index, &pupil) in room.pupils[..6].iter().enumerate() {
        let rival = if index % 2 == 0 { Side::computer(Level::Easy) } else { Side::of(vec![room.pupils[index + 6]]) };
        let plan = Plan { minutes: 5, ..quixo_plan() };
        games.push(room.session.start_class_game(room.class, plan, vec![Side::of(vec![pupil]), rival], true).unwrap());
    }
    assert_eq!((games.len(), room.session.on_screen()), (15, None));

    let (session, random) = (&mut room.session, &mut seeded(2));
    let stop = Command::Play(Act::Squares(squares::Act::Stop));
    for _ in 0..70 {
        for &game in &games {
            let Some(seat) = session.view(game, None).unwrap().person_to_play() else { continue };
            let view = session.view(game, Some(seat)).unwrap();
            let (act, rival) = (Command::Play(*view.legal.choose(random).unwrap()), 1 - seat);
            let wrong_seat =
                if view.players[rival].computer.is_some() { Refusal::NotAllowed } else { Refusal::NotYourTurn };
            assert_eq!(session.command(game, Actor::Seat(rival), view.step, act), Err(wrong_seat));
            assert_eq!(session.command(game, Actor::Seat(seat), view.step, stop), Err(Refusal::NotAllowed));
            assert_eq!(session.command(game, Actor::Clock, view.step, Command::Reopen), Err(Refusal::NotAllowed));
            assert_eq!(session.view(game, Some(seat)).unwrap(), view);
            session.command(game, Actor::Seat(seat), view.step, act).unwrap();
            assert_eq!(session.command(game, Actor::Seat(seat), view.step, act), Err(Refusal::Stale));
        }
        session.wait(5_000);
    }
    assert!(room.statuses(&games).iter().all(|status| status.is_over()) && room.session.problems().is_empty());
    assert_eq!(room.session.round(round).unwrap().results_entered(), 9);

    let records: Vec<Record> = games.iter().map(|&game| room.session.record(game)).collect();
    drop(room.session);
    let reopened = open(&room.folder);
    for (game, record) in games.into_iter().zip(records) {
        assert!(record.step() > 8 && reopened.play_of(game).summary() == record.summary);
        assert_eq!(reopened.record(game), record);
    }
}

#[test]
fn an_untouched_table_has_no_result_and_an_early_end_is_taken_back_at_every_table() {
    let mut room = Room::of(6);
    let (round, games) = room.start(quixo_plan());
    games[..2].iter().for_each(|&game| room.push(game));
    room.session.wait(60_000);
    for (act, digits) in [(TimerAct::Start, "9:00"), (TimerAct::AddMinute, "10:00")] {
        room.session.timer_act(round.timer(), TimerAct::EndNow);
        assert_eq!(room.statuses(&games), [Why::Time, Why::Time, Why::Unplayed].map(Status::Over));
        assert_eq!(room.session.round(round).unwrap().results_entered(), 2);

        // Not even a restart makes the end final.
        drop(room.session);
        room.session = Session::open(room.folder.path(), Access::Write(Arc::new(|| ())), 1_800_000_060_000).unwrap();
        room.session.timer_act(round.timer(), act);
        assert_eq!(room.statuses(&games), [Status::Playing, Status::Playing, Status::Dealt]);
        let stored = room.session.round(round).unwrap();
        assert_eq!((stored.results_entered(), stored.timer.digits(room.session.now())), (0, digits.into()));
    }
}

#[test]
fn a_minute_added_after_the_bell_reopens_only_the_game_that_is_on_the_screen() {
    let mut room = Room::of(4);
    let (round, games) = room.start(Plan { minutes: 1, ..quixo_plan() });
    games.iter().for_each(|&game| room.push(game));
    room.session.put_on_screen(games[0]).unwrap();
    (0..6).for_each(|_| room.session.wait(10_000));
    room.session.timer_act(round.timer(), TimerAct::AddMinute);
    assert_eq!(room.statuses(&games), [Status::Playing, Status::Over(Why::Time)]);
}

#[test]
fn nobody_changes_sides_in_a_begun_game_when_the_lone_rival_leaves() {
    let mut room = Room::of(3);
    let (round, games) = room.start(squares_plan());
    room.session.play(games[0], Act::Squares("a1-b1".parse().unwrap())).unwrap();
    let sides = room.session.round(round).unwrap().tables[0].sides.clone();
    let lone = sides.iter().position(|side| side.pupils.len() == 1).unwrap();
    room.session.set_absent(room.class, sides[lone].pupils[0], true);
    let after = room.session.round(round).unwrap().tables[0].sides.clone();
    assert_eq!((&after[1 - lone], after[lone].pupils.len()), (&sides[1 - lone], 0));
    assert!(room.session.view(games[0], None).unwrap().players[lone].computer.is_some());
}

#[test]
fn a_table_cannot_start_late_or_with_too_few_objectives() {
    let mut room = Room::of(4);
    let round = room.session.draw_round(room.class, Plan::new(Spec::Quixo(quixo::Setup::default()))).unwrap();
    let table = room.session.round(round).unwrap().tables[0].id;
    room.session.enter_scores(round, table, &[(0, Some(1))]);
    assert_eq!(room.session.deal_table(round, table).unwrap_err().key, "table-too-late");

    let mut deck = Deck::classic();
    deck.objectives.truncate(1);
    deck.objectives[0].copies = 1;
    let plan = Plan::new(Spec::Squares(SquaresSpec::suggested_by(Arc::new(deck))));
    assert_eq!(room.session.draw_round(room.class, plan).unwrap_err().key, "setup-too-few-objectives");
}

#[test]
fn a_plan_that_is_used_again_follows_its_deck_and_keeps_chosen_numbers_until_then() {
    let Room { session, class, .. } = &mut Room::of(4);
    let id = session.duplicate_deck(&deck::classic());
    let mut chosen = Deck::clone(&session.deck(id).unwrap());
    chosen.objectives[0].copies = 7;
    let plan = Plan::new(Spec::Squares(SquaresSpec::suggested_by(Arc::new(chosen))));
    session.save_plan("Friday", plan.clone());
    let played = session.draw_round(*class, plan.clone()).unwrap();
    session.start_loose_game(plan.clone(), vec![Player::default(); 2], false).unwrap();
    let first_card = |plan: &Plan| match &plan.spec {
        Spec::Squares(spec) => (spec.deck.objectives[0].copies, spec.deck.objectives[0].points),
        Spec::Quixo(_) => unreachable!(),
    };
    let reused = |session: &Session| {
        let loose = session.last_loose_game(plan.spec.kind()).unwrap().plan;
        [session.last_round_plan(*class).unwrap(), session.renewed(&session.saved_plans()[0].plan), loose]
            .map(|plan| first_card(&plan))
    };
    assert_eq!(reused(session), [(7, 1); 3]);

    let mut edited = Deck::clone(&session.deck(id).unwrap());
    (edited.objectives[0].copies, edited.objectives[0].points) = (3, 5);
    session.save_deck(edited).unwrap();
    assert_eq!(reused(session), [(3, 5); 3]);
    assert_eq!(first_card(&session.round(played).unwrap().plan), (7, 1));
    // As format 1 stored it, with no edition.
    assert_eq!(first_card(&session.renewed(&plan)), (7, 5));
}
