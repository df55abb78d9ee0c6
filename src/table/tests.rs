use std::sync::Arc;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::{
    base::{Lang, Localized, seeded},
    game::{
        Act, Level, Record, Seat, Secrecy, Spec, SquaresSpec, quixo,
        squares::{ActionCard, ActionId, Condition, Deal, Deck, Effect, Filter, Objective},
    },
};

fn table(spec: Spec, deal: Deal, seats: &[Option<Level>]) -> Table {
    let players = seats.iter().map(|&computer| Player { computer, ..Player::default() }).collect();
    Table::new(spec, players, Record::dealt(seats.len(), deal), false).unwrap()
}

fn quixo_table(seats: [Option<Level>; 2]) -> Table {
    table(Spec::Quixo(quixo::Setup::default()), Deal::default(), &seats)
}

/// The classic objectives and a judged one, which is card 5.
fn with_judged_card(secrecy: Secrecy) -> SquaresSpec {
    let mut deck = Deck::classic();
    deck.objectives.push(Objective::new(Condition::Judged, Filter::default()));
    SquaresSpec { secrecy, ..SquaresSpec::suggested_by(Arc::new(deck)) }
}

fn squares_table(secrecy: Secrecy, objectives: &[usize]) -> Table {
    let mut spec = with_judged_card(secrecy);
    Arc::make_mut(&mut spec.deck).actions.clear();
    table(Spec::Squares(spec), Deal { objectives: objectives.into(), ..Deal::default() }, &[None, None])
}

fn send(table: &mut Table, actor: Actor, command: Command) -> Result<Vec<Event>, Refusal> {
    table.submit(actor, table.step(), command, &mut seeded(1))
}

fn play(table: &mut Table, actor: Actor, act: &str) -> Result<Vec<Event>, Refusal> {
    let act = match table.spec {
        Spec::Quixo(_) => Act::Quixo(act.parse().unwrap()),
        Spec::Squares(_) => Act::Squares(act.parse().unwrap()),
    };
    send(table, actor, Command::Play(act))
}

fn set_clock(table: &mut Table, clock: Clock) {
    send(table, Actor::Clock, Command::SetClock(clock)).unwrap();
}

#[test]
fn a_game_that_no_person_has_touched_ends_with_no_result() {
    let mut opened_by_the_computer = quixo_table([Some(Level::Easy), None]);
    play(&mut opened_by_the_computer, Actor::Seat(0), "a1-e1").unwrap();
    let mut squares = squares_table(Secrecy::Peek, &[0, 1, 2]);
    play(&mut squares, Actor::Teacher, "change:0").unwrap();
    assert_eq!(play(&mut squares, Actor::Teacher, "stop"), Err(Refusal::NotBegun));
    for mut table in [quixo_table([None, None]), opened_by_the_computer, squares] {
        set_clock(&mut table, Clock::Ended);
        assert_eq!((table.status(), &table.record().summary), (Status::Over(Why::Unplayed), &None));
        assert_eq!(play(&mut table, Actor::Seat(0), "pass"), Err(Refusal::Over));
        set_clock(&mut table, Clock::Running);
        assert_eq!(table.status(), Status::Dealt);
    }
}

#[test]
fn time_ends_a_begun_game_and_only_reopening_takes_its_result_back() {
    let mut table = quixo_table([None, None]);
    let events = play(&mut table, Actor::Seat(0), "a1-e1").unwrap();
    assert_eq!(events.last(), Some(&Event::StatusChanged { from: Status::Dealt, to: Status::Playing }));
    set_clock(&mut table, Clock::Ended);
    set_clock(&mut table, Clock::Running);
    assert_eq!(table.status(), Status::Over(Why::Time));
    assert_eq!(send(&mut table, Actor::Seat(0), Command::Undo), Err(Refusal::NotAllowed));
    send(&mut table, Actor::Clock, Command::Reopen).unwrap();
    assert_eq!((table.status(), &table.record().summary, table.to_play()), (Status::Playing, &None, Some(1)));
}

