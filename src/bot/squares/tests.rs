use std::{sync::Arc, time::Duration};

use rand::{RngExt, seq::SliceRandom};

use super::*;
use crate::{
    base::seeded,
    bot::{Nudge, Verdict, advise, play_out, playtest},
    game::{
        LeftOut, Play, Record, Spec, SquaresSpec,
        squares::{
            Action, ActionCard, ActionId, Areas, CardId, Condition, Deal, Deck, Effect, Filter, Game, Objective, Tilt,
            parse_turn,
            tests::{play_turns, random_act, random_spec},
        },
    },
};

fn classic() -> SquaresSpec {
    SquaresSpec::suggested_by(Arc::new(Deck::classic()))
}

fn turn_of(game: &Game, level: Level, seed: u64) -> Vec<Act> {
    best_turn(&game.view(Some(game.position().turn.seat)), level, &Job::default(), &mut seeded(seed))
}

/// The game after `turns` and then the level's turn, in which it has `card`.
fn after_turn(level: Level, turns: &str, card: Action, objectives: &[usize]) -> Game {
    let mut actions = vec![Action::Bonus; turns.split_whitespace().count()];
    actions.push(card);
    let mut game = classic().start(2, &Deal::of(&actions, objectives));
    play_turns(&mut game, turns).unwrap();
    turn_of(&game, level, 1).into_iter().for_each(|act| game.play(act).unwrap());
    game
}

fn most_to_close(game: &Game) -> usize {
    let position = game.position();
    position.legal_strokes().iter().map(|&(a, b)| position.sheet.completed_by(a, b).len()).max().unwrap()
}

#[test]
fn every_level_finishes_any_turn_legally_from_any_point_in_it() {
    for seed in 0..24 {
        let random = &mut seeded(seed);
        let spec = SquaresSpec { grid: [4, 4, 5, 7][seed as usize % 4], ..random_spec(random) };
        let mut game = spec.start(random.random_range(2..=6), &spec.deal(true, random));
        for count in 0..150 {
            if game.position().ending.is_some() {
                assert_eq!(turn_of(&game, Level::Hard, 0), []);
                break;
            }
            let level = if count == seed * 5 && seed % 4 == 0 { Level::Expert } else { Level::ALL[count as usize % 4] };
            let (mut copy, acts) = (game.clone(), turn_of(&game, level, count));
            assert_eq!(acts.last(), Some(&Act::EndTurn));
            acts.iter().for_each(|&act| assert_eq!(copy.play(act), Ok(()), "{seed} {count} {acts:?}"));
            game.add_actions(&spec.shuffled_actions(true, random)[..1]);
            game.play(random_act(game.position(), random)).unwrap();
        }
    }
}

#[test]
fn shuffling_the_hidden_cards_never_changes_the_turn() {
    let (spec, random) = (classic(), &mut seeded(3));
    let deal = Deal { actions: spec.shuffled_actions(false, random).repeat(2), ..spec.deal(false, random) };
    let (mut game, mut acts, mut compared) = (spec.start(2, &deal), Vec::new(), 0);
    while game.position().ending.is_none() && game.position().turn.number < 40 {
        let (number, seat) = (game.position().turn.number, game.position().turn.seat);
        let level = if number % 12 == 0 { Level::Expert } else { Level::ALL[number as usize % 4] };
        let turn = turn_of(&game, level, number.into());
        // Any other deal that leads to the same table and the same own card will do.
        let others = (0..200).filter_map(|_| {
            let mut other = deal.clone();
            other.actions[number as usize..].shuffle(random);
            let cards = other.objectives.len();
            other.objectives.swap(random.random_range(0..cards), random.random_range(0..cards));
            let mut twin = spec.start(2, &other);
            acts.iter().try_for_each(|&act| twin.play(act)).ok()?;
            let looks_the_same = twin.position() == game.position()
                && twin.view(Some(seat)).objective == game.view(Some(seat)).objective;
            (looks_the_same && other.objectives != deal.objectives).then_some(twin)
        });
        for twin in others.take(1) {
            assert_eq!(turn_of(&twin, level, number.into()), turn);
            compared += 1;
        }
        turn.iter().for_each(|&act| game.play(act).unwrap());
        acts.extend(turn);
    }
    assert!(compared >= 30, "{compared}");
}

