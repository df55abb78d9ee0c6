//! Rules tests, and helpers with which other tests play games.

use std::sync::Arc;

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::*;
use crate::{
    base::{Random, seeded},
    game::{self, Play, Point, Record, Spec, SquaresSpec},
};

/// The classic deck with `again` and a teacher's own cards added, on a small grid, under house rules drawn by lot.
pub(crate) fn random_spec(random: &mut Random) -> SquaresSpec {
    let mut deck = Deck::classic();
    deck.actions.insert(Action::Again, 2);
    let filter = Filter { tilt: Tilt::Tilted, ..Filter::default() };
    let own = [Effect::Bonus { points: 3, filter }, Effect::Challenge { points: 2 }, Effect::Block, Effect::Double];
    deck.own_actions = own.map(|effect| ActionCard { copies: 2, ..ActionCard::new(effect) }).into();
    let rules = HouseRules {
        find: random.random(),
        head_start: random.random(),
        long: random.random(),
        spot: random.random(),
        useful: random.random(),
        by_length: random.random(),
    };
    SquaresSpec { grid: random.random_range(4..=5), rules, ..SquaresSpec::suggested_by(Arc::new(deck)) }
}

/// A legal act, leaning towards strokes that lie on squares so that games score.
pub(crate) fn random_act(position: &Position, random: &mut Random) -> Act {
    let (grid, sheet) = (position.grid(), &position.sheet);
    if let Some(square) = sheet.unclaimed().next()
        && position.can_claim()
        && random.random_bool(0.8)
    {
        return Act::Claim(grid.square(square).corners);
    }
    let strokes = position.legal_strokes();
    let fewest_missing = |&&(a, b): &&(Point, Point)| {
        sheet
            .new_steps(a, b)
            .flat_map(|step| grid.squares_on(step))
            .map(|&square| sheet.missing(square))
            .min()
            .unwrap_or(99)
    };
    match strokes.sample(random, 6).min_by_key(fewest_missing) {
        Some(&(a, b)) => Act::Stroke(a, b),
        None if !position.turn.has_begun() => Act::Pass,
        None if position.open_challenge().is_some() && random.random_bool(0.8) => {
            Act::Challenge { met: random.random() }
        }
        None if random.random_bool(0.7) => position.legal_choices().choose(random).copied().unwrap_or(Act::EndTurn),
        None => Act::EndTurn,
    }
}

pub(super) fn classic_game(rules: HouseRules, actions: &[Action], objectives: &[CardIndex]) -> Game {
    let spec = SquaresSpec { rules, ..SquaresSpec::suggested_by(Arc::new(Deck::classic())) };
    spec.start(2, &Deal::of(actions, objectives))
}

/// Plays turns that are written with spaces between them.
pub(crate) fn play_turns(game: &mut Game, turns: &str) -> Result<(), Illegal> {
    turns.split_whitespace().flat_map(|turn| parse_turn(turn).unwrap()).try_for_each(|act| game.play(act))
}

pub(super) fn scores(game: &Game) -> [u32; 2] {
    [0, 1].map(|seat| game.position().score(seat))
}

#[test]
fn grids_hold_the_known_numbers_of_squares() {
    let counts: Vec<usize> = Grid::SIZES.map(|size| Grid::of(size).squares().len()).collect();
    assert_eq!(counts, [20, 50, 105, 196, 336, 540, 825]);
    let grid = Grid::of(5);
    assert_eq!(grid.squares().iter().filter(|square| square.tilted).count(), 20);
    assert_eq!(grid.steps().len(), 200);
    assert_eq!((0..200).filter(|&step| grid.squares_on(step).is_empty()).count(), 92);
}

#[test]
fn squares_score_by_steps_or_by_length() {
    let grid = Grid::of(5);
    for (corners, by_steps, by_length) in
        [("a1-c1-c3-a3", 2, 2), ("b1-c2-b3-a2", 2, 2), ("c1-e3-c5-a3", 3, 3), ("b1-d2-c4-a3", 2, 3)]
    {
        let square = grid.square(grid.square_with(Point::parse_list(corners).unwrap()).unwrap());
        assert_eq!((square.points(false), square.points(true)), (by_steps, by_length), "{corners}");
    }
}

#[test]
fn each_action_card_does_what_it_says() {
    use Action::*;
    let play = |actions: &[Action], turns: &str| {
        let mut game = classic_game(HouseRules::default(), actions, &[]);
        play_turns(&mut game, turns).map(|()| scores(&game))
    };
    assert_eq!(play(&[Block], "a1-b1,block:b1-b2 b1-b2"), Err(Illegal::Blocked));
    assert_eq!(play(&[Block], "a1-b1,block:b1-b2 a1-a2 b1-b2 a2-b2"), Ok([0, 1]));
    assert_eq!(play(&[Double, Double], "a1-b1,b1-b2 a1-a2,a2-b2"), Ok([0, 1]));
    assert_eq!(play(&[Erase], "a1-b1,erase:a1-b1 a1-b1"), Ok([0, 0]));
    assert_eq!(play(&[Double, Force], "a1-b1,b1-b2 a1-a2 e4-e5"), Err(Illegal::MustComplete));
    assert_eq!(play(&[Double, Again, Bonus], "a1-b1,b1-b2 a1-a2 a2-b2"), Ok([0, 2]));
    assert_eq!(play(&[Double, Double, Swap], "a1-b1,b1-b2 a1-a2,a2-b2 e4-e5,swap:a1-b1-b2-a2"), Ok([1, 0]));
    assert_eq!(
        play(&[Double, Double, Erase], "a1-b1,b1-b2 a1-a2,a2-b2 e4-e5,erase:a1-b1"),
        Err(Illegal::OnOwnedSquare)
    );
}