#[test]
fn a_seat_plays_only_its_own_acts_in_its_own_turn_while_the_clock_runs() {
    let mut table = squares_table(Secrecy::Peek, &[0, 1, 2]);
    for act in ["stop", "change:1", "time", "accepted"] {
        assert_eq!(play(&mut table, Actor::Seat(0), act), Err(Refusal::NotAllowed), "{act}");
    }
    assert_eq!(send(&mut table, Actor::Seat(0), Command::SetClock(Clock::Ended)), Err(Refusal::NotAllowed));
    assert_eq!(play(&mut table, Actor::Teacher, "a1-b1"), Err(Refusal::NotAllowed));
    assert_eq!(play(&mut table, Actor::Seat(1), "a1-b1"), Err(Refusal::NotYourTurn));
    set_clock(&mut table, Clock::Paused);
    assert_eq!(play(&mut table, Actor::Seat(0), "a1-b1"), Err(Refusal::Paused));
    assert_eq!((table.view(Some(0)).task, table.view(Some(0)).legal), (Task::Wait, Vec::new()));
    set_clock(&mut table, Clock::Running);
    play(&mut table, Actor::Seat(0), "a1-b1").unwrap();
    assert_eq!(send(&mut table, Actor::Seat(1), Command::Undo), Err(Refusal::NotAllowed));
    send(&mut table, Actor::Seat(0), Command::Undo).unwrap();
    // The board is as it was at step 0, and a command made then is stale all the same.
    let stroke = Command::Play(Act::Squares("a1-b1".parse().unwrap()));
    assert_eq!(table.submit(Actor::Seat(0), 0, stroke, &mut seeded(1)), Err(Refusal::Stale));
}

#[test]
fn a_judged_card_is_shown_by_its_holder_and_ruled_on_by_another() {
    let mut table = squares_table(Secrecy::Peek, &[5, 0, 1]);
    play(&mut table, Actor::Seat(0), "a1-b1").unwrap();
    assert_eq!(play(&mut table, Actor::Seat(1), "accepted"), Err(Refusal::NoCardShown));
    assert_eq!(table.view(Some(1)).paper().unwrap().shown, None);
    send(&mut table, Actor::Seat(0), Command::ShowCard).unwrap();
    assert_eq!((table.view(Some(1)).task, table.view(None).paper().unwrap().shown), (Task::Rule, Some(5)));
    assert_eq!(play(&mut table, Actor::Seat(0), "accepted"), Err(Refusal::NotAllowed));
    assert_eq!(play(&mut table, Actor::Seat(0), "end"), Err(Refusal::AwaitingRuling));
    play(&mut table, Actor::Seat(1), "accepted").unwrap();
    assert_eq!((table.view(None).paper().unwrap().position.score(0), table.to_play()), (1, Some(1)));
}

#[test]
fn with_open_cards_only_the_holder_of_a_judged_one_has_a_turn_to_end() {
    for (secrecy, next) in [(Secrecy::Open, 1), (Secrecy::Peek, 0)] {
        let mut table = squares_table(secrecy, &[0, 5, 1]);
        play(&mut table, Actor::Seat(0), "a1-b1").unwrap();
        assert_eq!(table.to_play(), Some(next));
    }
}

/// Both seats hold a judged objective, and every turn has a challenge worth 2.
fn challenge_table() -> Table {
    let mut spec = with_judged_card(Secrecy::Peek);
    let card = ActionCard {
        answer: Localized::only(Lang::En, "fifty-six"),
        ..ActionCard::new(Effect::Challenge { points: 2 })
    };
    Arc::make_mut(&mut spec.deck).own_actions.push(card);
    table(Spec::Squares(spec), Deal { actions: vec![ActionId::Own(0); 9], ..Deal::of(&[], &[5, 5, 0]) }, &[None, None])
}

#[test]
fn a_challenge_is_taken_up_after_the_stroke_and_ruled_on_by_another() {
    let mut table = challenge_table();
    assert!(send(&mut table, Actor::Seat(0), Command::TakeChallenge).is_err());
    play(&mut table, Actor::Seat(0), "a1-b1").unwrap();
    assert_eq!(table.view(Some(0)).task, Task::Challenge);
    assert_eq!(play(&mut table, Actor::Seat(1), "challenge:yes"), Err(Refusal::NoCardShown));
    send(&mut table, Actor::Seat(0), Command::TakeChallenge).unwrap();
    assert_eq!(play(&mut table, Actor::Seat(0), "challenge:yes"), Err(Refusal::NotAllowed));
    assert_eq!(play(&mut table, Actor::Seat(1), "accepted"), Err(Refusal::NoCardShown));
    let (judge, score) =
        (table.view(Some(1)), |table: &Table, seat| table.view(None).paper().unwrap().position.score(seat));
    assert_eq!((judge.task, judge.paper().unwrap().shown), (Task::Rule, None));
    send(&mut table, Actor::Seat(1), Command::Play(judge.legal[0])).unwrap();
    assert!(send(&mut table, Actor::Seat(0), Command::TakeChallenge).is_err());
    // The judged objective may still follow.
    send(&mut table, Actor::Seat(0), Command::ShowCard).unwrap();
    play(&mut table, Actor::Teacher, "accepted").unwrap();
    play(&mut table, Actor::Seat(1), "b1-c1").unwrap();
    play(&mut table, Actor::Seat(1), "end").unwrap();
    assert_eq!([score(&table, 0), score(&table, 1)], [3, 0]);
}