#[test]
fn the_strong_levels_use_each_card_with_purpose() {
    let (two_sides, three_sides) = ("b1-c2 c2-b3", "b1-c2 c2-b3 b3-a2");
    let hard = |turns, card| after_turn(Level::Hard, turns, card, &[]);
    assert_eq!(hard(two_sides, Action::Double).position().score(0), 2);
    assert_eq!(hard(three_sides, Action::Bonus).position().score(1), 3);
    assert_eq!(most_to_close(&hard(two_sides, Action::Again)), 1);
    let two_squares = "b1-c2 c2-b3 b3-a2 d4-e4 e4-e5 e5-d5";
    let defended = hard(two_squares, Action::Block);
    assert_eq!((defended.position().score(0), most_to_close(&defended)), (2, 0));
    let mut blocked = after_turn(Level::Expert, two_sides, Action::Block, &[]);
    assert_eq!(most_to_close(&blocked), 0);
    play_turns(&mut blocked, "a5-e4").unwrap();
    assert_eq!(most_to_close(&blocked), 1);
    let erased = hard(two_squares, Action::Erase);
    assert_eq!((erased.position().score(0), most_to_close(&erased)), (2, 0));
    assert_eq!(hard("a1-b1 b1-b2 b2-a2 a2-a1", Action::Swap).position().score(0), 1);
    // Closing c1 d1 d2 c2 with c1-c2 leaves the 2×2 square one step short.
    let mut forced = hard("a1-a2 a2-a3 a3-b3 b3-c3 c3-c2 b1-c1 c1-d1 d1-d2", Action::Force);
    assert!(forced.position().must_complete());
    for _ in 0..2 {
        turn_of(&forced, Level::Hard, 1).into_iter().for_each(|act| forced.play(act).unwrap());
    }
    assert!(forced.position().score(0) > forced.position().score(1));
}

#[test]
fn it_closes_the_square_that_meets_its_objective() {
    // A tilted square and an upright one, worth 2 each, lack one step.
    let turns = "d3-e4 e4-d5 d5-c4 a1-b1 b1-c1 c1-c2 c2-c3 c3-b3 b3-a3 a3-a2";
    assert_eq!(after_turn(Level::Hard, turns, Action::Force, &[0, 1, 2]).position().score(0), 3);
}

#[test]
fn every_level_opens_with_a_stroke_that_builds() {
    for seed in 0..35 {
        let (level, card) = (Level::ALL[seed % 5], Action::ALL[seed % 7]);
        let game = classic().start(2, &Deal::of(&[card], &[seed / 7, 0]));
        let grid = game.position().grid();
        let Act::Stroke(a, b) = turn_of(&game, level, seed as u64)[0] else { panic!("a turn begins with a stroke") };
        assert!(grid.steps_along(a, b).any(|step| !grid.squares_on(step).is_empty()), "{level:?} {card:?}");
    }
}

#[test]
fn the_cards_are_counted_since_the_last_reshuffle() {
    let (spec, random) = (classic(), &mut seeded(5));
    let pile = [spec.shuffled_actions(false, random), spec.shuffled_actions(false, random)].concat();
    let mut game = spec.start(2, &Deal { actions: pile.clone(), ..Deal::default() });
    for seen in 1..40 {
        let left = &pile[seen..(seen / 24 + 1) * 24];
        let odds = Model::of(&game.view(Some(game.position().turn.seat))).odds;
        for card in Action::ALL {
            let copies = left.iter().filter(|&&other| other == card.into()).count();
            assert_eq!(odds.chance(card), copies as f32 / left.len() as f32, "{card:?} after {seen}");
        }
        turn_of(&game, Level::Medium, 0).into_iter().for_each(|act| game.play(act).unwrap());
    }
    let game = spec.start(2, &Deal::default());
    assert_eq!(Model::of(&game.view(Some(0))).odds.next_cards().collect::<Vec<_>>(), [(None, 1.0)]);
}

#[test]
fn expert_leaves_no_square_to_a_double_that_must_come_next() {
    let deck = Deck { actions: [(Action::Bonus, 2), (Action::Double, 1)].into(), ..Deck::classic() };
    let deal = Deal::of(&[Action::Bonus, Action::Bonus, Action::Double], &[]);
    let rivals_score = |level, seed| {
        let mut game = SquaresSpec::suggested_by(Arc::new(deck.clone())).start(2, &deal);
        play_turns(&mut game, "b1-c2").unwrap();
        for level in [level, Level::Hard] {
            turn_of(&game, level, seed).into_iter().for_each(|act| game.play(act).unwrap());
        }
        game.position().score(0)
    };
    assert!((0..5).any(|seed| rivals_score(Level::Hard, seed) > 0));
    assert!((0..5).all(|seed| rivals_score(Level::Expert, seed) == 0));
}