#[test]
fn meeting_the_last_objective_ends_the_game() {
    let mut game = classic_game(HouseRules::default(), &[], &[1, 0]);
    play_turns(&mut game, "b1-c2 c2-b3 b3-a2 a2-b1").unwrap();
    assert_eq!((scores(&game), game.position().ending), ([0, 3], Some(Ending::Objectives)));
}

#[test]
fn a_wrong_claim_costs_nothing_but_ends_the_claims() {
    let mut game = classic_game(HouseRules { spot: true, ..HouseRules::default() }, &[], &[]);
    play_turns(&mut game, "a1-b1 b1-b2 b2-a2 a2-a1").unwrap();
    assert_eq!(play_turns(&mut game.clone(), "e4-e5,claim:a1-b1-b2-a3,claim:a1-b1-b2-a2"), Err(Illegal::ClaimsEnded));
    play_turns(&mut game, "e4-e5,claim:a1-b2-b1-a2").unwrap();
    assert_eq!(scores(&game), [1, 0]);
}

#[test]
fn time_ends_the_turn_or_the_lap() {
    for (lap, after_one_turn) in [(false, Some(Ending::Time)), (true, None)] {
        let mut game = classic_game(HouseRules::default(), &[], &[]);
        game.play(Act::TimeUp { lap }).unwrap();
        play_turns(&mut game, "a1-b1").unwrap();
        assert_eq!(game.position().ending, after_one_turn);
        assert_eq!(play_turns(&mut game, "b1-c1").is_ok(), lap);
        assert_eq!(game.position().ending, Some(Ending::Time));
    }
}

#[test]
fn a_judged_card_scores_when_accepted_and_goes_under_when_refused() {
    let mut deck = Deck::classic();
    deck.objectives[0] = Objective { points: 3, ..Objective::new(Condition::Judged, Filter::default()) };
    let start = SquaresSpec::suggested_by(Arc::new(deck)).start(2, &Deal::of(&[], &[0, 1, 2]));
    for (turn, score, left) in [("a1-b1,accepted", 3, 0), ("a1-b1,refused", 0, 1)] {
        let mut game = start.clone();
        play_turns(&mut game, turn).unwrap();
        let view = game.view(Some(0));
        assert_eq!((scores(&game)[0], view.objective, view.objectives_to_draw), (score, Some(2), left));
        assert_eq!(play_turns(&mut game, "b1-c1,accepted"), Err(Illegal::NotJudged));
    }
}

#[test]
fn what_is_offered_is_exactly_what_is_accepted() {
    for seed in 0..16 {
        let random = &mut seeded(seed);
        let spec = random_spec(random);
        let mut game = spec.start(random.random_range(PLAYERS), &spec.deal(true, random));
        for _ in 0..150 {
            let position = game.position();
            let (strokes, choices) = (position.legal_strokes(), position.legal_choices());
            let dots = Point::all(spec.grid + 1);
            for (a, b) in dots.clone().flat_map(|a| dots.clone().filter(move |&b| a <= b).map(move |b| (a, b))) {
                assert_eq!(position.check(Act::Stroke(b, a)).is_ok(), strokes.contains(&(a, b)));
                assert_eq!(position.check(Act::Block(b, a)).is_ok(), choices.contains(&Act::Block(a, b)));
                assert_eq!(position.check(Act::Erase(b, a)).is_ok(), choices.contains(&Act::Erase(a, b)));
            }
            for swap in position.grid().squares().iter().map(|square| Act::Swap(square.corners)) {
                assert_eq!(position.check(swap).is_ok(), choices.contains(&swap));
            }
            if position.ending.is_some() {
                break;
            }
            if position.has_stroke_left() {
                let completes = |&(a, b): &(Point, Point)| !position.sheet.completed_by(a, b).is_empty();
                assert_eq!(position.can_complete(), strokes.iter().any(completes));
            }
            assert_eq!(position.check(Act::Pass).is_ok(), strokes.is_empty() && !position.turn.has_begun());
            game.play(random_act(position, random)).unwrap();
        }
    }
}

#[test]
fn a_record_replays_to_the_same_state_through_reshuffles() {
    for seed in 0..24 {
        let random = &mut seeded(seed);
        let spec = Spec::Squares(random_spec(random));
        let mut record = Record::new(&spec, random.random_range(PLAYERS), true, random);
        let mut play = record.start(&spec).unwrap();
        while let Play::Squares(game) = &play
            && game.position().ending.is_none()
        {
            assert!(game.position().turn.card.is_some(), "the actions are reshuffled");
            let act = random_act(game.position(), random);
            record.play(&spec, &mut play, game::Act::Squares(act), random).unwrap();
            if random.random_bool(0.1) || record.summary.is_some() {
                assert_eq!(record.replay(&spec).unwrap(), play);
            }
        }
    }
}

#[test]
fn a_view_is_the_same_whatever_the_other_seats_hold() {
    for seed in 0..24 {
        let random = &mut seeded(seed);
        let spec = random_spec(random);
        let deal = spec.deal(true, random);
        let mut other = deal.clone();
        other.objectives[1..].shuffle(random);
        let (mut game, mut twin) = (spec.start(3, &deal), spec.start(3, &other));
        // The two games look alike until an objective is met and shown.
        let shown = |game: &Game| game.position().ledger.iter().any(|entry| matches!(entry.event, Event::Met { .. }));
        while !shown(&game) && !shown(&twin) && game.position().ending.is_none() {
            assert_eq!(game.view(Some(0)), twin.view(Some(0)));
            assert_eq!(game.view(None), twin.view(None));
            let act = random_act(game.position(), random);
            game.play(act).unwrap();
            twin.play(act).unwrap();
        }
    }
}