#[test]
fn a_challenges_answer_reaches_only_whoever_rules() {
    let mut table = challenge_table();
    let knowing = |table: &Table| {
        [Some(0), Some(1), None].map(|viewer| format!("{:?}", views(table, viewer)).contains("fifty-six"))
    };
    play(&mut table, Actor::Seat(0), "a1-b1").unwrap();
    assert_eq!((knowing(&table), table.answer_for(Actor::Teacher)), ([false; 3], None));
    send(&mut table, Actor::Seat(0), Command::TakeChallenge).unwrap();
    assert_eq!((knowing(&table), table.answer_for(Actor::Teacher).is_some()), ([false, true, false], true));
    play(&mut table, Actor::Seat(1), "challenge:no").unwrap();
    assert_eq!(knowing(&table), [false; 3]);
}

#[test]
fn a_turn_asks_for_one_thing_at_a_time_and_ends_when_all_are_declined() {
    use crate::game::squares::{Action, HouseRules, Step};
    let drawn =
        ["b1-c2", "c2-b3", "b3-a2"].map(|step| crate::game::Point::parse_list(step).map(|[a, b]| Step(a, b)).unwrap());
    let (find, spot) =
        (HouseRules { find: true, ..HouseRules::default() }, HouseRules { spot: true, ..HouseRules::default() });
    for (rules, card, tasks) in [
        (find, Action::Erase, [Task::Claim, Task::Choose(Action::Erase)]),
        (find, Action::Double, [Task::Claim, Task::Stroke]),
        (spot, Action::Block, [Task::Claim, Task::Choose(Action::Block)]),
        (spot, Action::Double, [Task::Stroke, Task::Claim]),
    ] {
        let spec = SquaresSpec { rules, ..SquaresSpec::suggested_by(Arc::new(Deck::classic())) };
        let mut table =
            table(Spec::Squares(spec), Deal { drawn: drawn.into(), ..Deal::of(&[card; 2], &[]) }, &[None, None]);
        assert!(send(&mut table, Actor::Seat(0), Command::Decline).is_err());
        play(&mut table, Actor::Seat(0), "a2-b1").unwrap();
        for task in tasks {
            let step = table.step();
            assert_eq!((table.view(Some(0)).task, table.view(None).paper().unwrap().mover_task), (task, task));
            assert_eq!(send(&mut table, Actor::Seat(1), Command::Decline), Err(Refusal::NotYourTurn));
            send(&mut table, Actor::Seat(0), Command::Decline).unwrap();
            assert!(table.step() > step);
        }
        assert_eq!(table.view(Some(1)).task, Task::Stroke);
        send(&mut table, Actor::Teacher, Command::Undo).unwrap();
        assert_eq!(table.view(Some(0)).task, tasks[0]);
    }
}

#[test]
fn the_deal_goes_round_the_people_and_holds_nobody_up() {
    let mut table = squares_table(Secrecy::Peek, &[0, 1, 2]);
    let step = table.step();
    send(&mut table, Actor::Seat(0), Command::SeeObjective).unwrap();
    assert_eq!((table.dealing_to(), table.step()), (Some(1), step));
    play(&mut table, Actor::Seat(0), "a1-b1").unwrap();
    assert_eq!((table.dealing_to(), &table.view(None).paper().unwrap().is_objective_new), (None, &vec![false, true]));
    play(&mut table, Actor::Teacher, "change:0").unwrap();
    assert_eq!(table.view(None).paper().unwrap().is_objective_new, [true, true]);
}

fn views(table: &Table, viewer: Option<Seat>) -> (View, String) {
    let view = table.view(viewer);
    let json = serde_json::to_string(&view).unwrap();
    (view, json)
}