#[test]
fn a_search_that_is_cut_short_still_closes_the_square() {
    let mut game = classic().start(2, &Deal::of(&[Action::Bonus; 5], &[]));
    play_turns(&mut game, "b1-c2 c2-b3 b3-a2").unwrap();
    let cancelled = Job::default();
    cancelled.cancel();
    for job in [cancelled, Job::lasting(Duration::ZERO), Job::lasting(Duration::from_millis(20))] {
        let mut game = game.clone();
        let turn = best_turn(&game.view(Some(1)), Level::Expert, &job, &mut seeded(0));
        turn.into_iter().for_each(|act| game.play(act).unwrap());
        assert_eq!(game.position().score(1), 3);
    }
}

#[test]
fn quick_games_finish_and_replay() {
    for seed in 0..12 {
        let random = &mut seeded(seed);
        let spec = random_spec(random);
        let record = play_out(&spec, 2 + seed as usize % 5, random);
        assert!(record.summary.as_ref().unwrap().scores.iter().sum::<u32>() > 0);
        assert_eq!(record.replay(&Spec::Squares(spec)).unwrap().summary(), record.summary);
    }
}

#[test]
fn a_playtest_tells_easy_cards_from_hopeless_ones() {
    let of_area = |area| Filter { areas: Areas::Area(area), ..Filter::default() };
    let cards = [(1, Filter::default()), (1, of_area(5)), (4, of_area(9))];
    let objectives =
        cards.map(|(count, filter)| Objective { copies: 3, ..Objective::new(Condition::Own(count), filter) });
    let spec = SquaresSpec::suggested_by(Arc::new(Deck { objectives: objectives.into(), ..Deck::classic() }));
    let job = Job::default();
    let report = playtest(&spec, 2, 40, 1, &job).unwrap();
    assert_eq!((job.done(), report.turns.len(), report.endings.len()), (40, 40, 40));
    assert!(report.cards[0].share_met() > 0.85 && report.cards[1].share_met() > 0.5, "{report:?}");
    let verdicts: Vec<_> = report.cards.iter().map(|card| card.verdict()).collect();
    assert_eq!(verdicts, [Verdict::Trivial, Verdict::Fine, Verdict::NearlyImpossible], "{report:?}");
    job.cancel();
    assert_eq!(playtest(&spec, 2, 40, 1, &job), None);
}

#[test]
fn the_review_lists_each_missed_square_once_for_each_seat() {
    let missed = |spot, turns: &str| {
        let mut spec = classic();
        (spec.rules.spot, Arc::make_mut(&mut spec.deck).actions) = (spot, Default::default());
        let (spec, mut record) = (Spec::Squares(spec), Record::dealt(2, Deal::default()));
        let mut play = record.start(&spec).unwrap();
        for act in turns.split(' ').flat_map(|turn| parse_turn(turn).unwrap()) {
            record.play(&spec, &mut play, crate::game::Act::Squares(act), &mut seeded(0)).unwrap();
        }
        let misses = review::missed_squares(&spec, &record);
        misses.iter().map(|miss| (miss.seat, miss.acts, miss.stroke.is_some(), miss.squares.len())).collect::<Vec<_>>()
    };
    assert_eq!(missed(false, "a1-b1 b1-b2 b2-a2 a1-a2"), []);
    assert_eq!(missed(false, "a1-b1 b1-b2 b2-a2 e1-e2 e2-e3 e3-e4 a1-a2"), [(1, 6, true, 1), (0, 8, true, 1)]);
    assert_eq!(missed(true, "a1-b1 b1-b2 b2-a2 a1-a2 e1-e2,claim:a1-b1-b2-a2"), [(1, 7, false, 1)]);
}