proptest! {
    #![proptest_config(Config { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn deals_that_differ_only_in_secrets_give_a_seat_the_same_view(seed: u64, seats in 2..=4_usize, numbered: bool) {
        let random = &mut seeded(seed);
        let spec = SquaresSpec { grid: 4, ..with_judged_card(if numbered { Secrecy::Numbered } else { Secrecy::Peek }) };
        let (viewer, deal) = (seed as usize % seats, spec.deal(true, random));
        // The rivals' hands, the pile of objectives, and the action cards that these turns will not reach.
        let mut other = deal.clone();
        let own = other.objectives.remove(viewer);
        other.objectives.shuffle(random);
        other.objectives.insert(viewer, own);
        other.actions[16..].shuffle(random);
        let [mut one, mut two] = [deal, other].map(|deal| table(Spec::Squares(spec.clone()), deal, &vec![None; seats]));
        for _ in 0..15 {
            prop_assert_eq!(views(&one, Some(viewer)), views(&two, Some(viewer)));
            prop_assert_eq!(views(&one, None), views(&two, None));
            let seat = one.to_play().unwrap();
            let act = *one.view(Some(seat)).legal.choose(random).unwrap();
            let events = [&mut one, &mut two].map(|table| send(table, Actor::Seat(seat), Command::Play(act)).unwrap());
            // A card that is met is shown to all, and is no secret from then on.
            let is_met = |event: &Event| {
                matches!(event, Event::Scored(entry) if matches!(entry.event, crate::game::squares::Event::Met { .. }))
            };
            if events.concat().iter().any(is_met) {
                break;
            }
        }
    }

    #[test]
    fn every_listed_act_is_accepted_and_the_step_always_rises(seed: u64, is_quixo: bool) {
        let random = &mut seeded(seed);
        let spec = SquaresSpec { grid: 4, ..with_judged_card(Secrecy::Peek) };
        let mut table = match is_quixo {
            true => table(Spec::Quixo(quixo::Setup { size: 3, players: 4, dots: true }), Deal::default(), &[None; 4]),
            false => table(Spec::Squares(spec.clone()), spec.deal(true, random), &[None; 3]),
        };
        for turn in 1..40 {
            let (Some(seat), step) = (table.to_play(), table.step()) else { break };
            prop_assert!(table.view(Some((seat + 1) % 3)).legal.is_empty() && table.view(None).legal.is_empty());
            let act = *table.view(Some(seat)).legal.choose(random).unwrap();
            let (actor, command) =
                if turn % 5 == 0 { (Actor::Teacher, Command::Undo) } else { (Actor::Seat(seat), Command::Play(act)) };
            prop_assert!(send(&mut table, actor, command).is_ok() && table.step() > step);
        }
        prop_assert_eq!(table.with_record(table.record().clone()).unwrap().view(Some(0)), table.view(Some(0)));
    }
}

#[test]
fn a_square_shown_by_a_hint_or_by_a_claim_that_is_undone_is_nobodys_find() {
    let found = |show: fn(&mut Table)| {
        let mut spec = with_judged_card(Secrecy::Open);
        (Arc::make_mut(&mut spec.deck).actions, spec.rules.find) = (Default::default(), true);
        let mut table = Table { allows_hints: true, ..table(Spec::Squares(spec), Deal::default(), &[None, None]) };
        for (turn, stroke) in ["b1-c2", "c2-b3", "b3-a2", "a2-b1"].into_iter().enumerate() {
            play(&mut table, Actor::Seat(turn % 2), stroke).unwrap();
        }
        let acts = table.acts;
        show(&mut table);
        while table.acts > acts {
            send(&mut table, Actor::Teacher, Command::Undo).unwrap();
        }
        play(&mut table, Actor::Seat(1), "claim:b1-c2-b3-a2").unwrap();
        table.record.sightings(&table.spec).unwrap()[1].len()
    };
    assert_eq!(found(|_| ()), 1);
    assert_eq!(found(|table| _ = send(table, Actor::Seat(1), Command::TakeHint).unwrap()), 0);
    let claimed_by_the_rival = |table: &mut Table| {
        for (seat, act) in [(1, "end"), (0, "a5-b5"), (0, "claim:b1-c2-b3-a2")] {
            play(table, Actor::Seat(seat), act).unwrap();
        }
    };
    assert_eq!(found(claimed_by_the_rival), 0);
}