#[test]
fn a_nudge_says_what_the_turn_is_about() {
    let nudge = |turns: &str, card| {
        let mut game = classic().start(2, &Deal::of(&[card; 12], &[]));
        play_turns(&mut game, turns).unwrap();
        advise(&Play::Squares(Box::new(game)), Level::Expert, &Job::default(), &mut seeded(0)).unwrap().nudge
    };
    assert_eq!(nudge("b1-c2 c2-b3 b3-a2", Action::Bonus), Nudge::Close { tilted: true });
    assert_eq!(nudge("b1-c2 c2-b3", Action::Double), Nudge::CloseWithTwo);
    assert_eq!(nudge("b1-c2 c2-b3", Action::Block), Nudge::UseCard);
    assert_eq!(nudge("b1-c2", Action::Bonus), Nudge::Build);
    // Closing the 1×1 square with c1-c2 leaves the 2×2 one a step short.
    assert_eq!(nudge("a1-a2 a2-a3 a3-b3 b3-c3 c3-c2 b1-c1 c1-d1 d1-d2 d2-c2", Action::Swap), Nudge::Resist);
}

#[test]
fn the_lower_a_level_the_more_hidden_squares_it_leaves() {
    let mut spec = classic();
    spec.rules.find = true;
    let mut game = spec.start(2, &Deal::default());
    play_turns(&mut game, "b1-c2 c2-b3 b3-a2 a2-b1").unwrap();
    let claims = |level| {
        (0..200).filter(|&seed| turn_of(&game, level, seed).iter().any(|act| matches!(act, Act::Claim(_)))).count()
    };
    let claimed = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard].map(claims);
    assert!(
        claimed.is_sorted_by(|a, b| a < b) && claimed[0] > 0 && claimed[1] < 100 && claimed[3] == 200,
        "{claimed:?}"
    );
    game.play(Act::Stroke(crate::game::Point::new(4, 0), crate::game::Point::new(4, 1))).unwrap();
    let hint = advise(&Play::Squares(Box::new(game)), Level::Expert, &Job::default(), &mut seeded(0));
    assert_eq!(hint.unwrap().nudge, Nudge::Claim);
}

#[test]
fn it_closes_the_square_that_earns_an_own_bonus() {
    // A tilted square and an upright one, worth 2 each, lack one step.
    let turns = "d3-e4 e4-d5 d5-c4 a1-b1 b1-c1 c1-c2 c2-c3 c3-b3 b3-a3 a3-a2";
    for tilt in [Tilt::Tilted, Tilt::Upright] {
        let card = ActionCard::new(Effect::Bonus { points: 3, filter: Filter { tilt, ..Filter::default() } });
        let spec = SquaresSpec::suggested_by(Arc::new(Deck { own_actions: vec![card], ..Deck::classic() }));
        let mut game = spec.start(2, &Deal { actions: vec![ActionId::Own(0); 11], ..Deal::default() });
        play_turns(&mut game, turns).unwrap();
        turn_of(&game, Level::Hard, 0).into_iter().for_each(|act| game.play(act).unwrap());
        assert_eq!(game.position().score(0), 5, "{tilt:?}");
    }
}

#[test]
fn a_playtest_says_which_action_cards_matter_and_why_cards_were_left_out() {
    let bonus = |area| Effect::Bonus { points: 1, filter: Filter { areas: Areas::Area(area), ..Filter::default() } };
    let mut deck = Deck { grid: 4, ..Deck::classic() };
    deck.own_actions =
        [Effect::Again, bonus(9), bonus(13), Effect::Challenge { points: 1 }].map(ActionCard::new).into();
    (deck.objectives[0].copies, deck.objectives[1].condition) = (0, Condition::Judged);
    let report = playtest(&SquaresSpec::suggested_by(Arc::new(deck)), 2, 20, 0, &Job::default()).unwrap();
    let (objective, own) = (CardId::Objective, |index| CardId::Action(ActionId::Own(index)));
    let left_out = [
        (objective(0), LeftOut::NoCopies),
        (objective(1), LeftOut::Judged),
        (objective(3), LeftOut::Race),
        (own(2), LeftOut::Impossible),
        (own(3), LeftOut::Judged),
    ];
    assert_eq!(report.left_out, left_out);
    let [.., again, rare_bonus] = report.actions[..] else { panic!("{report:?}") };
    assert!(again.share_mattered() > 0.9 && !again.is_idle() && rare_bonus.drawn > 0 && rare_bonus.is_idle());
    assert_eq!(report.actions.iter().map(|card| card.drawn).sum::<u32>(), report.turns.iter().sum::<u32>());
    assert_eq!(report.games_with_area.keys().copied().collect::<Vec<_>>(), [1, 2, 4, 5, 9]);
    assert!(report.games_with_area.values().all(|&games| games <= 20) && report.games_with_area[&1] > 10);
}
